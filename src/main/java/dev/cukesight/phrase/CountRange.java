package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Truth;
import org.apiguardian.api.API;

/** From least to most. */
@API(status = INTERNAL)
public record CountRange(int least, int most) {
  static CountRange exactly(int number) {
    return new CountRange(number, number);
  }

  /** Whether a count that is known only to lie between two numbers is this amount. */
  public Truth covers(int certain, int possible) {
    return Truth.fromBounds(
        certain >= least && possible <= most, possible >= least && certain <= most);
  }

  @Override
  public String toString() {
    return least == most
        ? "exactly " + least
        : most == Integer.MAX_VALUE ? "at least " + least : "at most " + most;
  }
}
