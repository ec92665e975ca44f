package dev.cukesight.vision;

import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The edges of a drawing, stretched to a square.
 *
 * @param aspect the drawing's width over its height
 */
record IconContour(List<Edge> edges, double aspect) {
  /** A place from 0 to 1, and the direction of the ink from there. */
  record Edge(float x, float y, float inX, float inY) {}

  /** An edge that is this far from every similar edge is unexplained. */
  private static final float NEAR = .1f;

  /** The mask must have some ink. */
  static IconContour of(BinaryMask mask) {
    Box box = mask.bounds();
    List<Edge> edges = new ArrayList<>();
    BitSet taken = new BitSet();
    int cell = (int) Math.max(1, Math.round(box.longerSide() / 20));
    for (int at : mask.rim().ink().stream().toArray()) {
      int x = at % mask.width();
      int y = at / mask.width();
      int inX = 0;
      int inY = 0;
      for (int down = -2; down <= 2; down++) {
        for (int across = -2; across <= 2; across++) {
          if (Math.abs(across * down) < 4 && mask.has(x + across, y + down)) {
            inX += across;
            inY += down;
          }
        }
      }
      // The two sides of a thin stroke may share a cell.
      int key =
          4 * (y / cell * mask.width() + x / cell) + (inX + inY > 0 ? 1 : 0) + (inX > inY ? 2 : 0);
      if ((inX != 0 || inY != 0) && !taken.get(key)) {
        taken.set(key);
        float length = (float) Math.hypot(inX, inY);
        edges.add(
            new Edge(
                (float) ((x + .5 - box.x()) / box.width()),
                (float) ((y + .5 - box.y()) / box.height()),
                inX / length,
                inY / length));
      }
    }
    return new IconContour(List.copyOf(edges), box.width() / box.height());
  }

  /**
   * From 0, when each contour has an edge wherever the other has one, to 1. A distance beyond the
   * limit is not worked out, and given as 1.
   */
  double distanceTo(IconContour other, double limit) {
    double stretch = Math.abs(Math.log(aspect / other.aspect));
    double rest = limit - stretch * stretch;
    double one = strayingFrom(other, rest);
    return one > rest
        ? 1
        : Math.min(1, stretch * stretch + Math.max(one, other.strayingFrom(this, rest)));
  }

  private double strayingFrom(IconContour other, double limit) {
    Edge[] theirs = other.edges.toArray(Edge[]::new);
    double sum = 0;
    for (Edge edge : edges) {
      float least = 1;
      for (Edge near : theirs) {
        float down = near.y - edge.y;
        if (down > NEAR) {
          break;
        }
        float across = near.x - edge.x;
        float cost =
            (across * across + down * down) / (NEAR * NEAR)
                + 1.5f * (1 - near.inX * edge.inX - near.inY * edge.inY);
        least = cost < least ? cost : least;
      }
      // A stroke too many, such as the plus in a magnifier, tells more than many that lie a little
      // off.
      sum += least < 1 ? least : 3;
      if (sum > limit * edges.size()) {
        return 1;
      }
    }
    return edges.isEmpty() ? 1 : sum / edges.size();
  }
}
