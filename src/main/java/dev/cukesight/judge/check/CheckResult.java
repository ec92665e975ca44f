package dev.cukesight.judge.check;

import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * What an exact check found.
 *
 * @param frame the picture that shows it, when that is not the current one
 * @param tie no model should be asked: several things fit, or no picture shows the cause
 */
record CheckResult(
    Truth holds, String seen, List<Element> elements, Optional<Frame> frame, boolean tie) {
  CheckResult(Truth holds, String seen, List<Element> elements) {
    this(holds, seen, elements, Optional.empty(), false);
  }

  static CheckResult unknown(String seen) {
    return new CheckResult(Truth.UNKNOWN, seen, List.of());
  }

  /** Unknown for a reason that no picture shows, so that no model is asked. */
  static CheckResult unknownEvenToAModel(String reason) {
    return unknown(reason).undecidable(reason);
  }

  static CheckResult tie(List<Element> candidates) {
    return new CheckResult(
        Truth.UNKNOWN,
        candidates.size() + " things fit that description",
        candidates,
        Optional.empty(),
        true);
  }

  /** The worst of some answers, or all of them together if they hold. */
  static CheckResult all(List<CheckResult> answers) {
    CheckResult worst = Collections.min(answers, Comparator.comparing(CheckResult::holds));
    return worst.holds != Truth.TRUE || answers.size() == 1
        ? worst
        : new CheckResult(
            Truth.TRUE,
            StringUtils.abbreviate(
                answers.stream().map(CheckResult::seen).distinct().collect(joining("; ")),
                "…",
                400),
            answers.stream()
                .filter(each -> each.frame.equals(worst.frame))
                .flatMap(each -> each.elements.stream())
                .toList(),
            worst.frame,
            false);
  }

  CheckResult expecting(boolean wanted) {
    return wanted ? this : new CheckResult(holds.not(), seen, elements, frame, tie);
  }

  /** Unknown, with a reason, where it would have been that. */
  CheckResult doubting(Truth doubted, String doubt) {
    return holds == doubted && !doubt.isEmpty()
        ? new CheckResult(Truth.UNKNOWN, doubt, elements, frame, tie)
        : this;
  }

  /** The same, in place of this answer. */
  CheckResult undecidable(String reason) {
    return new CheckResult(Truth.UNKNOWN, reason, elements, frame, true);
  }

  StepResult toStepResult(Check check, Frame now, ScreenObserver observer) {
    Attachment shot =
        new Attachment.Image(
            "Screenshot",
            frame.orElse(now).screenshot(),
            elements.stream().map(Element::box).toList());
    String found = "Expected " + check.describe() + ": " + seen + ".";
    if (holds == Truth.TRUE) {
      return StepResult.passed(List.of(verdict(Outcome.PASSED, found), shot));
    }
    Outcome outcome = holds == Truth.FALSE ? Outcome.FAILED : Outcome.UNDECIDED;
    String advice =
        holds == Truth.FALSE
            ? "compare the wording with the screenshot, and check the steps before this one."
            : tie
                ? "look at the screenshot and at the steps before this one, and say more exactly what is meant."
                : "look at the screenshot, and say more exactly what is meant, with its label in quotes; a model can judge it if you describe it as a claim.";
    return new StepResult(
        outcome,
        new Problem(
            "Expected %s on %s %s."
                .formatted(
                    check.describe(), observer.device().info().title(), observer.timeoutText()),
            seen,
            advice),
        List.of(verdict(outcome, found), shot));
  }

  private static Attachment verdict(Outcome outcome, String found) {
    return new Attachment.Note(
        new VerdictNoteTitle(outcome, VerdictNoteTitle.Decider.CHECK).title(), found);
  }
}
