package dev.cukesight.model.openai;

import dev.cukesight.settings.ModelSettings;
import java.util.Set;

/** Finds the whole answer in a response, or says why there is none. */
final class ResponseReader {
  private static final Set<String> CUT_OFF = Set.of("length", "max_tokens", "model_length");
  private static final Set<String> FILTERED = Set.of("content_filter", "safety", "refusal");
  private static final Set<String> ABORTED = Set.of("error", "abort");

  private final ModelSettings settings;
  private final ErrorResponseReader errorReader;

  ResponseReader(ModelSettings settings, EndpointCredentials credentials) {
    this.settings = settings;
    this.errorReader = new ErrorResponseReader(settings, credentials);
  }

  /**
   * A reply with no stated length ends where its connection does, so only its text shows a drop.
   */
  static boolean brokeOff(HttpOutcome.Received response) {
    return response.isOk()
        && response.json().isMissingNode()
        && (response.body().isEmpty() || response.body().startsWith("{"));
  }

  AttemptResult read(HttpOutcome response, Set<OptionalParameter> omitted) {
    if (response instanceof HttpOutcome.Received received) {
      return received.isOk() && !received.hasAnError()
          ? read(received)
          : errorReader.read(received, omitted);
    }
    if (response instanceof HttpOutcome.Dropped dropped) {
      return passing("the connection was dropped before the reply ended: " + dropped.why());
    }
    if (response instanceof HttpOutcome.Unreachable unreachable) {
      return AttemptResult.Fault.of(
          "could not connect: " + unreachable.why(),
          "start the model's server, or correct %s.".formatted(settings.urlSetting()));
    }
    if (response instanceof HttpOutcome.TimedOut) {
      return AttemptResult.Fault.of(
          "no reply within " + RetryClock.inSeconds(settings.timeout()),
          "raise cukesight.model.timeout, or check the server at %s."
              .formatted(settings.urlSetting()));
    }
    return AttemptResult.Fault.of(
        "the reply is larger than " + ChatHttpTransport.MOST_MEBIBYTES + " MiB",
        "check %s, or name another model in %s."
            .formatted(settings.urlSetting(), settings.setting()));
  }

  private AttemptResult read(HttpOutcome.Received response) {
    if (brokeOff(response)) {
      return passing("the reply broke off, or is not well-formed JSON");
    }
    CompletionBody completion = new CompletionBody(response.json());
    if (!completion.isCompletion()) {
      return AttemptResult.Fault.of(
          "the reply is not a chat completion, but "
              + ErrorResponseReader.summarise(response.body()),
          "check %s: it usually ends in /v1. A proxy or a sign-in page may be in the way."
              .formatted(settings.urlSetting()));
    }
    String another = "name another model in " + settings.setting() + ".";
    if (!completion.refusal().isEmpty()) {
      return AttemptResult.Fault.of(
          "it refused: " + completion.refusal(), "reword the step, or " + another);
    }
    if (FILTERED.contains(completion.finishReason())) {
      return AttemptResult.Fault.of(
          "the endpoint's content filter stopped the reply",
          "reword the step, relax the filter, or " + another);
    }
    if (CUT_OFF.contains(completion.finishReason())) {
      return AttemptResult.Fault.of(
          "the reply was cut off",
          "give the model a longer context, or ask fewer claims about one screen.");
    }
    if (ABORTED.contains(completion.finishReason())) {
      return passing("the endpoint gave up part way through the reply");
    }
    return completion.content().isBlank()
        ? AttemptResult.Fault.of("the reply is empty", "run the scenario again, or " + another)
        : new AttemptResult.Answered(completion.content());
  }

  private AttemptResult passing(String seen) {
    return new AttemptResult.Fault(
        AttemptResult.FaultScope.REQUEST, seen, errorReader.checkTheServer());
  }
}
