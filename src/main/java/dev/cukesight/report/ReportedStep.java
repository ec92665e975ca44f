package dev.cukesight.report;

import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.report.StepEvidence.OutlinedScreenshot;
import dev.cukesight.report.StepEvidence.ReplayedMove;
import io.cucumber.messages.Convertor;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A step or a hook, with its result.
 *
 * @param written empty for a hook
 * @param wasRun false for a step that was skipped after an earlier one, or whose scenario was left
 *     out
 */
record ReportedStep(
    String id,
    Optional<WrittenStep> written,
    TestStepResult result,
    boolean wasRun,
    StepEvidence evidence) {
  private static final List<String> OWN_ERRORS =
      List.of(StepFailed.class.getName(), StepUndecided.class.getName());

  /** A result for a step that Cucumber gave none. If the step counts as run, it is undecided. */
  static TestStepResult skipped(String why) {
    return new TestStepResult(
        Convertor.toMessage(Duration.ZERO), why, TestStepResultStatus.SKIPPED, null);
  }

  static ReportStatus statusOf(TestStepResult result) {
    if (result.getStatus() == TestStepResultStatus.PASSED) {
      return ReportStatus.PASSED;
    }
    return messageOf(result).startsWith(StepUndecided.MARK)
        ? ReportStatus.UNDECIDED
        : ReportStatus.FAILED;
  }

  ReportStatus status() {
    return wasRun ? statusOf(result) : ReportStatus.NOT_RUN;
  }

  boolean isFailedOrUndecided() {
    return status().isFailedOrUndecided();
  }

  Duration time() {
    return Convertor.toDuration(result.getDuration());
  }

  /** Why the step did not pass, or empty. */
  String message() {
    return isFailedOrUndecided() ? messageOf(result) : "";
  }

  Optional<Problem> problem() {
    return problemIn(message());
  }

  static Optional<Problem> problemIn(String stepMessage) {
    return Optional.of(stepMessage)
        .filter(message -> !message.isEmpty())
        .map(
            message ->
                message.startsWith(StepUndecided.MARK)
                    ? message.substring(StepUndecided.MARK.length())
                    : message)
        .map(Problem::read);
  }

  /** Only an error in a team's own code has a stack trace worth showing. */
  Optional<String> stackTrace() {
    return result
        .getException()
        .filter(error -> !OWN_ERRORS.contains(error.getType()))
        .flatMap(
            error ->
                CucumberMessages.newerPart(error, "getStackTrace")
                    .map(String.class::cast)
                    .or(result::getMessage))
        .filter(trace -> !trace.isEmpty());
  }

  boolean wasHealed() {
    return evidence.help().equals(Optional.of(ModelHelp.HEALED));
  }

  boolean opensAtOnce() {
    return isFailedOrUndecided() || !evidence.replay.isEmpty() || wasHealed();
  }

  /** Empty for a step that passed. */
  Optional<OutlinedScreenshot> stopScreen() {
    return isFailedOrUndecided() ? evidence.lastScreen() : Optional.empty();
  }

  /** The one screenshot that stands for the step. */
  Optional<OutlinedScreenshot> keyScreen() {
    return stopScreen()
        .or(() -> evidence.help().flatMap(help -> evidence.outlinedScreen()))
        .or(evidence::thumbnail);
  }

  /** Without the screen on which the step stopped, which is shown with its message. */
  List<OutlinedScreenshot> otherScreens() {
    Optional<String> shown = stopScreen().map(OutlinedScreenshot::url);
    return evidence.screenshotsInOrder().stream()
        .filter(shot -> !shown.equals(Optional.of(shot.url())))
        .toList();
  }

  /**
   * A move is noted before its effect is known, so the move that went wrong is marked here: the one
   * that the message names, or else the last. A recorded check that fails gets a frame.
   */
  List<ReplayedMove> moves() {
    List<ReplayedMove> moves = new ArrayList<>(evidence.replay);
    int last = moves.size() - 1;
    if (!isFailedOrUndecided() || last < 0 || moves.get(last).move() == ReplayNoteKind.ENDED) {
      return moves;
    }
    String wanted = problem().map(Problem::wanted).orElse("");
    if (evidence.hasAVerdictAgainst()) {
      moves.add(
          new ReplayedMove(
              ReplayNoteKind.STOPPED,
              wanted,
              "",
              Optional.empty(),
              stopScreen(),
              Optional.of(status())));
      return moves;
    }
    int at =
        IntStream.rangeClosed(0, last)
            .filter(each -> wanted.contains(" " + moves.get(each).step() + " "))
            .max()
            .orElse(last);
    moves.set(at, moves.get(at).endingAs(status()));
    return moves;
  }

  /** A hook that passed and left only notes and files, which are listed after the steps. */
  boolean isARemark() {
    return written.isEmpty()
        && status() == ReportStatus.PASSED
        && evidence.thumbnail().isEmpty()
        && evidence.verdicts.isEmpty();
  }

  /** The message of a step with one verdict already gives the verdict's reason. */
  boolean repeatsItsVerdict() {
    return evidence.verdicts.size() == 1
        && evidence.verdicts.get(0).status().isFailedOrUndecided()
        && isFailedOrUndecided();
  }

  static String messageOf(TestStepResult result) {
    Optional<String> error =
        result
            .getException()
            .map(e -> e.getMessage().filter(StringUtils::isNotBlank).orElse(e.getType()))
            .or(result::getMessage);
    String status = result.getStatus().name().toLowerCase(Locale.ROOT);
    return switch (result.getStatus()) {
      case FAILED -> error.filter(StringUtils::isNotBlank).orElse("The step failed.");
      case UNDEFINED ->
          StepUndecided.MARK
              + new Problem(
                  "This step is not in the vocabulary, and cukesight.steps is strict.",
                  "",
                  "reword it, add Java glue for it, or set cukesight.steps=free.");
      default -> StepUndecided.MARK + error.orElse("The step is " + status + ".");
    };
  }
}
