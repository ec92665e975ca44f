package dev.cukesight.judge.audit;

import dev.cukesight.find.OverlayFinder;
import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the controls and texts that something covers, other than by design. */
final class CoveredElementDetector {
  private static final Pattern BAR =
      Pattern.compile(
          "\\b(nav|navbar|tabbar|toolbar|tab bar|app bar|appbar|navigation|header|footer|sticky|affix)\\b");

  private final Frame frame;
  private final Screen screen;
  private final OverlayFinder overlays;
  private final Map<String, Element> byId = new HashMap<>();

  CoveredElementDetector(Frame frame, OverlayFinder overlays) {
    this.frame = frame;
    this.screen = frame.screen();
    this.overlays = overlays;
    screen.elements().forEach(element -> byId.putIfAbsent(element.id(), element));
  }

  List<LayoutDefect> among(List<Element> inView) {
    List<Element> veils =
        inView.stream()
            .filter(e -> e.is(Trait.TRANSLUCENT) && e.isAny(Trait.LIFTED, Trait.PINNED))
            .toList();
    Deque<LayoutDefect> defects = new ArrayDeque<>();
    for (Element element : inView) {
      boolean matters =
          element.isText()
              ? !element.is(Trait.CLIPPED)
              : element.isControl() && !element.is(Trait.TRANSPARENT);
      LayoutDefect last = defects.peekLast();
      boolean isReported = last != null && last.certain() && screen.holds(last.element(), element);
      Truth covered = matters && !isReported ? isCovered(element, veils) : Truth.FALSE;
      if (covered != Truth.FALSE) {
        String label = element.isText() ? element.text() : screen.labelOf(element);
        String name = label.isEmpty() ? "a " + element.role().word() : Words.quote(label);
        defects.add(LayoutDefect.of(covered == Truth.TRUE, element, name + " is covered"));
      }
    }
    return List.copyOf(defects);
  }

  private Truth isCovered(Element element, List<Element> veils) {
    Element cover = byId.get(element.cover());
    if (cover == null) {
      return Truth.fromBounds(
          false,
          veils.stream().anyMatch(veil -> dims(veil, element))
              || ClippingDetector.hasMissingGlyphs(frame, element));
    }
    List<Element> coverBoxes =
        screen.lineage(cover).takeWhile(box -> !screen.holds(box, element)).toList();
    if (coverBoxes.stream().anyMatch(box -> isALaterScreen(box) || isABarOnAScrollingPage(box))
        || isAnOrnamentOf(element, cover)) {
      return Truth.FALSE;
    }
    Box shared = element.box().within(cover.box());
    boolean plainly =
        element.is(Trait.COVERED)
            || (shared.width() >= 8 && shared.area() >= .12 * element.box().area());
    boolean byDesign =
        overlays.coversByDesign(cover) && coverBoxes.stream().anyMatch(overlays::isASurface);
    return Truth.fromBounds(plainly && !byDesign && !cover.is(Trait.PHOTO), true);
  }

  /** Such as a badge on an icon button, or a button that is set into a field. */
  private boolean isAnOrnamentOf(Element control, Element cover) {
    return !control.isText()
        && !control.is(Trait.COVERED)
        && (cover.box().height() <= 24 || cover.box().shareIn(control.box()) > .9)
        && screen.isInside(
            control,
            3,
            e -> screen.holds(e, cover) && e.box().height() <= control.box().height() + 24);
  }

  private boolean isALaterScreen(Element box) {
    return box.is(Trait.PAINTED) && screen.viewport().shareIn(box.box()) >= .85;
  }

  private boolean isABarOnAScrollingPage(Element box) {
    Box viewport = screen.viewport();
    return screen.has(Trait.SCROLLED_AWAY)
        && (box.role() == Role.BAR || box.hintsAt(BAR))
        && box.box().width() >= viewport.width() * .6
        && box.box().height() <= viewport.height() / 4
        && (box.box().y() <= viewport.height() / 6 || box.box().bottom() >= viewport.height() - 1);
  }

  private boolean dims(Element veil, Element element) {
    return element.is(Trait.BLOCKED)
        && !screen.holds(veil, element)
        && element.box().shareIn(veil.box()) > .3
        && !screen.isInside(element, 4, e -> e.index() == veil.parent() && e.isClickable());
  }
}
