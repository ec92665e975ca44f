package dev.cukesight.replay;

import dev.cukesight.find.Labels;
import dev.cukesight.model.Meanings;
import dev.cukesight.replay.Recording.Touch;
import dev.cukesight.screen.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a recorded control on the target without a model, from the surest evidence to the weakest.
 */
final class Cascade {

  private record Stage(String evidence, Supplier<List<Touchable>> alike) {}

  /** The matchers and their guards ask the same of one screen, time and again. */
  private record Answers(
      Outlook on, Map<Touch, Optional<Match>> matches, Map<Touch, Optional<Match>> suggestions) {}

  private final Script script;
  private final Meanings meanings;
  private @Nullable Answers answers;

  Cascade(Script script, Meanings meanings) {
    this.script = script;
    this.meanings = meanings;
  }

  /** The step's own control, on evidence that is strong enough to act on. */
  Optional<Match> match(Touch step, Outlook now) {
    return answersOn(now)
        .matches()
        .computeIfAbsent(
            step,
            asked ->
                isInTheSameSetting(step, now)
                    ? find(step.control(), step.action(), now)
                    : Optional.empty());
  }

  Optional<Match> find(Control control, Deed deed, Outlook now) {
    Function<Predicate<Touchable>, List<Touchable>> those =
        test -> now.touchables().stream().filter(test).toList();
    Likeness likeness = new Likeness(control, script.picture(control.crop()), now);
    Ranking ranking = new Ranking(control, deed, now);
    return Stream.of(
            new Stage(
                "its identity in the element tree",
                () ->
                    control.twins() > 1
                            && !control.label().isEmpty()
                            && !those
                                .apply(
                                    each ->
                                        reads(each, control) && !isIdentical(control, each, now))
                                .isEmpty()
                        ? List.of()
                        : those.apply(each -> isIdentical(control, each, now))),
            new Stage(
                "its picture", () -> control.label().isEmpty() ? likeness.alike() : List.of()),
            new Stage(
                "the kind of its icon",
                () ->
                    Stream.concat(now.touchables().stream(), now.drawnIcons().stream())
                        .filter(
                            each ->
                                !control.icon().isEmpty()
                                    && each.icon().equals(control.icon())
                                    && (control.label().isEmpty()
                                        || each.label().isEmpty()
                                        || control.icon().equals("back")
                                        || Gist.of(control.label())
                                            .agreesWith(Gist.of(each.label()))))
                        .toList()),
            new Stage(
                now.isDrawn() ? "its text, read from the pixels" : "its text",
                () -> those.apply(each -> reads(each, control))),
            new Stage(
                "its picture",
                () -> control.label().isEmpty() || !now.isDrawn() ? List.of() : likeness.alike()))
        .flatMap(
            stage ->
                ranking
                    .best(stage.alike().get())
                    .map(found -> new Match(found, stage.evidence()))
                    .stream())
        .findFirst();
  }

  Optional<Match> suggest(Touch step, Outlook now) {
    return answersOn(now)
        .suggestions()
        .computeIfAbsent(
            step,
            asked ->
                step.controls().isEmpty() || !isInTheSameSetting(step, now)
                    ? Optional.empty()
                    : new Suggestions(step, now, meanings).best());
  }

  private Answers answersOn(Outlook now) {
    if (answers == null || !answers.on().equals(now)) {
      answers = new Answers(now, new HashMap<>(), new HashMap<>());
    }
    return answers;
  }

  private static boolean isIdentical(Control control, Touchable other, Outlook now) {
    if (!control.is(other.role())
        || other.isDrawn()
        || !Words.label(other.label()).equals(Words.label(control.label()))) {
      return false;
    }
    return !control.label().isEmpty()
        ? other.name().equals(control.name())
        : other.isAnInput()
            || (other.icon().equals(control.icon())
                && !control.markup().isEmpty()
                && now.markupOf(other).equals(control.markup()));
  }

  private static boolean reads(Touchable other, Control control) {
    String label = Labels.bare(other.label());
    return Stream.of(control.label(), control.name())
        .filter(words -> !words.isEmpty())
        .map(Labels::bare)
        .anyMatch(
            wanted ->
                other.isDrawn()
                    ? Texts.isMisread(label, wanted) && !Stakes.areOpposites(wanted, other.label())
                    : wanted.equals(label)
                        || (wanted.equals(Labels.bare(other.name()))
                            && (!Words.hasLetters(other.label()) || other.isAnInput())));
  }

  /**
   * The "OK" of one dialog is not the "OK" of another, nor is the "Delete" of one item that of
   * another.
   */
  private static boolean isInTheSameSetting(Touch step, Outlook now) {
    Snapshot recorded = step.before();
    if (Stakes.asksToConfirm(recorded) != Stakes.asksToConfirm(now.snapshot())) {
      return false;
    }
    if (now.resembles(recorded)) {
      return true;
    }
    if (Stakes.hasAnIncidentalDialog(recorded) || Stakes.hasAnIncidentalDialog(now.snapshot())) {
      return false;
    }
    return !Stakes.changesData(step.control().label())
        || Gist.of(step.control().label()).is("add")
        || now.standsOn(recorded)
        || Texts.of(List.of(step.control().label())).lacks(recorded.page()).isEmpty();
  }
}
