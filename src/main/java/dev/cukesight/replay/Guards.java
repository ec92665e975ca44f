package dev.cukesight.replay;

import dev.cukesight.screen.Irreversible;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Tone;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What no matcher may do, however sure it is. */
final class Guards {
  static final int MOST_INSERTIONS = 3;

  private Guards() {}

  /** The objection to a piece of advice, if there is one. */
  static Optional<String> against(Advice advice, Difference difference) {
    if (advice instanceof Advice.Insert insert) {
      return againstInserting(insert, difference);
    } else if (advice instanceof Advice.Same same) {
      return difference.done() || difference.step().controls().isEmpty()
          ? Optional.of("no control is being looked for")
          : againstEquating(same.control(), difference);
    }
    return advice instanceof Advice.Skip ? againstSkipping(difference) : Optional.empty();
  }

  private static Optional<String> againstSkipping(Difference difference) {
    if (difference.done()) {
      return unless(
          !difference.hasAnOverlayOfItsOwn() || !difference.wanted().dialog().isEmpty(),
          "a dialog that the recording did not have is still open");
    }
    Detour detour = difference.detour();
    return unless(
            !Stakes.isBinding(difference.step()),
            "a step that pays, deletes or sends, or that confirms it, is never skipped")
        .or(
            () ->
                unless(
                    detour.proof().isPresent() || detour.onlyOpensAMenu(),
                    "the screen that the step led to is not there"));
  }

  private static Optional<String> againstInserting(Advice.Insert insert, Difference difference) {
    Outlook now = difference.now();
    boolean risky =
        Stakes.asksToConfirm(now.snapshot())
            || insert
                .control()
                .filter(control -> mayCommit(insert.deed(), control, now))
                .isPresent();
    return unless(
            difference.inserted().size() < MOST_INSERTIONS,
            "%d steps in a row have been inserted already".formatted(MOST_INSERTIONS))
        .or(
            () ->
                unless(
                    !risky,
                    "a step that may pay, delete or send, or that answers a question about it, is"
                        + " never inserted"));
  }

  /**
   * A long press or a swipe may work a control as a click does. It may also be on a row, whose
   * markup tells only of the row's own buttons.
   */
  private static boolean mayCommit(Deed deed, Touchable control, Outlook now) {
    return Stream.of(control.label(), control.name(), control.icon()).anyMatch(Stakes::commits)
        || (deed == Deed.CLICK && Irreversible.isMarkedBy(now.markupOf(control)))
        || (deed != Deed.SWIPE
            && !Stakes.isIncidental(now.snapshot())
            && (control.role() == Role.TOGGLE || control.meaning().isEmpty()));
  }

  private static Optional<String> againstEquating(Touchable control, Difference difference) {
    Recording.Touch step = difference.step();
    Outlook now = difference.now();
    Control recorded = step.control();
    boolean binds = Stakes.commits(control.meaning()) || Stakes.asksToConfirm(now.snapshot());
    boolean another =
        !control.label().isEmpty()
            && !Texts.key(control.label()).equals(Texts.key(recorded.label()))
            && Texts.of(step.before().front()).has(control.label())
            && !control.icon().equals("back")
            && control.role() != Role.TAB;
    Ranking ranking = new Ranking(recorded, step.action(), now);
    return unless(
            !Stakes.areOpposites(recorded.meaning(), control.meaning())
                || Stream.of(recorded.meaning(), control.meaning())
                    .allMatch(label -> Gist.of(label).is("back", "close", "cancel")),
            "the two labels are opposites")
        .or(
            () ->
                unless(
                    control.isDrawn() || step.action() != Deed.TYPE || control.role() == Role.FIELD,
                    "only one of the two is a field"))
        .or(
            () ->
                unless(
                    !binds || Stakes.isBinding(step) || Stakes.changesData(step),
                    "it pays, deletes or sends, and the recorded step did not"))
        .or(
            () ->
                unless(
                    !Stakes.commits(control.meaning())
                        || Stakes.commits(recorded.meaning())
                        || Stakes.asksToConfirm(step.before())
                        || Gist.of(control.meaning()).startsWith("submit")
                        || Gist.of(control.meaning()).startsWith("confirm"),
                    "it pays, deletes or sends, and the recorded step did not"))
        .or(
            () ->
                unless(
                    Stakes.asksToConfirm(step.before()) == Stakes.asksToConfirm(now.snapshot()),
                    "only one of the two answers a question before a payment, deletion or sending"))
        .or(
            () ->
                unless(!another, "the recorded screen had that control too, beside the step's own"))
        .or(
            () ->
                unless(
                    recorded.twins() == 1
                        || recorded.context().isEmpty()
                        || !Stakes.changesData(step)
                        || ranking.best(now.twinsOf(control)).equals(Optional.of(control))
                        || (now.twinsOf(control).size() == 1
                            && Texts.of(now.snapshot().all()).has(recorded.context().get(0))
                            && !control.meaning().equals(recorded.meaning())),
                    "it belongs to another row"));
  }

  /** An error that the target shows and the recording did not. */
  static Optional<String> newError(Snapshot target, Snapshot recorded) {
    Function<Snapshot, Optional<String>> error =
        snapshot ->
            Stream.concat(
                    Stream.of(snapshot.dialogText())
                        .filter(text -> !Stakes.asksToConfirm(snapshot)),
                    snapshot.toasts().stream().filter(text -> !Stakes.asksToConfirm(text)))
                .filter(Tone::readsAsError)
                .findFirst();
    return error.apply(recorded).isPresent()
        ? Optional.empty()
        : error
            .apply(target)
            .filter(
                text ->
                    target.toasts().contains(text)
                        || !Texts.of(recorded.all()).hasMost(target.dialog()));
  }

  private static Optional<String> unless(boolean fine, String objection) {
    return fine ? Optional.empty() : Optional.of(objection);
  }
}
