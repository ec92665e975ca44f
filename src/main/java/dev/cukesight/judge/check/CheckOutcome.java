package dev.cukesight.judge.check;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.phrase.Check;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screenshot;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * How a check's step ends.
 *
 * @param needsModel whether a model might tell what the element tree could not
 */
@API(status = INTERNAL)
public record CheckOutcome(StepResult stepResult, boolean needsModel) {
  static CheckOutcome of(Check check, CheckResult result, CheckContext context) {
    Outcome outcome =
        switch (result.holds()) {
          case TRUE -> Outcome.PASSED;
          case FALSE -> Outcome.FAILED;
          case UNKNOWN -> Outcome.UNDECIDED;
        };
    String expected = "Expected " + check.describe();
    String title = new VerdictNoteTitle(outcome, VerdictNoteTitle.Decider.CHECK).title();
    Screenshot screenshot = result.frame().orElse(context.frame()).screenshot();
    List<Box> boxes =
        Stream.concat(result.elements().stream(), result.nearMiss().stream())
            .map(Element::box)
            .toList();
    List<Attachment> attachments =
        List.of(
            new Attachment.Note(title, expected + ": " + result.seen() + "."),
            new Attachment.Image("Screenshot", screenshot, boxes));
    if (result.isTrue()) {
      return new CheckOutcome(StepResult.passed(attachments), false);
    }
    String wanted =
        "%s on %s %s."
            .formatted(
                expected,
                context.device().info().title(),
                context.observer().waiter().timeoutText());
    return new CheckOutcome(
        new StepResult(outcome, new Problem(wanted, result.seen(), adviceOn(result)), attachments),
        outcome == Outcome.UNDECIDED && !result.beyondAModel());
  }

  /** The worst of some outcomes or, if they all passed, one outcome with all their attachments. */
  static CheckOutcome all(List<CheckOutcome> outcomes) {
    CheckOutcome worst = Collections.max(outcomes, Comparator.comparing(CheckOutcome::outcome));
    List<Attachment> attachments =
        outcomes.stream().flatMap(each -> each.stepResult.attachments().stream()).toList();
    return worst.passed() ? new CheckOutcome(StepResult.passed(attachments), false) : worst;
  }

  Outcome outcome() {
    return stepResult.outcome();
  }

  boolean passed() {
    return outcome() == Outcome.PASSED;
  }

  private static String adviceOn(CheckResult result) {
    if (result.isFalse()) {
      return "compare the wording with the screenshot, and check the steps before this one.";
    }
    return result.beyondAModel()
        ? "look at the screenshot and at the steps before this one, and say more exactly what is meant."
        : "look at the screenshot, and say more exactly what is meant, with its label in quotes; a model can judge it if you describe it as a claim.";
  }
}
