package dev.cukesight.model.openai;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.openai.client.okhttp.OkHttpClient;
import com.openai.core.Timeout;
import com.openai.core.http.HttpClient;
import com.openai.core.http.HttpMethod;
import com.openai.core.http.HttpRequest;
import com.openai.core.http.HttpResponse;
import com.openai.errors.OpenAIException;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import dev.cukesight.model.JsonSchemas;
import dev.cukesight.model.Prompt;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.ModelSettings;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Sends one request, once. It uses the library's HTTP layer alone: the client above that shortens
 * long pauses, retries a spent quota, reads a body of any size and drops one that is not JSON.
 */
final class ChatHttpTransport implements AutoCloseable {
  static final int MOST_MEBIBYTES = 2;

  private static final int MOST_BYTES = MOST_MEBIBYTES << 20;
  private static final Duration LONGEST_CONNECT = Duration.ofSeconds(3);
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final ModelSettings settings;
  private final EndpointCredentials credentials;
  private @Nullable HttpClient client;

  ChatHttpTransport(ModelSettings settings, EndpointCredentials credentials) {
    this.settings = settings;
    this.credentials = credentials;
  }

  /**
   * Apart from sending, as the first use of the library takes a while that is not the endpoint's.
   */
  HttpRequest prepare(ChatCompletionCreateParams request) {
    return HttpRequest.builder()
        .method(HttpMethod.POST)
        .baseUrl(settings.url().full())
        .addPathSegments("chat", "completions")
        .putHeader("Authorization", credentials.authorization())
        .putHeader("Accept", "application/json")
        .body(new JsonRequestBody(request))
        .build();
  }

  /** Does now what would else delay the first call. */
  void warmUp() {
    client();
    prepare(
        ChatRequestBuilder.of(
            settings.name(),
            new Prompt(
                "",
                List.of(new Prompt.Text(""), new Prompt.Image(Screenshot.blank(1), true)),
                JsonSchemas.object(List.of())),
            Set.of()));
  }

  HttpOutcome send(HttpRequest request) {
    try (HttpResponse response = client().execute(request)) {
      byte[] bytes = response.body().readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES && response.statusCode() / 100 == 2) {
        return new HttpOutcome.Oversized();
      }
      String body = StringUtils.stripStart(new String(bytes, UTF_8), "\ufeff").strip();
      return new HttpOutcome.Received(
          response.statusCode(), response.headers(), body, parsed(body));
    } catch (IOException | OpenAIException | IllegalArgumentException e) {
      return failure(e);
    }
  }

  private static JsonNode parsed(String body) {
    try {
      return JSON.readTree(body);
    } catch (JsonProcessingException notJson) {
      return MissingNode.getInstance();
    }
  }

  private static HttpOutcome failure(Exception error) {
    String why = String.valueOf(ExceptionUtils.getRootCause(error).getMessage());
    if (ExceptionUtils.indexOfType(error, InterruptedIOException.class) >= 0) {
      return why.toLowerCase(Locale.ROOT).contains("connect timed out")
          ? new HttpOutcome.Unreachable(why)
          : new HttpOutcome.TimedOut();
    }
    boolean neverSent =
        why.contains("plaintext connection")
            || Stream.of(
                    ConnectException.class,
                    UnknownHostException.class,
                    NoRouteToHostException.class,
                    SSLHandshakeException.class,
                    SSLPeerUnverifiedException.class,
                    IllegalArgumentException.class)
                .anyMatch(type -> ExceptionUtils.indexOfType(error, type) >= 0);
    return neverSent ? new HttpOutcome.Unreachable(why) : new HttpOutcome.Dropped(why);
  }

  private synchronized HttpClient client() {
    if (client == null) {
      client =
          OkHttpClient.builder()
              // A local server may close a connection after each reply, and a kept one then breaks
              // the next call.
              .maxIdleConnections(0)
              .keepAliveDuration(Duration.ofSeconds(1))
              .timeout(
                  Timeout.builder().connect(LONGEST_CONNECT).request(settings.timeout()).build())
              .build();
    }
    return client;
  }

  @Override
  public synchronized void close() {
    if (client != null) {
      client.close();
    }
  }
}
