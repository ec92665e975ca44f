package dev.cukesight.replay;

/** Decides what to do when a recorded step's control is not on the target's screen. */
interface RedundancyMatcher {
  /** For the report. */
  String name();

  Advice advise(Difference difference);
}
