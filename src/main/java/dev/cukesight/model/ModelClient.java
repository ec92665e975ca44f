package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.ModelSettings;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;

/** What an adapter supplies: it sends single requests to one model. Any thread may use it. */
@API(status = INTERNAL)
public interface ModelClient {
  interface Factory {
    ModelClient open(
        ModelSettings settings, EndpointCredentials credentials, EnvironmentProxy proxy);
  }

  /**
   * What came of one request.
   *
   * @param retryAfter the pause that the endpoint asked for
   */
  record Attempt(
      AttemptResult result, TokenCount tokens, Duration time, Optional<Duration> retryAfter) {}

  /** The tokens that a request is likely to be billed for. */
  record TokenCount(long input, long output, boolean estimated) {
    public static final TokenCount NONE = new TokenCount(0, 0, false);
  }

  /** Does the work that would otherwise delay the first request, and sends nothing. */
  void warmUp();

  Attempt send(Prompt prompt, Set<OptionalParameter> omitted);

  void close();
}
