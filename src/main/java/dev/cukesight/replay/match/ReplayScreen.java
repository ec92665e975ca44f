package dev.cukesight.replay.match;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Observation;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.DimmedBackdropDetector;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a device, with what replay needs to know of it, each worked out when first needed.
 */
@API(status = INTERNAL)
public final class ReplayScreen {
  private static final int MOST_CONTEXT = 6;

  private final Observation observation;
  private final ScreenIndex screenIndex;
  private @Nullable OverlayStacking stacking;
  private @Nullable TextSnapshot snapshot;
  private @Nullable List<LiveControl> candidates;
  private @Nullable List<LiveControl> drawnIcons;

  public ReplayScreen(Observation observation) {
    this.observation = observation;
    this.screenIndex = new ScreenIndex(observation.now());
  }

  public Screen screen() {
    return screenIndex.screen();
  }

  public ScreenIndex screenIndex() {
    return screenIndex;
  }

  public Screenshot picture() {
    return observation.now().screenshot();
  }

  /** Whether all that is known of it comes from the pixels. */
  public boolean isDrawn() {
    return screen().isMostlyCanvas();
  }

  OverlayStacking stacking() {
    stacking =
        stacking == null
            ? new OverlayStacking(
                screenIndex,
                isDrawn() ? DimmedBackdropDetector.overlayIn(picture()) : Optional.empty())
            : stacking;
    return stacking;
  }

  /** By a dialog or an open menu. */
  public boolean isOverlaid() {
    return !snapshot().dialog().isEmpty() || !screenIndex.overlayFinder().openMenus().isEmpty();
  }

  public TextSnapshot snapshot() {
    snapshot =
        snapshot == null
            ? TextSnapshotReader.of(
                screenIndex, stacking(), observation.transientOverlays(), observation.alerts())
            : snapshot;
    return snapshot;
  }

  public List<LiveControl> candidates() {
    candidates =
        candidates == null
            ? new LiveControlLister(observation.now(), screenIndex, stacking()).all()
            : candidates;
    return candidates;
  }

  public LiveControl at(Element element) {
    return new LiveControlLister(observation.now(), screenIndex, stacking())
        .at(element, candidates());
  }

  public boolean isInView(LiveControl candidate) {
    return screen().isInView(candidate.element());
  }

  /** The controls, each once, those in view first. */
  public List<LiveControl> controls() {
    Set<Element> holders = new HashSet<>();
    return candidates().stream()
        .filter(
            each ->
                !each.isPlainText() && !(each.isInTheTree() && screen().isDisabled(each.element())))
        .filter(
            each ->
                (each.isAnInput()
                        || !each.isInTheTree()
                        || screenIndex
                            .inputs()
                            .at(each.element())
                            .filter(
                                input ->
                                    LiveControlLister.isAPartOf(input, each.element(), screen()))
                            .isEmpty())
                    && holders.add(each.holder()))
        .sorted(Comparator.comparing(each -> !isInView(each)))
        .toList();
  }

  /** The icons of known kinds that only the pixels tell of. */
  public List<LiveControl> drawnIcons() {
    drawnIcons = drawnIcons == null ? new CanvasRegions(this).icons() : drawnIcons;
    return drawnIcons;
  }

  public Stream<LiveControl> controlsAndDrawnIcons() {
    return Stream.concat(controls().stream(), drawnIcons().stream());
  }

  /** Whether the screen in front is the recorded one, as far as their words tell. */
  public boolean resembles(TextSnapshot recorded) {
    TextSnapshot now = snapshot();
    List<String> telling = recorded.identifyingTexts();
    List<String> wanted =
        now.whole() ? telling : FuzzyTextSet.of(recorded.outOfView()).exactlyLacks(telling);
    List<String> own = now.identifyingTexts();
    return FuzzyTextSet.against(recorded.all(), now.front(), isDrawn()).hasMost(wanted)
        || (own.size() > 1
            && FuzzyTextSet.against(now.all(), recorded.front(), isDrawn()).hasMost(own));
  }

  /** Whether the page is the recorded one, whatever lies over either. */
  public boolean hasPageOf(TextSnapshot recorded) {
    List<String> theirs = recorded.body();
    List<String> wanted = theirs.isEmpty() ? recorded.page() : theirs;
    return FuzzyTextSet.against(recorded.all(), snapshot().page(), isDrawn())
        .hasMost(
            snapshot().whole()
                ? wanted
                : FuzzyTextSet.of(recorded.outOfView()).exactlyLacks(wanted));
  }

  /** Those with its role and meaning, itself included. */
  public List<LiveControl> twinsOf(LiveControl candidate) {
    return candidates().stream().filter(candidate::hasSameRoleAndMeaning).toList();
  }

  public String markupOf(LiveControl candidate) {
    return candidate.isDrawn()
        ? ""
        : StringUtils.left(
            StringUtils.normalizeSpace(
                screen().subtree(candidate.holder()).stream()
                    .limit(4)
                    .map(Element::hints)
                    .collect(joining(" "))),
            RecordedControl.LONGEST_WORDS);
  }

  /** The other texts of its row or card. */
  public List<String> contextOf(LiveControl candidate, List<LiveControl> twins) {
    Screen screen = screen();
    List<Element> around = List.of();
    if (candidate.isDrawn()) {
      Box box = candidate.box();
      around =
          screen.elements().stream()
              .filter(
                  e ->
                      e.role() == Role.TEXT
                          && Math.abs(e.box().centreY() - box.centreY()) < 32
                          && e.box().shareIn(box) < .5)
              .toList();
    } else {
      for (Element outer : screen.lineage(candidate.element()).skip(1).toList()) {
        if (twins.stream()
                .anyMatch(twin -> !twin.equals(candidate) && screen.holds(outer, twin.element()))
            || (outer.box().height() > screen.viewport().height() * .6 && twins.size() < 2)) {
          break;
        }
        around = screen.runsIn(outer);
        if ((outer.is(Trait.ROW) || outer.role() == Role.SECTION)
            && twins.size() < 2
            && around.stream()
                .anyMatch(
                    run ->
                        Words.hasLetters(run.text()) && !screen.holds(candidate.holder(), run))) {
          break;
        }
      }
    }
    return TextPassage.in(around).stream()
        .map(passage -> StringUtils.left(passage.text(), RecordedControl.LONGEST_WORDS))
        .filter(text -> !Words.label(text).equals(Words.label(candidate.label())))
        .distinct()
        .limit(MOST_CONTEXT)
        .toList();
  }
}
