package dev.cukesight.replay;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * How a recording was adapted to one target, as it is stored.
 *
 * @param script a checksum of the recorded steps that it was made for
 */
record Route(
    String recording, String device, String script, List<Turn> turns, List<Wording> wordings) {
  enum Answer {
    SKIP,
    INSERT,
    SAME
  }

  /**
   * One answer of a redundancy matcher.
   *
   * @param step the recorded step's number, from 1
   * @param done it came after that step, and not before it
   * @param action with the text and the controls, what was inserted, or what stood for the step's
   *     control
   * @param screen some of the texts of the screen that it was given on
   */
  record Turn(
      int step,
      String recorded,
      boolean done,
      Answer answer,
      Deed action,
      String text,
      List<Control> controls,
      List<String> screen,
      String decidedBy,
      String reason) {
    String describe() {
      Control control = controls.isEmpty() ? Control.NONE : controls.get(0);
      return "%d. %s: %s. Decided by %s: %s"
          .formatted(
              step,
              recorded,
              switch (answer) {
                case SKIP -> done ? "nothing more is needed" : "skipped";
                case INSERT -> (done ? "afterwards, " : "first, ") + action.describe(text, control);
                case SAME -> "it is " + control.describe();
              },
              decidedBy,
              reason);
    }
  }

  /** Texts that differ after a step, and were found to tell of the same outcome. */
  record Wording(
      int step, List<String> recorded, List<String> shown, String decidedBy, String reason) {
    String describe() {
      return "%d. %s stands for %s. Decided by %s: %s"
          .formatted(step, Texts.quote(shown), Texts.quote(recorded), decidedBy, reason);
    }
  }

  boolean isEmpty() {
    return turns.isEmpty() && wordings.isEmpty();
  }

  Route reworded(UnaryOperator<String> rewrite) {
    UnaryOperator<List<String>> each = texts -> texts.stream().map(rewrite).toList();
    return new Route(
        recording,
        device,
        script,
        turns.stream()
            .map(
                turn ->
                    new Turn(
                        turn.step(),
                        rewrite.apply(turn.recorded()),
                        turn.done(),
                        turn.answer(),
                        turn.action(),
                        turn.text(),
                        turn.controls().stream().map(control -> control.reworded(rewrite)).toList(),
                        each.apply(turn.screen()),
                        turn.decidedBy(),
                        rewrite.apply(turn.reason())))
            .toList(),
        wordings.stream()
            .map(
                wording ->
                    new Wording(
                        wording.step(),
                        each.apply(wording.recorded()),
                        each.apply(wording.shown()),
                        wording.decidedBy(),
                        rewrite.apply(wording.reason())))
            .toList());
  }
}
