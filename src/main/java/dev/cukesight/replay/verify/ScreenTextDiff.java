package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.FuzzyTextSet.skeleton;
import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.mention;
import static dev.cukesight.replay.format.TextLists.without;
import static dev.cukesight.replay.match.CanonicalLabel.isGeneric;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.verify.EffectVerdict.Kind;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The texts that differ after an action, between the recording and the target. */
final class ScreenTextDiff {
  private final ScreenChange recorded;
  private final ScreenChange target;
  private final ReplayHistory history;
  private final FuzzyTextSet here;
  private final FuzzyTextSet there;
  private final List<String> inputLabels;
  private final boolean openedAForm;

  ScreenTextDiff(
      ScreenChange recorded, ScreenChange target, ReplayHistory history, boolean fromPixels) {
    this.recorded = recorded;
    this.target = target;
    this.history = history;
    this.here =
        FuzzyTextSet.against(recorded.after().all(), withInputs(target.after()), fromPixels);
    this.there =
        FuzzyTextSet.against(target.after().all(), withInputs(recorded.after()), fromPixels);
    this.inputLabels = concat(recorded.after().inputLabels(), target.after().inputLabels());
    int inputs = recorded.after().values().size();
    this.openedAForm =
        inputs > 1 && inputs == target.after().values().size() && !recorded.staysOnPage();
  }

  FuzzyTextSet here() {
    return here;
  }

  /** The texts that the target has neither as they are nor as a synonym. */
  List<String> notHere(List<String> texts) {
    return withoutSynonyms(
        here.lacks(texts),
        target.after().all().stream()
            .map(CanonicalLabel::of)
            .filter(label -> !label.words().isEmpty()));
  }

  /** What the action brought up in the recording, and did not here. */
  List<String> missingHere() {
    return notHere(concat(outcomes(appearedThere()), recorded.after().toasts()));
  }

  /** What the action brought up here, and the recording does not have. */
  List<String> unexplainedHere() {
    List<String> fresh =
        concat(outcomes(without(body(), target.before().all())), target.after().toasts());
    return withoutSynonyms(
        there.lacks(fresh), recorded.after().all().stream().map(CanonicalLabel::of));
  }

  /** What the target's page has, new or old, and the recording does not. */
  List<String> onlyHere() {
    return there.lacks(body());
  }

  /** The results that the target shows only inside a longer text, as "Paid" in "Paid in part". */
  List<String> qualifiedHere() {
    List<String> longer = unexplainedHere();
    return without(concat(appearedThere(), recorded.after().toasts()), target.after().all())
        .stream()
        .filter(text -> !inputLabels.contains(text))
        .filter(text -> longer.stream().anyMatch(whole -> qualifies(whole, text)))
        .toList();
  }

  private boolean qualifies(String whole, String text) {
    String rest = Words.normalise(whole).replace(Words.normalise(text), " ").strip();
    return Words.contains(whole, text)
        && Words.hasLetters(rest)
        && !isGeneric(rest)
        && !means(rest, "undo", "view")
        && !there.has(rest);
  }

  List<String> appearedThere() {
    return recorded.appearedContent(target.after().whole());
  }

  /**
   * Whether the text labels an input of a form that the action opened, with as many inputs on both
   * platforms. Such labels may differ, as an input that is used must still be found.
   */
  boolean isAFormsLabel(String text) {
    return openedAForm
        && inputLabels.contains(text)
        && !history.labelledAnInputOnBoth(text)
        && !mention(history.typed(), text);
  }

  Optional<EffectVerdict> verdict(Kind kind, String reason) {
    return verdict(kind, reason, List.of(), List.of());
  }

  /** A verdict with the texts that it is about, and all others that differ. */
  Optional<EffectVerdict> verdict(
      Kind kind, String reason, List<String> missing, List<String> extra) {
    List<String> allMissing = concat(missing, missingHere()).stream().distinct().toList();
    List<String> allExtra = concat(extra, unexplainedHere()).stream().distinct().toList();
    return Optional.of(
        new EffectVerdict(
            kind,
            reason,
            allMissing.isEmpty() ? notHere(recorded.appeared()) : allMissing,
            allExtra.isEmpty() ? there.lacks(target.appeared()) : allExtra));
  }

  /** The target's counterpart of the recorded screen: its page, if only the target has a dialog. */
  private List<String> body() {
    return recorded.after().hasDialog() ? target.after().content() : target.after().body();
  }

  private List<String> outcomes(List<String> texts) {
    return texts.stream()
        .filter(text -> !history.isPlatformSpecific(text) && !isAFormsLabel(text))
        .toList();
  }

  /** A text with a number always stays, as a canonical label has no signs or currencies. */
  private static List<String> withoutSynonyms(List<String> texts, Stream<CanonicalLabel> others) {
    Set<CanonicalLabel> labels = others.collect(toSet());
    return texts.stream()
        .filter(text -> skeleton(text).contains("#") || !labels.contains(CanonicalLabel.of(text)))
        .toList();
  }

  private static List<String> withInputs(TextSnapshot snapshot) {
    List<String> texts = new ArrayList<>(snapshot.all());
    snapshot.values().forEach(input -> Collections.addAll(texts, input.label(), input.value()));
    return texts;
  }
}
