package dev.cukesight.judge.claim;

import dev.cukesight.evidence.VerdictNoteTitle.Decider;
import dev.cukesight.screen.Truth;

/** A model's answer to one claim, as the cache keeps it. */
record StoredVerdict(
    String claim,
    boolean passed,
    String evidence,
    double confidence,
    String model,
    boolean secondLook) {
  ClaimVerdict asVerdict(Decider decider, String advice) {
    String seen =
        "%s (confidence %s)"
            .formatted(evidence.isEmpty() ? "no evidence given" : evidence, confidence);
    return new ClaimVerdict(Truth.of(passed), decider, model, seen, advice, secondLook);
  }
}
