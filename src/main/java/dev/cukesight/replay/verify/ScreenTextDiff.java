package dev.cukesight.replay.verify;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which texts differ between the screens that a step led to, in the recording and on the target.
 */
final class ScreenTextDiff {
  private final ScreenChange recorded;
  private final ScreenChange target;
  private final ReplayHistory history;
  private final FuzzyTextSet here;
  private final FuzzyTextSet there;
  private final Set<String> fieldLabels;
  private final boolean openedAForm;

  /**
   * @param rough the target's texts were read from its pixels
   */
  ScreenTextDiff(ScreenChange recorded, ScreenChange target, ReplayHistory history, boolean rough) {
    this.recorded = recorded;
    this.target = target;
    this.history = history;
    this.here = FuzzyTextSet.against(recorded.after().all(), withValues(target.after()), rough);
    this.there = FuzzyTextSet.against(target.after().all(), withValues(recorded.after()), rough);
    this.fieldLabels =
        Stream.of(recorded.after(), target.after())
            .flatMap(each -> each.values().stream())
            .map(TextSnapshot.InputValue::label)
            .collect(toSet());
    int fields = recorded.after().values().size();
    this.openedAForm =
        fields > 1 && fields == target.after().values().size() && !recorded.isInPlace();
  }

  /** The target's texts and values. */
  FuzzyTextSet here() {
    return here;
  }

  /** The recording's. */
  FuzzyTextSet there() {
    return there;
  }

  /** Those that the target has neither in these words nor in a synonym's. */
  List<String> notHere(List<String> texts) {
    Set<CanonicalLabel> ours =
        target.after().all().stream()
            .map(CanonicalLabel::of)
            .filter(canonical -> !canonical.words().isEmpty())
            .collect(toSet());
    return here.lacks(texts).stream()
        .filter(text -> hasAFigure(text) || !ours.contains(CanonicalLabel.of(text)))
        .toList();
  }

  /** What the step brought in the recording, and did not here. */
  List<String> missingHere() {
    return notHere(
        Stream.concat(
                recorded.appearedContent(target.after().whole()).stream()
                    .filter(text -> !history.isPlatformSpecific(text) && !isAFieldsLabel(text)),
                recorded.after().toasts().stream())
            .toList());
  }

  /** What it brought here, and the recording does not have. */
  List<String> unexplainedHere() {
    Set<CanonicalLabel> theirs =
        recorded.after().all().stream().map(CanonicalLabel::of).collect(toSet());
    List<String> fresh =
        Stream.concat(
                FuzzyTextSet.of(target.before().all()).lacks(body()).stream()
                    .filter(text -> !history.isPlatformSpecific(text) && !isAFieldsLabel(text)),
                target.after().toasts().stream())
            .toList();
    return there.lacks(fresh).stream()
        .filter(text -> hasAFigure(text) || !theirs.contains(CanonicalLabel.of(text)))
        .toList();
  }

  /**
   * The results that the target shows only as a part of something else, as "Paid" in "Paid in
   * part".
   */
  List<String> qualifiedHere() {
    List<String> longer = unexplainedHere();
    return FuzzyTextSet.of(target.after().all())
        .lacks(
            Stream.concat(
                    recorded.appearedContent(target.after().whole()).stream(),
                    recorded.after().toasts().stream())
                .toList())
        .stream()
        .filter(text -> !fieldLabels.contains(text))
        .filter(
            text ->
                longer.stream()
                    .filter(whole -> Words.contains(whole, text))
                    .map(
                        whole -> Words.normalise(whole).replace(Words.normalise(text), " ").strip())
                    .anyMatch(
                        rest ->
                            Words.hasLetters(rest)
                                && !CanonicalLabel.of(rest).isGeneric()
                                && !CanonicalLabel.of(rest).is("undo", "view")
                                && !there.has(rest)))
        .toList();
  }

  /** The target's counterpart of the recorded screen: its page, if only the target has a dialog. */
  List<String> body() {
    TextSnapshot ours = target.after();
    return recorded.after().dialog().isEmpty() ? ours.body() : ours.content();
  }

  /**
   * Of a form that the step opened, with as many fields on both, whatever they are called. One that
   * is used must still be found.
   */
  boolean isAFieldsLabel(String text) {
    return openedAForm
        && fieldLabels.contains(text)
        && !history.labelledAnInputOnBoth(text)
        && !FuzzyTextSet.mention(history.typed(), text);
  }

  Optional<EffectVerdict> found(EffectVerdict.Kind kind, String reason) {
    return found(kind, reason, List.of(), List.of());
  }

  /** A finding, with all the texts that differ besides those that it is about. */
  Optional<EffectVerdict> found(
      EffectVerdict.Kind kind, String reason, List<String> missing, List<String> extra) {
    List<String> theirs =
        Stream.of(missing, missingHere()).flatMap(List::stream).distinct().toList();
    List<String> ours =
        Stream.of(extra, unexplainedHere()).flatMap(List::stream).distinct().toList();
    return Optional.of(
        new EffectVerdict(
            kind,
            reason,
            theirs.isEmpty() ? notHere(recorded.appeared()) : theirs,
            ours.isEmpty() ? there.lacks(target.appeared()) : ours));
  }

  /** A gist has no signs or currencies. */
  private static boolean hasAFigure(String text) {
    return FuzzyTextSet.skeleton(text).contains("#");
  }

  private static List<String> withValues(TextSnapshot snapshot) {
    return Stream.concat(
            snapshot.all().stream(),
            snapshot.values().stream().flatMap(input -> Stream.of(input.label(), input.value())))
        .toList();
  }
}
