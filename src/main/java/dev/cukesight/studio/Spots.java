package dev.cukesight.studio;

import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.find.Input;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The controls and texts of a screen that are in view, and that nothing lies over. */
final class Spots {
  private static final double SMALLEST_SIDE = 4;
  private static final Pattern NO_LABEL = Pattern.compile("[\\d@,]|[.!?]$");

  private final ScreenIndex screenIndex;
  private final Screen screen;

  Spots(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
  }

  /** In reading order. An input is one spot together with its label. */
  List<Spot> all() {
    Map<Element, List<Element>> parts =
        Stream.concat(
                screenIndex.inputs().all().stream()
                    .filter(input -> isFree(input.face()) || isFree(input.control()))
                    .map(Input::face),
                screen.elements().stream()
                    .filter(e -> e.isClickable() && isFree(e) && !isAGround(e)))
            .collect(groupingBy(this::receiverOf));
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

  /**
   * What an input goes by, the best first. The text that merely stands beside it may be prose or a
   * figure, and its placeholder an example.
   */
  static Stream<String> labelsOf(Input input, Screen screen) {
    String declared = input.control().name();
    boolean isAHint =
        screen.isUnstyled()
            || screen.subtree(input.control()).stream()
                .anyMatch(e -> e.is(Trait.PLACEHOLDER) && e.text().equals(declared));
    return Stream.concat(
            Stream.of(declared).filter(name -> !isAHint),
            Stream.concat(Stream.of(input.label()), input.names().stream())
                .sorted(Comparator.comparing(label -> NO_LABEL.matcher(label).find())))
        .filter(label -> !label.isBlank());
  }

  /** What a click on an element works: the nearest control around it, or else the element. */
  Element receiverOf(Element element) {
    Optional<Input> around = screenIndex.inputs().at(element);
    if (around
        .filter(input -> input.control().equals(element) || input.face().equals(element))
        .isPresent()) {
      return around.get().control();
    }
    Optional<Element> clickable = screen.lineage(element).filter(Element::isClickable).findFirst();
    if (around.isPresent() && clickable.filter(e -> isApartFrom(around.get(), e)).isEmpty()) {
      return around.get().control();
    }
    return clickable.map(e -> inputLabelledBy(e).map(Input::control).orElse(e)).orElse(element);
  }

  /** As the eye in a password field is, or the cross that clears a dropdown. */
  private boolean isApartFrom(Input input, Element clickable) {
    return screen.holds(input.face(), clickable)
        && !screen.holds(clickable, input.control())
        && (clickable.role().isControl() || input.noun() == Noun.FIELD)
        && !input.noun().isToggle()
        && inputLabelledBy(clickable).isEmpty();
  }

  private Optional<Input> inputLabelledBy(Element label) {
    if (label.role().isControl() || screen.isUnstyled()) {
      return Optional.empty();
    }
    String text = Words.label(screen.textOf(label));
    List<Input> inputs =
        screenIndex.inputs().all().stream()
            .filter(input -> input.names().stream().map(Words::label).anyMatch(text::equals))
            .filter(
                input ->
                    screen.holds(label, input.control())
                        || input.captions().stream()
                            .anyMatch(caption -> screen.holds(label, caption.runs().get(0))))
            .toList();
    return inputs.size() == 1 ? Optional.of(inputs.get(0)) : Optional.empty();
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
                    labelsOf(input, screen).findFirst().orElse("")))
        .orElseGet(
            () -> new Spot(control.id(), box, Spot.Kind.CONTROL, control, screen.labelOf(control)));
  }

  /** A backdrop or a whole page may take clicks too, but no one would call it a control. */
  private boolean isAGround(Element element) {
    return !element.role().isControl() && screen.viewport().shareIn(element.box()) > .6;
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
    boolean inAControl = screen.lineage(first).anyMatch(e -> e.isClickable() && !isAGround(e));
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
