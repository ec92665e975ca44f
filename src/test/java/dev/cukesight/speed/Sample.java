package dev.cukesight.speed;

import java.util.Optional;

/** One side of one pair. A size of 0 was not measured. */
record Sample(double millis, Optional<Traffic> traffic, long peakBytes, long writtenBytes) {
  /** What was sent to the model. */
  record Traffic(int calls, int tokens, long bytes) {}

  static Sample of(double millis) {
    return new Sample(millis, Optional.empty(), 0, 0);
  }

  Sample sending(Traffic sent) {
    return new Sample(millis, Optional.of(sent), peakBytes, writtenBytes);
  }
}
