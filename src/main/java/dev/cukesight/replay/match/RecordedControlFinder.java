package dev.cukesight.replay.match;

import static dev.cukesight.find.LabelMatcher.withoutCountOrShortcut;
import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.firstOnly;
import static dev.cukesight.replay.format.TextLists.mention;
import static dev.cukesight.replay.format.TextLists.withLetters;
import static dev.cukesight.replay.format.TextLists.without;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.asksToConfirm;
import static dev.cukesight.replay.match.DialogClassifier.hasAnIncidentalDialog;
import static dev.cukesight.replay.match.OppositeLabels.areOpposites;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;
import static dev.cukesight.replay.match.StepRiskClassifier.isIrreversible;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.PageAddress;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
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
            byLink(step, now)
                .or(() -> isInTheSameSetting(step, now) ? onItsPage(step, now) : Optional.empty()));
  }

  private Optional<ControlMatch> onItsPage(ActionStep step, ReplayScreen now) {
    return find(step.control(), step.action(), now)
        .or(() -> byName(step, now))
        .filter(match -> !leadsElsewhere(step, match.control(), now));
  }

  /** A layout may draw other words on a menu, and still give it the same name. */
  private static Optional<ControlMatch> byName(ActionStep step, ReplayScreen now) {
    RecordedControl control = step.control();
    if (control.name().isEmpty()
        || control.name().equals(control.label())
        || !StepPurpose.opensAMenu(step)) {
      return Optional.empty();
    }
    return CandidateRanking.single(
            now.controls().stream().filter(each -> each.name().equals(control.name())).toList())
        .filter(
            each ->
                control.context().isEmpty() || !now.screen().isInside(each.element(), Trait.ROW))
        .map(each -> new ControlMatch(each, "its name"));
  }

  /** Links with one name and one address are one control, wherever they stand. */
  private static Optional<ControlMatch> byLink(ActionStep step, ReplayScreen now) {
    if (!StepPurpose.followsALink(step) || isIrreversible(step) || now.isDrawn()) {
      return Optional.empty();
    }
    // Another copy of the app may have given the address to another item.
    List<String> row = firstOnly(withLetters(step.control().context()));
    Predicate<LiveControl> isInTheRow =
        link ->
            step.control().twins() == 1
                || !step.link().matches(".*\\d.*")
                || row.isEmpty()
                || mention(now.snapshot().all(), row.get(0));
    return withSameText(step.control(), now).stream()
        .filter(link -> now.linkOf(link).equals(step.link()))
        .filter(isInTheRow)
        .min(Comparator.comparing(link -> !now.isFree(link)))
        .map(link -> new ControlMatch(link, "its text and its address"));
  }

  /** A narrow layout may hide a link, and still show another of the same name. */
  private static boolean leadsElsewhere(ActionStep step, LiveControl live, ReplayScreen now) {
    String link = now.linkOf(live);
    return now.isAnotherLayoutOf(step.before())
        && !link.isEmpty()
        && !PageAddress.areOfOnePage(
            StringUtils.defaultIfEmpty(step.link(), step.after().address()), link);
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
    if (control.is(Role.OTHER)) {
      return byPlace(control, now);
    }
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
        .match(identical(control, now), "its kind and its name")
        .or(wordless ? byPicture : Optional::empty)
        .or(() -> ranking.match(withSameIcon(control, now), "the kind of its icon"))
        .or(() -> ranking.match(withSameText(control, now), byText))
        .or(!wordless && now.isDrawn() ? byPicture : Optional::empty);
  }

  /** A point that a route has saved counts while the same words stand beside it. */
  private static Optional<ControlMatch> byPlace(RecordedControl control, ReplayScreen now) {
    Box box = control.boxIn(now.screen().viewport());
    LiveControl spot = LiveControl.pointedAt(box.centreX(), box.centreY(), control.label());
    List<String> beside = now.contextOf(spot, List.of());
    boolean fits =
        control.context().isEmpty()
            ? beside.isEmpty()
            : FuzzyTextSet.against(List.of(), beside, true).lacks(control.context()).isEmpty();
    return now.isDrawn() && fits
        ? Optional.of(new ControlMatch(spot, "its place"))
        : Optional.empty();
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
        || !Words.label(asRecorded(live.label())).equals(Words.label(control.label()))) {
      return false;
    } else if (!control.label().isEmpty()) {
      return asRecorded(live.name()).equals(control.name());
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

  private static String asRecorded(String text) {
    return StringUtils.left(text, RecordedControl.LONGEST_TEXT);
  }

  private static boolean isCalled(LiveControl live, String text) {
    if (text.isEmpty()) {
      return false;
    }
    String wanted = withoutCountOrShortcut(text);
    String label = withoutCountOrShortcut(asRecorded(live.label()));
    if (live.isDrawn()) {
      return FuzzyTextSet.isMisread(label, wanted) && !areOpposites(wanted, live.label());
    }
    boolean goesByName = !Words.hasLetters(live.label()) || live.holdsAValue();
    return wanted.equals(label)
        || (goesByName && wanted.equals(withoutCountOrShortcut(asRecorded(live.name()))));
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
    } else if (now.isOfAnotherSizeThan(recorded)) {
      return now.isAnotherLayoutOf(recorded)
          && hasAnIncidentalDialog(recorded) == hasAnIncidentalDialog(now.snapshot());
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
