package dev.cukesight.replay.match;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Tells what is on the present screen from what lies over it, and from earlier screens under it. It
 * is stricter than {@link dev.cukesight.find.Actionability}, which rules out only what cannot be
 * touched: as two platforms' texts are compared, each must belong to one page or overlay, even out
 * of view.
 */
final class OverlayStacking {
  private final ScreenIndex screenIndex;
  private final Screen screen;
  private final List<Element> earlier;
  private final List<Element> overlays;
  private final Optional<Box> lit;

  /**
   * @param lit on a screen with no tree, what a scrim leaves undimmed
   */
  OverlayStacking(ScreenIndex screenIndex, Optional<Box> lit) {
    this.lit = lit;
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
    this.earlier = earlierScreens();
    List<Element> dialogs =
        OverlayDetector.dialogsAmong(screenIndex.overlays(), screen).stream()
            .map(Overlay::surface)
            .toList();
    this.overlays =
        dialogs.isEmpty()
            ? screenIndex.overlays().stream()
                .filter(this::shutsOutThePage)
                .map(Overlay::surface)
                .toList()
            : withTheirOtherPieces(dialogs);
  }

  boolean isOfAnEarlierScreen(Element element) {
    return earlier.stream().anyMatch(page -> screen.holds(page, element))
        || (element.role() == Role.TEXT && isUnderALaterScreen(element));
  }

  /** In a dialog, or in a drawer or menu that is as modal as one. */
  boolean isInAnOverlay(Element element) {
    return lit.filter(surface -> element.box().shareIn(surface) > .7).isPresent()
        || overlays.stream().anyMatch(overlay -> screen.holds(overlay, element));
  }

  boolean isInFront(Element element) {
    if (lit.isPresent()) {
      return isInAnOverlay(element);
    }
    return !isOfAnEarlierScreen(element)
        && (overlays.isEmpty()
            || isInAnOverlay(element)
            || (screen.isInView(element)
                && !element.is(Trait.BLOCKED)
                && !element.is(Trait.SCROLLED_AWAY)));
  }

  /**
   * An app may keep them under the present one, with parts that are out of view and so not covered.
   */
  private List<Element> earlierScreens() {
    return screen.outermost(
        screen.elements().stream()
            .filter(e -> screen.viewport().shareIn(e.box()) > .4)
            .filter(
                page -> {
                  List<Element> inView =
                      screen.runsIn(page).stream().filter(screen::isInView).toList();
                  return inView.stream()
                          .allMatch(
                              run ->
                                  run.is(Trait.COVERED)
                                      || run.is(Trait.CLIPPED)
                                      || run.is(Trait.SCROLLED_AWAY))
                      && inView.stream().anyMatch(this::isUnderALaterScreen);
                })
            .toList());
  }

  /** What floats over a text leaves it on the page. */
  private boolean isUnderALaterScreen(Element run) {
    return run.is(Trait.COVERED)
        && screenIndex.overlays().stream()
            .noneMatch(
                over ->
                    run.box().shareIn(over.surface().box()) > 0
                        && !screen.holds(over.surface(), run)
                        && (over.kind() == Overlay.Kind.DIALOG
                            || !isAsWideAndTallAsAPage(over.surface())));
  }

  /** A dialog's message and its buttons may be drawn as two boxes. */
  private List<Element> withTheirOtherPieces(List<Element> dialogs) {
    return screenIndex.overlays().stream()
        .filter(layer -> layer.kind() != Overlay.Kind.TOAST)
        .map(Overlay::surface)
        .filter(
            piece ->
                dialogs.stream()
                    .anyMatch(
                        dialog ->
                            dialog.equals(piece)
                                || (dialog.parent() == piece.parent()
                                    && screen.runsIn(piece).stream()
                                        .noneMatch(run -> run.is(Trait.BLOCKED))
                                    && piece.box().grown(16).shareIn(dialog.box()) > 0)))
        .toList();
  }

  private boolean shutsOutThePage(Overlay layer) {
    Element surface = layer.surface();
    if (layer.kind() == Overlay.Kind.TOAST
        || surface.box().width() > .95 * screen.viewport().width()) {
      return false;
    }
    Map<Boolean, List<Element>> inside =
        screen.elements().stream()
            .filter(
                e ->
                    e.role() == Role.TEXT
                        && screen.isInView(e)
                        && !e.is(Trait.SCROLLED_AWAY)
                        && !isOfAnEarlierScreen(e))
            .collect(Collectors.partitioningBy(run -> screen.holds(surface, run)));
    List<Element> others = inside.getOrDefault(false, List.of());
    return inside.getOrDefault(true, List.of()).stream().anyMatch(run -> !run.is(Trait.BLOCKED))
        && !others.isEmpty()
        && others.stream().allMatch(run -> run.is(Trait.BLOCKED));
  }

  private boolean isAsWideAndTallAsAPage(Element surface) {
    return surface.box().width() > .95 * screen.viewport().width()
        && surface.box().height() > .6 * screen.viewport().height();
  }
}
