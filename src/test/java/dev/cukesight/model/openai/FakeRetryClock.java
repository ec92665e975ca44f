package dev.cukesight.model.openai;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Time that passes only by sleeping, which takes none. */
final class FakeRetryClock implements RetryClock {
  final List<Duration> sleeps = new CopyOnWriteArrayList<>();

  @Override
  public Instant now() {
    return Instant.EPOCH.plus(sleeps.stream().reduce(Duration.ZERO, Duration::plus));
  }

  @Override
  public void sleep(Duration length) {
    sleeps.add(length);
  }
}
