package dev.cukesight.studio;

import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The controls and texts of a screen that are in view, and that nothing lies over. */
final class PickableElementFinder {
  private static final double SMALLEST_SIDE = 4;

  private final ScreenIndex screenIndex;
  private final Screen screen;
  private final ControlFinder controls;

  PickableElementFinder(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
    this.controls = new ControlFinder(screenIndex);
  }

  /** In reading order. An input is one spot together with its label. */
  List<PickableElement> all() {
    Map<Element, List<Element>> parts =
        Stream.concat(
                screenIndex.inputs().all().stream()
                    .filter(input -> isFree(input.face()) || isFree(input.control()))
                    .map(InputControl::face),
                screen.elements().stream()
                    .filter(e -> e.isClickable() && isFree(e) && !controls.isBackdrop(e)))
            .collect(groupingBy(controls::clickReceiverOf));
    return Stream.concat(
            parts.entrySet().stream()
                .map(
                    each ->
                        control(
                            each.getKey(),
                            shown(
                                Box.around(each.getValue().stream().map(Element::box).toList())))),
            TextPassage.in(screen.elements()).stream().flatMap(passage -> text(passage).stream()))
        .filter(spot -> spot.box().width() >= SMALLEST_SIDE && spot.box().height() >= SMALLEST_SIDE)
        .sorted(Comparator.comparingInt(spot -> spot.element().index()))
        .toList();
  }

  private PickableElement control(Element control, Box box) {
    return screenIndex
        .inputs()
        .at(control)
        .filter(input -> input.control().equals(control))
        .map(
            input ->
                new PickableElement(
                    control.id(),
                    box,
                    input.noun() == ElementKind.FIELD
                        ? PickableElement.Kind.FIELD
                        : input.noun() == ElementKind.SLIDER
                            ? PickableElement.Kind.SLIDER
                            : PickableElement.Kind.CHOICE,
                    control,
                    controls.labelsOf(input).findFirst().orElse("")))
        .orElseGet(
            () ->
                new PickableElement(
                    control.id(),
                    box,
                    PickableElement.Kind.CONTROL,
                    control,
                    screen.labelOf(control)));
  }

  private Optional<PickableElement> text(TextPassage passage) {
    Element first = passage.runs().get(0);
    List<Box> boxes =
        passage.runs().stream()
            .filter(run -> isFree(run) && !run.is(Trait.CLIPPED))
            .map(Element::box)
            .toList();
    if (boxes.isEmpty()
        || first.is(Trait.PLACEHOLDER)
        || screenIndex.inputs().at(first).isPresent()
        || ScreenTextQuoter.plain(passage.text()).isEmpty()) {
      return Optional.empty();
    }
    boolean inAControl = controls.enclosingControl(first).isPresent();
    return Optional.of(
        new PickableElement(
            "text " + first.id(),
            shown(Box.around(boxes)),
            inAControl ? PickableElement.Kind.CAPTION : PickableElement.Kind.TEXT,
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
