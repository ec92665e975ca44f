package dev.cukesight.judge;

import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.observe.Waiter;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Waits for a claim to come true by a deadline. The model is asked again only when the screen has
 * changed, and the screen is watched while the model thinks, so that a slow model neither lengthens
 * nor shortens the time.
 */
final class ClaimPoller {
  private static final int MOST_CALLS = 10;
  private static final Duration BETWEEN_READS = Duration.ofMillis(150);

  private final ClaimRunner runner;
  private final Waiter waiter;
  private final Instant deadline;

  /** A screen that keeps changing is asked about only this often. */
  private final Duration betweenCalls;

  private final Map<String, StepResultBuilder> judgedByKey = new HashMap<>();

  /** The time starts now. */
  ClaimPoller(ClaimRunner runner, Duration time) {
    this.runner = runner;
    this.waiter = runner.observer().waiter();
    this.deadline = waiter.now().plus(time);
    this.betweenCalls = ObjectUtils.max(Duration.ofSeconds(1), time.dividedBy(MOST_CALLS));
  }

  /** Returns the first batch whose first step passes, or else the last one before the deadline. */
  StepResultBuilder poll(AssertionBatch first) {
    ClaimRequest request = ClaimRequest.of(first, runner.lastAction());
    boolean steady = true;
    Instant askedAt = waiter.now();
    while (true) {
      boolean last = isOver();
      boolean worthAsking =
          judgedByKey.size() < MOST_CALLS - 1
              && (steady || waiter.now().isAfter(askedAt.plus(betweenCalls)))
              && request.batch().unrefutedSteps() > 0;
      StepResultBuilder judged =
          request.isNeeded()
              ? judgedByKey.get(request.key())
              : new StepResultBuilder(request.batch(), ModelJudge.Answers.NONE);
      ClaimRequest next = request;
      if (judged == null && (last || worthAsking)) {
        CompletableFuture<ModelJudge.Answers> answers = request.askInTheBackground();
        try {
          while (!answers.isDone() && !isOver()) {
            next = readAgain();
          }
        } finally {
          judged = new StepResultBuilder(request.batch(), answers.join());
        }
        judgedByKey.put(request.key(), judged);
        askedAt = waiter.now();
      }
      if (judged != null && (last || judged.firstStepPasses())) {
        return judged;
      }
      next = isOver() ? next : readAgain();
      steady = next.key().equals(request.key());
      request = next;
    }
  }

  private ClaimRequest readAgain() {
    waiter.pause(ObjectUtils.min(BETWEEN_READS, Duration.between(waiter.now(), deadline)));
    return ClaimRequest.of(runner.nextBatch(), runner.lastAction());
  }

  private boolean isOver() {
    return !waiter.now().isBefore(deadline);
  }
}
