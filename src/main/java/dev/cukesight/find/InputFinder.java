package dev.cukesight.find;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the inputs of a screen with their labels, also where the markup ties none to them. */
@API(status = INTERNAL)
public final class InputFinder {
  private static final Pattern DROPDOWN =
      Pattern.compile("\\b(select|selection|combobox|multiselect|autocomplete)\\b");
  private static final Pattern DRAWN_TOGGLE = Pattern.compile("\\b(switch|checkbox|radio)\\b");
  private static final Pattern SWITCH = Pattern.compile("\\b(switch|toggle)\\b");

  private static final Pattern NO_VALUE =
      Pattern.compile("\\b(placeholder|default text|hint|counter|messages|prefix label)\\b");
  private static final Pattern CHOICES = Pattern.compile("\\b(menu|options|listbox)\\b");
  static final int DEEPEST_WRAPPING = 7;
  static final double TALLEST_FACE = 110;

  private final Screen screen;
  private final List<Element> controls;
  private final InputCaptionFinder captionFinder;
  private final List<InputControl> inputs;

  /** By the index of the face. No face holds another, since it holds no other control. */
  private final NavigableMap<Integer, InputControl> byFace = new TreeMap<>();

  private final NavigableMap<Integer, InputControl> byControl = new TreeMap<>();

  InputFinder(Screen screen) {
    this.screen = screen;
    List<Element> declared =
        screen.innermost(screen.elements().stream().filter(InputFinder::isDeclared).toList());
    Set<Element> around = declared.stream().flatMap(screen::lineage).collect(toSet());
    Set<Element> known = Set.copyOf(declared);
    List<Element> drawn =
        screen.outermost(
            screen.elements().stream()
                .filter(
                    e ->
                        isDrawn(e, screen)
                            && !around.contains(e)
                            && screen
                                .lineage(e)
                                .noneMatch(
                                    outer ->
                                        known.contains(outer)
                                            || outer.role() == Role.POPUP
                                            || outer.role() == Role.OPTION))
                .filter(
                    e ->
                        screen
                            .lineage(e)
                            .limit(4)
                            .noneMatch(
                                outer ->
                                    around.contains(outer)
                                        && (outer.hintsAt(DRAWN_TOGGLE)
                                            || outer.hintsAt(DROPDOWN))))
                .toList());
    this.controls =
        Stream.concat(declared.stream(), drawn.stream())
            .sorted(Comparator.comparingInt(Element::index))
            .toList();
    this.captionFinder = new InputCaptionFinder(screen, controls);
    this.inputs = IntStream.range(0, controls.size()).mapToObj(this::describe).toList();
    for (InputControl input : inputs) {
      byFace.put(input.face().index(), input);
      byControl.put(input.control().index(), input);
    }
  }

  public List<InputControl> all() {
    return inputs;
  }

  /** The input that an element is, or is a part of. */
  public Optional<InputControl> at(Element element) {
    return Optional.ofNullable(byFace.floorEntry(element.index()))
        .map(Map.Entry::getValue)
        .filter(input -> screen.holds(input.face(), element));
  }

  /** Those whose control is in a box, in reading order. */
  public Stream<InputControl> in(Element box) {
    return byControl
        .subMap(box.index(), box.index() + screen.subtree(box).size())
        .values()
        .stream();
  }

  /** The text runs that show an input's value: not its label, hint or open list. */
  public List<Element> valueRuns(InputControl input) {
    if (input.noun() == ElementKind.FIELD) {
      return screen.runsIn(input.control());
    }
    Set<Element> labels =
        input.captions().stream().flatMap(caption -> caption.runs().stream()).collect(toSet());
    if (input.control().is(Trait.LIST)) {
      return screen.runsIn(input.control()).stream()
          .filter(run -> screen.elements().get(run.parent()).is(Trait.SELECTED))
          .toList();
    }
    return screen.runsIn(input.face()).stream()
        .filter(
            run ->
                !labels.contains(run)
                    && !captionFinder.isFloatingLabel(run, input.face(), input.names()))
        .filter(
            run ->
                Words.hasLettersOrDigits(run.text()) && run.box().shareIn(input.face().box()) > .5)
        .filter(
            run ->
                within(run, input.face(), screen)
                        .noneMatch(e -> e.hintsAt(CHOICES) && e.is(Trait.LIFTED))
                    && !isHint(run, input))
        .toList();
  }

  private boolean isHint(Element run, InputControl input) {
    return within(run, input.face(), screen)
        .limit(3)
        .anyMatch(e -> e.hintsAt(NO_VALUE) && !e.hints().contains("selected"));
  }

  /** The largest box around an input that holds no other: its label, help and error are in it. */
  public Element groupOf(InputControl input) {
    int at =
        Collections.binarySearch(
            controls, input.control(), Comparator.comparingInt(Element::index));
    return screen
        .lineage(input.face())
        .takeWhile(
            box ->
                box.equals(input.face())
                    || (holdsOnly(box, at, controls, screen)
                        && box.box().height() < input.face().box().height() + 160))
        .reduce((inner, outer) -> outer)
        .orElse(input.face());
  }

