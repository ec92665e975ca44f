package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.apiguardian.api.API;

/** The passing of time between retries, which tests replace. */
@API(status = INTERNAL)
public class RetryClock {
  Instant now() {
    return Instant.now();
  }

  void sleep(Duration length) throws InterruptedException {
    TimeUnit.NANOSECONDS.sleep(length.toNanos());
  }

  /** Such as "1.5 s". */
  public static String inSeconds(Duration length) {
    return BigDecimal.valueOf(length.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }
}
