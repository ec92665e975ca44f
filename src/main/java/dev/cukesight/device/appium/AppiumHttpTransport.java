package dev.cukesight.device.appium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.DeviceConnection;
import io.appium.java_client.AppiumClientConfig;
import java.net.URI;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.openqa.selenium.remote.http.HttpHandler;
import org.openqa.selenium.remote.http.HttpRequest;
import org.openqa.selenium.remote.http.HttpResponse;

/**
 * How one session's requests travel. The client has one time limit for all of them, and a start
 * needs minutes, so each request's own limit is kept here.
 */
final class AppiumHttpTransport {
  private static final Duration CONNECTING = Duration.ofSeconds(10);
  private static final ExecutorService SENDERS =
      Executors.newCachedThreadPool(BasicThreadFactory.builder().daemon(true).build());

  private final DeviceConnection connection;
  private final String login;
  private Duration limit;
  private boolean sensitive;

  AppiumHttpTransport(DeviceConnection connection, Duration limit) {
    this.connection = connection;
    this.limit = limit;
    login =
        connection.server().contains("@")
            ? connection.server().replaceFirst(".*?//(.*)@.*", "$1")
            : "";
  }

  AppiumClientConfig config() {
    return AppiumClientConfig.defaultConfig()
        .baseUri(address())
        .connectionTimeout(CONNECTING)
        .readTimeout(Duration.ofHours(1))
        .withFilter(next -> request -> send(next, request));
  }

  private URI address() {
    try {
      URI address = URI.create(StringUtils.stripEnd(connection.publicServer(), "/"));
      if (address.getHost() != null && address.toString().matches("https?://.*")) {
        return address;
      }
    } catch (IllegalArgumentException e) {
      // Told below.
    }
    throw new StepUndecided(
        "Could not reach Appium.",
        Words.quote(connection.publicServer()) + " is not a server's address",
        "write the device's appium-url like this: http://127.0.0.1:4723");
  }

  /** The key in the server's address, as it is written there and as it is sent. */
  List<String> secrets() {
    String key = StringUtils.substringAfter(login, ":");
    return List.of(key, decoded(key));
  }

  Duration limit() {
    return limit;
  }

  /** Sends requests under another limit, and if they are sensitive keeps them from Appium's log. */
  <T> T sending(Duration longest, boolean hidden, Supplier<T> requests) {
    Duration usual = limit;
    boolean wasSensitive = sensitive;
    limit = longest;
    sensitive |= hidden;
    try {
      return requests.get();
    } finally {
      limit = usual;
      sensitive = wasSensitive;
    }
  }

  private HttpResponse send(HttpHandler next, HttpRequest request) {
    if (!login.isEmpty()) {
      request.setHeader(
          "Authorization",
          "Basic " + Base64.getEncoder().encodeToString(decoded(login).getBytes(UTF_8)));
    }
    if (sensitive) {
      request.setHeader("X-Appium-Is-Sensitive", "true");
    }
    Future<HttpResponse> answer = SENDERS.submit(() -> next.execute(request));
    try {
      return answer.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
    } catch (TimeoutException e) {
      throw new NoAnswerException(limit);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("The run was interrupted.", e);
    } finally {
      answer.cancel(true);
    }
  }

  private static String decoded(String part) {
    return URLDecoder.decode(
        part.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }

  /** The server took a request, and gave no answer in time. */
  static final class NoAnswerException extends RuntimeException {
    NoAnswerException(Duration limit) {
      super("no answer for " + limit.toSeconds() + " s");
    }
  }
}
