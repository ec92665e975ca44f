package dev.cukesight.replay.match;

import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.OppositeLabels.areOpposites;
import static dev.cukesight.replay.match.StepRiskClassifier.isAChoice;
import static dev.cukesight.replay.match.StepRiskClassifier.isIrreversible;

import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.PageAddress;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds a control that is new on the target, and that seems to mean the same as the step's. */
record SimilarLabelFinder(ActionStep step, ReplayScreen now, LabelSimilarity similarity) {
  /** No threshold tells a synonym from an opposite, so this only keeps out what is unrelated. */
  private static final double RELATED = .6;

  /** Enough for the one field or switch of a form that is not accounted for. */
  private static final double BARELY_RELATED = .45;

  private static final double CLEARLY_CLOSER = .08;

  Optional<ControlMatch> best() {
    RecordedControl control = step.control();
    List<LiveControl> unrecorded = unrecordedControls();
    List<LiveControl> synonyms = unrecorded.stream().filter(this::isASynonym).toList();
    if (!synonyms.isEmpty()) {
      return ranking().match(synonyms, "its meaning");
    } else if (isAWayOut(control.meaning())) {
      return only(unrecorded, each -> isAWayOut(each.meaning()), "being the way out");
    } else if (!acceptsALikeLabel()) {
      return Optional.empty();
    }
    List<LiveControl> harmless = unrecorded.stream().filter(this::isHarmless).toList();
    CanonicalLabel wanted = CanonicalLabel.of(control.label());
    return only(harmless, each -> wanted.differsByAWordFrom(each.label()), "the words of its label")
        .or(() -> closestInSense(harmless));
  }

  private List<LiveControl> unrecordedControls() {
    String wanted = step.control().meaning();
    FuzzyTextSet recorded = FuzzyTextSet.of(step.before().offered());
    return concat(now.candidates(), now.drawnIcons()).stream()
        .filter(each -> ranking().takesTheAction(each) && !each.isPlainText())
        .filter(this::mayReplaceItInThisLayout)
        .filter(each -> !each.element().isAGuess() && !recorded.has(each.label()))
        .filter(each -> each.isDrawn() || each.holdsAValue() == step.control().holdsAValue())
        .filter(
            each ->
                !areOpposites(wanted, each.meaning())
                    || (isAWayOut(wanted) && isAWayOut(each.meaning())))
        .toList();
  }

  /** One app has one wording. Its other layout may only shorten a label, or draw an icon for it. */
  private boolean mayReplaceItInThisLayout(LiveControl live) {
    if (!now.isOfAnotherSizeThan(step.before())) {
      return true;
    }
    boolean wasResponsive =
        step.before().responsive().stream()
            .anyMatch(each -> each.text().equals(step.control().label()));
    return now.linkOf(live).equals(step.link()) && (wasResponsive || now.isResponsive(live));
  }

  private boolean isASynonym(LiveControl live) {
    return Stream.of(step.control().label(), step.control().icon())
        .map(CanonicalLabel::of)
        .anyMatch(wanted -> wanted.agreesWith(live.label()) || wanted.agreesWith(live.icon()));
  }

  private static boolean isAWayOut(String label) {
    return means(label, "cancel", "close");
  }

  /** A similar label does not do for a payment, or for one item in place of another. */
  private boolean acceptsALikeLabel() {
    RecordedControl control = step.control();
    TextSnapshot before = step.before();
    boolean isAnItem = before.content().contains(control.label()) && !control.holdsAValue();
    boolean navigates =
        control.is(Role.TAB) || (before.showsAMenu() && !step.change().staysOnPage());
    return !isAnItem
        && !isIrreversible(control.meaning())
        && control.twins() <= 1
        && (navigates || now.resembles(before) || now.hasPageOf(before));
  }

  private boolean isHarmless(LiveControl live) {
    String wanted = step.control().label();
    // A button on the page is no choice from a menu, as it may only open that menu.
    boolean mayOpenTheMenu =
        isAChoice(step)
            && !now.snapshot().hasDialog()
            && Words.label(wanted).startsWith(Words.label(live.label()));
    return Words.hasLetters(live.label())
        && Words.hasLetters(wanted)
        && !isIrreversible(live.meaning())
        && StringUtils.getDigits(live.label()).equals(StringUtils.getDigits(wanted))
        && !areOpposites(wanted, live.label())
        && !mayOpenTheMenu;
  }

  private static Optional<ControlMatch> only(
      List<LiveControl> candidates, Predicate<LiveControl> fits, String evidence) {
    return CandidateRanking.single(candidates.stream().filter(fits).toList())
        .map(found -> new ControlMatch(found, evidence));
  }

  private Optional<ControlMatch> closestInSense(List<LiveControl> candidates) {
    record Scored(LiveControl control, double score) {}
    String wanted = step.control().label();
    List<Scored> ranked =
        candidates.stream()
            .sorted(Comparator.comparingDouble(ranking()::distance))
            .limit(20)
            .map(each -> new Scored(each, similarity.similarity(wanted, each.label()).orElse(0)))
            .sorted(Comparator.comparingDouble(Scored::score).reversed())
            .toList();
    double least = step.control().holdsAValue() && ranked.size() == 1 ? BARELY_RELATED : RELATED;
    if (ranked.isEmpty() || ranked.get(0).score < least) {
      return Optional.empty();
    }
    Scored best = ranked.get(0);
    if (!hasOtherEvidence(best.control)) {
      return Optional.empty();
    }
    String evidence = "a label that means much the same";
    return ranked.size() == 1 || ranked.get(1).score < best.score - CLEARLY_CLOSER
        ? Optional.of(new ControlMatch(best.control, evidence, true))
        : Optional.empty();
  }

  /** The sense of a label counts only for the same kind of control, whose effect can be read. */
  private boolean hasOtherEvidence(LiveControl live) {
    RecordedControl control = step.control();
    boolean leadsElsewhere =
        !step.link().isEmpty()
            && !now.linkOf(live).isEmpty()
            && !PageAddress.areOfOnePage(step.link(), now.linkOf(live));
    return !leadsElsewhere
        && (control.holdsAValue()
            ? live.isDrawn() || control.is(live.role())
            : !step.change().changedNoWords());
  }

  private CandidateRanking ranking() {
    return new CandidateRanking(step.control(), step.action(), now);
  }
}
