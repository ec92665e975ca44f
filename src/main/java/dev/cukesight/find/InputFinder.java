package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the inputs of a screen with their labels, also where the markup ties no label to them. */
@API(status = INTERNAL)
public final class InputFinder {
  static final int DEEPEST_WRAPPING = 7;
  static final double TALLEST_FACE = 110;
  private static final Pattern NO_VALUE =
      Pattern.compile("\\b(placeholder|default text|hint|counter|messages|prefix label)\\b");
  private static final Pattern CHOICES = Pattern.compile("\\b(menu|options|listbox)\\b");
  private static final double WIDEST_TOGGLE = 90;
  private static final double TALLEST_TOGGLE = 44;

  private final ScreenIndex index;
  private final Screen screen;
  private final InputClassifier classifier;
  private final List<Element> controls;
  private final InputCaptionFinder captions;

  /** By a control's place among the controls. Most steps ask about only one of thousands. */
  private final Map<Integer, InputControl> described = new HashMap<>();

  InputFinder(ScreenIndex index) {
    this.index = index;
    this.screen = index.screen();
    this.classifier = new InputClassifier(screen);
    this.controls = classifier.controls();
    this.captions = new InputCaptionFinder(index, controls);
  }

  public List<InputControl> all() {
    return between(0, controls.size()).toList();
  }

  /** The input that an element is, or is a part of. */
  public Optional<InputControl> at(Element element) {
    // A face holds no other control, so only the controls on either side can have it.
    int next = firstFrom(element.index());
    return between(Math.max(0, next - 1), Math.min(controls.size(), next + 1))
        .filter(input -> screen.holds(input.face(), element))
        .reduce((earlier, later) -> later);
  }

  /** The place of the first control whose index in the screen is at least that. */
  private int firstFrom(int index) {
    if (index >= screen.elements().size()) {
      return controls.size();
    }
    int found =
        Collections.binarySearch(controls, screen.elements().get(index), ScreenIndex.READING_ORDER);
    return found < 0 ? -found - 1 : found;
  }

  private Stream<InputControl> between(int first, int end) {
    return IntStream.range(first, end)
        .mapToObj(at -> described.computeIfAbsent(at, this::describe));
  }

  /** The input whose control or face is the element. */
  Optional<InputControl> exactlyAt(Element element) {
    return at(element)
        .filter(input -> input.control().equals(element) || input.face().equals(element));
  }

  /** Whether an element is, or is a part of, an input of a kind. */
  public boolean is(ElementKind kind, Element element) {
    return at(element).filter(input -> input.noun() == kind).isPresent();
  }

  /** The inputs whose control is in a box, in reading order. */
  public Stream<InputControl> in(Element box) {
    return between(firstFrom(box.index()), firstFrom(box.index() + screen.subtree(box).size()));
  }

  /** The inputs whose control is one of some elements, in reading order. */
  public Stream<InputControl> among(List<Element> elements) {
    Set<Element> wanted = new HashSet<>(elements);
    return IntStream.range(0, controls.size())
        .filter(at -> wanted.contains(controls.get(at)))
        .boxed()
        .flatMap(at -> between(at, at + 1));
  }

  /** The text runs that show an input's value, and not its label, hint or open list. */
  public List<Element> valueRuns(InputControl input) {
    List<Element> own = screen.runsIn(input.control());
    if (input.noun() == ElementKind.FIELD) {
      return own;
    }
    if (input.control().is(Trait.LIST)) {
      return own.stream().filter(run -> screen.parentOf(run).is(Trait.SELECTED)).toList();
    }
    Element face = input.face();
    return screen.runsIn(face).stream()
        .filter(
            run -> !input.hasInCaption(run) && !captions.isFloatingLabel(run, face, input.names()))
        .filter(run -> Words.hasLettersOrDigits(run.text()) && run.box().shareIn(face.box()) > .5)
        .filter(run -> !isInOpenList(run, face) && !isHint(run, face))
        .toList();
  }

  /** The largest box that holds only this input, with its label, help and error. */
  public Element groupOf(InputControl input) {
    int at = Collections.binarySearch(controls, input.control(), ScreenIndex.READING_ORDER);
    double tallest = input.face().box().height() + 160;
    return index.widen(
        input.face(), box -> captions.holdsOnly(box, at) && box.box().height() < tallest);
  }

  /** The visible box of an input. A toggle's real input often hides under a drawn box. */
  public Element drawnBoxOf(InputControl input) {
    Element control = input.control();
    if (!input.isToggle()) {
      return input.face();
    }
    Predicate<Element> holdsOneToggle =
        box -> screen.subtree(box).stream().filter(e -> e.role() == Role.TOGGLE).count() <= 1;
    return Stream.concat(Stream.of(control), screen.ancestors(control, 3).takeWhile(holdsOneToggle))
        .flatMap(box -> largestToggleShapeIn(box).stream())
        .findFirst()
        .orElse(control);
  }

  private Optional<Element> largestToggleShapeIn(Element box) {
    return screen.subtree(box).stream()
        .filter(e -> e.isBoxed() && !e.is(Trait.TRANSPARENT))
        .filter(e -> e.box().width() <= WIDEST_TOGGLE && e.box().height() <= TALLEST_TOGGLE)
        .max(Comparator.comparingDouble(e -> e.box().area()));
  }

  private boolean isInOpenList(Element run, Element face) {
    return index.boxesBetween(run, face).anyMatch(e -> e.hintsAt(CHOICES) && e.is(Trait.LIFTED));
  }

  private boolean isHint(Element run, Element face) {
    return index
        .boxesBetween(run, face)
        .limit(3)
        .anyMatch(e -> e.hintsAt(NO_VALUE) && !e.hints().contains("selected"));
  }

  private InputControl describe(int at) {
    Element control = controls.get(at);
    double tallest = Math.max(TALLEST_FACE, control.box().height() + 40);
    List<Element> wrappers =
        screen
            .lineage(control)
            .limit(DEEPEST_WRAPPING)
            .takeWhile(box -> captions.holdsOnly(box, at) && box.box().height() <= tallest)
            .toList();
    ElementKind kind = classifier.kindOf(control, wrappers);
    Element face = classifier.faceOf(control, kind, wrappers);
    List<String> placeholders =
        screen.subtree(face).stream()
            .filter(e -> e.is(Trait.PLACEHOLDER))
            .map(Element::text)
            .toList();
    Stream<String> names =
        wrappers.stream()
            .filter(box -> screen.holds(face, box) || box.isControl())
            .flatMap(Element::names);
    return new InputControl(
        control,
        face,
        kind,
        Stream.concat(names, placeholders.stream()).filter(e -> !e.isEmpty()).distinct().toList(),
        kind.isToggle() ? captions.captionsOfToggle(control, at) : captions.captionsOf(face, at),
        screen.isNativeApp() || placeholders.contains(control.name()));
  }
}
