package dev.cukesight.model.openai;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.model.AttemptResult;
import dev.cukesight.model.AttemptResult.Fault;
import dev.cukesight.model.AttemptResult.FaultScope;
import dev.cukesight.model.EndpointCredentials;
import dev.cukesight.model.OptionalParameter;
import dev.cukesight.settings.ModelSettings;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes sense of one error response, whose shape and status differ from one server to the next. */
final class ErrorResponseReader {
  private static final Pattern NEVER_SENT =
      Pattern.compile("(?i)max_(completion_)?tokens|logprobs");

  private final ModelSettings settings;
  private final EndpointCredentials credentials;
  private final int status;
  private final String seen;

  /** The error's message, code, type and parameter. */
  private final String errorText;

  ErrorResponseReader(
      ModelSettings settings, EndpointCredentials credentials, ChatResponse response) {
    this.settings = settings;
    this.credentials = credentials;
    JsonNode body = response.json().isArray() ? response.json().path(0) : response.json();
    JsonNode error = body.hasNonNull("error") ? body.path("error") : body;
    String message = messageOf(error).orElseGet(response::summary);
    errorText =
        String.join(
            " ",
            message,
            error.path("code").asText(),
            error.path("type").asText(),
            error.path("param").asText());
    seen = "HTTP " + response.status() + (response.isOk() ? " with an error: " : ": ") + message;
    // A gateway that has already sent 200 puts the true status into the error.
    status = response.isOk() ? error.path("code").asInt(response.status()) : response.status();
  }

  AttemptResult read(Set<OptionalParameter> omitted) {
    if (status == 402
        || mentions("insufficient_quota|billing_hard_limit|credit balance is too low")) {
      return new Fault(
          FaultScope.KEY,
          "the account's quota is used up (" + seen + ")",
          "add credit or raise the account's limit, and run again.");
    }
    if (status == 401
        || mentions("invalid_api_key|authentication_error|api key not valid|incorrect api key")) {
      return new Fault(FaultScope.KEY, seen, credentials.adviceWhenRefused());
    }
    if (errorText.contains("model_not_found")) {
      return new Fault(
          FaultScope.MODEL,
          seen,
          "check the name in %s. The model may have been retired: name a current one."
              .formatted(settings.setting()));
    }
    if (status < 500 && mentions("content_filter|content_policy|moderation")) {
      return advise(
          "reword the step, relax the endpoint's content filter, or name another model in %s."
              .formatted(settings.setting()));
    }
    if (status == 413 || mentions("context[ _](length|size|window)|request too large")) {
      return advise("lower cukesight.model.image-size, or let the endpoint take longer requests.");
    }
    if (Set.of(200, 400, 422, 500, 501).contains(status)) {
      for (OptionalParameter parameter : OptionalParameter.values()) {
        if (!omitted.contains(parameter) && mentions(namesOf(parameter))) {
          return new AttemptResult.Rejected(parameter);
        }
      }
      Matcher neverSent = NEVER_SENT.matcher(errorText);
      if (neverSent.find()) {
        return advise(
            "Cukesight sends no %s, so change that in the server or gateway, or point %s at another."
                .formatted(neverSent.group(), settings.urlSetting()));
      }
    }
    return byStatus();
  }

  private Fault byStatus() {
    if (status == 408 || status >= 500) {
      return new Fault(FaultScope.REQUEST, seen, checkTheServer(settings));
    }
    return switch (status) {
      // The key may still be good for the endpoint's other models.
      case 403 -> new Fault(FaultScope.MODEL, seen, credentials.adviceWhenRefused());
      case 429 ->
          new Fault(
              FaultScope.RATE_LIMIT,
              seen,
              "lower cukesight.model.concurrency, or raise the account's rate limit.");
      case 404, 405 ->
          advise(
              "check the name in %s, and %s: it usually ends in /v1."
                  .formatted(settings.setting(), settings.urlSetting()));
      case 400, 415, 422 ->
          advise("check that %s names a model that takes images.".formatted(settings.setting()));
      default -> advise(checkTheServer(settings));
    };
  }

  static String checkTheServer(ModelSettings settings) {
    return "check the server at %s, and run again.".formatted(settings.urlSetting());
  }

  private Fault advise(String advice) {
    return Fault.endingTheCall(seen, advice);
  }

  private boolean mentions(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(errorText).find();
  }

  private static String namesOf(OptionalParameter parameter) {
    return switch (parameter) {
      case TEMPERATURE -> "temperature";
      case SCHEMA_BOUNDS -> "response_format|schema|maxlength|minitems|maxitems";
      case SCHEMA -> "response_format|schema|structured";
      case IMAGE_DETAIL -> "\\bdetail\\b";
    };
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
}
