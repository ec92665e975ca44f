package dev.cukesight.judge.check;

import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.evidence.VerdictNote;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Exact;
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
record Answer(
    Truth holds, String seen, List<Element> elements, Optional<Frame> frame, boolean tie) {
  Answer(Truth holds, String seen, List<Element> elements) {
    this(holds, seen, elements, Optional.empty(), false);
  }

  static Answer unknown(String seen) {
    return new Answer(Truth.UNKNOWN, seen, List.of());
  }

  /** Unknown for a reason that no picture shows, so that no model is asked. */
  static Answer beyondAPicture(String reason) {
    return unknown(reason).undecidable(reason);
  }

  static Answer tie(List<Element> candidates) {
    return new Answer(
        Truth.UNKNOWN,
        candidates.size() + " things fit that description",
        candidates,
        Optional.empty(),
        true);
  }

  /** The worst of some answers, or all of them together if they hold. */
  static Answer all(List<Answer> answers) {
    Answer worst = Collections.min(answers, Comparator.comparing(Answer::holds));
    return worst.holds != Truth.TRUE || answers.size() == 1
        ? worst
        : new Answer(
            Truth.TRUE,
            StringUtils.abbreviate(
                answers.stream().map(Answer::seen).distinct().collect(joining("; ")), "…", 400),
            answers.stream()
                .filter(each -> each.frame.equals(worst.frame))
                .flatMap(each -> each.elements.stream())
                .toList(),
            worst.frame,
            false);
  }

  Answer wanting(boolean wanted) {
    return wanted ? this : new Answer(holds.not(), seen, elements, frame, tie);
  }

  /** Unknown, with a reason, where it would have been that. */
  Answer doubting(Truth doubted, String doubt) {
    return holds == doubted && !doubt.isEmpty()
        ? new Answer(Truth.UNKNOWN, doubt, elements, frame, tie)
        : this;
  }

  /** The same, in place of this answer. */
  Answer undecidable(String reason) {
    return new Answer(Truth.UNKNOWN, reason, elements, frame, true);
  }

  Ruling asRuling(Exact check, Frame now, Observer observer) {
    Exhibit shot =
        new Exhibit.Shot(
            "Screenshot",
            frame.orElse(now).picture(),
            elements.stream().map(Element::box).toList());
    String found = "Expected " + check.describe() + ": " + seen + ".";
    if (holds == Truth.TRUE) {
      return Ruling.passed(List.of(verdict(Outcome.PASSED, found), shot));
    }
    Outcome outcome = holds == Truth.FALSE ? Outcome.FAILED : Outcome.UNDECIDED;
    String advice =
        holds == Truth.FALSE
            ? "compare the wording with the screenshot, and check the steps before this one."
            : tie
                ? "look at the screenshot and at the steps before this one, and say more exactly what is meant."
                : "look at the screenshot, and say more exactly what is meant, with its label in quotes; a model can judge it if you describe it as a claim.";
    return new Ruling(
        outcome,
        new Problem(
            "Expected %s on %s %s."
                .formatted(check.describe(), observer.device().info().title(), observer.patience()),
            seen,
            advice),
        List.of(verdict(outcome, found), shot));
  }

  private static Exhibit verdict(Outcome outcome, String found) {
    return new Exhibit.Note(new VerdictNote(outcome, VerdictNote.Decider.CHECK).title(), found);
  }
}
