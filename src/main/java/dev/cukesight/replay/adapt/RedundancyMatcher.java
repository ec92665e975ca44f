package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** Decides what to do when a recorded step's control is not on the target's screen. */
@API(status = INTERNAL)
public interface RedundancyMatcher {
  /** For the report. */
  String name();

  MatcherAdvice advise(ScreenMismatch mismatch);
}
