package dev.cukesight.vision;

import dev.cukesight.screen.Box;
import java.awt.geom.Path2D;
import java.util.stream.Stream;

/** Tells the signs that are known by their silhouette, whether they are filled or hollow. */
final class IconSilhouetteMatcher {
  private static final int SAMPLES = 32;

  private IconSilhouetteMatcher() {}

  /** How much of the two shapes together is in both, from 0 to 1. */
  static double likeness(SimpleIcon simpleIcon, BinaryMask silhouette) {
    Box box = silhouette.bounds();
    if (box.width() < .95 * box.height() || box.width() > 1.25 * box.height()) {
      return 0;
    }
    Stream<Path2D> drawings =
        simpleIcon == SimpleIcon.STAR
            ? Stream.of(.42, .5, .58, .66).map(IconSilhouetteMatcher::star)
            : Stream.of(.1, .16, .22).map(IconSilhouetteMatcher::heart);
    return drawings.mapToDouble(drawing -> overlap(drawing, silhouette)).max().orElseThrow();
  }

  private static double overlap(Path2D drawing, BinaryMask silhouette) {
    Box box = silhouette.bounds();
    java.awt.geom.Rectangle2D frame = drawing.getBounds2D();
    double both = 0;
    double either = 0;
    for (int at = 0; at < SAMPLES * SAMPLES; at++) {
      int row = at / SAMPLES;
      double across = (at % SAMPLES + .5) / SAMPLES;
      double down = (row + .5) / SAMPLES;
      boolean drawn =
          drawing.contains(
              frame.getX() + across * frame.getWidth(), frame.getY() + down * frame.getHeight());
      boolean inked = silhouette.has(box.x() + across * box.width(), box.y() + down * box.height());
      both += drawn && inked ? 1 : 0;
      either += drawn || inked ? 1 : 0;
    }
    return both / either;
  }

  private static Path2D star(double waist) {
    Path2D star = new Path2D.Double();
    star.moveTo(0, -1);
    for (int corner = 1; corner < 10; corner++) {
      double reach = corner % 2 == 0 ? 1 : waist;
      star.lineTo(reach * Math.sin(corner * Math.PI / 5), -reach * Math.cos(corner * Math.PI / 5));
    }
    return star;
  }

  private static Path2D heart(double cleft) {
    Path2D heart = new Path2D.Double();
    heart.moveTo(0, cleft);
    heart.curveTo(.06, .04, .15, 0, .24, 0);
    heart.curveTo(.4, 0, .5, .15, .5, .32);
    heart.curveTo(.5, .58, .22, .8, 0, 1);
    heart.curveTo(-.22, .8, -.5, .58, -.5, .32);
    heart.curveTo(-.5, .15, -.4, 0, -.24, 0);
    heart.curveTo(-.15, 0, -.06, .04, 0, cleft);
    return heart;
  }
}
