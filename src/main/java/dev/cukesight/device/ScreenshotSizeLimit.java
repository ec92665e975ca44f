package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import org.apiguardian.api.API;

/** The largest screenshot that is taken or decoded. One of that size takes 120 MB of memory. */
@API(status = INTERNAL)
public final class ScreenshotSizeLimit {
  public static final long MOST_PIXELS = 40_000_000;

  private ScreenshotSizeLimit() {}

  public static void require(long width, long height) {
    if (width * height > MOST_PIXELS) {
      throw new StepUndecided(
          "The screenshot is too large.",
          "it is %d by %d pixels, and the limit is %d million"
              .formatted(width, height, MOST_PIXELS / 1_000_000),
          "use a smaller screen or, of a whole page, scroll to the part that matters and say \"the screen shows\".");
    }
  }

  /** Returns the screenshot if it is within the limit. Only the file's header is read. */
  static Screenshot checked(Screenshot screenshot) {
    Box box = screenshot.box();
    require(
        Math.round(box.width() * screenshot.pixelsPerPoint()),
        Math.round(box.height() * screenshot.pixelsPerPoint()));
    return screenshot;
  }
}
