package dev.cukesight.vision;

import boofcv.alg.misc.ImageStatistics;
import boofcv.alg.misc.PixelMath;
import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;
import dev.cukesight.screen.Box;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a crop of a control draws, less its padding, its colours and the button around it.
 *
 * @param ink from 0 for the ground to 1 for the strongest ink
 * @param bounds of the ink, in the crop's pixels
 * @param region the part of the crop that is left
 * @param framed whether a button, a ring or a disc was left out
 */
record CropForeground(GrayF32 ink, Box bounds, BinaryMask region, boolean framed) {

  /** In pixels. */
  private static final int SMALLEST = 6;

  /** The share of the strongest ink from which a pixel is inked. */
  private static final float INKED = .35f;

  /** The drawing inside any frame. Empty when the crop is flat or tiny. */
  static Optional<CropForeground> withoutFrame(int[][] rows) {
    return of(rows, true);
  }

  /** The same with any button, ring or disc left in. */
  static Optional<CropForeground> withFrame(int[][] rows) {
    return of(rows, false);
  }

  private static Optional<CropForeground> of(int[][] rows, boolean unframed) {
    if (rows.length < SMALLEST || rows[0].length < SMALLEST) {
      return Optional.empty();
    }
    BinaryMask region = BinaryMask.where(rows[0].length, rows.length, at -> true);
    int ground = groundOf(rows);
    Optional<CropForeground> foreground = Optional.empty();
    boolean framed = false;
    // Corners, a border and a fill are the most that lie around a label.
    for (int layer = 0; layer < 4; layer++) {
      GrayF32 ink = inkOf(rows, region, ground);
      BinaryMask inked = BinaryMask.where(ink.width, ink.height, at -> ink.data[at] >= INKED);
      if (inked.area() == 0) {
        break;
      }
      Box bounds = inked.bounds();
      foreground = Optional.of(new CropForeground(ink, bounds, region, framed));
      if (!unframed) {
        break;
      }
      // A hairline holds together around a corner only with its faintest pixels.
      BinaryMask faint =
          BinaryMask.where(ink.width, ink.height, at -> ink.data[at] >= .12).bridged();
      List<BinaryMask> pieces = inked.components();
      List<BinaryMask> faintPieces = faint.components();
      Optional<BinaryMask> inside =
          insideOfFrame(inked, pieces).or(() -> insideOfFrame(faint, faintPieces));
      Optional<BinaryMask> trimmings =
          Stream.concat(pieces.stream(), faintPieces.stream())
              .filter(CropForeground::isTrimming)
              .reduce(BinaryMask::plus);
      if (trimmings.isPresent() && inked.minus(trimmings.get()).area() > 0) {
        region = region.minus(trimmings.get().dilated(2));
      } else if (inside.isPresent()) {
        region = inside.get();
        IntStream border = region.minus(region.eroded(2)).ink().stream();
        ground = Rgb.commonest(border.map(at -> rows[at / ink.width][at % ink.width]).toArray());
        framed = true;
      } else if (trimmings.isPresent()) {
        // A page's corners can outshine the label of a dark button.
        region = region.minus(trimmings.get().dilated(2));
      } else {
        break;
      }
    }
    return foreground.filter(found -> found.bounds.longerSide() >= SMALLEST);
  }

  /** The ink at the size at which icons are compared with their sketches. */
  BinaryMask glyph() {
    return BinaryMask.sampled(ink, BorderType.ZERO, bounds.grown(1.5), 64);
  }

  IntegralImage levels() {
    return new IntegralImage(ink, true);
  }

  /** How far each pixel of a region is from the ground: 1 for the furthest, and all 0 if flat. */
  static GrayF32 inkOf(int[][] rows, BinaryMask region, int ground) {
    GrayF32 ink = new GrayF32(region.width(), region.height());
    for (int at : region.ink().stream().toArray()) {
      ink.data[at] = Rgb.channelDifference(rows[at / ink.width][at % ink.width], ground);
    }
    float strongest = ImageStatistics.max(ink);
    PixelMath.multiply(ink, strongest < Rgb.FAINTEST_INK ? 0 : 1 / strongest, ink);
    return ink;
  }

