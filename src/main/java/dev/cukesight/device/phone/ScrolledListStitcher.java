package dev.cukesight.device.phone;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Joins what a list showed before and after it scrolled. */
final class ScrolledListStitcher {
  /** The tolerance in points, as boxes are rounded to pixels. */
  private static final double SLACK = 2;

  /** The share of common labels that may differ, as a clock or a pinned heading does. */
  private static final double MOST_CHANGED = .3;

  private static final double LEAST_OVERLAP = .25;

  private record Fit(double shift, double changed) {}

  private ScrolledListStitcher() {}

  /**
   * How far down the list's content has moved. Empty when the two states have too little in common,
   * as after a fling, or when more than one shift fits, as when all the rows say the same.
   */
  static Optional<Double> shift(
      NativeNode before, Box shownBefore, NativeNode after, Box shownAfter) {
    if (contentOf(before).equals(contentOf(after))) {
      return Optional.of(0.0);
    }
    Map<String, List<Box>> old = placesOfLabels(before, shownBefore);
    Map<String, List<Box>> fresh = placesOfLabels(after, shownAfter);
    List<Fit> fits = new ArrayList<>();
    for (double shift : possibleShifts(old, fresh)) {
      Box moved = shownBefore.moved(0, shift);
      if (Math.max(moved.shareIn(shownAfter), shownAfter.shareIn(moved)) >= LEAST_OVERLAP) {
        double gone = missing(old, fresh, shift, shownAfter);
        fits.add(new Fit(shift, Math.max(gone, missing(fresh, old, -shift, shownBefore))));
      }
    }
    return fits.stream()
        .min(Comparator.comparingDouble(Fit::changed))
        .filter(best -> best.changed() <= MOST_CHANGED)
        .filter(best -> fits.stream().noneMatch(other -> rivals(other, best)))
        .map(Fit::shift);
  }

  private static boolean rivals(Fit other, Fit best) {
    return Math.abs(other.shift() - best.shift()) > SLACK && other.changed() <= 2 * best.changed();
  }

  private static Collection<Double> possibleShifts(
      Map<String, List<Box>> old, Map<String, List<Box>> fresh) {
    Map<Long, Double> shifts = new HashMap<>();
    fresh.forEach(
        (label, places) -> {
          for (Box now : places) {
            for (Box then : old.getOrDefault(label, List.of())) {
              shifts.putIfAbsent(Math.round(now.y() - then.y()), now.y() - then.y());
            }
          }
        });
    return shifts.values();
  }

  /** Of the labels that should show after a shift, the share that do not. */
  private static double missing(
      Map<String, List<Box>> these, Map<String, List<Box>> those, double shift, Box window) {
    DoubleSummaryStatistics missing = new DoubleSummaryStatistics();
    these.forEach(
        (label, places) -> {
          for (Box box : places) {
            Box moved = box.moved(0, shift);
            if (isClearOfTheEnds(moved, window, 2 * SLACK)) {
              Stream<Box> others = those.getOrDefault(label, List.of()).stream();
              missing.accept(others.anyMatch(at -> Math.abs(at.y() - moved.y()) <= SLACK) ? 0 : 1);
            }
          }
        });
    return missing.getCount() == 0 ? 1 : missing.getAverage();
  }

  /** Leaves out the labels at the ends, which may have been cut off there. */
  private static Map<String, List<Box>> placesOfLabels(NativeNode list, Box window) {
    return labelsIn(list)
        .filter(label -> isClearOfTheEnds(label.box(), window, .5))
        .collect(groupingBy(ScrolledListStitcher::keyOf, mapping(NativeNode::box, toList())));
  }

  private static boolean isClearOfTheEnds(Box box, Box window, double margin) {
    return box.y() > window.y() + margin && box.bottom() < window.bottom() - margin;
  }

  /** Whether the list could have moved by whole rows and look the same. */
  static boolean isMonotonous(NativeNode list, Box window) {
    double lastQuarter = window.bottom() - window.height() / 4;
    return uniqueLabelsIn(list).isEmpty()
        && list.all()
            .skip(1)
            .anyMatch(node -> node.children().isEmpty() && node.box().bottom() > lastQuarter);
  }

  /** The list as it is now, with all that is known of it outside the part that shows. */
  static NativeNode joined(
      NativeNode known, NativeNode last, NativeNode fresh, double shift, Box window) {
    Map<String, Box> before = uniqueLabelsIn(last);
    Map<String, Box> pinned = uniqueLabelsIn(fresh);
    pinned.entrySet().retainAll(Math.abs(shift) > SLACK ? before.entrySet() : Set.of());
    return joined(withContentMoved(known, shift, pinned.keySet()), fresh, window);
  }

  private static NativeNode joined(NativeNode known, NativeNode fresh, Box window) {
    List<NativeNode> unmatched = new ArrayList<>(known.children());
    List<NativeNode> joined = new ArrayList<>();
    for (NativeNode node : fresh.children()) {
      Optional<NativeNode> earlier =
          unmatched.stream()
              .filter(old -> isTheSameNode(old, node))
              .max(Comparator.comparingDouble(old -> old.box().within(node.box()).area()));
      earlier.ifPresent(unmatched::remove);
      joined.add(
          earlier
              .map(old -> joined(old, node, window).withBox(uncut(node.box(), old.box(), window)))
              .orElse(node));
    }
    // A node that would show, and is not listed, has gone.
    unmatched.removeIf(old -> old.box().shareIn(window) > .99);
    for (NativeNode old : unmatched) {
      joined.add(
          (int) joined.stream().takeWhile(other -> comesBefore(other.box(), old.box())).count(),
          old);
    }
    return fresh.withChildren(joined);
  }

  private static boolean comesBefore(Box one, Box other) {
    boolean sideBySide =
        one.within(new Box(one.x(), other.y(), one.width(), other.height())).height() > 0
            && one.within(other).area() == 0;
    return sideBySide ? one.x() < other.x() : one.y() <= other.y();
  }

  private static Box uncut(Box now, Box known, Box window) {
    return isClearOfTheEnds(now, window, SLACK) ? now : Box.around(List.of(now, known));
  }

  private static boolean isTheSameNode(NativeNode old, NativeNode node) {
    double shared = old.box().within(node.box()).height();
    return old.markup().equals(node.markup())
        && Math.abs(old.box().x() - node.box().x()) <= SLACK
        && (shared > 2 * SLACK || shared > Math.min(old.box().height(), node.box().height()) / 2);
  }

  private static NativeNode withContentMoved(NativeNode node, double down, Set<String> pinned) {
    return node.keepChildren(child -> !pinned.contains(keyOf(child)))
        .mapChildren(
            child -> withContentMoved(child, down, pinned).withBox(child.box().moved(0, down)));
  }

  private static Stream<NativeNode> labelsIn(NativeNode list) {
    return list.all().skip(1).filter(NativeNode::hasOwnLabelOrText);
  }

  private static List<String> contentOf(NativeNode list) {
    return list.all().map(node -> keyOf(node) + node.box()).toList();
  }

  private static String keyOf(NativeNode label) {
    String left = String.valueOf(Math.round(label.box().x()));
    return String.join("|", left, label.text(), label.name(), label.markup());
  }

  private static Map<String, Box> uniqueLabelsIn(NativeNode list) {
    return labelsIn(list).collect(groupingBy(ScrolledListStitcher::keyOf)).values().stream()
        .filter(alike -> alike.size() == 1)
        .collect(toMap(alike -> keyOf(alike.get(0)), alike -> alike.get(0).box()));
  }
}
