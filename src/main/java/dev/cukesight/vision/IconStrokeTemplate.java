package dev.cukesight.vision;

import dev.cukesight.screen.Box;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A sign as a pen would draw it, in a square from 0 to 1.
 *
 * @param flattest the most that its width may be of its height
 */
record IconStrokeTemplate(SimpleIcon sign, double steepest, double flattest, List<Line2D> lines) {
  static final List<IconStrokeTemplate> ALL = all();

  /** The most likeness of ink that falls into more or fewer pieces than the sign. */
  private static final double IN_PIECES = .9;

  private static List<IconStrokeTemplate> all() {
    List<IconStrokeTemplate> all = new ArrayList<>();
    for (double elbow : List.of(.28, .35, .41)) {
      for (double start : List.of(.38, .5, .62)) {
        all.add(of(SimpleIcon.TICK, .95, 1.65, 0, start, elbow, 1, elbow, 1, 1, 0));
      }
    }
    all.add(of(SimpleIcon.CROSS, .8, 1.25, 0, 0, 1, 1, 1, 0, 0, 1));
    all.add(of(SimpleIcon.PLUS, .8, 1.25, .5, 0, .5, 1, 0, .5, 1, .5));
    all.add(of(SimpleIcon.MENU, .95, 1.9, 0, 0, 1, 0, 0, .5, 1, .5, 0, 1, 1, 1));
    for (double radius : List.of(.35, .39, .43, .46)) {
      List<Line2D> lens =
          new ArrayList<>(List.of(new Line2D.Double(1.7 * radius, 1.7 * radius, 1, 1)));
      for (int part = 0; part < 16; part++) {
        double from = part * Math.PI / 8;
        double to = from + Math.PI / 8;
        lens.add(
            new Line2D.Double(
                radius * (1 + Math.cos(from)),
                radius * (1 + Math.sin(from)),
                radius * (1 + Math.cos(to)),
                radius * (1 + Math.sin(to))));
      }
      all.add(new IconStrokeTemplate(SimpleIcon.MAGNIFIER, .88, 1.14, lens));
    }
    List<IconStrokeTemplate> down =
        new ArrayList<>(List.of(of(SimpleIcon.DOWN, 1.35, 2.4, 0, 0, .5, 1, .5, 1, 1, 0)));
    Stream.of(.45, .55, .65)
        .forEach(
            barb ->
                down.add(
                    of(SimpleIcon.DOWN, .55, 1.12, .5, 0, .5, 1, 0, barb, .5, 1, 1, barb, .5, 1)));
    for (IconStrokeTemplate pointer : down) {
      all.addAll(
          List.of(
              pointer,
              pointer.turned(SimpleIcon.UP, false, true),
              pointer.turned(SimpleIcon.RIGHT, true, false),
              pointer.turned(SimpleIcon.LEFT, true, true)));
    }
    return List.copyOf(all);
  }

  /** Four numbers are one line. */
  private static IconStrokeTemplate of(
      SimpleIcon simpleIcon, double steepest, double flattest, double... ends) {
    return new IconStrokeTemplate(
        simpleIcon,
        steepest,
        flattest,
        IntStream.range(0, ends.length / 4)
            .<Line2D>mapToObj(
                at ->
                    new Line2D.Double(
                        ends[4 * at], ends[4 * at + 1], ends[4 * at + 2], ends[4 * at + 3]))
            .toList());
  }

  private IconStrokeTemplate turned(SimpleIcon other, boolean sideways, boolean reversed) {
    List<Line2D> turned = new ArrayList<>();
    for (Line2D line : lines) {
      double from = reversed ? 1 - line.getY1() : line.getY1();
      double to = reversed ? 1 - line.getY2() : line.getY2();
      turned.add(
          sideways
              ? new Line2D.Double(from, line.getX1(), to, line.getX2())
              : new Line2D.Double(line.getX1(), from, line.getX2(), to));
    }
    return new IconStrokeTemplate(
        other, sideways ? 1 / flattest : steepest, sideways ? 1 / steepest : flattest, turned);
  }

  /** How well it accounts for the ink and the ink for it, from 0 to 1. */
  double likenessTo(BinaryMask glyph) {
    Box box = glyph.bounds();
    if (box.width() < steepest * box.height() || box.width() > flattest * box.height()) {
      return 0;
    }
    double size = Math.max(box.width(), box.height());
    double half = glyph.area() / lengthOf(placedIn(box)) / 2;
    half = glyph.area() / lengthOf(placedIn(box.grown(-half))) / 2;
    if (half > (lines.size() > 2 && sign != SimpleIcon.MENU ? .09 : .16) * size) {
      return 0;
    }
    List<Line2D> placed = placedIn(box.grown(-half));
    double reach = half + .06 * size;
    double explained =
        glyph.share((x, y) -> placed.stream().anyMatch(line -> line.ptSegDist(x, y) <= reach));
    double slack = .025 * size;
    double inked = 0;
    for (Line2D line : placed) {
      for (double along = .025; along < 1; along += .05) {
        double x = line.getX1() + along * (line.getX2() - line.getX1());
        double y = line.getY1() + along * (line.getY2() - line.getY1());
        boolean hit =
            glyph.has(x, y)
                || glyph.has(x - slack, y)
                || glyph.has(x + slack, y)
                || glyph.has(x, y - slack)
                || glyph.has(x, y + slack);
        inked += hit ? line.getP1().distance(line.getP2()) / 20 : 0;
      }
    }
    // Thick strokes could blot into any shape, so the gaps between them have to show.
    double filled = glyph.area() / box.area();
    boolean blot = filled > (sign == SimpleIcon.MENU ? .72 : lines.size() > 2 ? .53 : .62);
    double likeness = blot ? 0 : Math.min(explained, inked / lengthOf(placed));
    return likeness > IN_PIECES && glyph.components().size() != (sign == SimpleIcon.MENU ? 3 : 1)
        ? IN_PIECES
        : likeness;
  }

  private List<Line2D> placedIn(Box box) {
    return lines.stream()
        .<Line2D>map(
            line ->
                new Line2D.Double(
                    box.x() + line.getX1() * box.width(),
                    box.y() + line.getY1() * box.height(),
                    box.x() + line.getX2() * box.width(),
                    box.y() + line.getY2() * box.height()))
        .toList();
  }

  private static double lengthOf(List<Line2D> lines) {
    return lines.stream().mapToDouble(line -> line.getP1().distance(line.getP2())).sum();
  }
}
