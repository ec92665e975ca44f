package dev.cukesight.find;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the elements above, below, beside or around an element, by their boxes. */
record NeighbourFinder(ScreenIndex index, Screen screen) {
  List<Region> above(List<Element> anchors) {
    return beyond(anchors, (anchor, box) -> box.bottom() <= anchor.y() + 2);
  }

  List<Region> below(List<Element> anchors) {
    return beyond(anchors, (anchor, box) -> box.y() >= anchor.bottom() - 2);
  }

  /** A region without the elements on the other side of the anchors in it. */
  Region onOneSide(Region region, List<Element> anchors, boolean left) {
    List<Box> own =
        anchors.stream()
            .map(Element::box)
            .filter(anchor -> anchor.within(region.root().box()).area() > 0)
            .toList();
    return region.narrowed(
        e ->
            own.stream()
                .noneMatch(
                    anchor -> left ? e.box().x() > anchor.x() : e.box().right() < anchor.right()));
  }

  /** The elements on a text's line, in the smallest box that has any others there. */
  Region lineOf(Element run) {
    Predicate<Element> onTheLine =
        e -> e.box().sharesLineWith(run.box()) && e.box().height() <= 4 * run.box().height();
    if (run.is(Trait.RECOGNISED)) {
      Element canvas = screen.parentOf(run);
      return new Region(canvas, screen.runsIn(canvas)).narrowed(onTheLine);
    }
    Element row = index.rows().rowOf(run);
    Predicate<Element> isOther =
        e -> !screen.holds(e, run) && (!e.isText() || e.passage() != run.passage());
    Stream<Region> wider =
        screen
            .ancestors(row, 3)
            .map(box -> new Region(row, screen.subtree(box)).narrowed(onTheLine));
    return Stream.concat(Stream.of(index.regionOf(row)), wider)
        .filter(line -> line.elements().stream().anyMatch(isOther))
        .findFirst()
        .orElse(index.regionOf(row));
  }

  /**
   * An input's group, or else the element's row. With {@code inside}, an element with parts is its
   * own region.
   */
  Region around(Element anchor, boolean inside) {
    boolean holdsItsOwn = inside && screen.subtree(anchor).size() > 2;
    return index.regionOf(
        index
            .inputs()
            .at(anchor)
            .map(index.inputs()::groupOf)
            .orElseGet(() -> holdsItsOwn ? anchor : index.rows().rowOf(anchor)));
  }

  /** Tables together with their search fields, page links and buttons, which lie outside them. */
  List<Element> withItsControls(List<Region> tables) {
    List<Element> elements = new ArrayList<>();
    for (Region table : tables) {
      Set<Element> own = new HashSet<>(table.elements());
      screen
          .ancestors(table.root(), 5)
          .filter(box -> screen.hasPart(box, e -> e.isControl() && !own.contains(e)))
          .findFirst()
          .ifPresent(box -> elements.addAll(screen.subtree(box)));
    }
    return elements;
  }

  /** For each anchor, the smallest box around it that has a text or a control in one direction. */
  private List<Region> beyond(List<Element> anchors, BiPredicate<Box, Box> liesBeyond) {
    List<Region> regions = new ArrayList<>();
    for (Element anchor : anchors) {
      screen
          .lineage(anchor)
          .skip(1)
          .map(box -> new Region(box, screen.subtree(box)))
          .map(region -> region.narrowed(e -> liesBeyond.test(anchor.box(), e.box())))
          .filter(region -> region.elements().stream().anyMatch(e -> e.isText() || e.isControl()))
          .findFirst()
          .ifPresent(regions::add);
    }
    return regions;
  }
}
