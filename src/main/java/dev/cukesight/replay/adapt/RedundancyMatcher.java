package dev.cukesight.replay.adapt;

/** Advises what to do when the target's screen does not let the recording go on. */
interface RedundancyMatcher {
  /** How the report names it. */
  String name();

  MatcherAdvice advise(ScreenMismatch mismatch);
}
