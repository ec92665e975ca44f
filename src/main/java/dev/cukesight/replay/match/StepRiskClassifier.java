package dev.cukesight.replay.match;

import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.asksToConfirm;
import static dev.cukesight.replay.match.DialogClassifier.hasAnIncidentalDialog;
import static dev.cukesight.replay.match.DialogClassifier.isANotice;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.DeclaredFunction;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.IrreversibleAction;
import dev.cukesight.screen.Words;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Tells from a label, or from a recorded action, what the action may do to the user's data. */
@API(status = INTERNAL)
public final class StepRiskClassifier {
  private static final Pattern CHANGES_DATA = Lexicon.of("label-meanings").pattern("changes data");

  private StepRiskClassifier() {}

  /** Whether a control with the label may pay, delete or send. */
  public static boolean isIrreversible(String label) {
    return IrreversibleAction.mayBeSaidBy(label);
  }

  /** Whether the action pays, deletes or sends, or answers a question about the user's data. */
  public static boolean isIrreversible(ActionStep step) {
    TextSnapshot screen = step.before();
    return (step.action() == CLICK
            && isIrreversible(step.control().meaning())
            && !hasAnIncidentalDialog(screen))
        || asksToConfirm(screen)
        || (screen.dialogText().contains("?") && !isIncidental(screen));
  }

  public static boolean changesData(String label) {
    return isIrreversible(label) || CHANGES_DATA.matcher(Words.normalise(label)).find();
  }

  public static boolean changesData(ActionStep step) {
    String label = step.control().meaning();
    return step.action().entersData()
        || asksToConfirm(step.before())
        || step.togglesASwitch()
        || step.declares() == DeclaredFunction.SUBMITS
        || (step.action() == RecordedActionType.PRESS && step.text().equals("Enter"))
        || (step.action() == CLICK
            && (changesData(label)
                || means(label, "heart", "star", "minus")
                || (means(label, "check") && !step.before().values().isEmpty())));
  }

  /** Whether the action is a choice from a menu that acts on the page, as "Sort by name" is. */
  public static boolean isAChoice(ActionStep step) {
    return step.action() == CLICK
        && step.before().hasDialog()
        && !step.after().hasDialog()
        && !isIncidental(step.before())
        && !isANotice(step.before())
        && step.change().staysOnPage()
        && step.change().appeared().isEmpty()
        && !means(step.control().meaning(), "close", "cancel", "back")
        && !OppositeLabels.negates(step.control().label());
  }
}
