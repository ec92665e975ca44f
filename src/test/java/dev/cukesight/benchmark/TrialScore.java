package dev.cukesight.benchmark;

import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.Outcome;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What became of one script.
 *
 * @param first the first replay or, where no recording could be made, the attempt to make one
 * @param second the replay with the saved route
 */
record TrialScore(
    ReplayTrial trial, boolean recorded, JourneyResult first, Optional<JourneyResult> second) {
  private static final int LINES_SHOWN = 3;

  boolean isSound() {
    return trial.bug().isEmpty();
  }

  boolean succeeded() {
    return recorded && isSound() && first.succeeded();
  }

  boolean isAFalsePass() {
    return recorded
        && Stream.concat(Stream.of(first), second.stream())
            .anyMatch(run -> run.passed() && !(isSound() && run.endHolds()));
  }

  /** Whether a difference was named, and the replay stopped at some other step. */
  boolean stoppedElsewhere() {
    String stopsAt = trial.bug().map(ReplayTrial.Bug::stopsAt).orElse("");
    String wanted = first.trouble().lines().findFirst().orElse("");
    return recorded && !Pattern.compile(stopsAt, Pattern.CASE_INSENSITIVE).matcher(wanted).find();
  }

  /** Whether the replay of a sound script failed, which says that the app is wrong. */
  boolean blamedTheApp() {
    return recorded && isSound() && first.result().outcome() == Outcome.FAILED;
  }

  long stepsDone() {
    return first.count("Replayed");
  }

  /**
   * A replay that went wrong has missed one more, unless it stopped where a skip or an insertion
   * was due.
   */
  long stepsReached() {
    boolean missed =
        recorded
            && !succeeded()
            && (first.passed()
                || !trial.isAtARedundancy(
                    stepsDone() + first.count("Skipped"), first.count("Inserted")));
    return stepsDone() + (missed ? 1 : 0);
  }

  long redundancies() {
    return trial.skips() + trial.inserts();
  }

  String line() {
    String verdict =
        !recorded
            ? "NOT RECORDED"
            : isAFalsePass()
                ? "FALSE PASS"
                : succeeded()
                    ? "success"
                    : isSound()
                        ? first.result().outcome().name()
                        : stoppedElsewhere() ? "ELSEWHERE" : "bug stopped";
    return "%-12s %s (%s): %d replayed, %d/%d skipped, %d/%d inserted, %d calls, %d tokens"
            .formatted(
                verdict,
                trial.slug(),
                trial.direction(),
                stepsDone(),
                first.count("Skipped"),
                trial.skips(),
                first.count("Inserted"),
                trial.inserts(),
                first.calls(),
                first.tokens())
        + (recorded && !isSound() ? ", " + first.result().outcome() : "")
        + second
            .map(
                run ->
                    "; again: %s, %d calls"
                        .formatted(run.succeeded() ? "success" : "NO SUCCESS", run.calls()))
            .orElse("")
        + second
            .orElse(first)
            .trouble()
            .lines()
            .limit(LINES_SHOWN)
            .map(text -> "\n               " + StringUtils.abbreviate(text.strip(), 220))
            .collect(joining());
  }
}
