package dev.cukesight.model.openai;

import dev.cukesight.model.Estimate;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.Tokens;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The tokens that a request is likely to be billed for, whatever became of it. */
final class Billing {
  private Billing() {}

  static Tokens of(Response response, Prompt prompt, Set<Extra> omitted) {
    if (response instanceof Response.Unreachable) {
      return Tokens.NONE;
    }
    Supplier<Long> estimate = () -> Estimate.of(prompt, omitted.contains(Extra.IMAGE_DETAIL));
    if (!(response instanceof Response.Received received) || Replies.brokeOff(received)) {
      // The model may well have read the prompt, though we never saw all of its reply.
      return new Tokens(estimate.get(), 0, true);
    }
    Completion completion = new Completion(received.json());
    Optional<Long> input = completion.inputTokens();
    Optional<Long> output = completion.outputTokens();
    if (!completion.isOne() && input.isEmpty()) {
      return Tokens.NONE;
    }
    return new Tokens(
        input.orElseGet(estimate),
        output.orElseGet(() -> Estimate.of(completion.output())),
        input.isEmpty() || (output.isEmpty() && !completion.output().isEmpty()));
  }
}
