package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/** True, false or unknown. The opposite of unknown is unknown. */
@API(status = INTERNAL)
public enum Truth {
  FALSE,
  UNKNOWN,
  TRUE;

  public static Truth of(boolean known) {
    return known ? TRUE : FALSE;
  }

  /** True inside the certain range, unknown in the band of doubt around it, false beyond. */
  public static Truth fromBounds(boolean certainly, boolean possibly) {
    return certainly ? TRUE : possibly ? UNKNOWN : FALSE;
  }

  /** The value that all findings share; unknown when they differ, or when there are none. */
  public static Truth agreed(List<Truth> findings) {
    return findings.stream().distinct().count() == 1 ? findings.get(0) : UNKNOWN;
  }

  public Truth and(Truth other) {
    return compareTo(other) <= 0 ? this : other;
  }

  public Truth or(Truth other) {
    return compareTo(other) >= 0 ? this : other;
  }

  public Truth not() {
    return this == UNKNOWN ? UNKNOWN : of(this == FALSE);
  }
}
