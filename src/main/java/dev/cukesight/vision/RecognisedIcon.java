package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * What an icon draws, for claims: a simple sign, alone or in a plain frame.
 *
 * <p>Signs made of lines are fitted stroke by stroke, and not compared by contour as {@link
 * IconClassifier} does. At 16 pixels, contours tell a quarter fewer of them, and take a grid for a
 * plus.
 *
 * @param sign empty when the icon is no known sign
 * @param resembles the signs that the icon could be mistaken for
 */
@API(status = INTERNAL)
public record RecognisedIcon(
    Optional<SimpleIcon> sign, Surround surround, Set<SimpleIcon> resembles) {
  public enum Surround {
    NONE,
    ROUND,
    SQUARE,
    TRIANGLE
  }

  private static final double CERTAIN = .97;
  private static final double POSSIBLE = .7;

  /** The most that a star or a heart may be from its sketch; a Wi-Fi sign is a little further. */
  private static final double SAME_OUTLINE = .18;

  /** In pixels. */
  private static final int SMALLEST = 8;

  public static RecognisedIcon in(Screenshot screenshot, Box box) {
    int[][] rows = screenshot.pixels(box.grown(1));
    RecognisedIcon unknown =
        new RecognisedIcon(Optional.empty(), Surround.NONE, EnumSet.allOf(SimpleIcon.class));
    if (rows.length < SMALLEST || rows[0].length < SMALLEST) {
      return unknown;
    }
    BinaryMask whole = BinaryMask.where(rows[0].length, rows.length, at -> true);
    GrayF32 ink = CropForeground.inkOf(rows, whole, Rgb.groundOf(rows));
    BinaryMask all = BinaryMask.sampled(ink, BorderType.EXTENDED, whole.bounds(), 96);
    if (all.area() == 0) {
      return unknown;
    }
    BinaryMask outer = BinaryMask.outermost(all.components());
    BinaryMask inside = outer.holes();
    BinaryMask silhouette = outer.plus(inside);
    Surround surround =
        all.minus(silhouette).area() > .02 * all.area() ? Surround.NONE : surroundOf(silhouette);
    if (surround == Surround.NONE) {
      Optional<SimpleIcon> outlined = starOrHeartIn(screenshot.pixels(box.grown(2)));
      if (outlined.isPresent()) {
        return new RecognisedIcon(outlined, surround, Set.of(outlined.get()));
      }
      RecognisedIcon bare = read(all, surround);
      // A sign may be set into a shield or a calendar, or stand beside one.
      Set<SimpleIcon> resembles = EnumSet.of(SimpleIcon.STAR, SimpleIcon.HEART);
      Stream.concat(Stream.of(all, inside, all.minus(outer)), all.components().stream().limit(4))
          .filter(part -> part.area() > 0)
          .forEach(part -> resembles.addAll(read(part, surround).resembles));
      return bare.sign.isPresent()
          ? bare
          : new RecognisedIcon(Optional.empty(), surround, resembles);
    }
    BinaryMask glyph = inside.area() > .4 * silhouette.area() ? all.minus(outer) : inside;
    RecognisedIcon framed = glyph.area() == 0 ? unknown : read(glyph, surround);
    // What is inside a frame is a few pixels wide, so not knowing it rules nothing out.
    return framed.sign.isPresent()
        ? framed
        : new RecognisedIcon(Optional.empty(), surround, unknown.resembles);
  }

  private static Optional<SimpleIcon> starOrHeartIn(int[][] rows) {
    return CropForeground.withFrame(rows)
        .map(CropForeground::glyph)
        .filter(glyph -> glyph.area() > 0)
        .flatMap(glyph -> IconClassifier.nearestKind(glyph, SAME_OUTLINE))
        .map(Map.of("star", SimpleIcon.STAR, "heart", SimpleIcon.HEART)::get);
  }

  private static RecognisedIcon read(BinaryMask glyph, Surround surround) {
    Map<SimpleIcon, Double> likeness = new EnumMap<>(SimpleIcon.class);
    IconStrokeTemplate.ALL.forEach(
        stroke -> likeness.merge(stroke.sign(), stroke.likenessTo(glyph), Math::max));
    barAndDot(glyph).ifPresent(simpleIcon -> likeness.put(simpleIcon, 1.0));
    RepeatedShapeClassifier.kindOf(glyph)
        .filter("menu"::equals)
        .ifPresent(menu -> likeness.put(SimpleIcon.MENU, 1.0));
    likeness.values().removeIf(score -> score < POSSIBLE);
    Set<SimpleIcon> resembles = Set.copyOf(likeness.keySet());
    likeness.values().removeIf(score -> score < CERTAIN);
    Optional<SimpleIcon> certain =
        likeness.size() == 1 ? likeness.keySet().stream().findFirst() : Optional.empty();
    return new RecognisedIcon(certain, surround, resembles);
  }

  private static Optional<SimpleIcon> barAndDot(BinaryMask glyph) {
    List<BinaryMask> pieces = glyph.components();
    Box whole = glyph.bounds();
    if (pieces.size() != 2 || whole.width() > .48 * whole.height()) {
      return Optional.empty();
    }
    Box bar = pieces.get(0).bounds();
    Box dot = pieces.get(1).bounds();
    boolean alike =
        bar.height() >= 1.5 * dot.height()
            && bar.height() >= 1.3 * bar.width()
            && dot.height() <= 1.8 * dot.width()
            && Math.abs(bar.centreX() - dot.centreX()) <= bar.width() / 2;
    if (alike && dot.y() >= bar.bottom()) {
      return Optional.of(SimpleIcon.EXCLAMATION);
    }
    return alike && dot.bottom() <= bar.y() ? Optional.of(SimpleIcon.INFO) : Optional.empty();
  }

  private static Surround surroundOf(BinaryMask silhouette) {
    Box box = silhouette.bounds();
    double filled = silhouette.area() / box.area();
    if (box.width() < .9 * box.height() || box.width() > 1.3 * box.height()) {
      return Surround.NONE;
    }
    boolean even = box.width() <= 1.1 * box.height();
    if (even && filled >= .93) {
      return Surround.SQUARE;
    }
    BiPredicate<Double, Double> inDisc =
        (x, y) ->
            Math.hypot((x - box.centreX()) / box.width(), (y - box.centreY()) / box.height())
                <= .53;
    if (even && filled >= .74 && silhouette.share(inDisc) >= .99) {
      return Surround.ROUND;
    }
    BiPredicate<Double, Double> inTriangle =
        (x, y) ->
            Math.abs(x - box.centreX()) / box.width() <= .12 + .5 * (y - box.y()) / box.height();
    return filled >= .5 && filled <= .7 && silhouette.share(inTriangle) >= .985
        ? Surround.TRIANGLE
        : Surround.NONE;
  }
}
