package dev.cukesight.replay.match;

import static dev.cukesight.replay.format.TextLists.concat;
import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.OverlayStacking;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.PageAddress;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** One observation of a device, in the terms of a recording: its texts and its controls. */
@API(status = INTERNAL)
public final class ReplayScreen {
  private static final int MOST_CONTEXT_TEXTS = 6;

  private final Frame frame;
  private final ScreenIndex index;
  private final OverlayStacking stacking;
  private final Set<String> responsiveIds;
  private final UnaryOperator<String> addresses;
  private final TextSnapshot snapshot;
  private final LiveControlLister lister;
  private @Nullable List<LiveControl> candidates;
  private @Nullable List<LiveControl> drawnIcons;

  private ReplayScreen(Observation observation, ScreenObserver observer) {
    frame = observation.now();
    index = new ScreenIndex(frame);
    stacking = new OverlayStacking(index, frame.screenshot());
    responsiveIds = observer.device().responsiveElements();
    DeviceInfo device = observer.device().info();
    // A part of a secret would not be recognised once the tokens are masked.
    addresses = address -> PageAddress.of(observer.secrets().redact(address), device);
    snapshot =
        new TextSnapshotReader(index, stacking, responsiveIds)
            .read(observation, addresses.apply(screen().address()));
    lister = new LiveControlLister(frame, index, stacking);
  }

  /** Reads the screen as it is now. */
  public static ReplayScreen of(ScreenObserver observer) {
    return new ReplayScreen(observer.observe().withoutHistory(), observer);
  }

  /** Reads the screen, with the toasts and alerts since the last action. */
  public static ReplayScreen afterAction(ScreenObserver observer) {
    return new ReplayScreen(observer.observe(), observer);
  }

  public Screen screen() {
    return index.screen();
  }

  ScreenIndex index() {
    return index;
  }

  OverlayStacking stacking() {
    return stacking;
  }

  public Screenshot screenshot() {
    return frame.screenshot();
  }

  public TextSnapshot snapshot() {
    return snapshot;
  }

  /** Whether all that is known of the screen comes from its pixels. */
  public boolean isDrawn() {
    return screen().isMostlyCanvas();
  }

  public boolean hasDialogOrMenu() {
    return snapshot.hasDialog() || !index.overlayFinder().openMenus().isEmpty();
  }

  public Truth isSelected(Element toggle) {
    return index.states().isSelected(toggle);
  }

  /** Returns every control and text that an action could be done to, in reading order. */
  List<LiveControl> candidates() {
    candidates = candidates == null ? lister.all() : candidates;
    return candidates;
  }

  public LiveControl at(Element element) {
    return lister.at(element, candidates());
  }

  /** Returns each enabled control once, those in view first. */
  public List<LiveControl> controls() {
    Set<Element> holders = new HashSet<>();
    return candidates().stream()
        .filter(each -> !each.isPlainText() && !screen().isDisabled(each.element()))
        .filter(
            each ->
                each.holdsAValue()
                    || new ControlFinder(index).inputOwning(each.element()).isEmpty())
        .filter(each -> holders.add(each.holder()))
        .sorted(Comparator.comparing(each -> !screen().isInView(each.element())))
        .toList();
  }

  /** Returns the icons of known kinds that are drawn on a canvas. */
  public List<LiveControl> drawnIcons() {
    drawnIcons = drawnIcons == null ? new CanvasRegions(this).icons() : drawnIcons;
    return drawnIcons;
  }

  public List<LiveControl> controlsAndDrawnIcons() {
    return concat(controls(), drawnIcons());
  }

  /** Whether the screen in front is the recorded one, as far as their words tell. */
  public boolean resembles(TextSnapshot screen) {
    TextSnapshot recorded = screen.narrowedTo(snapshot);
    List<String> wanted = recorded.listableOn(snapshot, recorded.identifyingTexts());
    List<String> own = snapshot.narrowedTo(screen).identifyingTexts();
    return FuzzyTextSet.against(recorded.all(), snapshot.front(), isDrawn()).hasMost(wanted)
        || (own.size() > 1
            && FuzzyTextSet.against(snapshot.all(), recorded.front(), isDrawn()).hasMost(own));
  }

