package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/**
 * How a recording was adapted to one target, as it is stored.
 *
 * @param script a checksum of the recorded steps that it was made for
 */
@API(status = INTERNAL)
public record ReplayRoute(
    String recording,
    String device,
    String script,
    List<SavedAdvice> turns,
    List<EquivalentWording> wordings) {
  public enum AdviceKind {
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
  public record SavedAdvice(
      int step,
      String recorded,
      boolean done,
      AdviceKind answer,
      RecordedActionType action,
      String text,
      List<RecordedControl> controls,
      List<String> screen,
      String decidedBy,
      String reason) {
    String describe() {
      RecordedControl control = controls.isEmpty() ? RecordedControl.NONE : controls.get(0);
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
  public record EquivalentWording(
      int step, List<String> recorded, List<String> shown, String decidedBy, String reason) {
    String describe() {
      return "%d. %s stands for %s. Decided by %s: %s"
          .formatted(
              step, FuzzyTextSet.quote(shown), FuzzyTextSet.quote(recorded), decidedBy, reason);
    }
  }

  boolean isEmpty() {
    return turns.isEmpty() && wordings.isEmpty();
  }

  public ReplayRoute reworded(UnaryOperator<String> rewrite) {
    UnaryOperator<List<String>> each = texts -> texts.stream().map(rewrite).toList();
    return new ReplayRoute(
        recording,
        device,
        script,
        turns.stream()
            .map(
                saved ->
                    new SavedAdvice(
                        saved.step(),
                        rewrite.apply(saved.recorded()),
                        saved.done(),
                        saved.answer(),
                        saved.action(),
                        saved.text(),
                        saved.controls().stream()
                            .map(control -> control.reworded(rewrite))
                            .toList(),
                        each.apply(saved.screen()),
                        saved.decidedBy(),
                        rewrite.apply(saved.reason())))
            .toList(),
        wordings.stream()
            .map(
                wording ->
                    new EquivalentWording(
                        wording.step(),
                        each.apply(wording.recorded()),
                        each.apply(wording.shown()),
                        wording.decidedBy(),
                        rewrite.apply(wording.reason())))
            .toList());
  }
}
