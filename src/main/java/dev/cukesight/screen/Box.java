package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** A rectangle in the device's points, from the top left of the viewport. */
@API(status = INTERNAL)
public record Box(double x, double y, double width, double height) {
  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public double centreX() {
    return x + width / 2;
  }

  public double centreY() {
    return y + height / 2;
  }

  public double area() {
    return width * height;
  }

  /** The shared part, which has no area when there is none. */
  public Box within(Box other) {
    double left = Math.max(x, other.x);
    double top = Math.max(y, other.y);
    return new Box(
        left,
        top,
        Math.max(0, Math.min(right(), other.right()) - left),
        Math.max(0, Math.min(bottom(), other.bottom()) - top));
  }

  /** The share of this box that lies in the other, from 0 to 1. */
  public double shareIn(Box other) {
    return area() == 0 ? 0 : within(other).area() / area();
  }

  public Box grown(double margin) {
    return new Box(
        x - margin, y - margin, Math.max(0, width + 2 * margin), Math.max(0, height + 2 * margin));
  }

  public Box moved(double right, double down) {
    return new Box(x + right, y + down, width, height);
  }

  public boolean sharesLineWith(Box other) {
    return Math.min(bottom(), other.bottom()) - Math.max(y, other.y)
        > Math.min(height, other.height) / 2;
  }

  @Override
  public String toString() {
    return "x=%d y=%d, %dx%d"
        .formatted(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  }
}
