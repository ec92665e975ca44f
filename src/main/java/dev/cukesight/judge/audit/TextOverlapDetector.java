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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds text that is printed over other text, or over a picture or control that is not its own. */
record TextOverlapDetector(Frame frame, OverlayFinder overlays) {
  /** A line's box is taller than its letters by about this share, above and below. */
  private static final double LEADING = .2;

  private record Line(Element run, Box letters) {}

  List<LayoutDefect> among(List<Element> inView) {
    Screen screen = frame.screen();
    List<Line> lines =
        inView.stream()
            .filter(e -> e.role() == Role.TEXT && screen.isInView(e) && !e.is(Trait.CLIPPED))
            .filter(run -> !run.is(Trait.COVERED) && Words.hasLettersOrDigits(run.text()))
            .flatMap(run -> run.lines().stream().map(line -> new Line(run, lettersOf(line))))
            .sorted(Comparator.comparingDouble(line -> line.letters().y()))
            .toList();
    List<LayoutDefect> defects = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Line upper = lines.get(i);
      for (int j = i + 1;
          j < lines.size() && lines.get(j).letters().y() < upper.letters().bottom();
          j++) {
        overlap(upper, lines.get(j)).ifPresent(defects::add);
      }
    }
    List<Element> boxes =
        inView.stream()
            .filter(e -> e.isControl() && e.isBoxed())
            .filter(e -> !e.isAny(Trait.TRANSPARENT, Trait.COVERED, Trait.SCROLLED_AWAY))
            .toList();
    lines.forEach(line -> intrusion(line, boxes).ifPresent(defects::add));
    return defects;
  }

  private Optional<LayoutDefect> overlap(Line one, Line other) {
    Box shared = one.letters().within(other.letters());
    // The same words twice in one place are a shadow, or a highlight drawn over them.
    boolean doubled =
        !one.run().equals(other.run())
            && one.run().text().equals(other.run().text())
            && one.letters().shareIn(other.letters()) > .85;
    if (shared.width() < 3
        || shared.height() < 1.5
        || doubled
        || isShielded(one.run(), other.run(), shared)
        || isShielded(other.run(), one.run(), shared)
        || frame.hasMarks(shared.grown(1)) == Truth.FALSE) {
      return Optional.empty();
    }
    // The box of a slanted line is mostly empty.
    boolean level =
        Stream.of(one, other)
            .allMatch(line -> line.letters().height() <= 1.3 * line.run().fontSize());
    boolean lasting =
        Stream.of(one.run(), other.run())
            .allMatch(run -> frame.isSteady(run) && !overlays.coversByDesign(run));
    boolean certain = level && lasting && shared.width() >= 5 && shared.height() >= 3;
    Box box = Box.around(List.of(one.letters(), other.letters()));
    String seen = Words.quote(one.run().text()) + " overlaps " + Words.quote(other.run().text());
    return Optional.of(new LayoutDefect(certain, one.run(), box, seen));
  }

  /** Finds text that runs over the side of a control. Text inside a control may be its label. */
  private Optional<LayoutDefect> intrusion(Line line, List<Element> controls) {
    Box letters = line.letters();
    return controls.stream()
        .filter(control -> !frame.screen().holds(control, line.run()))
        .filter(
            control -> {
              Box shared = letters.within(control.box());
              return shared.width() >= 4
                  && shared.width() < letters.width() - 4
                  && shared.height() >= letters.height() / 2
                  && !isShielded(line.run(), control, shared);
            })
        .findFirst()
        .map(control -> LayoutDefect.ofText(false, line.run(), "runs into a control"));
  }

  /** Whether a run has its own opaque background there, so that it covers and does not overlap. */
  private boolean isShielded(Element run, Element other, Box shared) {
    Screen screen = frame.screen();
    Predicate<Element> isOpaqueThere =
        e -> e.is(Trait.PAINTED) && !e.is(Trait.TRANSLUCENT) && shared.shareIn(e.box()) > .9;
    return !other.cover().isEmpty()
        && screen.isInside(run, isOpaqueThere.and(e -> !screen.holds(e, other)));
  }

  private static Box lettersOf(Box line) {
    return new Box(
        line.x(),
        line.y() + LEADING * line.height(),
        line.width(),
        (1 - 2 * LEADING) * line.height());
  }
}
