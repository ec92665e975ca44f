package dev.cukesight.replay.match;

import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds a control that the recorded screen did not have, and that seems to mean the same as the
 * step's. The evidence is weak, so it is for a redundancy matcher to accept.
 */
record SimilarLabelFinder(Recording.ActionStep step, ReplayScreen now, LabelSimilarity meanings) {
  /** No threshold tells a synonym from an opposite, so this only keeps out what is unrelated. */
  private static final double RELATED = .6;

  /** Enough for the one field or switch of a form that is not accounted for. */
  private static final double BARELY_RELATED = .45;

  private static final double CLEARLY_CLOSER = .08;

  Optional<ControlMatch> best() {
    RecordedControl control = step.control();
    List<LiveControl> strangers = unrecordedControls();
    List<CanonicalLabel> gists =
        Stream.of(control.label(), control.icon()).map(CanonicalLabel::of).toList();
    List<LiveControl> synonyms =
        strangers.stream()
            .filter(
                each ->
                    gists.stream()
                        .anyMatch(
                            canonical ->
                                canonical.agreesWith(CanonicalLabel.of(each.label()))
                                    || canonical.agreesWith(CanonicalLabel.of(each.icon()))))
            .toList();
    if (!synonyms.isEmpty()) {
      return ranking().best(synonyms).map(found -> new ControlMatch(found, "its meaning"));
    }
    if (CanonicalLabel.of(control.meaning()).is("cancel", "close")) {
      return only(
          strangers,
          each -> CanonicalLabel.of(each.meaning()).is("cancel", "close"),
          "being the way out");
    }
    // What a label sounds like does not do for a payment, or for one item in place of another.
    boolean isAnItem = step.before().content().contains(control.label()) && !control.isAnInput();
    boolean navigates =
        control.is(Role.TAB) || (step.before().showsAMenu() && !new ScreenChange(step).isInPlace());
    if (isAnItem
        || StepRiskClassifier.isIrreversible(control.meaning())
        || control.twins() > 1
        || !(navigates || now.resembles(step.before()) || now.hasPageOf(step.before()))) {
      return Optional.empty();
    }
    boolean pickedFromAMenu =
        StepRiskClassifier.isAChoice(step) && now.snapshot().dialog().isEmpty();
    List<LiveControl> harmless =
        strangers.stream()
            .filter(
                each ->
                    Words.hasLetters(each.label())
                        && Words.hasLetters(control.label())
                        && !StepRiskClassifier.isIrreversible(each.meaning())
                        && StringUtils.getDigits(each.label())
                            .equals(StringUtils.getDigits(control.label()))
                        && !StepRiskClassifier.areOpposites(control.label(), each.label())
                        // A choice from a menu is no button on the page, which may only open that
                        // menu.
                        && !(pickedFromAMenu
                            && Words.label(control.label()).startsWith(Words.label(each.label()))))
            .toList();
    return only(
            harmless,
            each ->
                CanonicalLabel.of(each.label())
                    .differsByAWordFrom(CanonicalLabel.of(control.label())),
            "the words of its label")
        .or(() -> closestInSense(harmless));
  }

  private List<LiveControl> unrecordedControls() {
    RecordedControl control = step.control();
    FuzzyTextSet recorded = FuzzyTextSet.of(step.before().offered());
    return Stream.concat(now.candidates().stream(), now.drawnIcons().stream())
        .filter(
            each ->
                ranking().canTakeIt(each)
                    && !each.isPlainText()
                    && !each.element().isAGuess()
                    && !recorded.has(each.label())
                    && (each.isDrawn() || each.isAnInput() == control.isAnInput()))
        .filter(
            each ->
                !StepRiskClassifier.areOpposites(control.meaning(), each.meaning())
                    || Stream.of(control.meaning(), each.meaning())
                        .allMatch(label -> CanonicalLabel.of(label).is("cancel", "close")))
        .toList();
  }

  private static Optional<ControlMatch> only(
      List<LiveControl> candidates, Predicate<LiveControl> fits, String evidence) {
    List<LiveControl> fitting = candidates.stream().filter(fits).toList();
    return fitting.stream()
        .findFirst()
        .filter(first -> fitting.size() == 1)
        .map(found -> new ControlMatch(found, evidence));
  }

  private Optional<ControlMatch> closestInSense(List<LiveControl> candidates) {
    record Scored(LiveControl touchable, double score) {}
    List<Scored> ranked =
        candidates.stream()
            .sorted(Comparator.comparingDouble(ranking()::distance))
            .limit(20)
            .map(
                each ->
                    new Scored(
                        each, meanings.similarity(step.control().label(), each.label()).orElse(0)))
            .sorted(Comparator.comparingDouble(Scored::score).reversed())
            .toList();
    return ranked.stream()
        .findFirst()
        .filter(
            best ->
                best.score()
                        >= (step.control().isAnInput() && ranked.size() == 1
                            ? BARELY_RELATED
                            : RELATED)
                    && ranked.stream()
                        .skip(1)
                        .allMatch(other -> other.score() < best.score() - CLEARLY_CLOSER))
        .map(
            best ->
                new ControlMatch(
                    best.touchable(),
                    String.format(Locale.ROOT, "the sense of its label (%.2f)", best.score())));
  }

  private CandidateRanking ranking() {
    return new CandidateRanking(step.control(), step.action(), now);
  }
}
