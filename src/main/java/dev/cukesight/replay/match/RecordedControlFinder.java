package dev.cukesight.replay.match;

import static dev.cukesight.find.LabelMatcher.withoutCountOrShortcut;
import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.without;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.asksToConfirm;
import static dev.cukesight.replay.match.DialogClassifier.hasAnIncidentalDialog;
import static dev.cukesight.replay.match.OppositeLabels.areOpposites;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Finds a recorded control on the live screen with no model, by the surest evidence first. */
@API(status = INTERNAL)
public final class RecordedControlFinder {
  private final RecordingBundle bundle;
  private final LabelSimilarity similarity;

  // The matchers and their guards ask the same of one screen many times.
  private final Map<ActionStep, Optional<ControlMatch>> matches = new HashMap<>();
  private final Map<ActionStep, Optional<ControlMatch>> suggestions = new HashMap<>();
  private @Nullable ReplayScreen cachedScreen;

  public RecordedControlFinder(RecordingBundle bundle, LabelSimilarity similarity) {
    this.bundle = bundle;
    this.similarity = similarity;
  }

  /** Finds the step's own control, on evidence that is strong enough to act on. */
  public Optional<ControlMatch> match(ActionStep step, ReplayScreen now) {
    cacheFor(now);
    return matches.computeIfAbsent(
        step,
        any ->
            isInTheSameSetting(step, now)
                ? find(step.control(), step.action(), now)
                : Optional.empty());
  }

  /** Finds a control of like meaning, which is for a redundancy matcher to accept. */
  public Optional<ControlMatch> suggest(ActionStep step, ReplayScreen now) {
    cacheFor(now);
    return suggestions.computeIfAbsent(
        step,
        any ->
            !step.controls().isEmpty() && isInTheSameSetting(step, now)
                ? new SimilarLabelFinder(step, now, similarity).best()
                : Optional.empty());
  }

  private void cacheFor(ReplayScreen now) {
    if (!now.equals(cachedScreen)) {
      cachedScreen = now;
      matches.clear();
      suggestions.clear();
    }
  }

  public Optional<ControlMatch> find(
      RecordedControl control, RecordedActionType action, ReplayScreen now) {
    CandidateRanking ranking = new CandidateRanking(control, action, now);
    ControlImageMatcher images = new ControlImageMatcher(control, now);
    Supplier<Optional<ControlMatch>> byPicture =
        () ->
            bundle
                .picture(control.crop())
                .flatMap(crop -> ranking.match(images.like(crop), "its picture"));
    String byText = now.isDrawn() ? "its text, read from the pixels" : "its text";
    boolean wordless = control.label().isEmpty();
    return ranking
        .match(identical(control, now), "its identity in the element tree")
        .or(wordless ? byPicture : Optional::empty)
        .or(() -> ranking.match(withSameIcon(control, now), "the kind of its icon"))
        .or(() -> ranking.match(withSameText(control, now), byText))
        .or(!wordless && now.isDrawn() ? byPicture : Optional::empty);
  }

  /** Empty if a control that is not identical has the same text, as it may be one of the twins. */
  private static List<LiveControl> identical(RecordedControl control, ReplayScreen now) {
    Predicate<LiveControl> identical = each -> isIdentical(control, each, now);
    boolean amongTwins = control.twins() > 1 && !control.label().isEmpty();
    return amongTwins && !withSameText(control, now).stream().allMatch(identical)
        ? List.of()
        : now.candidates().stream().filter(identical).toList();
  }

  private static boolean isIdentical(RecordedControl control, LiveControl live, ReplayScreen now) {
    if (!control.is(live.role())
        || live.isDrawn()
        || !Words.label(live.label()).equals(Words.label(control.label()))) {
      return false;
    } else if (!control.label().isEmpty()) {
      return live.name().equals(control.name());
    }
    boolean sameMarkup = !control.markup().isEmpty() && now.markupOf(live).equals(control.markup());
    return live.holdsAValue() || (live.icon().equals(control.icon()) && sameMarkup);
  }

  private static List<LiveControl> withSameIcon(RecordedControl control, ReplayScreen now) {
    CanonicalLabel wanted = CanonicalLabel.of(control.label());
    return concat(now.candidates(), now.drawnIcons()).stream()
        .filter(each -> !control.icon().isEmpty() && each.icon().equals(control.icon()))
        .filter(
            each ->
                control.label().isEmpty()
                    || each.label().isEmpty()
                    || each.hasBackIcon()
                    || wanted.agreesWith(each.label()))
        .toList();
  }

  private static List<LiveControl> withSameText(RecordedControl control, ReplayScreen now) {
    return now.candidates().stream()
        .filter(each -> isCalled(each, control.label()) || isCalled(each, control.name()))
        .toList();
  }

  private static boolean isCalled(LiveControl live, String text) {
    if (text.isEmpty()) {
      return false;
    }
    String wanted = withoutCountOrShortcut(text);
    String label = withoutCountOrShortcut(live.label());
    if (live.isDrawn()) {
      return FuzzyTextSet.isMisread(label, wanted) && !areOpposites(wanted, live.label());
    }
    boolean goesByName = !Words.hasLetters(live.label()) || live.holdsAValue();
    return wanted.equals(label)
        || (goesByName && wanted.equals(withoutCountOrShortcut(live.name())));
  }

  /**
   * The "OK" of one dialog is not the "OK" of another, nor is the "Delete" of one item that of
   * another.
   */
  private static boolean isInTheSameSetting(ActionStep step, ReplayScreen now) {
    TextSnapshot recorded = step.before();
    String label = step.control().label();
    if (asksToConfirm(recorded) != asksToConfirm(now.snapshot())) {
      return false;
    } else if (now.resembles(recorded)) {
      return true;
    } else if (hasAnIncidentalDialog(recorded) || hasAnIncidentalDialog(now.snapshot())) {
      return false;
    }
    return !changesData(label)
        || means(label, "add")
        || now.hasPageOf(recorded)
        || without(recorded.page(), List.of(label)).isEmpty();
  }
}
