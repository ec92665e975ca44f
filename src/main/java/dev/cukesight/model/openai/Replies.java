package dev.cukesight.model.openai;

import dev.cukesight.settings.ModelSettings;
import java.util.Set;

/** Finds the whole answer in a response, or says why there is none. */
final class Replies {
  private static final Set<String> CUT_OFF = Set.of("length", "max_tokens", "model_length");
  private static final Set<String> FILTERED = Set.of("content_filter", "safety", "refusal");
  private static final Set<String> ABORTED = Set.of("error", "abort");

  private final ModelSettings settings;
  private final Complaints complaints;

  Replies(ModelSettings settings, Credentials credentials) {
    this.settings = settings;
    this.complaints = new Complaints(settings, credentials);
  }

  /**
   * A reply with no stated length ends where its connection does, so only its text shows a drop.
   */
  static boolean brokeOff(Response.Received response) {
    return response.isOk()
        && response.json().isMissingNode()
        && (response.body().isEmpty() || response.body().startsWith("{"));
  }

  Result read(Response response, Set<Extra> omitted) {
    if (response instanceof Response.Received received) {
      return received.isOk() && !received.hasAnError()
          ? read(received)
          : complaints.read(received, omitted);
    }
    if (response instanceof Response.Dropped dropped) {
      return passing("the connection was dropped before the reply ended: " + dropped.why());
    }
    if (response instanceof Response.Unreachable unreachable) {
      return Result.Fault.of(
          "could not connect: " + unreachable.why(),
          "start the model's server, or correct %s.".formatted(settings.urlSetting()));
    }
    if (response instanceof Response.TimedOut) {
      return Result.Fault.of(
          "no reply within " + Time.inSeconds(settings.timeout()),
          "raise cukesight.model.timeout, or check the server at %s."
              .formatted(settings.urlSetting()));
    }
    return Result.Fault.of(
        "the reply is larger than " + Transport.MOST_MEBIBYTES + " MiB",
        "check %s, or name another model in %s."
            .formatted(settings.urlSetting(), settings.setting()));
  }

  private Result read(Response.Received response) {
    if (brokeOff(response)) {
      return passing("the reply broke off, or is not well-formed JSON");
    }
    Completion completion = new Completion(response.json());
    if (!completion.isOne()) {
      return Result.Fault.of(
          "the reply is not a chat completion, but " + Complaints.gist(response.body()),
          "check %s: it usually ends in /v1. A proxy or a sign-in page may be in the way."
              .formatted(settings.urlSetting()));
    }
    String another = "name another model in " + settings.setting() + ".";
    if (!completion.refusal().isEmpty()) {
      return Result.Fault.of(
          "it refused: " + completion.refusal(), "reword the step, or " + another);
    }
    if (FILTERED.contains(completion.finishReason())) {
      return Result.Fault.of(
          "the endpoint's content filter stopped the reply",
          "reword the step, relax the filter, or " + another);
    }
    if (CUT_OFF.contains(completion.finishReason())) {
      return Result.Fault.of(
          "the reply was cut off",
          "give the model a longer context, or ask fewer claims about one screen.");
    }
    if (ABORTED.contains(completion.finishReason())) {
      return passing("the endpoint gave up part way through the reply");
    }
    return completion.content().isBlank()
        ? Result.Fault.of("the reply is empty", "run the scenario again, or " + another)
        : new Result.Answer(completion.content());
  }

  private Result passing(String seen) {
    return new Result.Fault(Result.Reach.REQUEST, seen, complaints.checkTheServer());
  }
}
