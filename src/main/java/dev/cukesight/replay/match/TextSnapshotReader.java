package dev.cukesight.replay.match;

import static java.util.Objects.requireNonNull;

import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.Overlay;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes snapshots. */
final class TextSnapshotReader {

  private static final Pattern BAR =
      Pattern.compile("\\b(nav ?bar|tool ?bar|tab ?bar|app ?bar|action ?bar|drawer|sidebar)\\b");
  private static final Pattern BUTTON = Pattern.compile("\\b(btn|button)\\b");

  private TextSnapshotReader() {}

  /**
   * All that a person could scroll to, since screens differ in size, with the toasts and native
   * alerts that the last action brought up.
   */
  static TextSnapshot of(
      ScreenIndex screenIndex,
      OverlayStacking stacking,
      List<Observation.TransientOverlay> glimpses,
      List<String> alerts) {
    Screen screen = screenIndex.screen();

    List<Overlay> glimpsed =
        glimpses.stream()
            .map(Observation.TransientOverlay::overlay)
            .filter(overlay -> overlay.kind() == Overlay.Kind.TOAST)
            .toList();
    List<Element> toasts =
        Stream.concat(screenIndex.overlays().stream(), glimpsed.stream())
            .filter(overlay -> overlay.kind() == Overlay.Kind.TOAST)
            .flatMap(overlay -> screen.byId(overlay.surface().id()).stream())
            .toList();
    Predicate<Element> inADialog = stacking::isInAnOverlay;

    List<Element> runs =
        screen.elements().stream()
            .filter(
                e ->
                    e.role() == Role.TEXT
                        && !e.is(Trait.MASKED)
                        && toasts.stream().noneMatch(toast -> screen.holds(toast, e)))
            .filter(e -> !stacking.isOfAnEarlierScreen(e))
            .filter(e -> screen.lineage(e).noneMatch(holder -> holder.role() == Role.FIELD))
            .toList();
    return new TextSnapshot(
        texts(runs.stream().filter(inADialog.negate())),
        texts(runs.stream().filter(inADialog)),
        Stream.concat(glimpsed.stream().map(Overlay::text), alerts.stream()).toList(),
        furniture(runs, inADialog, screen),
        FuzzyTextSet.of(texts(runs.stream().filter(screen::isInView))).lacks(texts(runs.stream())),
        values(screenIndex, stacking),
        screen.isListedWhole() && !screen.isMostlyCanvas());
  }

  /** A text that is also in the page's body is not furniture. */
  private static List<String> furniture(
      List<Element> runs, Predicate<Element> inADialog, Screen screen) {
    Map<Boolean, List<Element>> parts =
        runs.stream()
            .collect(
                Collectors.partitioningBy(run -> isFurniture(run, inADialog.test(run), screen)));
    List<String> body = texts(requireNonNull(parts.get(false)).stream());
    return FuzzyTextSet.of(body).lacks(texts(requireNonNull(parts.get(true)).stream()));
  }

  private static boolean isFurniture(Element run, boolean inADialog, Screen screen) {
    Box viewport = screen.viewport();
    if (run.is(Trait.RECOGNISED)) {
      return inADialog
          ? run.text().matches("[^.?!:。？！]{1,20}")
              && !StepRiskClassifier.tellsOfSuccess(run.text())
              && !MessageTone.readsAsError(run.text())
          : run.box().bottom() < .08 * viewport.height() || run.box().y() > .92 * viewport.height();
    }
    boolean inARow = screen.lineage(run).anyMatch(e -> e.is(Trait.ROW));
    return screen
        .lineage(run)
        .anyMatch(
            e ->
                (e.role() == Role.TAB)
                    || ((e.role() == Role.BAR || e.hintsAt(BAR))
                        && (e.box().height() < viewport.height() / 5
                            || e.box().width() < .9 * viewport.width()))
                    || ((e.role() == Role.BUTTON
                            || e.hintsAt(BUTTON)
                            || (inADialog && e.isClickable()))
                        && TextPassage.in(screen.runsIn(e)).size() == 1
                        && (!inARow || inADialog || e.box().width() < viewport.width() / 2)));
  }

  /** A label that two controls have names neither. */
  private static List<TextSnapshot.InputValue> values(
      ScreenIndex screenIndex, OverlayStacking stacking) {
    List<TextSnapshot.InputValue> all =
        screenIndex.inputs().all().stream()
            .filter(
                input ->
                    !input.label().isEmpty()
                        && !input.control().is(Trait.PASSWORD)
                        && !input.control().is(Trait.MASKED)
                        && screenIndex.actionability().isActionable(input.control())
                        && stacking.isInFront(input.control()))
            .map(
                input ->
                    new TextSnapshot.InputValue(
                        input.label(),
                        input.noun().isToggle()
                            ? (new ElementStateReader(screenIndex).isSelected(input.control())
                                    == Truth.TRUE
                                ? "on"
                                : "off")
                            : new DisplayedValueReader(screenIndex).of(input.control()).text()))
            .toList();
    Map<String, Long> counts =
        all.stream()
            .collect(Collectors.groupingBy(TextSnapshot.InputValue::label, Collectors.counting()));
    return all.stream().filter(held -> counts.getOrDefault(held.label(), 0L) == 1).toList();
  }

  private static List<String> texts(Stream<Element> runs) {
    return TextPassage.in(runs.toList()).stream().map(TextPassage::text).toList();
  }
}
