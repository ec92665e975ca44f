package dev.cukesight.replay;

import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.replay.Recording.Ask;
import dev.cukesight.replay.Recording.Open;
import dev.cukesight.replay.Recording.Touch;
import java.util.List;
import java.util.function.UnaryOperator;

/** Takes a recording's secrets out for its file, and puts back those that a replay can know. */
final class Rewording {
  private Rewording() {}

  static Recording forStorage(Recording recording, Secrets secrets) {
    return recording.with(
        secrets.redact(recording.start()),
        recording.steps().stream().map(step -> stored(step, secrets)).toList());
  }

  static Recording forReplay(Recording recording, Secrets secrets) {
    secrets.expect(recording.start());
    recording.steps().stream().map(Rewording::saidBy).forEach(secrets::expect);
    return recording.with(
        recording.start(),
        recording.steps().stream()
            .map(
                step ->
                    step instanceof Touch touch
                        ? reworded(
                            touch, secrets::spelt, touch.text(), touch.withheld(), touch.accepts())
                        : step)
            .toList());
  }

  /** A check for the mask in place of the password could pass whatever the screen showed. */
  static boolean lacksAPassword(Recording.Step step) {
    return saidBy(step).contains(KnownSecrets.MASK);
  }

  private static String saidBy(Recording.Step step) {
    if (step instanceof Ask ask) {
      return new Sentence(ask.sentence(), ask.table(), ask.docString(), Sentence.Keyword.THEN)
          .whole();
    }
    return step instanceof Touch touch
        ? touch.text() + "\n" + touch.control().label() + "\n" + String.join("", touch.accepts())
        : step instanceof Open open ? open.path() : "";
  }

  private static Recording.Step stored(Recording.Step step, Secrets secrets) {
    if (step instanceof Ask ask) {
      return new Ask(
          secrets.redact(ask.sentence()),
          ask.table().stream().map(row -> row.stream().map(secrets::redact).toList()).toList(),
          secrets.redact(ask.docString()));
    } else if (step instanceof Touch touch) {
      String text =
          touch.action() == Deed.TYPE || touch.action() == Deed.SELECT
              ? secrets.redact(touch.text())
              : touch.text();
      List<String> accepts = touch.accepts().stream().map(secrets::redact).toList();
      // A reference in place of the value in another case would type something else.
      boolean withheld =
          touch.withheld()
              || (text + accepts).contains(KnownSecrets.MASK)
              || (!text.equals(touch.text())
                  && !secrets.reveal(text).equals(secrets.reveal(touch.text())));
      return reworded(touch, secrets::redact, withheld ? "" : text, withheld, accepts);
    }
    return step instanceof Open open ? new Open(secrets.redact(open.path())) : step;
  }

  private static Touch reworded(
      Touch touch,
      UnaryOperator<String> rewrite,
      String text,
      boolean withheld,
      List<String> accepts) {
    return new Touch(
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
