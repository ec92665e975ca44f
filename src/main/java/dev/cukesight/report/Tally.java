package dev.cukesight.report;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** How many scenarios ended each way. */
record Tally(int passed, int failed, int undecided, int notRun) {
  /** One colour of a bar that is 100 long. */
  record Part(Status status, int count, double from, double length) {}

  static Tally of(Stream<Status> statuses) {
    List<Status> all = statuses.toList();
    return new Tally(
        Collections.frequency(all, Status.PASSED),
        Collections.frequency(all, Status.FAILED),
        Collections.frequency(all, Status.UNDECIDED),
        Collections.frequency(all, Status.NOT_RUN));
  }

  int ran() {
    return passed + failed + undecided;
  }

  int total() {
    return ran() + notRun;
  }

  Status status() {
    if (ran() > passed) {
      return failed > 0 ? Status.FAILED : Status.UNDECIDED;
    }
    return passed == 0 ? Status.NOT_RUN : notRun > 0 ? Status.PARTLY : Status.PASSED;
  }

  List<Part> parts() {
    return List.of(
        part(Status.PASSED, passed, 0),
        part(Status.FAILED, failed, passed),
        part(Status.UNDECIDED, undecided, passed + failed),
        part(Status.NOT_RUN, notRun, ran()));
  }

  private Part part(Status status, int count, int before) {
    double each = 100.0 / Math.max(1, total());
    return new Part(status, count, before * each, count * each);
  }
}
