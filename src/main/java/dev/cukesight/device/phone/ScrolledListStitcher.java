package dev.cukesight.device.phone;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Joins what a list showed before and after it scrolled. */
final class ScrolledListStitcher {
  /** In points. Boxes are rounded to pixels. */
  private static final double SLACK = 2;

  /**
   * Of the labels that both should show, the share that may differ, as a clock or a pinned heading
   * does.
   */
  private static final double MOST_CHANGED = .3;

  private static final double LEAST_OVERLAP = .25;

  private record Fit(double shift, double changed) {}

  private ScrolledListStitcher() {}

  /**
   * How far down its content has moved. Empty when the two have too little in common to tell, as
   * after a fling, or when more than one shift fits, as when all the rows say the same.
   */
  static Optional<Double> shift(
      NativeNode before, Box shownBefore, NativeNode after, Box shownAfter) {
    if (looksOf(before).equals(looksOf(after))) {
      return Optional.of(0.0);
    }
    Map<String, List<Box>> old = placesOfLabels(before, shownBefore);
    Map<String, List<Box>> fresh = placesOfLabels(after, shownAfter);
    List<Fit> fits =
        fresh.entrySet().stream()
            .flatMap(
                label ->
                    label.getValue().stream()
                        .flatMap(
                            now ->
                                old.getOrDefault(label.getKey(), List.of()).stream()
                                    .map(then -> now.y() - then.y())))
            .collect(Collectors.toMap(Math::round, shift -> shift, (first, later) -> first))
            .values()
            .stream()
            .filter(
                shift ->
                    shownBefore.moved(0, shift).shareIn(shownAfter) >= LEAST_OVERLAP
                        || shownAfter.shareIn(shownBefore.moved(0, shift)) >= LEAST_OVERLAP)
            .map(
                shift ->
                    new Fit(
                        shift,
                        Math.max(
                            missing(old, fresh, shift, shownAfter),
                            missing(fresh, old, -shift, shownBefore))))
            .sorted(Comparator.comparingDouble(Fit::changed))
            .toList();
    return fits.stream()
        .findFirst()
        .filter(
            best ->
                best.changed() <= MOST_CHANGED
                    && fits.stream()
                        .noneMatch(
                            other ->
                                Math.abs(other.shift() - best.shift()) > SLACK
                                    && other.changed() <= 2 * best.changed()))
        .map(Fit::shift);
  }

  /** Of the labels that would show after a shift, the share that do not. */
  private static double missing(
      Map<String, List<Box>> these, Map<String, List<Box>> those, double shift, Box window) {
    return these.entrySet().stream()
        .flatMap(
            label ->
                label.getValue().stream()
                    .map(box -> box.moved(0, shift))
                    .filter(box -> isClearOfTheEnds(box, window, 2 * SLACK))
                    .map(
                        box ->
                            those.getOrDefault(label.getKey(), List.of()).stream()
                                .anyMatch(other -> Math.abs(other.y() - box.y()) <= SLACK)))
        .mapToInt(found -> found ? 0 : 1)
        .average()
        .orElse(1);
  }

  /** A box at an end may have been cut off there. */
  private static Map<String, List<Box>> placesOfLabels(NativeNode list, Box window) {
    return labelsIn(list).stream()
        .filter(label -> isClearOfTheEnds(label.box(), window, .5))
        .collect(
            Collectors.groupingBy(
                ScrolledListStitcher::keyOf,
                Collectors.mapping(NativeNode::box, Collectors.toList())));
  }

  private static boolean isClearOfTheEnds(Box box, Box window, double margin) {
    return box.y() > window.y() + margin && box.bottom() < window.bottom() - margin;
  }

  /** Whether it could have moved by whole rows and look the same. */
  static boolean isMonotonous(NativeNode list, Box window) {
    return unique(labelsIn(list)).isEmpty()
        && list.all()
            .skip(1)
            .anyMatch(
                node ->
                    node.children().isEmpty()
                        && node.box().bottom() > window.bottom() - window.height() / 4);
  }

