package dev.cukesight.studio;

import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.find.ControlIndex;
import dev.cukesight.find.Input;
import dev.cukesight.find.Literals;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The controls and texts of a screen that are in view, and that nothing lies over. */
final class Spots {
  private static final double SMALLEST_SIDE = 4;

  private final ScreenIndex screenIndex;
  private final Screen screen;
  private final ControlIndex controls;

  Spots(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
    this.controls = new ControlIndex(screenIndex);
  }

  /** In reading order. An input is one spot together with its label. */
  List<Spot> all() {
    Map<Element, List<Element>> parts =
        Stream.concat(
                screenIndex.inputs().all().stream()
                    .filter(input -> isFree(input.face()) || isFree(input.control()))
                    .map(Input::face),
                screen.elements().stream()
                    .filter(e -> e.isClickable() && isFree(e) && !controls.isAGround(e)))
            .collect(groupingBy(controls::receiverOf));
    return Stream.concat(
            parts.entrySet().stream()
                .map(
                    each ->
                        control(
                            each.getKey(),
                            shown(
                                Box.around(each.getValue().stream().map(Element::box).toList())))),
            Passage.in(screen.elements()).stream().flatMap(passage -> text(passage).stream()))
        .filter(spot -> spot.box().width() >= SMALLEST_SIDE && spot.box().height() >= SMALLEST_SIDE)
        .sorted(Comparator.comparingInt(spot -> spot.element().index()))
        .toList();
  }

  private Spot control(Element control, Box box) {
    return screenIndex
        .inputs()
        .at(control)
        .filter(input -> input.control().equals(control))
        .map(
            input ->
                new Spot(
                    control.id(),
                    box,
                    input.noun() == Noun.FIELD
                        ? Spot.Kind.FIELD
                        : input.noun() == Noun.SLIDER ? Spot.Kind.SLIDER : Spot.Kind.CHOICE,
                    control,
                    controls.labelsOf(input).findFirst().orElse("")))
        .orElseGet(
            () -> new Spot(control.id(), box, Spot.Kind.CONTROL, control, screen.labelOf(control)));
  }

  private Optional<Spot> text(Passage passage) {
    Element first = passage.runs().get(0);
    List<Box> boxes =
        passage.runs().stream()
            .filter(run -> isFree(run) && !run.is(Trait.CLIPPED))
            .map(Element::box)
            .toList();
    if (boxes.isEmpty()
        || first.is(Trait.PLACEHOLDER)
        || screenIndex.inputs().at(first).isPresent()
        || Literals.plain(passage.text()).isEmpty()) {
      return Optional.empty();
    }
    boolean inAControl = controls.around(first).isPresent();
    return Optional.of(
        new Spot(
            "text " + first.id(),
            shown(Box.around(boxes)),
            inAControl ? Spot.Kind.CAPTION : Spot.Kind.TEXT,
            first,
            passage.text()));
  }

  private boolean isFree(Element element) {
    return screen.isInView(element) && !element.is(Trait.BLOCKED) && !element.is(Trait.KEYBOARD);
  }

  private Box shown(Box box) {
    return box.within(screen.viewport());
  }
}
