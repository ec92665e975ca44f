package dev.cukesight.replay.match;

import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;
import static dev.cukesight.replay.match.StepRiskClassifier.isAChoice;
import static dev.cukesight.replay.match.StepRiskClassifier.isIrreversible;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.DeclaredFunction;
import dev.cukesight.replay.format.PageAddress;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.TextSnapshot;
import java.util.List;
import org.apiguardian.api.API;

/** What a recorded action is for, which decides how its effect is proved. */
@API(status = INTERNAL)
public enum StepPurpose {
  /** It opens a menu, a tab or a page. Arriving proves it. */
  TRAVELS,
  /** It sets a value, which must be the same on the target. */
  ENTERS,
  /** It may change the app's data, and must have the recorded outcome. */
  COMMITS;

  private static final int MOST_INPUTS_OF_A_SIGN_IN = 3;

  public static StepPurpose of(ActionStep step) {
    if (step.action().entersData() || step.togglesASwitch() || isAChoice(step)) {
      return ENTERS;
    } else if (followsALink(step) || opensAMenu(step)) {
      return TRAVELS;
    }
    boolean opensAForm = means(step.control().meaning(), "add") && step.after().hasDialog();
    boolean travels =
        isIncidental(step.before())
            || (step.after().toasts().isEmpty() && (!changesData(step) || opensAForm));
    return travels && !isIrreversible(step) ? TRAVELS : COMMITS;
  }

  /** Whether the action came to its link's own address. A link that changes data is redirected. */
  public static boolean followsALink(ActionStep step) {
    return step.action() == RecordedActionType.CLICK
        && !step.link().isEmpty()
        && step.link().equals(step.after().address())
        && !step.link().replaceFirst("#(?![/!]).*", "").equals(step.before().address())
        && step.after().toasts().isEmpty();
  }

  /**
   * Whether the action signed in. The page that it came to shows the app's data, and no outcome.
   */
  public static boolean signsIn(ActionStep step) {
    TextSnapshot form = step.before();
    boolean submitsIt =
        step.action() == RecordedActionType.PRESS
            ? step.text().equals("Enter")
                && form.values().size() <= MOST_INPUTS_OF_A_SIGN_IN
                && form.front().stream().anyMatch(text -> means(text, "signin"))
            : step.action() == RecordedActionType.CLICK
                && step.link().isEmpty()
                && means(step.control().label(), "signin");
    return submitsIt
        && !form.address().isEmpty()
        && !PageAddress.areOfOnePage(form.address(), step.after().address());
  }

  /** Whether the action only opened or closed a menu or a section of its page. */
  public static boolean opensAMenu(ActionStep step) {
    boolean isOnAMenu =
        step.declares() == DeclaredFunction.EXPANDS
            || isAMenu(step.control().meaning())
            || isAMenu(step.control().icon());
    return (step.action() == RecordedActionType.HOVER
            || (step.action() == RecordedActionType.CLICK && isOnAMenu))
        && step.before().address().equals(step.after().address())
        && step.after().toasts().isEmpty()
        && !step.change().changedAValue()
        && !isIrreversible(step);
  }

  /** Whether a label or an icon is that of a menu, as "More items" is. */
  public static boolean isAMenu(String label) {
    List<String> words = CanonicalLabel.of(label).words();
    return words.size() <= 3
        && (words.contains("menu") || CanonicalLabel.of(label).startsWith("more"));
  }
}
