package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** A rectangle in the device's points, from the top left of the viewport. */
@API(status = INTERNAL)
public record Box(double x, double y, double width, double height) {
  /** The smallest box that holds one or more others. */
  public static Box around(List<Box> boxes) {
    double left = boxes.stream().mapToDouble(Box::x).min().orElseThrow();
    double top = boxes.stream().mapToDouble(Box::y).min().orElseThrow();
    return new Box(
        left,
        top,
        boxes.stream().mapToDouble(Box::right).max().orElseThrow() - left,
        boxes.stream().mapToDouble(Box::bottom).max().orElseThrow() - top);
  }

  public static Box centredAt(double x, double y, double width, double height) {
    return new Box(x - width / 2, y - height / 2, width, height);
  }

  public double longerSide() {
    return Math.max(width, height);
  }

  public double shorterSide() {
    return Math.min(width, height);
  }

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

  /** What is left of it around another box, in up to four parts. */
  public List<Box> outside(Box other) {
    Box hole = within(other);
    return hole.area() == 0
        ? List.of(this)
        : Stream.of(
                new Box(x, y, width, hole.y - y),
                new Box(x, hole.bottom(), width, bottom() - hole.bottom()),
                new Box(x, hole.y, hole.x - x, hole.height),
                new Box(hole.right(), hole.y, right() - hole.right(), hole.height))
            .filter(part -> part.area() > 0)
            .toList();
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

  Box rounded() {
    return new Box(
        (int) Math.round(x),
        (int) Math.round(y),
        (int) Math.round(width),
        (int) Math.round(height));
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
