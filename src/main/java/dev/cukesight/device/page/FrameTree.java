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
import java.util.Iterator;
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

  /** A tree as {@code encoding.js} writes it. */
  record Encoded(List<Shape> shapes, List<Node> nodes, List<Copy> copies) {}

  /** What many nodes have in common. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  private record Shape(
      Role role, String hints, double opacity, double fontSize, EnumSet<Trait> traits) {}

  /** Without details, a node that has lines has one, which is its box. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  private record Node(
      String id,
      int parent,
      int shape,
      int passage,
      long x,
      long y,
      long width,
      long height,
      boolean hasLines,
      String text,
      @Nullable Details details) {}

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
    Iterator<Node> nodes = encoded.nodes().iterator();
    for (Copy copy : encoded.copies()) {
      while (next.size() < copy.at()) {
        add(nodes.next(), encoded, prefix, next, windows);
      }
      for (Element old : elements.subList(copy.from(), copy.from() + copy.count())) {
        int parent =
            old.parent() < copy.from() ? copy.parent() : old.parent() + copy.at() - copy.from();
        next.add(
            old.placed(
                next.size(), parent, old.passage() + copy.passages(), copy.across(), copy.down()));
      }
    }
    nodes.forEachRemaining(node -> add(node, encoded, prefix, next, windows));
    return new FrameTree(next, windows);
  }

  private static void add(
      Node node, Encoded encoded, String prefix, List<Element> to, Map<Integer, Box> windows) {
    Shape shape = encoded.shapes().get(node.shape());
    Box box =
        new Box(
            node.x() / UNITS_PER_PIXEL,
            node.y() / UNITS_PER_PIXEL,
            node.width() / UNITS_PER_PIXEL,
            node.height() / UNITS_PER_PIXEL);
    Details details =
        node.details() != null
            ? node.details()
            : new Details("", "", null, null, node.hasLines() ? List.of(box) : List.of());
    if (details.frame() != null) {
      windows.put(to.size(), details.frame());
    }
    to.add(
        new Element(
            prefix + node.id(),
            to.size(),
            node.parent(),
            shape.role(),
            details.name(),
            node.text(),
            shape.hints(),
            box,
            details.lines(),
            shape.traits(),
            shape.opacity(),
            shape.fontSize(),
            node.passage(),
            details.cover().isEmpty() ? "" : prefix + details.cover(),
            requireNonNullElse(details.markup(), HtmlAttributes.NONE)));
  }
}
