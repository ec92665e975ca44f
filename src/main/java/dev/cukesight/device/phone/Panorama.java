package dev.cukesight.device.phone;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Joins what a list showed before and after it scrolled. */
final class Panorama {
  /** In points. Boxes are rounded to pixels. */
  private static final double SLACK = 2;

  private Panorama() {}

  /**
   * How far down its content has moved. Empty when the two have too little in common to tell, as
   * after a fling, or when all the rows say the same.
   */
  static Optional<Double> shift(Node before, Node after) {
    List<Node> old = labelsIn(before);
    List<Node> fresh = labelsIn(after);
    if (looksOf(before).equals(looksOf(after))) {
      return Optional.of(0.0);
    }
    Map<String, Node> once = unique(old);
    List<Double> moves =
        unique(fresh).values().stream()
            .flatMap(
                label ->
                    Optional.ofNullable(once.get(keyOf(label))).stream()
                        .map(then -> movement(then.box(), label.box(), before.box(), after.box())))
            .toList();
    // A section's header stays where it is, and so staying counts for less.
    return moves.stream()
        .max(
            Comparator.comparingDouble(
                move ->
                    moves.stream().filter(other -> Math.abs(other - move) <= SLACK).count()
                        - (Math.abs(move) <= SLACK ? 1.5 : 0)))
        .filter(move -> agrees(old, fresh, move, before.box().moved(0, move).within(after.box())));
  }

  /** By the edge that the list has not cut off. */
  private static double movement(Box then, Box now, Box listThen, Box listNow) {
    return then.y() <= listThen.y() + SLACK || now.y() <= listNow.y() + SLACK
        ? now.bottom() - then.bottom()
        : now.y() - then.y();
  }

  private static boolean agrees(List<Node> old, List<Node> fresh, double shift, Box overlap) {
    Map<String, List<Node>> byKey = old.stream().collect(Collectors.groupingBy(Panorama::keyOf));
    List<Node> shared = fresh.stream().filter(label -> label.box().shareIn(overlap) > .99).toList();
    Predicate<Node> known =
        label ->
            byKey.getOrDefault(keyOf(label), List.of()).stream()
                .anyMatch(
                    then ->
                        then.box().equals(label.box())
                            || label.box().shareIn(then.box().moved(0, shift)) > .4);
    // Under a bar, one of the two may not list what the other does.
    return shared.stream().filter(known).count() >= .6 * shared.size();
  }

  /** The list as it is now, with all that is known of it outside the part that shows. */
  static Node joined(Node known, Node last, Node fresh, double shift, Box window) {
    Map<String, Node> before = unique(labelsIn(last));
    Set<String> pinned =
        unique(labelsIn(fresh)).values().stream()
            .filter(
                label ->
                    Math.abs(shift) > SLACK
                        && Optional.ofNullable(before.get(keyOf(label)))
                            .filter(then -> then.box().equals(label.box()))
                            .isPresent())
            .map(Panorama::keyOf)
            .collect(toSet());
    return fresh.holding(joined(moved(known.children(), shift, pinned), fresh.children(), window));
  }

  private static List<Node> joined(List<Node> known, List<Node> fresh, Box window) {
    List<Node> left = new ArrayList<>(known);
    List<Node> joined = new ArrayList<>();
    for (Node node : fresh) {
      Optional<Node> twin =
          left.stream()
              .filter(old -> areTwins(old, node))
              .max(Comparator.comparingDouble(old -> old.box().within(node.box()).area()));
      twin.ifPresent(left::remove);
      joined.add(
          twin.map(
                  old ->
                      node.at(uncut(node.box(), old.box(), window))
                          .holding(joined(old.children(), node.children(), window)))
              .orElse(node));
    }
    // What would show, and is not listed, has gone.
    left.removeIf(old -> old.box().shareIn(window) > .99);
    joined.addAll(0, left.stream().filter(old -> old.box().centreY() < window.centreY()).toList());
    joined.addAll(left.stream().filter(old -> old.box().centreY() >= window.centreY()).toList());
    return joined;
  }

  private static Box uncut(Box now, Box known, Box window) {
    return now.y() <= window.y() + SLACK || now.bottom() >= window.bottom() - SLACK
        ? Box.around(List.of(now, known))
        : now;
  }

  private static boolean areTwins(Node old, Node node) {
    double shared = old.box().within(node.box()).height();
    return old.markup().equals(node.markup())
        && Math.abs(old.box().x() - node.box().x()) <= SLACK
        && (shared > 2 * SLACK || shared > Math.min(old.box().height(), node.box().height()) / 2);
  }

  private static List<Node> moved(List<Node> nodes, double down, Set<String> pinned) {
    return nodes.stream()
        .filter(node -> !pinned.contains(keyOf(node)))
        .map(
            node ->
                node.at(node.box().moved(0, down)).holding(moved(node.children(), down, pinned)))
        .toList();
  }

  private static List<Node> labelsIn(Node list) {
    return list.all().skip(1).filter(node -> !(node.text() + node.name()).isEmpty()).toList();
  }

  private static List<String> looksOf(Node list) {
    return list.all().map(node -> keyOf(node) + node.box()).toList();
  }

  private static String keyOf(Node label) {
    return Math.round(label.box().x())
        + "|"
        + label.text()
        + "|"
        + label.name()
        + "|"
        + label.markup();
  }

  private static Map<String, Node> unique(List<Node> labels) {
    return labels.stream().collect(Collectors.groupingBy(Panorama::keyOf)).values().stream()
        .filter(alike -> alike.size() == 1)
        .collect(Collectors.toMap(alike -> keyOf(alike.get(0)), alike -> alike.get(0)));
  }
}
