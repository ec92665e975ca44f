package dev.cukesight.model.openai;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.settings.ModelSettings;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes sense of an endpoint's error, whose shape and status differ from one server to the next.
 */
final class ErrorResponseReader {
  private static final Pattern NO_QUOTA =
      pattern("insufficient_quota|billing_hard_limit|credit balance is too low");
  private static final Pattern BAD_KEY =
      pattern("invalid_api_key|authentication_error|api key not valid|incorrect api key");
  private static final Pattern FILTERED = pattern("content_filter|content_policy|moderation");
  private static final Pattern TOO_LONG =
      pattern("context[ _](length|size|window)|request too large");
  private static final Pattern NEVER_SENT = pattern("max_(completion_)?tokens|logprobs");
  private static final Pattern TITLE = pattern("<title>([^<]*)");

  private final ModelSettings settings;
  private final EndpointCredentials credentials;

  ErrorResponseReader(ModelSettings settings, EndpointCredentials credentials) {
    this.settings = settings;
    this.credentials = credentials;
  }

  AttemptResult read(HttpOutcome.Received response, Set<OptionalParameter> omitted) {
    JsonNode body = response.json().isArray() ? response.json().path(0) : response.json();
    JsonNode error = body.hasNonNull("error") ? body.path("error") : body;
    String message = messageOf(error).orElseGet(() -> summarise(response.body()));
    String words =
        String.join(
            " ",
            message,
            error.path("code").asText(),
            error.path("type").asText(),
            error.path("param").asText());
    String seen =
        "HTTP " + response.status() + (response.isOk() ? " with an error: " : ": ") + message;
    // A gateway that has already sent 200 puts the true status into the error.
    int status = response.isOk() ? error.path("code").asInt(response.status()) : response.status();
    return lasting(status, words, seen)
        .or(() -> aboutTheContent(status, words, seen))
        .or(() -> aboutAParameter(status, words, seen, omitted))
        .orElseGet(() -> byStatus(status, seen));
  }

  private Optional<AttemptResult> lasting(int status, String words, String seen) {
    if (status == 402 || NO_QUOTA.matcher(words).find()) {
      return Optional.of(
          new AttemptResult.Fault(
              AttemptResult.FaultScope.KEY,
              "the account's quota is used up (" + seen + ")",
              "add credit or raise the account's limit, and run again."));
    }
    if (status == 401 || BAD_KEY.matcher(words).find()) {
      return Optional.of(
          new AttemptResult.Fault(
              AttemptResult.FaultScope.KEY, seen, credentials.adviceWhenRefused()));
    }
    if (words.contains("model_not_found")) {
      return Optional.of(
          new AttemptResult.Fault(
              AttemptResult.FaultScope.MODEL,
              seen,
              "check the name in %s. The model may have been retired: name a current one."
                  .formatted(settings.setting())));
    }
    return Optional.empty();
  }

  private Optional<AttemptResult> aboutTheContent(int status, String words, String seen) {
    if (status < 500 && FILTERED.matcher(words).find()) {
      return Optional.of(
          AttemptResult.Fault.of(
              seen,
              "reword the step, relax the endpoint's content filter, or name another model in %s."
                  .formatted(settings.setting())));
    }
    if (status == 413 || TOO_LONG.matcher(words).find()) {
      return Optional.of(
          AttemptResult.Fault.of(
              seen, "lower cukesight.model.image-size, or let the endpoint take longer requests."));
    }
    return Optional.empty();
  }

  private Optional<AttemptResult> aboutAParameter(
      int status, String words, String seen, Set<OptionalParameter> omitted) {
    if (!Set.of(200, 400, 422, 500, 501).contains(status)) {
      return Optional.empty();
    }
    return Stream.of(OptionalParameter.values())
        .filter(parameter -> !omitted.contains(parameter) && parameter.isNamedIn(words))
        .findFirst()
        .<AttemptResult>map(AttemptResult.Rejected::new)
        .or(
            () ->
                NEVER_SENT
                    .matcher(words)
                    .results()
                    .findFirst()
                    .map(
                        name ->
                            AttemptResult.Fault.of(
                                seen,
                                "Cukesight sends no %s, so change that in the server or gateway, or point %s at another."
                                    .formatted(name.group(), settings.urlSetting()))));
  }

  private AttemptResult byStatus(int status, String seen) {
    if (status == 408 || status >= 500) {
      return new AttemptResult.Fault(AttemptResult.FaultScope.REQUEST, seen, checkTheServer());
    }
    return switch (status) {
      // The key may still be good for the endpoint's other models.
      case 403 ->
          new AttemptResult.Fault(
              AttemptResult.FaultScope.MODEL, seen, credentials.adviceWhenRefused());
      case 429 ->
          new AttemptResult.Fault(
              AttemptResult.FaultScope.MOMENT,
              seen,
              "lower cukesight.model.concurrency, or raise the account's rate limit.");
      case 404, 405 ->
          AttemptResult.Fault.of(
              seen,
              "check the name in %s, and %s: it usually ends in /v1."
                  .formatted(settings.setting(), settings.urlSetting()));
      case 400, 415, 422 ->
          AttemptResult.Fault.of(
              seen, "check that %s names a model that takes images.".formatted(settings.setting()));
      default -> AttemptResult.Fault.of(seen, checkTheServer());
    };
  }

  String checkTheServer() {
    return "check the server at %s, and run again.".formatted(settings.urlSetting());
  }

  private static Optional<String> messageOf(JsonNode error) {
    if (error.isTextual()) {
      return Optional.of(error.asText());
    }
    return Stream.of("message", "detail")
        .filter(error::hasNonNull)
        .map(error::path)
        .findFirst()
        .map(message -> message.isTextual() ? message.asText() : message.toString());
  }

  /** A body in words, without a page's markup. */
  static String summarise(String body) {
    if (!body.startsWith("<")) {
      return body.isEmpty() ? "no text" : body;
    }
    Matcher title = TITLE.matcher(body);
    return "a web page" + (title.find() ? " titled \"" + title.group(1).strip() + "\"" : "");
  }

  private static Pattern pattern(String words) {
    return Pattern.compile(words, Pattern.CASE_INSENSITIVE);
  }
}
