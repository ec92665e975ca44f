package dev.cukesight.model;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** How long the calls to one model pause between attempts, and when they give up. */
final class Backoff {
  private static final int FEWEST_ATTEMPTS = 3;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(500);
  private static final Duration LONGEST_OWN_PAUSE = Duration.ofSeconds(30);

  /** Most rate limits are by the minute. */
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  private final RetryClock clock;
  private @Nullable Instant busySince;

  Backoff(RetryClock clock) {
    this.clock = clock;
  }

  /** Any other response than "busy" ends a busy time. */
  synchronized void note(AttemptResult result) {
    if (!(result instanceof AttemptResult.Fault fault && fault.isBusy())) {
      busySince = null;
    } else if (busySince == null) {
      busySince = clock.now();
    }
  }

  /** Whether the model has been busy for every call, and for longer than a rate limit lasts. */
  synchronized boolean staysBusy() {
    return busySince != null && isLongAgo(busySince);
  }

  private boolean isLongAgo(Instant start) {
    return !clock.now().isBefore(start.plus(PATIENCE));
  }

  /** The failed attempts of one call. */
  final class Attempts {
    private final Instant start = clock.now();
    private int failed;
    private int failedOtherwise;

    /** Counts one, and gives the pause before the next. */
    Duration pauseAfter(AttemptResult.Fault fault, Optional<Duration> asked) {
      Duration own = ObjectUtils.min(FIRST_PAUSE.multipliedBy(1L << failed), LONGEST_OWN_PAUSE);
      failed++;
      failedOtherwise += fault.isBusy() ? 0 : 1;
      return ObjectUtils.max(own, asked.orElse(own));
    }

    /** Once a model stays busy, the run's other calls do not each wait as long again. */
    boolean areUsedUp() {
      return failedOtherwise >= FEWEST_ATTEMPTS
          || (failed >= FEWEST_ATTEMPTS && (staysBusy() || isLongAgo(start)));
    }

    int count() {
      return failed;
    }
  }
}
