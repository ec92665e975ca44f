package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Duration;
import org.apiguardian.api.API;

/** Is told of each request that one call makes, and may forbid it. */
@API(status = INTERNAL)
public interface CallMeter {
  CallMeter NONE =
      new CallMeter() {
        @Override
        public void check() {}

        @Override
        public void admit() {}

        @Override
        public void record(TokenCount tokens, Duration time) {}
      };

  /** Throws {@code StepUndecided} when there is no point in waiting for a turn. */
  void check();

  /** Just before a request is sent. Throws {@code StepUndecided} when it must not be. */
  void admit();

  /** After each admitted request, however it ended. */
  void record(TokenCount tokens, Duration time);
}
