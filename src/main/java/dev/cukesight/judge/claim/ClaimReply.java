package dev.cukesight.judge.claim;

import dev.cukesight.model.AnswerField;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A model's answer to numbered claims. What is missing, repeated or mistyped is no answer. */
record ClaimReply(List<ClaimAnswer> results) {
  static final ClaimReply EMPTY = new ClaimReply(List.of());

  record ClaimAnswer(
      @AnswerField(itemNumber = true) int id,
      @AnswerField(maxLength = 300) String evidence,
      @AnswerField(mayBeQuoted = true) Optional<Boolean> passed,
      double confidence) {
    boolean passes() {
      return passed.orElse(false);
    }
  }

  /**
   * The entry for one of so many claims. Empty unless the reply answers each claim exactly once:
   * where a stretch is lost, one claim's number may stand before another's answer.
   */
  Optional<ClaimAnswer> to(int id, int claims) {
    boolean whole = isWhole(claims);
    return results.stream()
        .filter(entry -> whole && entry.id == id && entry.confidence >= 0 && entry.confidence <= 1)
        .findFirst();
  }

  boolean isWhole(int claims) {
    List<Integer> answered =
        results.stream()
            .filter(entry -> entry.passed.isPresent())
            .map(ClaimAnswer::id)
            .sorted()
            .toList();
    return results.size() == claims
        && answered.equals(IntStream.rangeClosed(1, claims).boxed().toList());
  }

  /** Whether any entry for the claim says yes, usable or not. */
  boolean passes(int id) {
    return results.stream().anyMatch(entry -> entry.id == id && entry.passes());
  }
}
