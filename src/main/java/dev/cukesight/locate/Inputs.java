package dev.cukesight.locate;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the inputs of a screen with their labels, also where the markup ties none to them. */
@API(status = INTERNAL)
public final class Inputs {
  private static final Pattern DROPDOWN =
      Pattern.compile(
          "\\b(select|selection|selectmenu|combobox|multiselect|autocomplete|cascader)\\b");
  private static final Pattern DRAWN_TOGGLE = Pattern.compile("\\b(switch|checkbox|radio)\\b");
  private static final Pattern SWITCH = Pattern.compile("\\b(switch|toggle)\\b");
  private static final Pattern LABEL = Pattern.compile("\\blabel\\b");
  private static final Pattern NO_VALUE =
      Pattern.compile("\\b(placeholder|default text|hint|counter|messages|prefix label)\\b");
  private static final Pattern CHOICES = Pattern.compile("\\b(menu|options|listbox)\\b");
  private static final int DEEPEST_WRAPPING = 7;
  private static final double TALLEST_FACE = 110;

  private final Screen screen;
  private final List<Element> controls;
  private final List<Passage> passages;
  private final List<Input> inputs;

  public Inputs(Screen screen) {
    this.screen = screen;
    List<Element> declared =
        screen.innermost(screen.elements().stream().filter(Inputs::isDeclared).toList());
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
    this.passages =
        Passage.in(screen.elements()).stream()
            .filter(passage -> passage.text().codePoints().anyMatch(Character::isLetterOrDigit))
            .toList();
    this.inputs = IntStream.range(0, controls.size()).mapToObj(this::describe).toList();
  }

  public List<Input> all() {
    return inputs;
  }

  /** The input that an element is, or is a part of. */
  public Optional<Input> at(Element element) {
    return inputs.stream()
        .filter(input -> input.control().equals(element))
        .findFirst()
        .or(() -> inputs.stream().filter(input -> screen.holds(input.face(), element)).findFirst());
  }

  /** The text runs that show an input's value: not its label, hint or open list. */
  public List<Element> valueRuns(Input input) {
    if (input.noun() == Noun.FIELD) {
      return screen.runsIn(input.control());
    }
    Set<Element> labels =
        input.captions().stream().flatMap(caption -> caption.runs().stream()).collect(toSet());
    return screen.runsIn(input.face()).stream()
        .filter(run -> !labels.contains(run) && !isFloatingLabel(run, input.face(), input.names()))
        .filter(
            run ->
                run.text().codePoints().anyMatch(Character::isLetterOrDigit)
                    && run.box().shareIn(input.face().box()) > .5)
        .filter(
            run ->
                within(run, input.face()).noneMatch(e -> e.hintsAt(CHOICES) && e.is(Trait.LIFTED))
                    && !isHint(run, input))
        .toList();
  }

  private boolean isHint(Element run, Input input) {
    return within(run, input.face())
        .limit(3)
        .anyMatch(e -> e.hintsAt(NO_VALUE) && !e.hints().contains("selected"));
  }

