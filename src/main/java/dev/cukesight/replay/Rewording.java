package dev.cukesight.replay;

import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.replay.Recording.Ask;
import dev.cukesight.replay.Recording.Control;
import dev.cukesight.replay.Recording.Open;
import dev.cukesight.replay.Recording.Snapshot;
import dev.cukesight.replay.Recording.Touch;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Takes a recording's secrets out for its file, and puts back those that a replay can know. */
final class Rewording {
  private Rewording() {}

  static Recording forStorage(Recording recording, Secrets secrets) {
    return withSteps(
        recording,
        secrets.redact(recording.start()),
        step ->
            step instanceof Touch touch
                ? stored(touch, secrets)
                : step instanceof Ask ask
                    ? new Ask(
                        secrets.redact(ask.sentence()),
                        ask.table().stream().map(row -> each(row, secrets::redact)).toList(),
                        secrets.redact(ask.docString()))
                    : new Open(secrets.redact(((Open) step).path())));
  }

  static Recording forReplay(Recording recording, Secrets secrets) {
    saidBy(recording).forEach(secrets::expect);
    return withSteps(
        recording,
        recording.start(),
        step ->
            step instanceof Touch touch
                ? reworded(touch, secrets::spelt, touch.text(), touch.withheld())
                : step);
  }

  /** A check for the mask in place of the password could pass whatever the screen showed. */
  static boolean lacksAPassword(Recording.Step step) {
    return saidBy(step).contains(KnownSecrets.MASK);
  }

  private static Stream<String> saidBy(Recording recording) {
    return Stream.concat(
        Stream.of(recording.start()), recording.steps().stream().map(Rewording::saidBy));
  }

  private static String saidBy(Recording.Step step) {
    if (step instanceof Ask ask) {
      return new Sentence(ask.sentence(), ask.table(), ask.docString(), Sentence.Keyword.THEN)
          .whole();
    }
    return step instanceof Touch touch
        ? touch.text() + "\n" + touch.control().label()
        : ((Open) step).path();
  }

  private static Touch stored(Touch touch, Secrets secrets) {
    String text = secrets.redact(touch.text());
    // A reference in place of the value in another case would type something else.
    boolean withheld =
        touch.withheld()
            || text.contains(KnownSecrets.MASK)
            || (!text.equals(touch.text())
                && !secrets.reveal(text).equals(secrets.reveal(touch.text())));
    return reworded(touch, secrets::redact, withheld ? "" : text, withheld);
  }

  private static Touch reworded(
      Touch touch, UnaryOperator<String> rewrite, String text, boolean withheld) {
    Control control = touch.control();
    return new Touch(
        touch.action(),
        text,
        withheld,
        new Control(
            rewrite.apply(control.label()),
            rewrite.apply(control.name()),
            control.role(),
            rewrite.apply(control.section()),
            control.position(),
            control.endsSelected()),
        reworded(touch.before(), rewrite),
        reworded(touch.after(), rewrite),
        touch.changed(),
        touch.screenshot());
  }

  private static Snapshot reworded(Snapshot snapshot, UnaryOperator<String> rewrite) {
    return new Snapshot(
        each(snapshot.page(), rewrite),
        each(snapshot.dialog(), rewrite),
        each(snapshot.toasts(), rewrite));
  }

  private static List<String> each(List<String> texts, UnaryOperator<String> rewrite) {
    return texts.stream().map(rewrite).toList();
  }

  private static Recording withSteps(
      Recording recording, String start, UnaryOperator<Recording.Step> rewrite) {
    return new Recording(
        recording.name(),
        recording.device(),
        recording.emulated(),
        start,
        recording.steps().stream().map(rewrite).toList());
  }
}
