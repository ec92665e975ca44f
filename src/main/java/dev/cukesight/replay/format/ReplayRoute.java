package dev.cukesight.replay.format;

import static dev.cukesight.replay.format.TextLists.quote;
import static dev.cukesight.replay.format.TextLists.rewriteAll;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/**
 * How a recording was adapted to one target device.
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
   * One answer of a redundancy matcher. The action, text and controls say what was inserted, or
   * what stood for the step's control.
   *
   * @param step the recorded step's number, from 1
   * @param done whether the answer came after that step, and not before it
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
      String advice =
          switch (answer) {
            case SKIP -> done ? "nothing more is needed" : "skipped";
            case INSERT -> (done ? "afterwards, " : "first, ") + action.describe(text, control);
            case SAME -> "it is " + control.describe();
          };
      return "%d. %s: %s. Decided by %s: %s".formatted(step, recorded, advice, decidedBy, reason);
    }

    private SavedAdvice reworded(UnaryOperator<String> rewrite) {
      return new SavedAdvice(
          step,
          rewrite.apply(recorded),
          done,
          answer,
          action,
          text,
          controls.stream().map(control -> control.reworded(rewrite)).toList(),
          rewriteAll(screen, rewrite),
          decidedBy,
          rewrite.apply(reason));
    }
  }

  /** Texts that differ after a step, and were found to tell of the same outcome. */
  public record EquivalentWording(
      int step, List<String> recorded, List<String> shown, String decidedBy, String reason) {
    String describe() {
      String finding =
          recorded.isEmpty()
              ? "the screen with %s has the recorded outcome".formatted(quote(shown))
              : "%s stands for %s".formatted(quote(shown), quote(recorded));
      return "%d. %s. Decided by %s: %s".formatted(step, finding, decidedBy, reason);
    }

    private EquivalentWording reworded(UnaryOperator<String> rewrite) {
      return new EquivalentWording(
          step,
          rewriteAll(recorded, rewrite),
          rewriteAll(shown, rewrite),
          decidedBy,
          rewrite.apply(reason));
    }
  }

  public ReplayRoute with(List<SavedAdvice> advice, List<EquivalentWording> equivalents) {
    return new ReplayRoute(recording, device, script, advice, equivalents);
  }

  public ReplayRoute reworded(UnaryOperator<String> rewrite) {
    return with(
        turns.stream().map(advice -> advice.reworded(rewrite)).toList(),
        wordings.stream().map(wording -> wording.reworded(rewrite)).toList());
  }
}
