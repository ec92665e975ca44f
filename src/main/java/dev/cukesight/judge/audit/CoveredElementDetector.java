package dev.cukesight.judge.audit;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Overlay;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the controls and texts that something lies over, other than what is meant to. */
final class CoveredElementDetector {
  private static final Pattern BAR =
      Pattern.compile(
          "\\b(nav|navbar|tabbar|toolbar|tab bar|app bar|appbar|navigation|header|footer|sticky|affix)\\b");
  private static final Pattern POPS_UP =
      Pattern.compile("\\b(tooltip|popover|popper|dropdown|menu|fab)\\b");

  private final Frame frame;
  private final Screen screen;
  private final Map<String, Element> byId = new HashMap<>();
  private final boolean scrolls;

  CoveredElementDetector(Frame frame) {
    this.frame = frame;
    this.screen = frame.screen();
    screen.elements().forEach(element -> byId.putIfAbsent(element.id(), element));
    this.scrolls = screen.elements().stream().anyMatch(e -> e.is(Trait.SCROLLED_AWAY));
  }

  List<LayoutDefect> among(List<Element> inView) {
    List<Element> veils =
        inView.stream()
            .filter(e -> e.is(Trait.TRANSLUCENT) && (e.is(Trait.LIFTED) || e.is(Trait.PINNED)))
            .toList();
    List<LayoutDefect> defects = new ArrayList<>();
    for (Element element : inView) {
      boolean matters =
          (element.role() == Role.TEXT && !element.is(Trait.CLIPPED))
              || (element.role().isControl() && !element.is(Trait.TRANSPARENT));
      boolean known =
          !defects.isEmpty()
              && defects.get(defects.size() - 1).certain()
              && screen.holds(defects.get(defects.size() - 1).element(), element);
      if (matters && !known) {
        Truth covered =
            Optional.ofNullable(byId.get(element.cover()))
                .map(cover -> isAFault(element, cover))
                .orElseGet(
                    () ->
                        Truth.fromBounds(
                            false,
                            isVeiled(element, veils)
                                || ClippingDetector.hasMissingGlyphs(frame, element)));
        if (covered != Truth.FALSE) {
          String label = element.role() == Role.TEXT ? element.text() : screen.labelOf(element);
          defects.add(
              new LayoutDefect(
                  covered == Truth.TRUE,
                  element,
                  element.box(),
                  (label.isEmpty() ? "a " + element.role().word() : Words.quote(label))
                      + " is covered"));
        }
      }
    }
    return defects;
  }

  /** Whether an element is part of a toast, a menu or the like, which lie over others by design. */
  static boolean isInAnOverlay(Frame frame, Element element) {
    Screen screen = frame.screen();
    return frame.overlays().stream()
        .filter(overlay -> screen.holds(overlay.surface(), element))
        .anyMatch(
            overlay ->
                overlay.kind() == Overlay.Kind.TOAST
                    || overlay.kind() == Overlay.Kind.DIALOG
                    || POPS_UP.matcher(overlay.hints()).find());
  }

  private Truth isAFault(Element element, Element cover) {
    List<Element> apart =
        screen.lineage(cover).takeWhile(box -> !screen.holds(box, element)).toList();
    boolean laterScreen =
        apart.stream()
            .anyMatch(box -> box.is(Trait.PAINTED) && screen.viewport().shareIn(box.box()) >= .85);
    boolean scrolledUnderABar = scrolls && apart.stream().anyMatch(this::isABar);
    // A badge on an icon button, or a button set into a field.
    boolean ornament =
        element.role() != Role.TEXT
            && !element.is(Trait.COVERED)
            && screen
                .lineage(element)
                .limit(3)
                .anyMatch(
                    box ->
                        screen.holds(box, cover)
                            && box.box().height() <= element.box().height() + 24)
            && (cover.box().height() <= 24 || cover.box().shareIn(element.box()) > .9);
    if (laterScreen || scrolledUnderABar || ornament) {
      return Truth.FALSE;
    }
    Box shared = element.box().within(cover.box());
    boolean plainly =
        element.is(Trait.COVERED)
            || (shared.width() >= 8 && shared.area() >= .12 * element.box().area());
    boolean passing =
        isInAnOverlay(frame, cover)
            && apart.stream()
                .anyMatch(
                    box ->
                        frame.overlays().stream()
                            .anyMatch(overlay -> overlay.surface().equals(box)));
    return Truth.fromBounds(plainly && !passing && !cover.is(Trait.PHOTO), true);
  }

  private boolean isABar(Element box) {
    Box viewport = screen.viewport();
    return (box.role() == Role.BAR || box.hintsAt(BAR))
        && box.box().width() >= viewport.width() * .6
        && box.box().height() <= viewport.height() / 4
        && (box.box().y() <= viewport.height() / 6 || box.box().bottom() >= viewport.height() - 1);
  }

  private boolean isVeiled(Element element, List<Element> veils) {
    return element.is(Trait.BLOCKED)
        && veils.stream()
            .anyMatch(
                veil ->
                    !screen.holds(veil, element)
                        && element.box().shareIn(veil.box()) > .3
                        && veil.box().area() > 0
                        && screen
                            .lineage(element)
                            .limit(4)
                            .noneMatch(e -> e.index() == veil.parent() && e.isClickable()));
  }
}
