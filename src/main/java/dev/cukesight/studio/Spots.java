package dev.cukesight.studio;

import dev.cukesight.locate.Input;
import dev.cukesight.locate.Survey;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The controls and texts of a screen that are in view, and that nothing lies over. */
final class Spots {
  private static final double SMALLEST_SIDE = 4;

  private final Survey survey;
  private final Screen screen;

  Spots(Survey survey) {
    this.survey = survey;
    this.screen = survey.screen();
  }

  /** In reading order. */
  List<Spot> all() {
    return Stream.of(
            survey.inputs().all().stream()
                .filter(input -> isFree(input.face()) || isFree(input.control()))
                .map(input -> spotOf(input, input.face())),
            screen.elements().stream()
                .filter(e -> e.isClickable() && isFree(e))
                .flatMap(e -> control(e).stream()),
            Passage.in(screen.elements()).stream().flatMap(passage -> text(passage).stream()))
        .flatMap(Function.identity())
        .filter(spot -> spot.box().width() >= SMALLEST_SIDE && spot.box().height() >= SMALLEST_SIDE)
        .sorted(Comparator.comparingInt(spot -> spot.element().index()))
        .toList();
  }

  /** What a click on an element works: the nearest control around it, or else the element. */
  Element receiverOf(Element element) {
    Optional<Input> around = survey.inputs().at(element);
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
        survey.inputs().all().stream()
            .filter(input -> input.names().stream().map(Words::label).anyMatch(text::equals))
            .filter(
                input ->
                    screen.holds(label, input.control())
                        || input.captions().stream()
                            .anyMatch(caption -> screen.holds(label, caption.runs().get(0))))
            .toList();
    return inputs.size() == 1 ? Optional.of(inputs.get(0)) : Optional.empty();
  }

  private Optional<Spot> control(Element element) {
    Element receiver = receiverOf(element);
    Optional<Input> input =
        survey.inputs().at(receiver).filter(found -> found.control().equals(receiver));
    if (input.isPresent()) {
      return input
          .filter(found -> !screen.holds(found.face(), element))
          .map(found -> spotOf(found, element));
    }
    // A backdrop or a whole page may take clicks too, but no one would call it a control.
    return screen.viewport().shareIn(element.box()) > .6
        ? Optional.empty()
        : Optional.of(
            new Spot(
                element.id(),
                shown(element.box()),
                Spot.Kind.CONTROL,
                element,
                screen.labelOf(element)));
  }

  private Spot spotOf(Input input, Element part) {
    Spot.Kind kind =
        input.noun() == Noun.FIELD
            ? Spot.Kind.FIELD
            : input.noun() == Noun.SLIDER ? Spot.Kind.SLIDER : Spot.Kind.CHOICE;
    return new Spot(part.id(), shown(part.box()), kind, input.control(), input.label());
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
        || survey.inputs().at(first).isPresent()
        || Literals.plain(passage.text()).isEmpty()) {
      return Optional.empty();
    }
    boolean inAControl =
        screen
            .lineage(first)
            .anyMatch(e -> e.isClickable() && screen.viewport().shareIn(e.box()) <= .6);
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
