package dev.cukesight.find;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says which elements are inputs, and of what kind. An input that has no role is recognised here by
 * its class names and its shape.
 */
record InputClassifier(Screen screen) {
  private static final Pattern DROPDOWN =
      Pattern.compile("\\b(select|selection|combobox|multiselect|autocomplete)\\b");
  private static final Pattern DRAWN_TOGGLE = Pattern.compile("\\b(switch|checkbox|radio)\\b");
  private static final Pattern SWITCH = Pattern.compile("\\b(switch|toggle)\\b");

  /** The controls of all inputs, in reading order. No control holds another. */
  List<Element> controls() {
    Set<Element> declared = Set.copyOf(screen.innermost(screen.elements(), this::isDeclared));
    Set<Element> wrappers = declared.stream().flatMap(screen::lineage).collect(toSet());
    Predicate<Element> takesItsParts =
        e -> declared.contains(e) || e.isAny(Role.POPUP, Role.OPTION);
    Predicate<Element> isDeclaredWidget =
        e -> wrappers.contains(e) && (e.hintsAt(DRAWN_TOGGLE) || e.hintsAt(DROPDOWN));
    List<Element> drawn =
        screen.outermost(
            screen.elements(),
            e ->
                isDrawn(e)
                    && !wrappers.contains(e)
                    && !screen.isInside(e, takesItsParts)
                    && !screen.isInside(e, 4, isDeclaredWidget));
    return Stream.concat(declared.stream(), drawn.stream())
        .sorted(ScreenIndex.READING_ORDER)
        .toList();
  }

  /** The wrappers are the control and the small boxes around it, from the inside out. */
  ElementKind kindOf(Element control, List<Element> wrappers) {
    if (control.role() == Role.SLIDER) {
      return ElementKind.SLIDER;
    }
    boolean isDrawnToggle = !isDeclared(control) && control.hintsAt(DRAWN_TOGGLE);
    if (control.role() != Role.TOGGLE && !isDrawnToggle) {
      return control.role() != Role.FIELD || wrappers.stream().anyMatch(this::opensAList)
          ? ElementKind.DROPDOWN
          : ElementKind.FIELD;
    }
    if (control.is(Trait.RADIO) || (isDrawnToggle && control.hints().contains("radio"))) {
      return ElementKind.RADIO;
    }
    return control.is(Trait.SWITCH) || wrappers.stream().anyMatch(box -> box.hintsAt(SWITCH))
        ? ElementKind.SWITCH
        : ElementKind.CHECKBOX;
  }

  Element faceOf(Element control, ElementKind kind, List<Element> wrappers) {
    if (kind.isToggle() || kind == ElementKind.SLIDER || control.is(Trait.NATIVE_LIST)) {
      return control;
    }
    Stream<Element> drawn = wrappers.stream().filter(box -> drawsAFrame(box, control));
    Stream<Element> named =
        wrappers.stream()
            .skip(1)
            .filter(box -> box.hintsAt(DROPDOWN) || box.hints().contains("field control"));
    return Stream.concat(drawn, named).findFirst().orElse(control);
  }

  private boolean isDeclared(Element element) {
    return element.isAny(Role.FIELD, Role.TOGGLE, Role.CHOOSER, Role.SLIDER)
        || (element.is(Trait.OPENS_LIST) && element.role() == Role.BUTTON);
  }

  /** Whether an element is a dropdown or a toggle that is made of plain boxes. */
  private boolean isDrawn(Element element) {
    boolean isToggle =
        element.isClickable() && element.box().width() < 300 && element.hintsAt(DRAWN_TOGGLE);
    return !element.isAny(Role.TEXT, Role.OPTION)
        && element.box().height() <= 60
        && (isToggle || isDrawnDropdown(element));
  }

  private boolean isDrawnDropdown(Element element) {
    Box face = element.box();
    Predicate<Element> fitsTightly =
        e -> e.box().height() <= face.height() + 8 && e.box().width() <= face.width() + 8;
    return (element.is(Trait.ENCLOSED) || (element.is(Trait.PAINTED) && element.isClickable()))
        && screen.hasText(element)
        && face.width() > 40
        && screen.isInside(element, 3, fitsTightly.and(e -> e.hintsAt(DROPDOWN)));
  }

  private boolean opensAList(Element box) {
    return box.is(Trait.OPENS_LIST) || (box.hintsAt(DROPDOWN) && !box.hints().contains("date"));
  }

  private static boolean drawsAFrame(Element box, Element control) {
    boolean isBackground = !box.equals(control) && box.is(Trait.PAINTED) && !box.is(Trait.CELL);
    return !box.is(Trait.TRANSPARENT)
        && (box.is(Trait.ENCLOSED) || box.role() == Role.CHOOSER || isBackground);
  }
}
