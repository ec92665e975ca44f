package dev.cukesight.judge.check;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;

/**
 * What an exact check found.
 *
 * @param wanted completes "Expected"
 */
record Answer(String wanted, Truth holds, String seen, List<Element> elements) {
  Ruling asRuling(Frame frame, Observer observer) {
    Exhibit shot =
        new Exhibit.Shot(
            "Screenshot", frame.picture(), elements.stream().map(Element::box).toList());
    if (holds == Truth.TRUE) {
      return Ruling.passed(
          List.of(
              new Exhibit.Note(
                  "Passed, by an exact check", "Expected " + wanted + ": " + seen + "."),
              shot));
    }
    String advice =
        holds == Truth.FALSE
            ? "compare the wording with the screenshot, and check the steps before this one."
            : "look at the screenshot, and say more exactly what is meant; a model can judge it if you describe it as a claim.";
    return new Ruling(
        holds == Truth.FALSE ? Outcome.FAILED : Outcome.UNDECIDED,
        new Problem(
            "Expected %s on %s %s."
                .formatted(wanted, observer.device().info().title(), observer.patience()),
            seen,
            advice),
        List.of(shot));
  }

  static boolean compares(String actual, Instruction.Comparison comparison, String wanted) {
    return switch (comparison) {
      case EQUALS -> actual.equals(wanted);
      case CONTAINS -> wanted.isEmpty() ? actual.isEmpty() : Words.contains(actual, wanted);
      case ENDS_WITH -> !wanted.isEmpty() && actual.endsWith(wanted);
    };
  }

  static String wanting(String subject, Instruction.Comparison comparison, String text) {
    String verb =
        switch (comparison) {
          case EQUALS -> "be";
          case CONTAINS -> "contain";
          case ENDS_WITH -> "end with";
        };
    return "%s to %s %s".formatted(subject, verb, Words.quote(text));
  }
}
