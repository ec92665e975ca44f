package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** How a step or a claim ended, from best to worst. Only the first is green. */
@API(status = INTERNAL)
public enum Outcome {
  PASSED,
  /** We could not tell. */
  UNDECIDED,
  /** The app is wrong. */
  FAILED
}
