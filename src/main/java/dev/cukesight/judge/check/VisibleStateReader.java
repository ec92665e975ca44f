package dev.cukesight.judge.check;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.language.Lexicon;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Check.State;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.ColourHistogram;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an element's state. What only a class name claims is confirmed with the pixels. */
final class VisibleStateReader {
  private static final Lexicon WORDS = Lexicon.of("inputs");
  private static final Pattern ON = WORDS.pattern("switch-on");
  private static final Pattern OFF = WORDS.pattern("switch-off");
  private static final List<Trait> STYLES =
      List.of(
          Trait.BOLD, Trait.MEDIUM, Trait.UNDERLINED, Trait.DECORATED, Trait.PHOTO, Trait.ENCLOSED);

  private final ScreenIndex index;
  private final Screen screen;
  private final Frame frame;
  private final ElementStateReader states;

  VisibleStateReader(CheckContext context) {
    this.index = context.index();
    this.screen = context.screen();
    this.frame = context.frame();
    this.states = index.states();
  }

  /** The noun is what the step calls the element. */
  Truth is(State state, Element element, ElementKind noun) {
    if (element.is(Trait.RECOGNISED)) {
      return Truth.UNKNOWN;
    }
    Optional<InputControl> input = index.inputs().at(element);
    return switch (state) {
      case ENABLED -> isEnabled(element, noun);
      case SELECTED ->
          noun == ElementKind.ROW && input.isEmpty() ? isRowSelected(element) : isSelected(element);
      case ACTIVE -> screen.isInside(element, Trait.CELL) ? Truth.UNKNOWN : isSelected(element);
      case EXPANDED ->
          input.filter(InputControl::isToggle).isPresent()
              ? states.isSelected(element)
              : states.isExpanded(element);
      case FOCUSED -> states.isFocused(element);
      case EMPTY -> input.isPresent() || element.is(Trait.CELL) ? isEmpty(element) : Truth.UNKNOWN;
      case REQUIRED -> input.map(states::isRequired).orElse(Truth.UNKNOWN);
      case INVALID -> input.map(this::isInvalid).orElse(Truth.UNKNOWN);
      case READ_ONLY -> input.map(field -> isReadOnly(field, element)).orElse(Truth.UNKNOWN);
      case GREYED_OUT ->
          isGreyedOut(input.map(InputControl::face).orElse(element), states.isDisabled(element));
      case MASKED -> input.map(e -> Truth.of(e.control().is(Trait.PASSWORD))).orElse(Truth.UNKNOWN);
    };
  }

  private Truth isEnabled(Element element, ElementKind noun) {
    Truth enabled = states.isDisabled(element).not();
    // Of a switch, "enabled" may mean that it is on.
    boolean ambiguous =
        index.inputs().is(ElementKind.SWITCH, element)
            && !noun.isToggle()
            && states.isSelected(element) != enabled;
    return ambiguous ? Truth.UNKNOWN : enabled;
  }

  private Truth isRowSelected(Element row) {
    return index
        .inputs()
        .in(row)
        .filter(input -> input.noun() == ElementKind.CHECKBOX)
        .findFirst()
        .map(box -> states.isSelected(box.control()))
        .orElseGet(() -> isSelected(row));
  }

  /** A class name counts only if it changes how the element is drawn. */
  private Truth isSelected(Element element) {
    Truth selected = states.isSelected(element);
    boolean looksUnselected =
        selected == Truth.TRUE
            && states.contrastsFor(element).stream()
                .anyMatch(
                    pair ->
                        lookAlike(pair.marked(), pair.plain())
                            || (isBold(pair.plain()) && !isBold(pair.marked())));
    return looksUnselected || hasCaption(element, selected == Truth.TRUE ? OFF : ON)
        ? Truth.UNKNOWN
        : selected;
  }

  /** A lone "On" or "Off" beside a switch gives its state. A pair only marks its ends. */
  private boolean hasCaption(Element toggle, Pattern caption) {
    if (!toggle.is(Trait.SWITCH) || toggle.parent() < 0 || !toggle.markup().inputType().isEmpty()) {
      return false;
    }
    List<String> words =
        screen.runsIn(screen.parentOf(toggle)).stream()
            .filter(run -> run.box().sharesLineWith(toggle.box()))
            .map(run -> Words.normalise(run.text()))
            .filter(ON.asMatchPredicate().or(OFF.asMatchPredicate()))
            .toList();
    return words.size() == 1 && caption.matcher(words.get(0)).matches();
  }

  private boolean isBold(Element box) {
    return screen.runsIn(box).stream().limit(1).anyMatch(run -> run.is(Trait.BOLD));
  }

  private boolean lookAlike(Element one, Element other) {
    return Stream.of(one, other).noneMatch(e -> e.isAny(Trait.SCROLLED_AWAY, Trait.BLOCKED))
        && screen.subtree(one).size() == screen.subtree(other).size()
        && stylesIn(one).equals(stylesIn(other))
        && frame.coloursIn(one.box()).resembles(frame.coloursIn(other.box()));
  }

  private List<Trait> stylesIn(Element box) {
    return STYLES.stream().filter(style -> screen.hasPart(box, e -> e.is(style))).toList();
  }

  private Truth isEmpty(Element element) {
    DisplayedValue value = index.values().of(element);
    return value.certain() ? Truth.of(value.parts().isEmpty()) : Truth.UNKNOWN;
  }

  private Truth isReadOnly(InputControl input, Element element) {
    return input.noun() != ElementKind.FIELD
        ? Truth.UNKNOWN
        : Truth.fromBounds(
            input.control().is(Trait.READ_ONLY) || screen.isDisabled(element),
            element.is(Trait.UNSTYLED));
  }

  /** A class name counts only together with a colour or a message. */
  private Truth isInvalid(InputControl input) {
    Element group = index.inputs().groupOf(input);
    ColourHistogram colours = frame.coloursIn(group.box().grown(2));
    int ownTexts = input.captions().size() + screen.passagesIn(input.face()).size();
    boolean shows =
        input.control().is(Trait.INVALID)
            || group.is(Trait.SCROLLED_AWAY)
            || colours.hasAccent(Colour.RED)
            || colours.hasAmber()
            || screen.passagesIn(group).size() > ownTexts;
    return states.isInvalid(input).and(Truth.fromBounds(shows, true));
  }

  /** An element is greyed out if it is disabled, and is also faded or colourless. */
  private Truth isGreyedOut(Element element, Truth disabled) {
    boolean coloured =
        Stream.of(Colour.values())
            .filter(colour -> colour != Colour.WHITE && colour != Colour.GREY)
            .anyMatch(frame.coloursIn(element.box())::hasAccent);
    boolean faded = element.opacity() < .9;
    return Truth.fromBounds(
        disabled == Truth.TRUE && (faded || (index.actionability().isFree(element) && !coloured)),
        disabled != Truth.FALSE || faded || !coloured);
  }
}
