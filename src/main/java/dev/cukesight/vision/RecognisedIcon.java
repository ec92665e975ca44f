package dev.cukesight.vision;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * What an icon draws: a sign, alone or in a plain frame.
 *
 * @param sign empty when it is none that is known
 * @param resembles the signs that it could be mistaken for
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
  private static final double SAME_OUTLINE = .88;
  private static final double POSSIBLE = .7;

  /** In pixels. */
  private static final int SMALLEST = 8;

  public static RecognisedIcon in(Screenshot screenshot, Box box) {
    int[][] rows = screenshot.pixels(box.grown(1));
    RecognisedIcon unknown =
        new RecognisedIcon(Optional.empty(), Surround.NONE, EnumSet.allOf(SimpleIcon.class));
    if (rows.length < SMALLEST || rows[0].length < SMALLEST) {
      return unknown;
    }
    BinaryMask all = BinaryMask.of(rows);
    if (all.area() == 0) {
      return unknown;
    }
    BinaryMask outer =
        Collections.max(
            all.components(), Comparator.comparingDouble(piece -> piece.bounds().area()));
    BinaryMask inside = outer.holes();
    BinaryMask silhouette = outer.plus(inside);
    Surround surround =
        all.minus(silhouette).area() > .02 * all.area() ? Surround.NONE : surroundOf(silhouette);
    if (surround == Surround.NONE) {
      for (SimpleIcon simpleIcon : List.of(SimpleIcon.STAR, SimpleIcon.HEART)) {
        if (IconSilhouetteMatcher.likeness(simpleIcon, all.plus(silhouette)) >= SAME_OUTLINE
            && (simpleIcon == SimpleIcon.STAR || isCleft(silhouette))) {
          return new RecognisedIcon(Optional.of(simpleIcon), surround, Set.of(simpleIcon));
        }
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

  /** A shield has much the outline of a heart, but for this. */
  private static boolean isCleft(BinaryMask silhouette) {
    Box box = silhouette.bounds();
    double down = box.y() + .04 * box.height();
    return !silhouette.has(box.centreX(), down)
        && Stream.of(.27, .73)
            .allMatch(across -> silhouette.has(box.x() + across * box.width(), down));
  }

  private static RecognisedIcon read(BinaryMask glyph, Surround surround) {
    Map<SimpleIcon, Double> likeness = new EnumMap<>(SimpleIcon.class);
    IconStrokeTemplate.ALL.forEach(
        stroke -> likeness.merge(stroke.sign(), stroke.likenessTo(glyph), Math::max));
    barAndDot(glyph).ifPresent(simpleIcon -> likeness.put(simpleIcon, 1.0));
    Function<Double, Set<SimpleIcon>> atLeast =
        least ->
            likeness.keySet().stream()
                .filter(simpleIcon -> requireNonNull(likeness.get(simpleIcon)) >= least)
                .collect(toSet());
    Set<SimpleIcon> certain = atLeast.apply(CERTAIN);
    return new RecognisedIcon(
        certain.stream().findFirst().filter(simpleIcon -> certain.size() == 1),
        surround,
        atLeast.apply(POSSIBLE));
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
    return Optional.of(dot.y() >= bar.bottom() ? SimpleIcon.EXCLAMATION : SimpleIcon.INFO)
        .filter(simpleIcon -> alike && (dot.y() >= bar.bottom() || dot.bottom() <= bar.y()));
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
    if (even
        && filled >= .74
        && silhouette.share(
                (x, y) ->
                    Math.hypot(
                            (x - box.centreX()) / box.width(), (y - box.centreY()) / box.height())
                        <= .53)
            >= .99) {
      return Surround.ROUND;
    }
    boolean tapers =
        silhouette.share(
                (x, y) ->
                    Math.abs(x - box.centreX()) / box.width()
                        <= .12 + .5 * (y - box.y()) / box.height())
            >= .985;
    return tapers && filled >= .5 && filled <= .7 ? Surround.TRIANGLE : Surround.NONE;
  }
}