  /** The largest box around an input that holds no other: its label, help and error are in it. */
  public Element groupOf(Input input) {
    int at = controls.indexOf(input.control());
    return screen
        .lineage(input.face())
        .takeWhile(
            box ->
                box.equals(input.face())
                    || (holdsOnly(box, at)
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

  private Input describe(int at) {
    Element control = controls.get(at);
    List<Element> wrapping =
        screen
            .lineage(control)
            .limit(DEEPEST_WRAPPING)
            .takeWhile(
                box ->
                    box.equals(control)
                        || (holdsOnly(box, at)
                            && box.box().height()
                                <= Math.max(TALLEST_FACE, control.box().height() + 40)))
            .toList();
    Noun noun = nounOf(control, wrapping);
    Element face =
        noun.isToggle() || noun == Noun.SLIDER || control.is(Trait.NATIVE_LIST)
            ? control
            : faceOf(control, wrapping);
    List<String> names =
        Stream.concat(
                wrapping.stream()
                    .filter(box -> screen.holds(face, box) || box.role().isControl())
                    .map(Element::name),
                screen.subtree(face).stream()
                    .filter(e -> e.is(Trait.PLACEHOLDER))
                    .map(Element::text))
            .filter(name -> !name.isEmpty())
            .distinct()
            .toList();
    return new Input(
        control, face, noun, names, noun.isToggle() ? beside(control, at) : captionsOf(face, at));
  }

  private static Noun nounOf(Element control, List<Element> wrapping) {
    if (control.role() == Role.SLIDER) {
      return Noun.SLIDER;
    }
    if (control.role() == Role.TOGGLE || (!isDeclared(control) && control.hintsAt(DRAWN_TOGGLE))) {
      boolean radio =
          control.is(Trait.RADIO)
              || (control.role() != Role.TOGGLE && control.hints().contains("radio"));
      return radio
          ? Noun.RADIO
          : control.is(Trait.SWITCH) || wrapping.stream().anyMatch(box -> box.hintsAt(SWITCH))
              ? Noun.SWITCH
              : Noun.CHECKBOX;
    }
    boolean opensList =
        control.role() != Role.FIELD
            || wrapping.stream()
                .anyMatch(
                    box ->
                        box.is(Trait.OPENS_LIST)
                            || (box.hintsAt(DROPDOWN) && !box.hints().contains("date")));
    return opensList ? Noun.DROPDOWN : Noun.FIELD;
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

  private boolean holdsOnly(Element box, int at) {
    return (at == 0 || !screen.holds(box, controls.get(at - 1)))
        && (at + 1 == controls.size() || !screen.holds(box, controls.get(at + 1)));
  }

  /**
   * A label that floats in the input's own box, or else the text just before it, on its line or
   * above it.
   */
  private List<Passage> captionsOf(Element face, int at) {
    List<Passage> floating =
        Passage.in(screen.runsIn(face)).stream()
            .filter(
                passage ->
                    isFloatingLabel(passage.runs().get(0), face, List.of(controls.get(at).name())))
            .limit(1)
            .toList();
    if (!floating.isEmpty()) {
      return floating;
    }
    int first = at;
    // The two ends of a range share one label.
    while (first > 0
        && face.role() == Role.SLIDER
        && controls.get(first - 1).role() == Role.SLIDER
        && controls.get(first - 1).parent() == face.parent()) {
      first--;
    }
    int previous =
        first == 0
            ? -1
            : controls.get(first - 1).index() + screen.subtree(controls.get(first - 1)).size() - 1;
    int next = passageAfter(face.index());
    // A unit, a sign or a slider's own value may stand between the two.
    return IntStream.of(next - 1, next - 2)
        .filter(i -> i >= 0 && passages.get(i).runs().get(0).index() > previous)
        .mapToObj(passages::get)
        .filter(
            passage ->
                passage.text().codePoints().anyMatch(Character::isLetter) && !isAnAside(passage))
        .limit(1)
        .filter(passage -> isJustBefore(passage.runs().get(passage.runs().size() - 1), face))
        .toList();
  }

  /** As "(optional)" is, after a label on the same line. */
  private boolean isAnAside(Passage passage) {
    int at = passageAfter(passage.runs().get(0).index()) - 1;
    return at > 0
        && passage.text().matches("[(（][^()（）]*[)）]")
        && passages.get(at - 1).runs().get(0).box().sharesLineWith(passage.runs().get(0).box());
  }

  private boolean isFloatingLabel(Element run, Element face, List<String> names) {
    return !screen.lineage(run).anyMatch(e -> e.role() == Role.FIELD || e.is(Trait.NATIVE_LIST))
        && within(run, face)
            .limit(3)
            .anyMatch(
                e ->
                    e.hintsAt(LABEL)
                        && (e.hints().contains("field")
                            || e.hints().contains("float")
                            || names.contains(run.text()))
                        && !e.hints().matches(".*\\b(chip|tag|ui)\\b.*"));
  }

  private boolean isJustBefore(Element text, Element face) {
    if (screen.lineage(text).anyMatch(e -> e.role() == Role.BUTTON || e.is(Trait.COLUMN_HEADER))
        && !text.box().sharesLineWith(face.box())) {
      return false;
    }
    double gap = face.box().y() - text.box().bottom();
    return text.box().sharesLineWith(face.box())
        || (gap > -text.box().height() && gap < 2.5 * text.box().height());
  }

  /**
   * A checkbox may stand on either side of its text, so it goes by the smallest box that has any.
   */
  private List<Passage> beside(Element toggle, int at) {
    for (Element box : screen.lineage(toggle).limit(DEEPEST_WRAPPING + 2L).toList()) {
      List<Passage> texts =
          passages.subList(
              passageAfter(box.index()),
              passageAfter(box.index() + screen.subtree(box).size() - 1));
      List<Passage> outside =
          texts.stream()
              .filter(
                  passage ->
                      !screen.holds(toggle, passage.runs().get(0)) || !isSwitchsOwnWord(passage))
              .toList();
      if (!holdsOnly(box, at)) {
        return nearestOnItsLine(toggle, outside, at);
      }
      if (!outside.isEmpty()) {
        boolean small = box.box().height() <= TALLEST_FACE;
        return outside.stream()
            .filter(passage -> small || passage.runs().get(0).box().sharesLineWith(toggle.box()))
            .limit(12)
            .toList();
      }
    }
    return List.of();
  }

  private static boolean isSwitchsOwnWord(Passage passage) {
    return Words.normalise(passage.text()).matches("on|off|yes|no|开|关");
  }

  /** Among other checkboxes, the text that follows it, or else the one before. */
  private List<Passage> nearestOnItsLine(Element toggle, List<Passage> texts, int at) {
    int end = at + 1 == controls.size() ? Integer.MAX_VALUE : controls.get(at + 1).index();
    int start = at == 0 ? -1 : controls.get(at - 1).index();
    List<Passage> near =
        texts.stream()
            .filter(passage -> passage.runs().get(0).box().sharesLineWith(toggle.box()))
            .filter(
                passage ->
                    passage.runs().get(0).index() > start && passage.runs().get(0).index() < end)
            .toList();
    return Labels.firstOf(
        () ->
            near.stream()
                .filter(passage -> passage.runs().get(0).index() > toggle.index())
                .limit(1)
                .toList(),
        () -> near);
  }

  /** The place in the list of the first passage that begins after an element. */
  private int passageAfter(int index) {
    int low = 0;
    for (int high = passages.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (passages.get(middle).runs().get(0).index() > index) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private Stream<Element> within(Element inner, Element outer) {
    return screen.lineage(inner).takeWhile(e -> e.index() > outer.index());
  }
}
