package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.OpenDialogs;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/** Tells which elements a person could act on, and which a person could see. */
@API(status = INTERNAL)
public final class Actionability {
  private final Screen screen;
  private final OverlayFinder overlays;
  private final OpenDialogs dialogs;
  private final boolean underModal;

  Actionability(ScreenIndex index) {
    this.screen = index.screen();
    this.overlays = index.overlayFinder();
    this.dialogs = index.dialogs();
    List<Element> behind = index.runsInView().filter(run -> !dialogs.contain(run)).toList();
    this.underModal =
        dialogs.any()
            && 2 * behind.stream().filter(e -> e.is(Trait.BLOCKED)).count() >= behind.size();
  }

  public List<Element> actionableAmong(List<Element> candidates) {
    List<Element> free = candidates.stream().filter(this::isFree).toList();
    // A control under another candidate belongs to an earlier screen.
    Predicate<Element> isUnderAnother =
        e -> e.is(Trait.BLOCKED) && free.stream().anyMatch(top -> e.box().shareIn(top.box()) > .5);
    return candidates.stream().filter(this::isActionable).filter(isUnderAnother.negate()).toList();
  }

  List<Element> actionableOrElseVisible(List<Element> candidates) {
    List<Element> actionable = actionableAmong(candidates);
    return actionable.isEmpty() ? candidates.stream().filter(this::isVisible).toList() : actionable;
  }

  /** False for an element behind a dialog or under a later screen. */
  public boolean isActionable(Element element) {
    if (dialogs.contain(element)) {
      return true;
    }
    // Waiting or scrolling clears a toast or a bar, so an element under one is still a candidate.
    return underModal
        ? isFree(element)
        : !element.is(Trait.BLOCKED) || overlays.overlapsAnOverlay(element);
  }

  /** Whether an element is in view, with nothing over it that would take a click. */
  public boolean isFree(Element element) {
    return screen.isInView(element) && !element.is(Trait.BLOCKED);
  }

  /** The part of an element that neither the viewport nor a scrolling box around it cuts off. */
  public Box partInView(Element element) {
    Box viewport = screen.viewport();
    Box part = element.box().within(viewport);
    if (!element.is(Trait.SCROLLED_AWAY)) {
      return part;
    }
    // The tree does not say which box scrolls. The page's own boxes may be shorter than the page.
    Predicate<Box> isThePage =
        box -> box.width() > .9 * viewport.width() && box.height() > .99 * viewport.height();
    return screen
        .lineage(element)
        .map(Element::box)
        .filter(box -> box.area() > 0 && !isThePage.test(box))
        .reduce(part, Box::within);
  }

  /** An element dimmed behind a dialog is visible. An element under a later screen is not. */
  public boolean isVisible(Element element) {
    List<Element> runs =
        screen.subtree(element).stream()
            .filter(e -> e.isText() && screen.isInView(e))
            .limit(30)
            .toList();
    return runs.isEmpty()
        ? !isHidden(element) || element.role() == Role.TOGGLE || !element.is(Trait.BLOCKED)
        : !runs.stream().allMatch(this::isHidden);
  }

  private boolean isHidden(Element element) {
    return element.is(Trait.CLIPPED)
        || (element.is(Trait.COVERED) && !overlays.overlapsAnOverlay(element));
  }
}
