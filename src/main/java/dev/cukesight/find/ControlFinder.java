package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The controls of a screen: what a click works, and what it is called. */
@API(status = INTERNAL)
public final class ControlFinder {
  private static final Pattern NO_LABEL = Pattern.compile("[\\d@,]|[.!?]$");

  private final ScreenIndex screenIndex;
  private final Screen screen;

  public ControlFinder(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
  }

  /**
   * What an input goes by, the best first. The text that merely stands beside it may be prose or a
   * figure, and its placeholder an example.
   */
  public Stream<String> labelsOf(InputControl input) {
    return Stream.concat(
            Stream.of(input.control().name()).filter(name -> !input.isNamedByPlaceholder()),
            Stream.concat(Stream.of(input.label()), input.names().stream())
                .sorted(Comparator.comparing(label -> NO_LABEL.matcher(label).find())))
        .filter(label -> !label.isBlank());
  }

  /** What a click on an element works: the nearest control around it, or else the element. */
  public Element clickReceiverOf(Element element) {
    Optional<InputControl> around = screenIndex.inputs().at(element);
    if (around
        .filter(input -> input.control().equals(element) || input.face().equals(element))
        .isPresent()) {
      return around.get().control();
    }
    Optional<Element> clickable = screen.lineage(element).filter(Element::isClickable).findFirst();
    if (around.isPresent() && clickable.filter(e -> isApartFrom(around.get(), e)).isEmpty()) {
      return around.get().control();
    }
    return clickable
        .map(e -> inputLabelledBy(e).map(InputControl::control).orElse(e))
        .orElse(element);
  }

  /** As the eye in a password field is, or the cross that clears a dropdown. */
  private boolean isApartFrom(InputControl input, Element clickable) {
    return screen.holds(input.face(), clickable)
        && !screen.holds(clickable, input.control())
        && (clickable.role().isControl() || input.noun() == ElementKind.FIELD)
        && !input.noun().isToggle()
        && inputLabelledBy(clickable).isEmpty();
  }

  private Optional<InputControl> inputLabelledBy(Element label) {
    if (label.role().isControl() || screen.isNativeApp()) {
      return Optional.empty();
    }
    String text = Words.label(screen.textOf(label));
    List<InputControl> inputs =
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

  /** A backdrop or a whole page may take clicks too, but no one would call it a control. */
  public boolean isBackdrop(Element element) {
    return !element.role().isControl() && screen.viewport().shareIn(element.box()) > .6;
  }

  /** The nearest control that is the element or holds it. */
  public Optional<Element> enclosingControl(Element element) {
    return screen.lineage(element).filter(e -> e.isClickable() && !isBackdrop(e)).findFirst();
  }
}
