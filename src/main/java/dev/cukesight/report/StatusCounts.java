package dev.cukesight.report;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How many scenarios ended each way. */
record StatusCounts(int passed, int failed, int undecided, int notRun) {
  /** One colour of a bar that is 100 long. */
  record BarSegment(ReportStatus status, int count, double from, double length) {}

  static StatusCounts of(List<ReportedScenario> scenarios) {
    return of(scenarios.stream().map(ReportedScenario::status));
  }

  static StatusCounts of(Stream<ReportStatus> statuses) {
    List<ReportStatus> all = statuses.toList();
    return new StatusCounts(
        Collections.frequency(all, ReportStatus.PASSED),
        Collections.frequency(all, ReportStatus.FAILED),
        Collections.frequency(all, ReportStatus.UNDECIDED),
        Collections.frequency(all, ReportStatus.NOT_RUN));
  }

  int ran() {
    return passed + failed + undecided;
  }

  int total() {
    return ran() + notRun;
  }

  ReportStatus status() {
    if (ran() > passed) {
      return failed > 0 ? ReportStatus.FAILED : ReportStatus.UNDECIDED;
    }
    if (passed == 0) {
      return ReportStatus.NOT_RUN;
    }
    return notRun > 0 ? ReportStatus.PARTLY : ReportStatus.PASSED;
  }

  List<BarSegment> parts() {
    return List.of(
        part(ReportStatus.PASSED, passed, 0),
        part(ReportStatus.FAILED, failed, passed),
        part(ReportStatus.UNDECIDED, undecided, passed + failed),
        part(ReportStatus.NOT_RUN, notRun, ran()));
  }

  /** The results that occur, with the worst first. */
  List<BarSegment> worstFirst() {
    return parts().stream()
        .filter(part -> part.count > 0)
        .sorted(Comparator.comparing(BarSegment::status).reversed())
        .toList();
  }

  private BarSegment part(ReportStatus status, int count, int before) {
    double each = 100.0 / Math.max(1, total());
    return new BarSegment(status, count, before * each, count * each);
  }
}
