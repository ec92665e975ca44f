package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** Finds writing by its look: a row of places where short, sharp edges crowd together. */
@API(status = INTERNAL)
public final class TextRegionDetector {
  private static final int CELL = 8;
  private static final int SHARP = 48;
  private static final int LEAST_CELLS = 4;

  private TextRegionDetector() {}

  /** The first that lies in none of the given boxes. */
  public static Optional<Box> outside(Screenshot screenshot, List<Box> known) {
    int columns = (int) (screenshot.box().width() / CELL);
    int rows = (int) (screenshot.box().height() / CELL);
    boolean[][] explained = new boolean[rows][columns];
    for (Box box : known) {
      for (int y = Math.max(0, (int) (box.y() / CELL));
          y < Math.min(rows, box.bottom() / CELL);
          y++) {
        for (int x = Math.max(0, (int) (box.x() / CELL));
            x < Math.min(columns, box.right() / CELL);
            x++) {
          explained[y][x] = true;
        }
      }
    }
    for (int y = 0; y < rows; y++) {
      int streak = 0;
      for (int x = 0; x < columns; x++) {
        boolean written =
            !explained[y][x]
                && isCrowded(screenshot.pixels(new Box(x * CELL, y * CELL, CELL, CELL)));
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
    int sharpRows = 0;
    for (int[] row : rows) {
      sharpRows += hasASharpStep(row) ? 1 : 0;
    }
    return 2 * sharpRows > rows.length;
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
