package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The lines that run along the four sides of a box. */
@API(status = INTERNAL)
public final class BorderColours {
  /** How far a line may lie from the box's edge, in points: an outline or a ring lies outside. */
  private static final int REACH = 5;

  private static final int FAINTEST = 12;

  /** For each side, the colours met on a way across it from the outside in. */
  private final List<int[]> crossings;

  public BorderColours(Screenshot screenshot, Box box) {
    // Labels and rounded corners interrupt a side, so each is crossed along its middle.
    Box across = new Box(box.x() + box.width() * .3, 0, box.width() * .4, 2 * REACH);
    Box down = new Box(0, box.centreY() - 2, 2 * REACH, 4);
    crossings =
        List.of(
            commonest(screenshot.pixels(across.moved(0, box.y() - REACH))),
            commonest(screenshot.pixels(across.moved(0, box.bottom() - REACH))),
            commonest(transposed(screenshot.pixels(down.moved(box.x() - REACH, 0)))),
            commonest(transposed(screenshot.pixels(down.moved(box.right() - REACH, 0)))));
  }

  /** Unknown for an underline or a stripe, and for a ground of that colour with no line. */
  public Truth is(Colour colour) {
    List<Truth> sides = crossings.stream().map(crossing -> hasLine(crossing, colour)).toList();
    return Truth.fromBounds(
        sides.stream().filter(Truth.TRUE::equals).count() >= 3,
        sides.stream().anyMatch(side -> side != Truth.FALSE));
  }

  private static Truth hasLine(int[] crossing, Colour colour) {
    if (crossing.length < 3) {
      return Truth.UNKNOWN;
    }
    int first = crossing[0];
    int last = crossing[crossing.length - 1];
    // The strongest line is the border; the others are its blur, or a glow around it.
    ToIntFunction<Integer> strength =
        pixel -> Math.min(Rgb.channelDifference(pixel, first), Rgb.channelDifference(pixel, last));
    int line = IntStream.of(crossing).boxed().max(Comparator.comparingInt(strength)).orElseThrow();
    if (strength.applyAsInt(line) >= FAINTEST) {
      return ColourClassifier.is(line, colour);
    }
    Truth onOneSide = ColourClassifier.is(first, colour).or(ColourClassifier.is(last, colour));
    return Truth.fromBounds(
        false, onOneSide == Truth.TRUE && Rgb.channelDifference(first, last) >= FAINTEST);
  }

  private static int[] commonest(int[][] rows) {
    return Stream.of(rows).mapToInt(Rgb::commonest).toArray();
  }

  private static int[][] transposed(int[][] rows) {
    return IntStream.range(0, rows.length == 0 ? 0 : rows[0].length)
        .mapToObj(x -> Stream.of(rows).mapToInt(row -> row[x]).toArray())
        .toArray(int[][]::new);
  }
}
