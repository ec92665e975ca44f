package dev.cukesight.report;

import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import java.time.Duration;
import java.util.Optional;
import org.apache.commons.lang3.Strings;

/**
 * A step as it ran.
 *
 * @param written empty for a hook
 * @param message why it did not pass, or empty
 * @param stackTrace of an error in a team's own code, or empty
 */
record ReportedStep(
    String id,
    Optional<WrittenStep> written,
    ReportStatus status,
    Duration time,
    String message,
    String stackTrace,
    StepEvidence proof) {
  Optional<Problem> problem() {
    return message.isEmpty()
        ? Optional.empty()
        : Optional.of(Problem.read(Strings.CS.removeStart(message, StepUndecided.MARK)));
  }

  boolean opensAtOnce() {
    return status.isTrouble() || !proof.film().isEmpty();
  }

  /** A hook that passed, and left only notes and files, which are listed after the steps. */
  boolean isARemark() {
    return written.isEmpty()
        && status == ReportStatus.PASSED
        && proof.thumbnail().isEmpty()
        && proof.verdicts().isEmpty();
  }

  boolean wasRun() {
    return status != ReportStatus.NOT_RUN;
  }

  /** The message of a step with one verdict already has what that says. */
  boolean repeatsItsVerdict() {
    return proof.verdicts().size() == 1
        && proof.verdicts().get(0).status().isTrouble()
        && status.isTrouble();
  }
}
