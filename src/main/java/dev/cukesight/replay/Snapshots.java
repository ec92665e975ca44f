package dev.cukesight.replay;

import static java.util.Objects.requireNonNull;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.States;
import dev.cukesight.find.Values;
import dev.cukesight.observe.Layer;
import dev.cukesight.observe.View;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Tone;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes snapshots. */
final class Snapshots {

  private static final Pattern BAR =
      Pattern.compile("\\b(nav ?bar|tool ?bar|tab ?bar|app ?bar|action ?bar|drawer|sidebar)\\b");
  private static final Pattern BUTTON = Pattern.compile("\\b(btn|button)\\b");

  private Snapshots() {}

  /**
   * All that a person could scroll to, since screens differ in size, with the toasts and native
   * alerts that the last action brought up.
   */
  static Snapshot of(
      ScreenIndex screenIndex,
      Stacking stacking,
      List<View.Glimpse> glimpses,
      List<String> alerts) {
    Screen screen = screenIndex.screen();

    List<Layer> glimpsed =
        glimpses.stream()
            .map(View.Glimpse::layer)
            .filter(layer -> layer.kind() == Layer.Kind.TOAST)
            .toList();
    List<Element> toasts =
        Stream.concat(screenIndex.layers().stream(), glimpsed.stream())
            .filter(layer -> layer.kind() == Layer.Kind.TOAST)
            .flatMap(layer -> screen.byId(layer.surface().id()).stream())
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
    return new Snapshot(
        texts(runs.stream().filter(inADialog.negate())),
        texts(runs.stream().filter(inADialog)),
        Stream.concat(glimpsed.stream().map(Layer::text), alerts.stream()).toList(),
        furniture(runs, inADialog, screen),
        Texts.of(texts(runs.stream().filter(screen::isInView))).lacks(texts(runs.stream())),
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
    return Texts.of(body).lacks(texts(requireNonNull(parts.get(true)).stream()));
  }

  private static boolean isFurniture(Element run, boolean inADialog, Screen screen) {
    Box viewport = screen.viewport();
    if (run.is(Trait.RECOGNISED)) {
      return inADialog
          ? run.text().matches("[^.?!:。？！]{1,20}")
              && !Stakes.tellsOfSuccess(run.text())
              && !Tone.readsAsError(run.text())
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
                        && Passage.in(screen.runsIn(e)).size() == 1
                        && (!inARow || inADialog || e.box().width() < viewport.width() / 2)));
  }

  /** A label that two controls have names neither. */
  private static List<Snapshot.Held> values(ScreenIndex screenIndex, Stacking stacking) {
    List<Snapshot.Held> all =
        screenIndex.inputs().all().stream()
            .filter(
                input ->
                    !input.label().isEmpty()
                        && !input.control().is(Trait.PASSWORD)
                        && !input.control().is(Trait.MASKED)
                        && screenIndex.reach().includes(input.control())
                        && stacking.isInFront(input.control()))
            .map(
                input ->
                    new Snapshot.Held(
                        input.label(),
                        input.noun().isToggle()
                            ? (new States(screenIndex).isSelected(input.control()) == Truth.TRUE
                                ? "on"
                                : "off")
                            : new Values(screenIndex).of(input.control()).text()))
            .toList();
    Map<String, Long> counts =
        all.stream().collect(Collectors.groupingBy(Snapshot.Held::label, Collectors.counting()));
    return all.stream().filter(held -> counts.getOrDefault(held.label(), 0L) == 1).toList();
  }

  private static List<String> texts(Stream<Element> runs) {
    return Passage.in(runs.toList()).stream().map(Passage::text).toList();
  }
}
