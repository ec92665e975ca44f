package dev.cukesight.model.openai;

import dev.cukesight.model.AttemptResult;
import dev.cukesight.model.AttemptResult.Fault;
import dev.cukesight.model.AttemptResult.FaultScope;
import dev.cukesight.model.EndpointCredentials;
import dev.cukesight.model.OptionalParameter;
import dev.cukesight.settings.ModelSettings;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/** Decides what an error response puts an end to, and what to advise. */
final class ErrorResponseReader {
  private static final String NO_CREDIT =
      "billing_hard_limit|credit balance is too low|credit_balance_exhausted|spend_limit_exceeded"
          + "|usage_limit_exceeded|arrearage|AccountOverdue";
  private static final String WRONG_KEY =
      "invalid_api_key|authentication_error|api key not valid|pass a valid api key|incorrect api key";
  private static final String FILTERED =
      "content_filter|content_policy|moderation|data_?inspection_?failed|SensitiveContentDetected";
  private static final String TOO_LONG =
      "context[ _](length|size|window)|request too large|prompt is too long";
  private static final String OPENAI_OR_AZURE = "(.+\\.)?(openai|azure)\\.com";
  private static final String ADD_CREDIT =
      "add credit or raise the account's limit, and run again.";

  private final ModelSettings settings;
  private final EndpointCredentials credentials;
  private final ApiError error;
  private final int status;
  private final String seen;

  ErrorResponseReader(
      ModelSettings settings, EndpointCredentials credentials, ChatResponse response) {
    this.settings = settings;
    this.credentials = credentials;
    this.error = ApiError.in(response);
    this.status = error.status();
    this.seen =
        "HTTP "
            + response.status()
            + (response.isOk() ? " with an error: " : ": ")
            + error.message();
  }

  AttemptResult read(Set<OptionalParameter> omitted) {
    return aboutTheAccount().or(() -> aboutTheRequest(omitted)).orElseGet(this::byStatus);
  }

  private Optional<AttemptResult> aboutTheAccount() {
    if (error.mentions("openrouter_in_flight_budget")) {
      return Optional.of(rateLimit());
    }
    if (status == 402 || error.mentions(NO_CREDIT + "|insufficient_quota")) {
      FaultScope scope = mayBeAMinutesQuota() ? FaultScope.QUOTA : FaultScope.KEY;
      return fault(scope, "the account's quota is used up (" + seen + ")", ADD_CREDIT);
    }
    // Gemini names the quota, and may ask for a pause of seconds even when a day's is spent.
    if (status == 429 && error.codes().contains("PerDay")) {
      return fault(
          FaultScope.MODEL,
          "the model's quota for the day is used up (" + seen + ")",
          "run again tomorrow, or raise the account's limit.");
    }
    if (status == 401 || error.mentions(WRONG_KEY)) {
      return fault(FaultScope.KEY, seen, credentials.adviceWhenRefused());
    }
    if (error.mentions("model_not_found|not a valid model id")) {
      return fault(
          FaultScope.MODEL,
          seen,
          "check the name in %s. The model may have been retired: name a current one."
              .formatted(settings.setting()));
    }
    return Optional.empty();
  }

  /** DashScope gives its limit of tokens a minute the code that OpenAI gives an empty account. */
  private boolean mayBeAMinutesQuota() {
    return status == 429
        && !error.mentions(NO_CREDIT + "|platform\\.openai\\.com")
        && !HttpUrl.get(settings.url().full()).host().matches(OPENAI_OR_AZURE);
  }

  private Optional<AttemptResult> aboutTheRequest(Set<OptionalParameter> omitted) {
    if (status < 500 && error.mentions(FILTERED)) {
      return Optional.of(
          advise(
              "reword the step, relax the endpoint's content filter, or name another model in %s."
                  .formatted(settings.setting())));
    }
    if (status == 413 || error.mentions(TOO_LONG)) {
      return Optional.of(
          advise("lower cukesight.model.image-size, or let the endpoint take longer requests."));
    }
    if (!Set.of(200, 400, 422, 500, 501).contains(status)) {
      return Optional.empty();
    }
    return rejection(omitted).or(this::aboutAFieldOfTheUser).or(this::aboutAFieldNeverSent);
  }

  private Optional<AttemptResult> aboutAFieldOfTheUser() {
    return settings.extras().body().properties().stream()
        .filter(field -> status < 500 && !field.getValue().isNull())
        .map(Map.Entry::getKey)
        .filter(name -> error.mentions("(?-i)\\b" + Pattern.quote(name) + "\\b"))
        .findFirst()
        .map(
            name ->
                advise("correct \"%s\" in %s.".formatted(name, settings.extras().bodySetting())));
  }

  private Optional<AttemptResult> rejection(Set<OptionalParameter> omitted) {
    return Stream.of(OptionalParameter.values())
        .filter(parameter -> !omitted.contains(parameter) && error.mentions(namesOf(parameter)))
        .findFirst()
        .map(AttemptResult.Rejected::new);
  }

  private Optional<AttemptResult> aboutAFieldNeverSent() {
    return Stream.of("max_tokens", "max_completion_tokens", "logprobs", "enable_thinking")
        .filter(name -> error.mentions(name) && !settings.extras().body().hasNonNull(name))
        .findFirst()
        .map(
            name ->
                advise(
                    "Cukesight sends no %s. Add it to %s, or change the server or gateway at %s."
                        .formatted(name, settings.extras().bodySetting(), settings.urlSetting())));
  }

  private Fault byStatus() {
    if (status == 503 || status == 529) {
      return new Fault(FaultScope.BUSY, seen, checkTheServer(settings));
    }
    if (status == 408 || status >= 500) {
      return new Fault(FaultScope.REQUEST, seen, checkTheServer(settings));
    }
    if (Set.of(400, 404, 415, 422).contains(status)
        && error.mentions("image|\\bvision|multi-?modal|text[ -]only")
        && !error.mentions("model.*not found")) {
      return advise("check that %s names a model that takes images.".formatted(settings.setting()));
    }
    return switch (status) {
      // The key may still be good for the endpoint's other models.
      case 403 -> new Fault(FaultScope.MODEL, seen, credentials.adviceWhenRefused());
      case 407 -> advise(ResponseReader.SIGN_IN_AT_THE_PROXY);
      case 429 -> rateLimit();
      case 404, 405 ->
          advise(
              "check the name in %s, and %s: it usually ends in /v1."
                  .formatted(settings.setting(), settings.urlSetting()));
      case 400, 415, 422 ->
          advise(
              "look that error up in the endpoint's manual. %s changes the fields of a request."
                  .formatted(settings.extras().bodySetting()));
      default -> advise(checkTheServer(settings));
    };
  }

  static String checkTheServer(ModelSettings settings) {
    return "check the server at %s, and run again.".formatted(settings.urlSetting());
  }

  private Fault rateLimit() {
    return new Fault(
        FaultScope.BUSY,
        seen,
        "lower cukesight.model.concurrency, or raise the account's rate limit.");
  }

  private Fault advise(String advice) {
    return Fault.endingTheCall(seen, advice);
  }

  private static Optional<AttemptResult> fault(FaultScope scope, String seen, String advice) {
    return Optional.of(new Fault(scope, seen, advice));
  }

  private static String namesOf(OptionalParameter parameter) {
    return switch (parameter) {
      case TEMPERATURE -> "temperature";
      case SCHEMA_BOUNDS -> "response_format|schema|maxlength|minitems|maxitems";
      case SCHEMA -> "response_format|schema|structured";
      case IMAGE_DETAIL -> "\\bdetail\\b";
    };
  }
}
