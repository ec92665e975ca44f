package dev.cukesight.model;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Time that passes only by sleeping, which takes none. */
final class FakeRetryClock extends RetryClock {
  final List<Duration> sleeps = new CopyOnWriteArrayList<>();

  @Override
  Instant now() {
    return Instant.EPOCH.plus(sleeps.stream().reduce(Duration.ZERO, Duration::plus));
  }

  @Override
  void sleep(Duration length) {
    sleeps.add(length);
  }
}
