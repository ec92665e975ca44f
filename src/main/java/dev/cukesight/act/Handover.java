package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** Who could go on at once, should the rules miss. With anyone, a miss waits out no timeout. */
@API(status = INTERNAL)
public enum Handover {
  NONE,
  TO_THE_MODEL,
  /** The rules have missed here before, so they are not given the quiet period again. */
  TO_WHAT_WAS_SAVED
}
