package dev.cukesight.model.openai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.AttemptResult.Fault;
import dev.cukesight.model.EndpointCredentials;
import dev.cukesight.model.EnvironmentProxy;
import dev.cukesight.model.ModelClient;
import dev.cukesight.model.ModelClient.TokenCount;
import dev.cukesight.model.OptionalParameter;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.TokenEstimator;
import dev.cukesight.settings.ModelSettings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.apache.commons.lang3.time.StopWatch;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Sends requests to any endpoint that speaks OpenAI's chat completions. OpenAI's own client would
 * not do: it shortens long pauses, retries a spent quota, reads a body of any size, drops a body
 * that is not JSON, and takes the user's headers along to wherever it is redirected.
 */
@API(status = INTERNAL)
public final class OpenAiClient implements ModelClient {
  private static final int MOST_MEBIBYTES = 2;
  private static final int MOST_BYTES = MOST_MEBIBYTES << 20;
  private static final Duration LONGEST_CONNECT = Duration.ofSeconds(10);
  private static final MediaType JSON = MediaType.get("application/json");

  private final ModelSettings settings;
  private final EndpointCredentials credentials;
  private final ResponseReader responseReader;
  private final EnvironmentProxy proxy;
  private @Nullable OkHttpClient http;

  public OpenAiClient(
      ModelSettings settings, EndpointCredentials credentials, EnvironmentProxy proxy) {
    this.proxy = proxy;
    this.settings = settings;
    this.credentials = credentials;
    this.responseReader = new ResponseReader(settings, credentials, proxy);
  }

  @Override
  public void warmUp() {
    http();
  }

  @Override
  public Attempt send(Prompt prompt, Set<OptionalParameter> omitted) {
    HttpUrl base = HttpUrl.parse(settings.url().full());
    Optional<Fault> misconfigured = faultIn(base);
    if (base == null || misconfigured.isPresent()) {
      return new Attempt(
          misconfigured.orElseThrow(), TokenCount.NONE, Duration.ZERO, Optional.empty());
    }
    Request request =
        new Request.Builder()
            .url(base.newBuilder().addPathSegments("chat/completions").build())
            .header("Accept", "application/json")
            .post(bodyFor(prompt, omitted))
            .build();
    // The model may well have read the prompt, even if no whole reply comes.
    TokenCount promptOnly = new TokenCount(TokenEstimator.of(prompt, omitted), 0, true);
    StopWatch watch = StopWatch.createStarted();
    try (Response response = http().newCall(request).execute()) {
      byte[] bytes = requireNonNull(response.body()).byteStream().readNBytes(MOST_BYTES + 1);
      Duration time = watch.getDuration();
      Optional<Duration> retryAfter = RetryAfterHeader.in(response.headers(), Instant.now());
      if (bytes.length > MOST_BYTES && response.code() / 100 == 2) {
        return new Attempt(responseReader.oversized(MOST_MEBIBYTES), promptOnly, time, retryAfter);
      }
      ChatResponse chat = ChatResponse.of(response.code(), bytes);
      return new Attempt(
          responseReader.read(chat, omitted),
          chat.billed(promptOnly),
          time,
          retryAfter.or(() -> ApiError.in(chat).retryDelay()));
    } catch (IOException | IllegalArgumentException e) {
      TokenCount billed = ResponseReader.wasNeverSent(e) ? TokenCount.NONE : promptOnly;
      return new Attempt(responseReader.failed(e), billed, watch.getDuration(), Optional.empty());
    }
  }

  private Optional<Fault> faultIn(@Nullable HttpUrl base) {
    if (base == null) {
      String advice = "correct %s.".formatted(settings.urlSetting());
      return Optional.of(Fault.endingTheCall("its host or port is not valid", advice));
    }
    String advice =
        "write it as in http://proxy.example:3128, or list the model's host in NO_PROXY.";
    return proxy.faultFor(base).map(seen -> Fault.endingTheCall(seen, advice));
  }

  private RequestBody bodyFor(Prompt prompt, Set<OptionalParameter> omitted) {
    String body = ChatRequestBuilder.of(settings, prompt, omitted).toString();
    return RequestBody.create(body.getBytes(UTF_8), JSON);
  }

  /** Added to each request as it goes out, so that a redirect to another server gets none. */
  private Response withCredentials(Interceptor.Chain chain) throws IOException {
    HttpUrl meant = chain.call().request().url();
    HttpUrl actual = chain.request().url();
    Request.Builder request = chain.request().newBuilder();
    if (meant.scheme().equals(actual.scheme())
        && meant.host().equals(actual.host())
        && meant.port() == actual.port()) {
      credentials.headers().forEach(request::header);
    }
    return chain.proceed(request.build());
  }

  private synchronized OkHttpClient http() {
    if (http == null) {
      http =
          proxy
              .newClient()
              // A local server may close a connection after each reply, and a kept one then breaks
              // the next call.
              .connectionPool(new ConnectionPool(0, 1, TimeUnit.SECONDS))
              .addNetworkInterceptor(this::withCredentials)
              .retryOnConnectionFailure(false)
              .connectTimeout(LONGEST_CONNECT)
              .readTimeout(Duration.ZERO)
              .writeTimeout(Duration.ZERO)
              .callTimeout(settings.timeout())
              .build();
    }
    return http;
  }

  @Override
  public synchronized void close() {
    if (http != null) {
      http.connectionPool().evictAll();
    }
  }
}
