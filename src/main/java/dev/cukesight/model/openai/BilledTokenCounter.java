package dev.cukesight.model.openai;

import dev.cukesight.model.Prompt;
import dev.cukesight.model.TokenCount;
import dev.cukesight.model.TokenEstimator;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The tokens that a request is likely to be billed for, whatever became of it. */
final class BilledTokenCounter {
  private BilledTokenCounter() {}

  static TokenCount of(HttpOutcome response, Prompt prompt, Set<OptionalParameter> omitted) {
    if (response instanceof HttpOutcome.Unreachable) {
      return TokenCount.NONE;
    }
    Supplier<Long> estimate =
        () -> TokenEstimator.of(prompt, omitted.contains(OptionalParameter.IMAGE_DETAIL));
    if (!(response instanceof HttpOutcome.Received received) || ResponseReader.brokeOff(received)) {
      // The model may well have read the prompt, though we never saw all of its reply.
      return new TokenCount(estimate.get(), 0, true);
    }
    CompletionBody completion = new CompletionBody(received.json());
    Optional<Long> input = completion.inputTokens();
    Optional<Long> output = completion.outputTokens();
    if (!completion.isCompletion() && input.isEmpty()) {
      return TokenCount.NONE;
    }
    return new TokenCount(
        input.orElseGet(estimate),
        output.orElseGet(() -> TokenEstimator.of(completion.output())),
        input.isEmpty() || (output.isEmpty() && !completion.output().isEmpty()));
  }
}
