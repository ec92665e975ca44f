package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Sentence;
import dev.cukesight.replay.format.Recording.ActionStep;
import dev.cukesight.replay.format.Recording.Ask;
import dev.cukesight.replay.format.Recording.Open;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/** Takes a recording's secrets out for its file, and puts back those that a replay can know. */
@API(status = INTERNAL)
public final class RecordingRedactor {
  private RecordingRedactor() {}

  static Recording forStorage(Recording recording, ScenarioSecrets secrets) {
    return recording.with(
        secrets.redact(recording.start()),
        recording.steps().stream().map(step -> stored(step, secrets)).toList());
  }

  static Recording forReplay(Recording recording, ScenarioSecrets secrets) {
    secrets.registerReferencesIn(recording.start());
    recording.steps().stream()
        .map(RecordingRedactor::saidBy)
        .forEach(secrets::registerReferencesIn);
    return recording.with(
        recording.start(),
        recording.steps().stream()
            .map(
                step ->
                    step instanceof ActionStep touch
                        ? reworded(
                            touch,
                            secrets::resolvePlainValues,
                            touch.text(),
                            touch.withheld(),
                            touch.accepts())
                        : step)
            .toList());
  }

  /** A check for the mask in place of the password could pass whatever the screen showed. */
  public static boolean lacksAPassword(Recording.Step step) {
    return saidBy(step).contains(KnownSecrets.MASK);
  }

  private static String saidBy(Recording.Step step) {
    if (step instanceof Ask ask) {
      return new Sentence(ask.sentence(), ask.table(), ask.docString(), Sentence.Keyword.THEN)
          .whole();
    }
    return step instanceof ActionStep touch
        ? touch.text() + "\n" + touch.control().label() + "\n" + String.join("", touch.accepts())
        : step instanceof Open open ? open.path() : "";
  }

  private static Recording.Step stored(Recording.Step step, ScenarioSecrets secrets) {
    if (step instanceof Ask ask) {
      return new Ask(
          secrets.redact(ask.sentence()),
          ask.table().stream().map(row -> row.stream().map(secrets::redact).toList()).toList(),
          secrets.redact(ask.docString()));
    } else if (step instanceof ActionStep touch) {
      String text =
          touch.action() == RecordedActionType.TYPE || touch.action() == RecordedActionType.SELECT
              ? secrets.redact(touch.text())
              : touch.text();
      List<String> accepts = touch.accepts().stream().map(secrets::redact).toList();
      // A reference in place of the value in another case would type something else.
      boolean withheld =
          touch.withheld()
              || (text + accepts).contains(KnownSecrets.MASK)
              || (!text.equals(touch.text())
                  && !secrets.resolve(text).equals(secrets.resolve(touch.text())));
      return reworded(touch, secrets::redact, withheld ? "" : text, withheld, accepts);
    }
    return step instanceof Open open ? new Open(secrets.redact(open.path())) : step;
  }

  private static ActionStep reworded(
      ActionStep touch,
      UnaryOperator<String> rewrite,
      String text,
      boolean withheld,
      List<String> accepts) {
    return new ActionStep(
        touch.action(),
        text,
        withheld,
        touch.controls().stream().map(control -> control.reworded(rewrite)).toList(),
        accepts,
        touch.before().reworded(rewrite),
        touch.after().reworded(rewrite),
        touch.changed(),
        touch.repainted(),
        touch.screenshot());
  }
}
