package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Truth;
import org.apiguardian.api.API;

/** How many of something a step expects, with both limits included. */
@API(status = INTERNAL)
public record CountRange(int least, int most) {
  static final CountRange NONE = exactly(0);

  static CountRange exactly(int number) {
    return new CountRange(number, number);
  }

  static CountRange atLeast(int number) {
    return new CountRange(number, Integer.MAX_VALUE);
  }

  public boolean hasUpperLimit() {
    return most < Integer.MAX_VALUE;
  }

  /** Whether a count that is known only to lie between two numbers is in this range. */
  public Truth covers(int certain, int possible) {
    return Truth.fromBounds(
        certain >= least && possible <= most, possible >= least && certain <= most);
  }

  @Override
  public String toString() {
    if (least == most) {
      return "exactly " + least;
    }
    return hasUpperLimit() ? "at most " + most : "at least " + least;
  }
}
