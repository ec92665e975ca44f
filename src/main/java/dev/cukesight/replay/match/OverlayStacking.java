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
import java.util.Optional;

/**
 * Tells the present page from the overlays on it, and from earlier screens under it. It is stricter
 * than {@link dev.cukesight.find.Actionability}: to compare two platforms' texts, each text must
 * belong to one page or overlay, even out of view.
 */
final class OverlayStacking {
  private final Screen screen;
  private final List<Overlay> floating;
  private final Optional<Box> undimmed;
  private final List<Element> earlierScreens;
  private final List<Element> modals;

  /**
   * @param undimmed on a screen with no tree, the area that a backdrop leaves bright
   */
  OverlayStacking(ScreenIndex index, Optional<Box> undimmed) {
    this.screen = index.screen();
    this.floating = index.overlays();
    this.undimmed = undimmed;
    this.earlierScreens =
        screen.outermost(screen.elements().stream().filter(this::isAnEarlierScreen).toList());
    List<Overlay> dialogs = OverlayDetector.dialogsAmong(floating, screen);
    this.modals =
        floating.stream()
            .filter(overlay -> overlay.kind() != Overlay.Kind.TOAST)
            .map(Overlay::surface)
            .filter(
                surface ->
                    dialogs.isEmpty()
                        ? blocksThePage(surface)
                        : dialogs.stream()
                            .anyMatch(dialog -> isAPieceOf(dialog.surface(), surface)))
            .toList();
  }

  boolean isOfAnEarlierScreen(Element element) {
    return earlierScreens.stream().anyMatch(page -> screen.holds(page, element))
        || (element.role() == Role.TEXT && isUnderALaterScreen(element));
  }

  /** In a dialog, or in a drawer or menu that is as modal as a dialog. */
  boolean isInAnOverlay(Element element) {
    return undimmed.filter(surface -> element.box().shareIn(surface) > .7).isPresent()
        || modals.stream().anyMatch(modal -> screen.holds(modal, element));
  }

  boolean isInFront(Element element) {
    if (undimmed.isPresent()) {
      return isInAnOverlay(element);
    }
    return !isOfAnEarlierScreen(element)
        && (modals.isEmpty()
            || isInAnOverlay(element)
            || (isShown(element) && !element.is(Trait.BLOCKED)));
  }

  private boolean isShown(Element element) {
    return screen.isInView(element) && !element.is(Trait.SCROLLED_AWAY);
  }

  /**
   * An app may keep a screen under the present one, with parts that are out of view and so not
   * covered.
   */
  private boolean isAnEarlierScreen(Element page) {
    if (screen.viewport().shareIn(page.box()) <= .4) {
      return false;
    }
    List<Element> runs = screen.runsIn(page).stream().filter(screen::isInView).toList();
    return runs.stream().allMatch(run -> run.is(Trait.COVERED) || run.is(Trait.CLIPPED))
        && runs.stream().anyMatch(this::isUnderALaterScreen);
  }

  /** A text that only an overlay covers is still on the present page. */
  private boolean isUnderALaterScreen(Element run) {
    return run.is(Trait.COVERED)
        && floating.stream()
            .filter(over -> over.kind() == Overlay.Kind.DIALOG || !isPageSized(over.surface()))
            .map(Overlay::surface)
            .noneMatch(over -> run.box().shareIn(over.box()) > 0 && !screen.holds(over, run));
  }

  /** A dialog's message and its buttons may be drawn as two boxes. */
  private boolean isAPieceOf(Element dialog, Element piece) {
    return dialog.equals(piece)
        || (dialog.parent() == piece.parent()
            && screen.runsIn(piece).stream().noneMatch(run -> run.is(Trait.BLOCKED))
            && piece.box().grown(16).shareIn(dialog.box()) > 0);
  }

  private boolean blocksThePage(Element surface) {
    if (isPageWide(surface)) {
      return false;
    }
    List<Element> runs =
        screen.elements().stream()
            .filter(e -> e.role() == Role.TEXT && isShown(e) && !isOfAnEarlierScreen(e))
            .toList();
    List<Element> outside = runs.stream().filter(run -> !screen.holds(surface, run)).toList();
    return runs.stream().anyMatch(run -> screen.holds(surface, run) && !run.is(Trait.BLOCKED))
        && !outside.isEmpty()
        && outside.stream().allMatch(run -> run.is(Trait.BLOCKED));
  }

  private boolean isPageWide(Element surface) {
    return surface.box().width() > .95 * screen.viewport().width();
  }

  private boolean isPageSized(Element surface) {
    return isPageWide(surface) && surface.box().height() > .6 * screen.viewport().height();
  }
}
