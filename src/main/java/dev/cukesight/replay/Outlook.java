package dev.cukesight.replay;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.View;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Scrim;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a device, with what replay needs to know of it, each worked out when first needed.
 */
final class Outlook {
  private static final int MOST_CONTEXT = 6;

  private final View view;
  private final ScreenIndex screenIndex;
  private @Nullable Stacking stacking;
  private @Nullable Snapshot snapshot;
  private @Nullable List<Touchable> touchables;
  private @Nullable List<Touchable> drawnIcons;

  Outlook(View view) {
    this.view = view;
    this.screenIndex = new ScreenIndex(view.now());
  }

  Screen screen() {
    return screenIndex.screen();
  }

  ScreenIndex screenIndex() {
    return screenIndex;
  }

  Picture picture() {
    return view.now().picture();
  }

  /** Whether all that is known of it comes from the pixels. */
  boolean isDrawn() {
    return screen().isMostlyCanvas();
  }

  Stacking stacking() {
    stacking =
        stacking == null
            ? new Stacking(screenIndex, isDrawn() ? Scrim.surfaceIn(picture()) : Optional.empty())
            : stacking;
    return stacking;
  }

  /** By a dialog or an open menu. */
  boolean isOverlaid() {
    return !snapshot().dialog().isEmpty() || !screenIndex.popups().openMenus().isEmpty();
  }

  Snapshot snapshot() {
    snapshot =
        snapshot == null
            ? Snapshots.of(screenIndex, stacking(), view.glimpses(), view.alerts())
            : snapshot;
    return snapshot;
  }

  List<Touchable> touchables() {
    touchables =
        touchables == null ? new Touchables(view.now(), screenIndex, stacking()).all() : touchables;
    return touchables;
  }

  Touchable at(Element element) {
    return new Touchables(view.now(), screenIndex, stacking()).at(element, touchables());
  }

  boolean isInView(Touchable touchable) {
    return screen().isInView(touchable.element());
  }

  /** The controls, each once, those in view first. */
  List<Touchable> controls() {
    Set<Element> holders = new HashSet<>();
    return touchables().stream()
        .filter(
            each -> !each.isPlain() && !(each.isInTheTree() && screen().isDisabled(each.element())))
        .filter(
            each ->
                (each.isAnInput()
                        || !each.isInTheTree()
                        || screenIndex
                            .inputs()
                            .at(each.element())
                            .filter(input -> Touchables.isAPartOf(input, each.element(), screen()))
                            .isEmpty())
                    && holders.add(each.holder()))
        .sorted(Comparator.comparing(each -> !isInView(each)))
        .toList();
  }

  /** The icons of known kinds that only the pixels tell of. */
  List<Touchable> drawnIcons() {
    drawnIcons = drawnIcons == null ? new Canvases(this).icons() : drawnIcons;
    return drawnIcons;
  }

  Stream<Touchable> controlsAndDrawnIcons() {
    return Stream.concat(controls().stream(), drawnIcons().stream());
  }

  /** Whether the screen in front is the recorded one, as far as their words tell. */
  boolean resembles(Snapshot recorded) {
    Snapshot now = snapshot();
    List<String> telling = recorded.telling();
    List<String> wanted =
        now.whole() ? telling : Texts.of(recorded.outOfView()).exactlyLacks(telling);
    List<String> own = now.telling();
    return Texts.against(recorded.all(), now.front(), isDrawn()).hasMost(wanted)
        || (own.size() > 1 && Texts.against(now.all(), recorded.front(), isDrawn()).hasMost(own));
  }

  /** Whether the page is the recorded one, whatever lies over either. */
  boolean standsOn(Snapshot recorded) {
    List<String> theirs = recorded.body();
    List<String> wanted = theirs.isEmpty() ? recorded.page() : theirs;
    return Texts.against(recorded.all(), snapshot().page(), isDrawn())
        .hasMost(snapshot().whole() ? wanted : Texts.of(recorded.outOfView()).exactlyLacks(wanted));
  }

  /** Those with its role and meaning, itself included. */
  List<Touchable> twinsOf(Touchable touchable) {
    return touchables().stream().filter(touchable::isATwinOf).toList();
  }

  String markupOf(Touchable touchable) {
    return touchable.isDrawn()
        ? ""
        : StringUtils.left(
            StringUtils.normalizeSpace(
                screen().subtree(touchable.holder()).stream()
                    .limit(4)
                    .map(Element::hints)
                    .collect(joining(" "))),
            Control.LONGEST_WORDS);
  }

  /** The other texts of its row or card. */
  List<String> contextOf(Touchable touchable, List<Touchable> twins) {
    Screen screen = screen();
    List<Element> around = List.of();
    if (touchable.isDrawn()) {
      Box box = touchable.box();
      around =
          screen.elements().stream()
              .filter(
                  e ->
                      e.role() == Role.TEXT
                          && Math.abs(e.box().centreY() - box.centreY()) < 32
                          && e.box().shareIn(box) < .5)
              .toList();
    } else {
      for (Element outer : screen.lineage(touchable.element()).skip(1).toList()) {
        if (twins.stream()
                .anyMatch(twin -> !twin.equals(touchable) && screen.holds(outer, twin.element()))
            || (outer.box().height() > screen.viewport().height() * .6 && twins.size() < 2)) {
          break;
        }
        around = screen.runsIn(outer);
        if ((outer.is(Trait.ROW) || outer.role() == Role.SECTION)
            && twins.size() < 2
            && around.stream()
                .anyMatch(
                    run ->
                        Words.hasLetters(run.text()) && !screen.holds(touchable.holder(), run))) {
          break;
        }
      }
    }
    return Passage.in(around).stream()
        .map(passage -> StringUtils.left(passage.text(), Control.LONGEST_WORDS))
        .filter(text -> !Words.label(text).equals(Words.label(touchable.label())))
        .distinct()
        .limit(MOST_CONTEXT)
        .toList();
  }
}
