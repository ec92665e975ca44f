package dev.cukesight.report;

import dev.cukesight.evidence.Outcome;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;

/** How something stands in the report. A later one outweighs an earlier. */
enum ReportStatus {
  NOT_RUN,
  /** Of several scenarios: those that ran passed, and others did not run. */
  PARTLY,
  PASSED,
  UNDECIDED,
  FAILED;

  static ReportStatus of(Outcome outcome) {
    return valueOf(outcome.name());
  }

  static ReportStatus worstOf(Stream<ReportStatus> all) {
    return all.max(Comparator.naturalOrder()).orElse(NOT_RUN);
  }

  boolean isTrouble() {
    return this == UNDECIDED || this == FAILED;
  }

  /** Its name in styles, filters and the report's words. */
  String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
