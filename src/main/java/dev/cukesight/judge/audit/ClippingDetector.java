package dev.cukesight.judge.audit;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the texts and controls that are cut off where scrolling down would not help. */
record ClippingDetector(Frame frame, Screen screen) {
  /** These containers move their content by script, so their edges cut it on purpose. */
  private static final Pattern SLIDES =
      Pattern.compile("\\b(swipe\\w*|carousel|marquee|scroll\\w*|picker|slides?|ticker)\\b");

  List<LayoutDefect> cutOff(List<Element> inView) {
    Set<Element> judged = new HashSet<>(inView);
    List<LayoutDefect> defects = new ArrayList<>();
    for (TextPassage passage : TextPassage.in(screen.subtree(screen.root()))) {
      cutOff(passage).filter(defect -> judged.contains(defect.element())).ifPresent(defects::add);
    }
    for (Element control : inView) {
      if (isACroppedControl(control)
          && defects.stream().noneMatch(defect -> screen.holds(control, defect.element()))) {
        String name = Words.quote(screen.labelOf(control));
        defects.add(LayoutDefect.of(false, control, "the edge of " + name + " is cut off"));
      }
    }
    return defects;
  }

  List<LayoutDefect> tooWide(List<Element> inView) {
    if (inView.stream().noneMatch(e -> e.is(Trait.TOO_WIDE)) && !screen.root().is(Trait.TOO_WIDE)) {
      return List.of();
    }
    double edge = Math.min(screen.viewport().width(), screen.root().box().right()) + 2;
    List<Element> beyond =
        screen.outermost(
            inView, e -> e.box().right() > edge && (e.isAny(Role.TEXT, Role.IMAGE) || e.isBoxed()));
    String seen = "the page is wider than the screen, and scrolls sideways";
    return beyond.isEmpty()
        ? List.of(LayoutDefect.ofPage(screen, seen))
        : beyond.stream().map(e -> LayoutDefect.of(true, e, seen)).toList();
  }

  /** Whether the screenshot lacks parts of letters that nothing in the tree covers. */
  static boolean hasMissingGlyphs(Frame frame, Element run) {
    return run.isText()
        && frame.screen().isInView(run)
        && !run.is(Trait.CLIPPED)
        && run.cover().isEmpty()
        && run.text().codePoints().filter(Character::isLetterOrDigit).count() >= 2
        && frame.hasMarks(run.box()) == Truth.TRUE
        && !frame.screen().isInside(run, Trait.PHOTO)
        && !run.lines().stream().filter(e -> e.width() > e.height()).allMatch(frame::isWhole);
  }

  private Optional<LayoutDefect> cutOff(TextPassage passage) {
    List<Element> shown =
        passage.runs().stream()
            .filter(run -> run.box().within(screen.viewport()).area() > 0 && !run.is(Trait.COVERED))
            .toList();
    if (shown.isEmpty()) {
      return Optional.empty();
    }
    Element first = shown.get(0);
    boolean inAField = screen.isInside(first, 2, e -> e.role() == Role.FIELD);
    boolean clipped =
        first.is(Trait.CRAMPED)
            || (first.is(Trait.OVERFLOWING) && !inAField)
            || passage.runs().stream().anyMatch(e -> e.is(Trait.CLIPPED) && !crossesTheFold(e));
    if (!clipped
        && passage.runs().stream().noneMatch(this::isScrolledAside)
        && shown.stream().noneMatch(this::hasAGap)) {
      return Optional.empty();
    }
    boolean certain = clipped && !screen.isInside(first, 5, e -> e.hintsAt(SLIDES));
    Box box = Box.around(shown.stream().map(Element::box).toList());
    return Optional.of(
        new LayoutDefect(certain, first, box, Words.quote(passage.text()) + " is cut off"));
  }

  /** Letters that a clip path or a mask removes leave a gap that the tree knows nothing of. */
  private boolean hasAGap(Element run) {
    return run.cover().isEmpty()
        && !run.lines().isEmpty()
        && frame.isSteady(run)
        && frame.hasMarks(run.box()) == Truth.TRUE
        && (frame.canRead(List.of(run)) == Truth.UNKNOWN || hasMissingGlyphs(frame, run));
  }

  private boolean isACroppedControl(Element element) {
    return element.isControl()
        && element.is(Trait.CROPPED)
        && element.isBoxed()
        && !element.isAny(Trait.TRANSPARENT, Trait.COVERED)
        && !crossesTheFold(element);
  }

  /** A page that is locked in place, as behind a sheet, is still only longer than the screen. */
  private boolean crossesTheFold(Element element) {
    return (element.box().bottom() > screen.viewport().height() || element.box().y() < 0)
        && !screen.isInside(element, Trait.PINNED);
  }

  /** Whether a text lies beyond the side of a box that scrolls. */
  private boolean isScrolledAside(Element run) {
    Box area = screen.closest(run, e -> !e.is(Trait.SCROLLED_AWAY)).orElse(screen.root()).box();
    double right = Math.min(area.right(), screen.viewport().width());
    return run.is(Trait.SCROLLED_AWAY)
        && (run.box().right() > right + 2 || run.box().x() < area.x() - 2);
  }
}
