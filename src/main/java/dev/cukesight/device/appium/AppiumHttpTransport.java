package dev.cukesight.device.appium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.store.DaemonThreads;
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
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.openqa.selenium.remote.http.HttpHandler;
import org.openqa.selenium.remote.http.HttpRequest;
import org.openqa.selenium.remote.http.HttpResponse;

/**
 * Sends one session's HTTP requests. The client has one timeout for all of them, and a start needs
 * minutes, so each request's own timeout is kept here.
 */
final class AppiumHttpTransport {
  private static final Duration CONNECTING = Duration.ofSeconds(10);
  private static final ExecutorService SENDERS =
      Executors.newCachedThreadPool(DaemonThreads.named("cukesight-webdriver"));

  private final String server;
  private final String login;
  private Duration timeout;
  private boolean sensitive;

  AppiumHttpTransport(DeviceConnection connection, Duration timeout) {
    this.timeout = timeout;
    server = connection.publicServer();
    String address = connection.server();
    login = address.contains("@") ? address.replaceFirst(".*?//(.*)@.*", "$1") : "";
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
      URI address = URI.create(StringUtils.stripEnd(server, "/"));
      if (address.getHost() != null && address.toString().matches("https?://.*")) {
        return address;
      }
    } catch (IllegalArgumentException e) {
      // Reported below.
    }
    throw new StepUndecided(
        "Could not reach Appium.",
        Words.quote(server) + " is not a server's address",
        "write the device's appium-url like this: http://127.0.0.1:4723");
  }

  /** The key in the server's address, as it is written there and as it is sent. */
  List<String> secrets() {
    String key = StringUtils.substringAfter(login, ":");
    return List.of(key, decoded(key));
  }

  Duration timeout() {
    return timeout;
  }

  /** Sends requests with another timeout. Hidden requests stay out of Appium's log. */
  <T> T sending(Duration longest, boolean hidden, Supplier<T> requests) {
    Duration usual = timeout;
    boolean wasSensitive = sensitive;
    timeout = longest;
    sensitive |= hidden;
    try {
      return requests.get();
    } finally {
      timeout = usual;
      sensitive = wasSensitive;
    }
  }

  private HttpResponse send(HttpHandler next, HttpRequest request) {
    if (!login.isEmpty()) {
      String credentials = Base64.getEncoder().encodeToString(decoded(login).getBytes(UTF_8));
      request.setHeader("Authorization", "Basic " + credentials);
    }
    if (sensitive) {
      request.setHeader("X-Appium-Is-Sensitive", "true");
    }
    Future<HttpResponse> answer = SENDERS.submit(() -> next.execute(request));
    try {
      return answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
    } catch (TimeoutException e) {
      throw new NoAnswerException(timeout);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("The run was interrupted.", e);
    } finally {
      answer.cancel(true);
    }
  }

  private static String decoded(String part) {
    String escaped = part.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
    return URLDecoder.decode(escaped, UTF_8);
  }

  /** The server took a request, and gave no answer in time. */
  static final class NoAnswerException extends RuntimeException {
    NoAnswerException(Duration timeout) {
      super("no answer for " + timeout.toSeconds() + " s");
    }
  }
}
