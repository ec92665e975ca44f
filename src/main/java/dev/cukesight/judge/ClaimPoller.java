package dev.cukesight.judge;

import dev.cukesight.observe.ScreenObserver;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Waits for a claim to come true by a deadline. The model is asked again only when the screen has
 * changed, and the screen is watched while it thinks, so that its slowness neither lengthens nor
 * shortens the time.
 */
final class ClaimPoller {
  private static final int MOST_CALLS = 10;
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(150);

  private record Moment(AssertionBatch batch, Optional<ClaimRequest> brief, String key) {}

  /** The last batch that was judged. */
  record Ending(AssertionBatch batch, ClaimRequest.Opinions opinions) {}

  private final ScreenObserver observer;
  private final Supplier<AssertionBatch> looking;
  private final Function<AssertionBatch, Optional<ClaimRequest>> briefing;
  private final StepResultBuilder resultBuilder;
  private final Instant deadline;
  private final Duration betweenRestlessCalls;
  private final Map<String, Ending> judged = new HashMap<>();

  ClaimPoller(
      ScreenObserver observer,
      Supplier<AssertionBatch> looking,
      Function<AssertionBatch, Optional<ClaimRequest>> briefing,
      StepResultBuilder resultBuilder,
      Instant start,
      Duration time) {
    this.observer = observer;
    this.looking = looking;
    this.briefing = briefing;
    this.resultBuilder = resultBuilder;
    this.deadline = start.plus(time);
    this.betweenRestlessCalls =
        Collections.max(List.of(Duration.ofSeconds(1), time.dividedBy(MOST_CALLS)));
  }

  Ending keep() {
    Moment moment = look();
    boolean steady = true;
    Instant askedAt = Instant.now();
    while (true) {
      boolean last = isOver();
      boolean worthAsking =
          judged.size() < MOST_CALLS - 1
              && (steady || Instant.now().isAfter(askedAt.plus(betweenRestlessCalls)))
              && moment.batch().stepsBefore(AssertionBatch.MeasuredClaim::isFalse) > 0;
      Ending ending =
          moment.brief().isEmpty()
              ? new Ending(moment.batch(), ClaimRequest.Opinions.NONE)
              : judged.get(moment.key());
      Moment next = moment;
      if (ending == null && (last || worthAsking)) {
        CompletableFuture<ClaimRequest.Opinions> hearing =
            BackgroundTask.start(moment.brief().orElseThrow()::ask);
        try {
          while (!hearing.isDone() && !isOver()) {
            next = lookAgain();
          }
        } finally {
          ending = new Ending(moment.batch(), hearing.join());
        }
        judged.put(moment.key(), ending);
        askedAt = Instant.now();
      }
      if (ending != null
          && (last || resultBuilder.firstStepPasses(ending.batch(), ending.opinions()))) {
        return ending;
      }
      next = isOver() ? next : lookAgain();
      steady = next.key().equals(moment.key());
      moment = next;
    }
  }

  private Moment lookAgain() {
    observer.pause(
        Collections.min(List.of(BETWEEN_LOOKS, Duration.between(Instant.now(), deadline))));
    return look();
  }

  private Moment look() {
    AssertionBatch batch = looking.get();
    Optional<ClaimRequest> brief = briefing.apply(batch);
    return new Moment(batch, brief, brief.map(ClaimRequest::key).orElse(""));
  }

  private boolean isOver() {
    return !Instant.now().isBefore(deadline);
  }
}
