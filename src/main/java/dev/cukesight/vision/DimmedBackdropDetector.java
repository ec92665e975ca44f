package dev.cukesight.vision;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.Optional;
import org.apiguardian.api.API;

/** Finds a light dialog or drawer over a dimmed page, from the pixels alone. */
@API(status = API.Status.INTERNAL)
public final class DimmedBackdropDetector {
  /** A backdrop leaves white darker than this, out of 255. */
  private static final int LIGHT = 205;

  private DimmedBackdropDetector() {}

  /**
   * The box around all that is not dimmed. Empty for a page with no backdrop, and in a dark theme.
   */
  public static Optional<Box> overlayIn(Screenshot screenshot) {
    int[][] rows = screenshot.pixels(screenshot.box());
    int width = rows[0].length;
    BinaryMask light =
        BinaryMask.where(
            width,
            rows.length,
            at -> Rgb.channelDifference(rows[at / width][at % width], 0) >= LIGHT);
    if (light.area() == 0) {
      return Optional.empty();
    }
    Box lit = light.bounds();
    double share = lit.area() / width / rows.length;
    double point = screenshot.box().width() / width;
    if (share <= .03 || share >= .85 || light.area() <= .6 * lit.area()) {
      return Optional.empty();
    }
    return Optional.of(
        new Box(lit.x() * point, lit.y() * point, lit.width() * point, lit.height() * point));
  }
}
