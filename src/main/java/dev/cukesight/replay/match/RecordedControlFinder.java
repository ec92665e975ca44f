package dev.cukesight.replay.match;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.LabelMatcher;
import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.Recording.ActionStep;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Finds a recorded control on the target without a model, from the surest evidence to the weakest.
 */
@API(status = INTERNAL)
public final class RecordedControlFinder {

  private record Strategy(String evidence, Supplier<List<LiveControl>> alike) {}

  /** The matchers and their guards ask the same of one screen, time and again. */
  private record MatchCache(
      ReplayScreen on,
      Map<ActionStep, Optional<ControlMatch>> matches,
      Map<ActionStep, Optional<ControlMatch>> suggestions) {}

  private final RecordingBundle bundle;
  private final LabelSimilarity similarity;
  private @Nullable MatchCache cache;

  public RecordedControlFinder(RecordingBundle bundle, LabelSimilarity similarity) {
    this.bundle = bundle;
    this.similarity = similarity;
  }

  /** The step's own control, on evidence that is strong enough to act on. */
  public Optional<ControlMatch> match(ActionStep step, ReplayScreen now) {
    return answersOn(now)
        .matches()
        .computeIfAbsent(
            step,
            asked ->
                isInTheSameSetting(step, now)
                    ? find(step.control(), step.action(), now)
                    : Optional.empty());
  }

  public Optional<ControlMatch> find(
      RecordedControl control, RecordedActionType action, ReplayScreen now) {
    Function<Predicate<LiveControl>, List<LiveControl>> those =
        test -> now.candidates().stream().filter(test).toList();
    ControlImageMatcher imageMatcher =
        new ControlImageMatcher(control, bundle.picture(control.crop()), now);
    CandidateRanking ranking = new CandidateRanking(control, action, now);
    return Stream.of(
            new Strategy(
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
            new Strategy(
                "its picture", () -> control.label().isEmpty() ? imageMatcher.alike() : List.of()),
            new Strategy(
                "the kind of its icon",
                () ->
                    Stream.concat(now.candidates().stream(), now.drawnIcons().stream())
                        .filter(
                            each ->
                                !control.icon().isEmpty()
                                    && each.icon().equals(control.icon())
                                    && (control.label().isEmpty()
                                        || each.label().isEmpty()
                                        || control.icon().equals("back")
                                        || CanonicalLabel.of(control.label())
                                            .agreesWith(CanonicalLabel.of(each.label()))))
                        .toList()),
            new Strategy(
                now.isDrawn() ? "its text, read from the pixels" : "its text",
                () -> those.apply(each -> reads(each, control))),
            new Strategy(
                "its picture",
                () ->
                    control.label().isEmpty() || !now.isDrawn() ? List.of() : imageMatcher.alike()))
        .flatMap(
            strategy ->
                ranking
                    .best(strategy.alike().get())
                    .map(found -> new ControlMatch(found, strategy.evidence()))
                    .stream())
        .findFirst();
  }

  public Optional<ControlMatch> suggest(ActionStep step, ReplayScreen now) {
    return answersOn(now)
        .suggestions()
        .computeIfAbsent(
            step,
            asked ->
                step.controls().isEmpty() || !isInTheSameSetting(step, now)
                    ? Optional.empty()
                    : new SimilarLabelFinder(step, now, similarity).best());
  }

  private MatchCache answersOn(ReplayScreen now) {
    if (cache == null || !cache.on().equals(now)) {
      cache = new MatchCache(now, new HashMap<>(), new HashMap<>());
    }
    return cache;
  }

  private static boolean isIdentical(RecordedControl control, LiveControl other, ReplayScreen now) {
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

  private static boolean reads(LiveControl other, RecordedControl control) {
    String label = LabelMatcher.withoutCountOrShortcut(other.label());
    return Stream.of(control.label(), control.name())
        .filter(words -> !words.isEmpty())
        .map(LabelMatcher::withoutCountOrShortcut)
        .anyMatch(
            wanted ->
                other.isDrawn()
                    ? FuzzyTextSet.isMisread(label, wanted)
                        && !StepRiskClassifier.areOpposites(wanted, other.label())
                    : wanted.equals(label)
                        || (wanted.equals(LabelMatcher.withoutCountOrShortcut(other.name()))
                            && (!Words.hasLetters(other.label()) || other.isAnInput())));
  }

  /**
   * The "OK" of one dialog is not the "OK" of another, nor is the "Delete" of one item that of
   * another.
   */
  private static boolean isInTheSameSetting(ActionStep step, ReplayScreen now) {
    TextSnapshot recorded = step.before();
    if (StepRiskClassifier.asksToConfirm(recorded)
        != StepRiskClassifier.asksToConfirm(now.snapshot())) {
      return false;
    }
    if (now.resembles(recorded)) {
      return true;
    }
    if (StepRiskClassifier.hasAnIncidentalDialog(recorded)
        || StepRiskClassifier.hasAnIncidentalDialog(now.snapshot())) {
      return false;
    }
    return !StepRiskClassifier.changesData(step.control().label())
        || CanonicalLabel.of(step.control().label()).is("add")
        || now.hasPageOf(recorded)
        || FuzzyTextSet.of(List.of(step.control().label())).lacks(recorded.page()).isEmpty();
  }
}
