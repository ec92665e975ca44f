package dev.cukesight.model;

import dev.cukesight.evidence.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.apache.commons.lang3.ObjectUtils;

/** The limits that all threads and models at one endpoint share: turns, a pause, refused keys. */
final class EndpointRateLimiter {
  final Semaphore turns;
  final Map<Map<String, String>, Problem> refusalByHeaders = new ConcurrentHashMap<>();
  final RetryClock clock;
  private Instant pausedUntil = Instant.EPOCH;

  EndpointRateLimiter(int concurrency, RetryClock clock) {
    this.turns = new Semaphore(concurrency, true);
    this.clock = clock;
  }

  synchronized void pauseFor(Duration length) {
    pausedUntil = ObjectUtils.max(pausedUntil, clock.now().plus(length));
  }

  synchronized Optional<Duration> pauseLeft() {
    Instant now = clock.now();
    return pausedUntil.isAfter(now)
        ? Optional.of(Duration.between(now, pausedUntil))
        : Optional.empty();
  }
}
