package dev.cukesight.device.page;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The elements of one frame, numbered and placed within that frame.
 *
 * @param iframes by an iframe's index, the box in which it shows its content
 */
record FrameTree(List<Element> elements, Map<Integer, Box> iframes) {
  static final FrameTree EMPTY = new FrameTree(List.of(), Map.of());

  private static final double UNITS_PER_PIXEL = 64;

  /** A node's parent, shape, passage and box. */
  private static final int NUMBERS_PER_NODE = 7;

  /**
   * A tree as {@code encoding.js} writes it: in columns, which are read much faster than objects.
   *
   * @param details by a node's place in the columns, for the few that have any
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Encoded(
      List<Shape> shapes,
      List<String> ids,
      List<String> texts,
      long[] numbers,
      Map<Integer, Details> details,
      List<Copy> copies) {}

  /** What many nodes have in common. With no details, a node that has lines has one: its box. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  private record Shape(
      Role role,
      String hints,
      double opacity,
      double fontSize,
      boolean hasLines,
      EnumSet<Trait> traits) {}

  private record Details(
      String name,
      String cover,
      @Nullable HtmlAttributes markup,
      @Nullable Box frame,
      List<Box> lines) {}

  /** A run of the last tree's elements that has only moved, and now begins at another index. */
  private record Copy(
      int at, int from, int count, double across, double down, int parent, int passages) {}

  /** The tree that follows this one. Its ids begin with the prefix. */
  FrameTree next(Encoded encoded, String prefix) {
    List<Element> next = new ArrayList<>();
    Map<Integer, Box> windows = new HashMap<>();
    int node = 0;
    for (Copy copy : encoded.copies()) {
      while (next.size() < copy.at()) {
        add(node++, encoded, prefix, next, windows);
      }
      for (Element old : elements.subList(copy.from(), copy.from() + copy.count())) {
        int parent =
            old.parent() < copy.from() ? copy.parent() : old.parent() + copy.at() - copy.from();
        next.add(
            old.placed(
                next.size(), parent, old.passage() + copy.passages(), copy.across(), copy.down()));
      }
    }
    while (node < encoded.ids().size()) {
      add(node++, encoded, prefix, next, windows);
    }
    return new FrameTree(next, windows);
  }

  private static void add(
      int node, Encoded encoded, String prefix, List<Element> to, Map<Integer, Box> windows) {
    long[] numbers = encoded.numbers();
    int at = node * NUMBERS_PER_NODE;
    Shape shape = encoded.shapes().get((int) numbers[at + 1]);
    Box box =
        new Box(
            numbers[at + 3] / UNITS_PER_PIXEL,
            numbers[at + 4] / UNITS_PER_PIXEL,
            numbers[at + 5] / UNITS_PER_PIXEL,
            numbers[at + 6] / UNITS_PER_PIXEL);
    Details details = encoded.details().get(node);
    if (details == null) {
      details = new Details("", "", null, null, shape.hasLines() ? List.of(box) : List.of());
    }
    if (details.frame() != null) {
      windows.put(to.size(), details.frame());
    }
    to.add(
        new Element(
            prefix + encoded.ids().get(node),
            to.size(),
            (int) numbers[at],
            shape.role(),
            details.name(),
            encoded.texts().get(node),
            shape.hints(),
            box,
            details.lines(),
            shape.traits(),
            shape.opacity(),
            shape.fontSize(),
            (int) numbers[at + 2],
            details.cover().isEmpty() ? "" : prefix + details.cover(),
            requireNonNullElse(details.markup(), HtmlAttributes.NONE)));
  }
}
