package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import org.apiguardian.api.API;

/** A place on the screen, in points. */
@API(status = INTERNAL)
public record ScreenPoint(double x, double y) {
  public static ScreenPoint middleOf(Box box) {
    return in(box, .5, .5);
  }

  /** The place at those shares of the box's width and height. */
  public static ScreenPoint in(Box box, double across, double down) {
    return new ScreenPoint(box.x() + box.width() * across, box.y() + box.height() * down);
  }

  public ScreenPoint scaled(double factor) {
    return new ScreenPoint(x * factor, y * factor);
  }
}
