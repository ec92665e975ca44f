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

/** Finds what an edge cuts through, where scrolling down would not mend it. */
record ClippingDetector(Frame frame) {
  /** These move their content by script, so their edges cut it on purpose. */
  private static final Pattern SLIDES =
      Pattern.compile("\\b(swipe\\w*|carousel|marquee|scroll\\w*|picker|slides?|ticker)\\b");

  List<LayoutDefect> cutOff(List<Element> inView) {
    Screen screen = frame.screen();
    List<LayoutDefect> defects = new ArrayList<>();
    for (TextPassage passage : TextPassage.in(screen.subtree(screen.elements().get(0)))) {
      cutOff(passage).ifPresent(defects::add);
    }
    Set<Element> judged = new HashSet<>(inView);
    defects.removeIf(defect -> !judged.contains(defect.element()));
    for (Element control : inView) {
      if (control.role().isControl()
          && control.is(Trait.CROPPED)
          && !control.is(Trait.TRANSPARENT)
          && !control.is(Trait.COVERED)
          && (control.is(Trait.PAINTED) || control.is(Trait.ENCLOSED))
          && !crossesTheFold(control)
          && defects.stream().noneMatch(defect -> screen.holds(control, defect.element()))) {
        defects.add(
            new LayoutDefect(
                false,
                control,
                control.box(),
                "the edge of %s is cut off".formatted(Words.quote(screen.labelOf(control)))));
      }
    }
    return defects;
  }

  private Optional<LayoutDefect> cutOff(TextPassage passage) {
    Screen screen = frame.screen();
    List<Element> shown =
        passage.runs().stream()
            .filter(run -> run.box().within(screen.viewport()).area() > 0 && !run.is(Trait.COVERED))
            .toList();
    if (shown.isEmpty()) {
      return Optional.empty();
    }
    Element first = shown.get(0);
    boolean clipped =
        passage.runs().stream().anyMatch(run -> run.is(Trait.CLIPPED) && !crossesTheFold(run));
    boolean inAField = screen.lineage(first).limit(2).anyMatch(e -> e.role() == Role.FIELD);
    boolean cramped = first.is(Trait.CRAMPED) || (first.is(Trait.OVERFLOWING) && !inAField);
    boolean sideways = passage.runs().stream().anyMatch(this::isScrolledAside);
    // Letters that a clip path or a mask removes leave a gap that the tree knows nothing of.
    boolean gappy =
        shown.stream()
            .anyMatch(
                run ->
                    run.cover().isEmpty()
                        && !run.lines().isEmpty()
                        && frame.isSteady(run)
                        && frame.hasMarks(run.box()) == Truth.TRUE
                        && (frame.canRead(List.of(run)) == Truth.UNKNOWN
                            || hasMissingGlyphs(frame, run)));
    if (!clipped && !cramped && !sideways && !gappy) {
      return Optional.empty();
    }
    boolean certain =
        (clipped || cramped) && screen.lineage(first).limit(5).noneMatch(e -> e.hintsAt(SLIDES));
    return Optional.of(
        new LayoutDefect(
            certain,
            first,
            Box.around(shown.stream().map(Element::box).toList()),
            Words.quote(passage.text()) + " is cut off"));
  }

  /**
   * Whether a part of its letters is missing from the picture, though the tree has them in the
   * clear.
   */
  static boolean hasMissingGlyphs(Frame frame, Element run) {
    Screen screen = frame.screen();
    return run.role() == Role.TEXT
        && screen.isInView(run)
        && !run.is(Trait.CLIPPED)
        && run.cover().isEmpty()
        && run.text().codePoints().filter(Character::isLetterOrDigit).count() >= 2
        && frame.hasMarks(run.box()) == Truth.TRUE
        && screen.lineage(run).noneMatch(e -> e.is(Trait.PHOTO))
        && !run.lines().stream()
            .filter(line -> line.width() > line.height())
            .allMatch(frame::isWhole);
  }

  List<LayoutDefect> tooWide(List<Element> inView) {
    Screen screen = frame.screen();
    Element page = screen.elements().get(0);
    if (inView.stream().noneMatch(e -> e.is(Trait.TOO_WIDE)) && !page.is(Trait.TOO_WIDE)) {
      return List.of();
    }
    double edge = Math.min(screen.viewport().width(), page.box().right()) + 2;
    List<Element> beyond =
        screen.outermost(
            inView.stream()
                .filter(e -> e.box().right() > edge)
                .filter(
                    e ->
                        e.role() == Role.TEXT
                            || e.role() == Role.IMAGE
                            || e.is(Trait.PAINTED)
                            || e.is(Trait.ENCLOSED))
                .toList());
    String seen = "the page is wider than the screen, and scrolls sideways";
    return beyond.isEmpty()
        ? List.of(new LayoutDefect(false, page, screen.viewport().grown(-6), seen))
        : beyond.stream().map(e -> new LayoutDefect(true, e, e.box(), seen)).toList();
  }

  /** A page that is locked in place, as behind a sheet, is still only longer than the screen. */
  private boolean crossesTheFold(Element element) {
    Box viewport = frame.screen().viewport();
    return (element.box().bottom() > viewport.height() || element.box().y() < 0)
        && frame.screen().lineage(element).noneMatch(e -> e.is(Trait.PINNED));
  }

  /** Beyond the side of a box that scrolls, on a line of which some shows. */
  private boolean isScrolledAside(Element run) {
    Screen screen = frame.screen();
    return run.is(Trait.SCROLLED_AWAY)
        && screen
            .lineage(run)
            .skip(1)
            .filter(box -> !box.is(Trait.SCROLLED_AWAY) || box.parent() < 0)
            .limit(1)
            .anyMatch(
                box ->
                    run.box().right() > Math.min(box.box().right(), screen.viewport().width()) + 2
                        || run.box().x() < box.box().x() - 2);
  }
}