  /** The very edge of a crop may be a border, or a blend of a button and the page. */
  private static int groundOf(int[][] rows) {
    int inset = Math.min(rows.length, rows[0].length) / 10;
    Rectangle inner =
        new Rectangle(inset, inset, rows[0].length - 2 * inset, rows.length - 2 * inset);
    int[] within = Rgb.edgeOf(Rgb.cropped(rows, inner));
    int ground = Rgb.commonest(within);
    return Rgb.shareNear(ground, within, Rgb.FAINTEST_INK) >= .75 ? ground : Rgb.groundOf(rows);
  }

  /**
   * Whether ink is the page behind a rounded corner, a border, or the rule along a row or a field.
   */
  private static boolean isTrimming(BinaryMask piece) {
    Box box = piece.bounds();
    Box all = new Box(0, 0, piece.width(), piece.height());
    double shorter = all.shorterSide();
    boolean atASide = box.x() == 0 || box.right() == all.width();
    boolean atAnEnd = box.y() == 0 || box.bottom() == all.height();
    boolean along =
        (atASide && (atAnEnd || box.height() >= .4 * all.height()))
            || (atAnEnd && box.width() >= .4 * all.width());
    return along
        && shorter >= 20
        && shareIn(piece, all.grown(-Math.max(2, .06 * shorter)), shorter) <= .05;
  }

  /** The share of a shape that lies in a box with corners of that radius, at most. */
  private static double shareIn(BinaryMask shape, Box box, double radius) {
    double round = Math.min(radius, box.shorterSide() / 2);
    Box core = box.grown(-round);
    return shape.share(
        (x, y) -> {
          double across = Math.max(0, Math.abs(x - box.centreX()) - core.width() / 2);
          double down = Math.max(0, Math.abs(y - box.centreY()) - core.height() / 2);
          return across * across + down * down <= (round + .5) * (round + .5);
        });
  }

  /** The inside of a disc, a ring or a rounded box that holds all the other ink. */
  private static Optional<BinaryMask> insideOfFrame(BinaryMask inked, List<BinaryMask> pieces) {
    BinaryMask outer = BinaryMask.outermost(pieces);
    Box box = outer.bounds();
    BinaryMask holes = outer.holes();
    BinaryMask silhouette = outer.plus(holes);
    if (holes.area() == 0
        || !isRoundedBox(silhouette, box)
        || inked.minus(silhouette).area() > .02 * inked.area()) {
      return Optional.empty();
    }
    int rim = (int) Math.max(1, Math.round(.04 * box.shorterSide()));
    boolean hollow = holes.components().get(0).area() > .45 * silhouette.area();
    BinaryMask inside = hollow ? holes.components().get(0) : silhouette;
    inside = inside.plus(inside.holes()).eroded(rim);
    if (inside.area() == 0) {
      return Optional.empty();
    }
    boolean isFrame =
        hollow ? isRoundedBox(inside, inside.bounds()) : holes.minus(inside).area() == 0;
    return isFrame ? Optional.of(inside) : Optional.empty();
  }

  private static boolean isRoundedBox(BinaryMask shape, Box box) {
    double radius = Math.sqrt((box.area() - shape.area()) / (4 - Math.PI));
    return radius <= .56 * box.shorterSide() && shareIn(shape, box, radius) >= .985;
  }

  /** The share of its bounds that is inked. */
  double density() {
    return levels().sample(bounds, 1, 1).get(0, 0);
  }

  /**
   * The bounds with some bare ground, which shows that a minus is no part of a plus, nor a word the
   * start of a longer one.
   */
  Box boundsWithMargin(double pixelsPerPoint) {
    double wanted =
        .5 * Math.min(bounds.longerSide(), Math.max(bounds.height(), 16 * pixelsPerPoint));
    Box all = new Box(0, 0, region.width(), region.height());
    Box clear = bounds;
    for (int margin = 1; margin <= wanted; margin++) {
      Box next = bounds.grown(margin).within(all);
      if (!Stream.of(next.x(), next.right() - 1)
          .allMatch(x -> region.has(x, next.y()) && region.has(x, next.bottom() - 1))) {
        break;
      }
      clear = next;
    }
    return clear;
  }
}
