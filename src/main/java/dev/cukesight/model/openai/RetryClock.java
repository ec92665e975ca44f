package dev.cukesight.model.openai;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** The passing of time, which tests replace. */
interface RetryClock {
  RetryClock REAL =
      new RetryClock() {
        @Override
        public Instant now() {
          return Instant.now();
        }

        @Override
        public void sleep(Duration length) throws InterruptedException {
          TimeUnit.NANOSECONDS.sleep(length.toNanos());
        }
      };

  Instant now();

  void sleep(Duration length) throws InterruptedException;

  static String inSeconds(Duration length) {
    return BigDecimal.valueOf(length.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }
}
