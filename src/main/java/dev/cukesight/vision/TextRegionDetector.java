package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds writing by its look: a row of places where short, sharp edges crowd together. */
@API(status = INTERNAL)
public final class TextRegionDetector {
  private static final int CELL = 8;
  private static final int SHARP = 48;
  private static final int LEAST_CELLS = 4;

  private TextRegionDetector() {}

  /** The first writing that lies in none of the given boxes. */
  public static Optional<Box> outside(Screenshot screenshot, List<Box> known) {
    int columns = (int) (screenshot.box().width() / CELL);
    int rows = (int) (screenshot.box().height() / CELL);

    for (int y = 0; y < rows; y++) {
      int top = y * CELL;
      List<Box> inRow =
          known.stream().filter(box -> box.y() < top + CELL && top < box.bottom()).toList();
      int streak = 0;
      for (int x = 0; x < columns; x++) {
        Box cell = new Box(x * CELL, top, CELL, CELL);
        boolean written =
            inRow.stream().noneMatch(box -> box.x() < cell.right() && cell.x() < box.right())
                && isCrowded(screenshot.pixels(cell));
        streak = written ? streak + 1 : 0;
        if (streak == LEAST_CELLS) {
          return Optional.of(
              new Box((x + 1 - LEAST_CELLS) * CELL, y * CELL, LEAST_CELLS * CELL, CELL)
                  .grown(CELL));
        }
      }
    }
    return Optional.empty();
  }

  /** A border or a dashed rule has sharp steps in only a row or two. */
  private static boolean isCrowded(int[][] rows) {
    return 2 * Stream.of(rows).filter(TextRegionDetector::hasASharpStep).count() > rows.length;
  }

  private static boolean hasASharpStep(int[] row) {
    for (int x = 1; x < row.length; x++) {
      if (row[x] != row[x - 1] && Rgb.channelDifference(row[x], row[x - 1]) >= SHARP) {
        return true;
      }
    }
    return false;
  }
}
