package dev.cukesight.find;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the control that a click on an element operates, and the controls that have no words. */
@API(status = INTERNAL)
public final class ControlFinder {
  private static final Pattern UNLIKE_A_LABEL = Pattern.compile("[\\d@,]|[.!?]$|^(\\S+ ){4}");

  private final ScreenIndex index;
  private final Screen screen;

  public ControlFinder(ScreenIndex index) {
    this.index = index;
    this.screen = index.screen();
  }

  /**
   * An input's labels, the best first. The text beside an input may be prose or a figure, and its
   * placeholder may be an example.
   */
  public Stream<String> labelsOf(InputControl input) {
    if (isNamedOnlyByItsOwnText(input)) {
      return screen.passagesIn(input.face()).stream().limit(1).map(TextPassage::text);
    }
    Stream<String> own =
        Stream.of(input.control().name()).filter(name -> !input.isNamedByPlaceholder());
    Stream<String> others =
        Stream.concat(Stream.of(input.label()), input.names().stream())
            .sorted(Comparator.comparing(label -> UNLIKE_A_LABEL.matcher(label).find()));
    return Stream.concat(own, others).filter(label -> !label.isBlank());
  }

  /** Such as a menu that reads "Milestone", under a text that belongs to the input before it. */
  private boolean isNamedOnlyByItsOwnText(InputControl input) {
    if (input.noun() != ElementKind.DROPDOWN
        || !input.names().isEmpty()
        || input.control().is(Trait.NATIVE_LIST)) {
      return false;
    }
    InputFinder inputs = index.inputs();
    int at = inputs.all().indexOf(input);
    return input.captions().stream()
        .allMatch(
            caption ->
                at > 0 && screen.holds(inputs.groupOf(inputs.all().get(at - 1)), caption.first()));
  }

  /** The control that a click on an element operates, or else the element itself. */
  public Element clickReceiverOf(Element element) {
    Optional<Element> clickable = screen.closest(element, Element::isClickable);
    Predicate<InputControl> takesTheClick =
        input -> clickable.filter(e -> isSeparateControl(e, input)).isEmpty();
    InputFinder inputs = index.inputs();
    return inputs
        .exactlyAt(element)
        .or(() -> inputs.at(element).filter(takesTheClick))
        .or(() -> clickable.flatMap(this::inputLabelledBy))
        .map(InputControl::control)
        .orElse(clickable.orElse(element));
  }

  /** The input that an element is part of. A button on a text field's face is separate. */
  public Optional<InputControl> inputOwning(Element element) {
    Predicate<InputControl> isOnAButton =
        input ->
            index
                .boxesBetween(element, input.face())
                .anyMatch(e -> e.isAny(Role.BUTTON, Role.LINK));
    return index.inputs().at(element).filter(e -> !e.takesText() || !isOnAButton.test(e));
  }

  /** The controls that are only an icon or a picture, each once. */
  public List<Element> wordless() {
    return screen.outermost(
        screen.elements(), e -> isSingleControl(e) && isWordless(e) && !isPictureInAControl(e));
  }

  /** A backdrop or a whole page may take clicks too, but nobody would call it a control. */
  public boolean isBackdrop(Element element) {
    return !element.isControl() && screen.viewport().shareIn(element.box()) > .6;
  }

  /** The nearest control that is the element or holds it. */
  public Optional<Element> enclosingControl(Element element) {
    return screen.closest(element, e -> e.isClickable() && !isBackdrop(e));
  }

  private boolean isSingleControl(Element element) {
    return element.isClickable()
        && !element.isText()
        && screen.viewport().shareIn(element.box()) < .4
        && inputOwning(element).isEmpty()
        && screen.descendants(element).stream().filter(Element::isControl).count() < 2;
  }

  private boolean isWordless(Element control) {
    return !screen.hasText(control)
        || (!Words.hasLetters(screen.textOf(control))
            && (!control.name().isEmpty() || index.icons().isIcon(control)));
  }

  private boolean isPictureInAControl(Element element) {
    return element.role() == Role.IMAGE
        && element.name().isEmpty()
        && screen.lineage(element).skip(1).anyMatch(Element::isClickable);
  }

  /** Such as the eye in a password field, or the cross that clears a dropdown. */
  private boolean isSeparateControl(Element clickable, InputControl input) {
    return screen.holds(input.face(), clickable)
        && !screen.holds(clickable, input.control())
        && (clickable.isControl() || input.noun() == ElementKind.FIELD)
        && !input.isToggle()
        && inputLabelledBy(clickable).isEmpty();
  }

  private Optional<InputControl> inputLabelledBy(Element label) {
    if (label.isControl() || screen.isNativeApp()) {
      return Optional.empty();
    }
    // A label may hold its field, whose value is no part of the label.
    List<Element> runs =
        screen.runsIn(label).stream().filter(run -> !screen.isInside(run, Role.FIELD)).toList();
    String text =
        Words.label(TextPassage.in(runs).stream().map(TextPassage::text).collect(joining(" ")));
    List<InputControl> inputs =
        index.inputs().all().stream()
            .filter(input -> input.names().stream().map(Words::label).anyMatch(text::equals))
            .filter(input -> holdsControlOrCaption(label, input))
            .toList();
    return inputs.size() == 1 ? Optional.of(inputs.get(0)) : Optional.empty();
  }

  private boolean holdsControlOrCaption(Element box, InputControl input) {
    return screen.holds(box, input.control())
        || input.captions().stream().anyMatch(caption -> screen.holds(box, caption.first()));
  }
}
