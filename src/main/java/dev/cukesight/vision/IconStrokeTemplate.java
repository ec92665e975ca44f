package dev.cukesight.vision;

import dev.cukesight.screen.Box;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A sign as a pen would draw it, in a square from 0 to 1.
 *
 * @param steepest the least ratio of width to height
 * @param flattest the largest ratio of width to height
 */
record IconStrokeTemplate(SimpleIcon sign, double steepest, double flattest, List<Line2D> lines) {
  static final List<IconStrokeTemplate> ALL = all();

  /** The most likeness of ink that falls into pieces, as no sign does. */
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

    for (double radius : List.of(.35, .39, .43, .46)) {
      IntFunction<Point2D> onLens =
          part ->
              new Point2D.Double(
                  radius * (1 + Math.cos(part * Math.PI / 8)),
                  radius * (1 + Math.sin(part * Math.PI / 8)));
      List<Line2D> lens = new ArrayList<>();
      lens.add(new Line2D.Double(1.7 * radius, 1.7 * radius, 1, 1));
      for (int part = 0; part < 16; part++) {
        lens.add(new Line2D.Double(onLens.apply(part), onLens.apply(part + 1)));
      }
      all.add(new IconStrokeTemplate(SimpleIcon.MAGNIFIER, .88, 1.14, lens));
    }
    List<IconStrokeTemplate> pointers = new ArrayList<>();
    pointers.add(of(SimpleIcon.DOWN, 1.35, 2.4, 0, 0, .5, 1, .5, 1, 1, 0));
    for (double barb : List.of(.45, .55, .65)) {
      pointers.add(of(SimpleIcon.DOWN, .55, 1.12, .5, 0, .5, 1, 0, barb, .5, 1, 1, barb, .5, 1));
    }
    for (IconStrokeTemplate down : pointers) {
      all.add(down);
      all.add(down.turned(SimpleIcon.UP, new AffineTransform(1, 0, 0, -1, 0, 1)));
      all.add(down.turned(SimpleIcon.RIGHT, new AffineTransform(0, 1, 1, 0, 0, 0)));
      all.add(down.turned(SimpleIcon.LEFT, new AffineTransform(0, 1, -1, 0, 1, 0)));
    }
    return List.copyOf(all);
  }

  /** Each four numbers are the ends of one line. */
  private static IconStrokeTemplate of(
      SimpleIcon sign, double steepest, double flattest, double... ends) {
    List<Line2D> lines = new ArrayList<>();
    for (int at = 0; at < ends.length; at += 4) {
      lines.add(new Line2D.Double(ends[at], ends[at + 1], ends[at + 2], ends[at + 3]));
    }
    return new IconStrokeTemplate(sign, steepest, flattest, lines);
  }

  private IconStrokeTemplate turned(SimpleIcon other, AffineTransform turn) {
    return other == SimpleIcon.UP
        ? new IconStrokeTemplate(other, steepest, flattest, transformed(turn))
        : new IconStrokeTemplate(other, 1 / flattest, 1 / steepest, transformed(turn));
  }

  /** How well the strokes account for the ink, and the ink for the strokes, from 0 to 1. */
  double likenessTo(BinaryMask glyph) {
    Box box = glyph.bounds();
    if (box.width() < steepest * box.height() || box.width() > flattest * box.height()) {
      return 0;
    }
    double size = box.longerSide();
    double half = glyph.area() / lengthOf(placedIn(box)) / 2;
    half = glyph.area() / lengthOf(placedIn(box.grown(-half))) / 2;
    if (half > (lines.size() > 2 ? .09 : .16) * size) {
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
    boolean blot = filled > (lines.size() > 2 ? .53 : .62);
    double likeness = blot ? 0 : Math.min(explained, inked / lengthOf(placed));
    return likeness > IN_PIECES && glyph.components().size() > 1 ? IN_PIECES : likeness;
  }

  private List<Line2D> placedIn(Box box) {
    return transformed(new AffineTransform(box.width(), 0, 0, box.height(), box.x(), box.y()));
  }

  private List<Line2D> transformed(AffineTransform by) {
    return lines.stream()
        .<Line2D>map(
            line ->
                new Line2D.Double(
                    by.transform(line.getP1(), null), by.transform(line.getP2(), null)))
        .toList();
  }

  private static double lengthOf(List<Line2D> lines) {
    return lines.stream().mapToDouble(line -> line.getP1().distance(line.getP2())).sum();
  }
}