  /** The list as it is now, with all that is known of it outside the part that shows. */
  static NativeNode joined(
      NativeNode known, NativeNode last, NativeNode fresh, double shift, Box window) {
    Map<String, NativeNode> before = unique(labelsIn(last));
    Set<String> pinned =
        unique(labelsIn(fresh)).values().stream()
            .filter(
                label ->
                    Math.abs(shift) > SLACK
                        && Optional.ofNullable(before.get(keyOf(label)))
                            .filter(then -> then.box().equals(label.box()))
                            .isPresent())
            .map(ScrolledListStitcher::keyOf)
            .collect(toSet());
    return fresh.withChildren(
        joined(moved(known.children(), shift, pinned), fresh.children(), window));
  }

  private static List<NativeNode> joined(
      List<NativeNode> known, List<NativeNode> fresh, Box window) {
    List<NativeNode> left = new ArrayList<>(known);
    List<NativeNode> joined = new ArrayList<>();
    for (NativeNode node : fresh) {
      Optional<NativeNode> twin =
          left.stream()
              .filter(old -> areTwins(old, node))
              .max(Comparator.comparingDouble(old -> old.box().within(node.box()).area()));
      twin.ifPresent(left::remove);
      joined.add(
          twin.map(
                  old ->
                      node.withBox(uncut(node.box(), old.box(), window))
                          .withChildren(joined(old.children(), node.children(), window)))
              .orElse(node));
    }
    // What would show, and is not listed, has gone.
    left.removeIf(old -> old.box().shareIn(window) > .99);
    for (NativeNode old : left) {
      joined.add(
          (int) joined.stream().takeWhile(other -> comesBefore(other.box(), old.box())).count(),
          old);
    }
    return joined;
  }

  private static boolean comesBefore(Box one, Box other) {
    boolean sideBySide =
        one.within(new Box(one.x(), other.y(), one.width(), other.height())).height() > 0
            && one.within(other).area() == 0;
    return sideBySide ? one.x() < other.x() : one.y() <= other.y();
  }

  private static Box uncut(Box now, Box known, Box window) {
    return now.y() <= window.y() + SLACK || now.bottom() >= window.bottom() - SLACK
        ? Box.around(List.of(now, known))
        : now;
  }

  private static boolean areTwins(NativeNode old, NativeNode node) {
    double shared = old.box().within(node.box()).height();
    return old.markup().equals(node.markup())
        && Math.abs(old.box().x() - node.box().x()) <= SLACK
        && (shared > 2 * SLACK || shared > Math.min(old.box().height(), node.box().height()) / 2);
  }

  private static List<NativeNode> moved(List<NativeNode> nodes, double down, Set<String> pinned) {
    return nodes.stream()
        .filter(node -> !pinned.contains(keyOf(node)))
        .map(
            node ->
                node.withBox(node.box().moved(0, down))
                    .withChildren(moved(node.children(), down, pinned)))
        .toList();
  }

  private static List<NativeNode> labelsIn(NativeNode list) {
    return list.all().skip(1).filter(node -> !(node.text() + node.name()).isEmpty()).toList();
  }

  private static List<String> looksOf(NativeNode list) {
    return list.all().map(node -> keyOf(node) + node.box()).toList();
  }

  private static String keyOf(NativeNode label) {
    return Math.round(label.box().x())
        + "|"
        + label.text()
        + "|"
        + label.name()
        + "|"
        + label.markup();
  }

  private static Map<String, NativeNode> unique(List<NativeNode> labels) {
    return labels.stream()
        .collect(Collectors.groupingBy(ScrolledListStitcher::keyOf))
        .values()
        .stream()
        .filter(alike -> alike.size() == 1)
        .collect(Collectors.toMap(alike -> keyOf(alike.get(0)), alike -> alike.get(0)));
  }
}
