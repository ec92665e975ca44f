package dev.cukesight.judge.claim;

import dev.cukesight.screen.Truth;
import java.nio.file.Path;
import java.util.Optional;

/** A model's answer to one claim, as the cache keeps it. */
record StoredVerdict(
    String claim,
    boolean passed,
    String evidence,
    double confidence,
    String model,
    boolean secondLook) {
  String seen() {
    return "%s (confidence %s)"
        .formatted(evidence.isEmpty() ? "no evidence given" : evidence, confidence);
  }

  ModelVerdict asOpinion(Optional<Path> storedIn) {
    return new ModelVerdict(Truth.of(passed), seen(), "", model, secondLook, storedIn);
  }
}
