package dev.cukesight.report;

import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The status of a step, a scenario or several scenarios. A later constant outweighs an earlier one.
 */
enum ReportStatus {
  NOT_RUN,
  /** Of several scenarios: those that ran passed, and others did not run. */
  PARTLY,
  PASSED,
  UNDECIDED,
  FAILED;

  static ReportStatus worstOf(Stream<ReportStatus> all) {
    return all.max(Comparator.naturalOrder()).orElse(NOT_RUN);
  }

  boolean isFailedOrUndecided() {
    return this == UNDECIDED || this == FAILED;
  }

  /** The name in styles, filters and the report's words. */
  String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