  private static boolean isDeclared(Element element) {
    return element.role() == Role.FIELD
        || element.role() == Role.TOGGLE
        || element.role() == Role.CHOOSER
        || element.role() == Role.SLIDER
        || (element.is(Trait.OPENS_LIST) && element.role() == Role.BUTTON);
  }

  /** A dropdown or a switch that is nothing but boxes. */
  private static boolean isDrawn(Element element, Screen screen) {
    return element.role() != Role.TEXT
        && element.role() != Role.OPTION
        && element.box().height() <= 60
        && (((element.is(Trait.ENCLOSED) || (element.is(Trait.PAINTED) && element.isClickable()))
                && !screen.runsIn(element).isEmpty()
                && element.box().width() > 40
                && screen
                    .lineage(element)
                    .limit(3)
                    .anyMatch(
                        box ->
                            box.hintsAt(DROPDOWN)
                                && box.box().height() <= element.box().height() + 8
                                && box.box().width() <= element.box().width() + 8))
            || (element.hintsAt(DRAWN_TOGGLE)
                && element.isClickable()
                && element.box().width() < 300));
  }

  private InputControl describe(int at) {
    Element control = controls.get(at);
    List<Element> wrapping =
        screen
            .lineage(control)
            .limit(DEEPEST_WRAPPING)
            .takeWhile(
                box ->
                    box.equals(control)
                        || (holdsOnly(box, at, controls, screen)
                            && box.box().height()
                                <= Math.max(TALLEST_FACE, control.box().height() + 40)))
            .toList();
    ElementKind noun = nounOf(control, wrapping);
    Element face =
        noun.isToggle() || noun == ElementKind.SLIDER || control.is(Trait.NATIVE_LIST)
            ? control
            : faceOf(control, wrapping);
    List<String> names =
        Stream.concat(
                wrapping.stream()
                    .filter(box -> screen.holds(face, box) || box.role().isControl())
                    .flatMap(Element::names),
                screen.subtree(face).stream()
                    .filter(e -> e.is(Trait.PLACEHOLDER))
                    .map(Element::text))
            .filter(name -> !name.isEmpty())
            .distinct()
            .toList();
    return new InputControl(
        control,
        face,
        noun,
        names,
        noun.isToggle()
            ? captionFinder.captionsOfToggle(control, at)
            : captionFinder.captionsOf(face, at),
        screen.isNativeApp()
            || screen.subtree(face).stream()
                .anyMatch(e -> e.is(Trait.PLACEHOLDER) && e.text().equals(control.name())));
  }

  private static ElementKind nounOf(Element control, List<Element> wrapping) {
    if (control.role() == Role.SLIDER) {
      return ElementKind.SLIDER;
    }
    if (control.role() == Role.TOGGLE || (!isDeclared(control) && control.hintsAt(DRAWN_TOGGLE))) {
      boolean radio =
          control.is(Trait.RADIO)
              || (control.role() != Role.TOGGLE && control.hints().contains("radio"));
      return radio
          ? ElementKind.RADIO
          : control.is(Trait.SWITCH) || wrapping.stream().anyMatch(box -> box.hintsAt(SWITCH))
              ? ElementKind.SWITCH
              : ElementKind.CHECKBOX;
    }
    boolean opensList =
        control.role() != Role.FIELD
            || wrapping.stream()
                .anyMatch(
                    box ->
                        box.is(Trait.OPENS_LIST)
                            || (box.hintsAt(DROPDOWN) && !box.hints().contains("date")));
    return opensList ? ElementKind.DROPDOWN : ElementKind.FIELD;
  }

  private static Element faceOf(Element control, List<Element> wrapping) {
    return wrapping.stream()
        .filter(
            box ->
                !box.is(Trait.TRANSPARENT)
                    && (box.is(Trait.ENCLOSED)
                        || (box.role() == Role.CHOOSER)
                        || (!box.equals(control) && box.is(Trait.PAINTED) && !box.is(Trait.CELL))))
        .findFirst()
        .or(
            () ->
                wrapping.stream()
                    .skip(1)
                    .filter(box -> box.hintsAt(DROPDOWN) || box.hints().contains("field control"))
                    .findFirst())
        .orElse(control);
  }

  static boolean holdsOnly(Element box, int at, List<Element> controls, Screen screen) {
    return (at == 0 || !screen.holds(box, controls.get(at - 1)))
        && (at + 1 == controls.size() || !screen.holds(box, controls.get(at + 1)));
  }

  static Stream<Element> within(Element inner, Element outer, Screen screen) {
    return screen.lineage(inner).takeWhile(e -> e.index() > outer.index());
  }
}