  /** Whether the page is the recorded one, whatever lies over either. */
  public boolean hasPageOf(TextSnapshot screen) {
    TextSnapshot recorded = screen.narrowedTo(snapshot);
    List<String> wanted = recorded.body().isEmpty() ? recorded.page() : recorded.body();
    return FuzzyTextSet.against(recorded.all(), snapshot.page(), isDrawn())
        .hasMost(recorded.listableOn(snapshot, wanted));
  }

  /** Whether it is the recorded page at a much wider or narrower size. */
  public boolean isAnotherLayoutOf(TextSnapshot recorded) {
    return isOfAnotherSizeThan(recorded)
        && PageAddress.areOfOnePage(recorded.address(), snapshot.address());
  }

  /** Whether both are web pages, and one is much wider. */
  public boolean isOfAnotherSizeThan(TextSnapshot recorded) {
    return !recorded.address().isEmpty()
        && !snapshot.address().isEmpty()
        && !isDrawn()
        && (recorded.isWiderThan(snapshot) || snapshot.isWiderThan(recorded));
  }

  public boolean hasSameTreeAs(ReplayScreen other) {
    return screen().looksLike(other.screen())
        && screen().address().equals(other.screen().address());
  }

  /** Returns the controls with the same role and meaning, the control itself included. */
  public List<LiveControl> twinsOf(LiveControl control) {
    return candidates().stream().filter(control::isTwinOf).toList();
  }

  /** Returns the {@link PageAddress} that the control links to, or an empty text. */
  public String linkOf(LiveControl control) {
    return control.isDrawn()
        ? ""
        : screen()
            .closest(control.element(), e -> !e.markup().address().isEmpty())
            .map(link -> addresses.apply(link.markup().address()))
            .orElse("");
  }

  /** Whether the app shows the control at some screen sizes only. */
  public boolean isResponsive(LiveControl control) {
    return !control.isDrawn()
        && screen().isInside(control.holder(), e -> responsiveIds.contains(e.id()));
  }

  /** Whether the control is in view, with nothing over it. */
  public boolean isFree(LiveControl control) {
    return index.actionability().isFree(control.element());
  }

  public String markupOf(LiveControl control) {
    if (control.isDrawn()) {
      return "";
    }
    String hints =
        screen().subtree(control.holder()).stream()
            .limit(4)
            .map(Element::hints)
            .collect(joining(" "));
    return StringUtils.left(StringUtils.normalizeSpace(hints), RecordedControl.LONGEST_TEXT);
  }

  /** Returns the other texts of the control's row or card. */
  public List<String> contextOf(LiveControl control, List<LiveControl> twins) {
    List<Element> runs = control.isDrawn() ? runsBeside(control.box()) : runsAround(control, twins);
    return TextPassage.in(runs).stream()
        .map(passage -> StringUtils.left(passage.text(), RecordedControl.LONGEST_TEXT))
        .filter(text -> !Words.label(text).equals(Words.label(control.label())))
        .distinct()
        .limit(MOST_CONTEXT_TEXTS)
        .toList();
  }

  private List<Element> runsBeside(Box box) {
    return screen().elements().stream()
        .filter(e -> e.isText() && e.box().shareIn(box) < .5)
        .filter(e -> Math.abs(e.box().centreY() - box.centreY()) < 32)
        .toList();
  }

  /** Widens the box around a control until it would hold a twin, or is a row or card. */
  private List<Element> runsAround(LiveControl control, List<LiveControl> twins) {
    Screen screen = screen();
    boolean alone = twins.size() < 2;
    Predicate<Element> isOtherWords =
        run -> Words.hasLetters(run.text()) && !screen.holds(control.holder(), run);
    List<Element> runs = List.of();
    for (Element outer : screen.lineage(control.element()).skip(1).toList()) {
      if (twins.stream()
              .anyMatch(twin -> !twin.equals(control) && screen.holds(outer, twin.element()))
          || (alone && outer.box().height() > screen.viewport().height() * .6)) {
        break;
      }
      runs = screen.runsIn(outer);
      boolean rowOrCard = outer.is(Trait.ROW) || outer.role() == Role.SECTION;
      if (alone && rowOrCard && runs.stream().anyMatch(isOtherWords)) {
        break;
      }
    }
    return runs;
  }
}
