package dev.cukesight.replay.format;

import static dev.cukesight.replay.format.RecordedActionType.SELECT;
import static dev.cukesight.replay.format.RecordedActionType.TYPE;
import static dev.cukesight.replay.format.TextLists.rewriteAll;

import dev.cukesight.replay.format.Recording.Ask;
import dev.cukesight.replay.format.Recording.Open;
import dev.cukesight.replay.format.Recording.Step;
import dev.cukesight.replay.format.Recording.StepVisitor;
import dev.cukesight.replay.format.Recording.Wait;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.List;
import java.util.function.UnaryOperator;

/** Takes the secrets out of a step for its file, and puts back those that a replay can know. */
record RecordingRedactor(ScenarioSecrets secrets) implements StepVisitor<Step> {
  @Override
  public Step visit(Open open) {
    return new Open(secrets.redact(open.path()));
  }

  @Override
  public Step visit(ActionStep step) {
    boolean entered = step.action() == TYPE || step.action() == SELECT;
    String text = entered ? secrets.redact(step.text()) : step.text();
    List<String> accepts = rewriteAll(step.accepts(), secrets::redact);
    // A reference that replaced the value in another letter case would type something else.
    boolean typesOtherText =
        !text.equals(step.text()) && !secrets.resolve(text).equals(secrets.resolve(step.text()));
    boolean withheld =
        step.withheld() || (text + accepts).contains(KnownSecrets.MASK) || typesOtherText;
    return reworded(step, secrets::redact, withheld ? "" : text, withheld, accepts);
  }

  @Override
  public Step visit(Ask ask) {
    return new Ask(
        secrets.redact(ask.sentence()),
        ask.table().stream().map(row -> rewriteAll(row, secrets::redact)).toList(),
        secrets.redact(ask.docString()));
  }

  @Override
  public Step visit(Wait wait) {
    return wait;
  }

  Step restored(Step stored) {
    return stored instanceof ActionStep step
        ? reworded(step, secrets::resolvePlainValues, step.text(), step.withheld(), step.accepts())
        : stored;
  }

  /** The texts of a step that came from the feature, and so may refer to secrets. */
  static String userTextOf(Step any) {
    if (any instanceof ActionStep step) {
      return step.text() + "\n" + step.control().label() + "\n" + String.join("", step.accepts());
    } else if (any instanceof Ask ask) {
      return ask.asSentence().whole();
    }
    return any instanceof Open open ? open.path() : "";
  }

  private static ActionStep reworded(
      ActionStep step,
      UnaryOperator<String> rewrite,
      String text,
      boolean withheld,
      List<String> accepts) {
    return new ActionStep(
        step.action(),
        text,
        withheld,
        step.controls().stream().map(control -> control.reworded(rewrite)).toList(),
        rewrite.apply(step.link()),
        step.declares(),
        accepts,
        step.before().reworded(rewrite),
        step.after().reworded(rewrite),
        step.changed(),
        step.repainted(),
        step.screenshot(),
        step.result());
  }
}
