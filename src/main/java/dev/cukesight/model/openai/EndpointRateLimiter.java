package dev.cukesight.model.openai;

import dev.cukesight.evidence.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/**
 * What all the threads and models at one endpoint share: turns, a pause, and keys that are of no
 * use.
 */
final class EndpointRateLimiter {
  static final Duration LONGEST_PAUSE = Duration.ofMinutes(2);

  private final Semaphore turns;
  private final RetryClock clock;
  private final Map<String, Problem> problemByAuthorization = new ConcurrentHashMap<>();
  private Instant pausedUntil = Instant.EPOCH;

  EndpointRateLimiter(int concurrency, RetryClock clock) {
    this.turns = new Semaphore(concurrency, true);
    this.clock = clock;
  }

  void enter() throws InterruptedException {
    turns.acquire();
  }

  void leave() {
    turns.release();
  }

  synchronized void pauseFor(Duration length) {
    Instant until = clock.now().plus(length);
    if (until.isAfter(pausedUntil)) {
      pausedUntil = until;
    }
  }

  synchronized Optional<Duration> pauseLeft() {
    Instant now = clock.now();
    return pausedUntil.isAfter(now)
        ? Optional.of(Duration.between(now, pausedUntil))
        : Optional.empty();
  }

  void closeTo(EndpointCredentials credentials, Problem why) {
    problemByAuthorization.putIfAbsent(credentials.authorization(), why);
  }

  Optional<Problem> whyClosedTo(EndpointCredentials credentials) {
    return Optional.ofNullable(problemByAuthorization.get(credentials.authorization()));
  }
}
