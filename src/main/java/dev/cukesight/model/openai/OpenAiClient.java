package dev.cukesight.model.openai;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.openai.client.okhttp.OkHttpClient;
import com.openai.core.Timeout;
import com.openai.core.http.HttpClient;
import com.openai.core.http.HttpMethod;
import com.openai.core.http.HttpRequest;
import com.openai.core.http.HttpResponse;
import com.openai.errors.OpenAIException;
import dev.cukesight.model.EndpointCredentials;
import dev.cukesight.model.ModelClient;
import dev.cukesight.model.ModelClient.TokenCount;
import dev.cukesight.model.OptionalParameter;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.TokenEstimator;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.ModelSettings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.time.StopWatch;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Sends requests to any endpoint that speaks OpenAI's chat completions. It uses the library's HTTP
 * layer alone: the library's own client shortens long pauses, retries a spent quota, reads a body
 * of any size and drops a body that is not JSON.
 */
@API(status = INTERNAL)
public final class OpenAiClient implements ModelClient {
  private static final int MOST_MEBIBYTES = 2;
  private static final int MOST_BYTES = MOST_MEBIBYTES << 20;
  private static final Duration LONGEST_CONNECT = Duration.ofSeconds(3);

  private final ModelSettings settings;
  private final EndpointCredentials credentials;
  private final ResponseReader responseReader;
  private @Nullable HttpClient http;

  public OpenAiClient(ModelSettings settings, EndpointCredentials credentials) {
    this.settings = settings;
    this.credentials = credentials;
    this.responseReader = new ResponseReader(settings, credentials);
  }

  @Override
  public void warmUp() {

    List<Prompt.Part> parts =
        List.of(new Prompt.Text(""), new Prompt.Image(Screenshot.blank(1), true));
    http();
    requestFor(
        new Prompt("", parts, JsonNodeFactory.instance.objectNode().put("type", "object")),
        Set.of());
  }

  @Override
  public Attempt send(Prompt prompt, Set<OptionalParameter> omitted) {
    // Built before the timing starts, as the library's first use is slow through no fault of the
    // endpoint.
    HttpRequest request = requestFor(prompt, omitted);
    // The model may well have read the prompt, even if no whole reply comes.
    TokenCount promptOnly = new TokenCount(TokenEstimator.of(prompt, omitted), 0, true);
    StopWatch watch = StopWatch.createStarted();
    try (HttpResponse response = http().execute(request)) {
      byte[] bytes = response.body().readNBytes(MOST_BYTES + 1);
      Duration time = watch.getDuration();
      Optional<Duration> retryAfter = RetryAfterHeader.in(response.headers(), Instant.now());
      if (bytes.length > MOST_BYTES && response.statusCode() / 100 == 2) {
        return new Attempt(responseReader.oversized(MOST_MEBIBYTES), promptOnly, time, retryAfter);
      }
      ChatResponse chat = ChatResponse.of(response.statusCode(), bytes);
      return new Attempt(
          responseReader.read(chat, omitted), chat.billed(promptOnly), time, retryAfter);
    } catch (IOException | OpenAIException | IllegalArgumentException e) {
      TokenCount billed = ResponseReader.wasNeverSent(e) ? TokenCount.NONE : promptOnly;
      return new Attempt(responseReader.failed(e), billed, watch.getDuration(), Optional.empty());
    }
  }

  private HttpRequest requestFor(Prompt prompt, Set<OptionalParameter> omitted) {
    return HttpRequest.builder()
        .method(HttpMethod.POST)
        .baseUrl(settings.url().full())
        .addPathSegments("chat", "completions")
        .putHeader("Authorization", credentials.authorization())
        .putHeader("Accept", "application/json")
        .body(new JsonRequestBody(ChatRequestBuilder.of(settings.name(), prompt, omitted)))
        .build();
  }

  private synchronized HttpClient http() {
    if (http == null) {
      Timeout timeout =
          Timeout.builder().connect(LONGEST_CONNECT).request(settings.timeout()).build();
      // A local server may close a connection after each reply, and a kept one then breaks the next
      // call.
      http =
          OkHttpClient.builder()
              .maxIdleConnections(0)
              .keepAliveDuration(Duration.ofSeconds(1))
              .timeout(timeout)
              .build();
    }
    return http;
  }

  @Override
  public synchronized void close() {
    if (http != null) {
      http.close();
    }
  }
}
