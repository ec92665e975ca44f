package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Overlay;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.DimmedBackdropDetector;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/**
 * Tells the present page from the overlays on it, and from earlier screens under it. It is stricter
 * than {@link Actionability}: to compare two platforms' texts, each text must belong to one page or
 * overlay, even out of view.
 */
@API(status = INTERNAL)
public final class OverlayStacking {
  private final Screen screen;
  private final List<Overlay> floating;

  /** On a screen with no tree, the area that a backdrop leaves bright. */
  private final Optional<Box> undimmed;

  private final List<Element> earlierScreens;
  private final List<Element> modals;

  public OverlayStacking(ScreenIndex index, Screenshot screenshot) {
    this.screen = index.screen();
    this.floating = index.overlays();
    this.undimmed =
        screen.isMostlyCanvas() ? DimmedBackdropDetector.overlayIn(screenshot) : Optional.empty();
    this.earlierScreens = screen.outermost(screen.elements(), this::isAnEarlierScreen);
    List<Element> dialogs = index.dialogs().surfaces();
    Predicate<Element> isPartOfADialog =
        piece -> dialogs.stream().anyMatch(dialog -> isAPieceOf(dialog, piece));
    this.modals =
        floating.stream()
            .filter(overlay -> overlay.kind() != Overlay.Kind.TOAST)
            .map(Overlay::surface)
            .filter(dialogs.isEmpty() ? this::blocksThePage : isPartOfADialog)
            .toList();
  }

  public boolean isOfAnEarlierScreen(Element element) {
    return earlierScreens.stream().anyMatch(page -> screen.holds(page, element))
        || (element.isText() && isUnderALaterScreen(element));
  }

  /** Whether the element is in a dialog, or in a drawer or menu that is as modal as a dialog. */
  public boolean isInAnOverlay(Element element) {
    return undimmed.filter(surface -> element.box().shareIn(surface) > .7).isPresent()
        || modals.stream().anyMatch(modal -> screen.holds(modal, element));
  }

  public boolean isInFront(Element element) {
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
    return runs.stream().allMatch(run -> run.isAny(Trait.COVERED, Trait.CLIPPED))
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
    List<Element> runs = screen.where(e -> e.isText() && isShown(e) && !isOfAnEarlierScreen(e));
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
