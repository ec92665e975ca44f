package dev.cukesight.judge.check;

import dev.cukesight.find.Input;
import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
import dev.cukesight.find.States;
import dev.cukesight.find.Value;
import dev.cukesight.find.Values;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Palette;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks what state a thing is in. */
record StateCheck(Sight sight) {
  Answer answer(Exact.HasState check) {
    Target target = check.target();
    if (check.state() == Exact.State.EXPANDED
        && sight.screen().isUnstyled()
        && !target.label().isQuoted()
        && target.label().text().matches("keyboard|软?键盘")) {
      return new ThingCheck(sight).keyboard().wanting(check.wanted());
    }
    Locator locator = new Locator(target, sight.screenIndex());
    Located located = subjectOf(check, locator);
    if (located instanceof Located.Missing missing) {
      return chosenOption(check)
          .or(() -> openMenu(check))
          .orElseGet(() -> sight.missing(target, missing.seen()));
    }
    if (located instanceof Located.Tie tie && !check.each()) {
      return Answer.tie(tie.candidates());
    }
    Answer answer =
        Answer.all(
            located.elements().stream()
                .map(
                    element -> {
                      Truth truth = is(check.state(), element, target.noun());
                      String word = check.state().word();
                      return new Answer(
                              truth,
                              truth == Truth.UNKNOWN
                                  ? "the page does not say whether it is " + word
                                  : "it is " + (truth == Truth.TRUE ? "" : "not ") + word,
                              List.of(element),
                              Optional.empty(),
                              // No picture shows that clicks pass through it.
                              truth == Truth.UNKNOWN
                                  && check.state() == Exact.State.ENABLED
                                  && element.is(Trait.CLICK_THROUGH))
                          .wanting(check.wanted());
                    })
                .toList());
    return answer.holds() == Truth.UNKNOWN
        ? chosenOption(check).or(() -> openMenu(check)).orElse(answer)
        : answer;
  }

  private static Located subjectOf(Exact.HasState check, Locator locator) {
    Noun noun = check.target().noun();
    if (check.state() == Exact.State.EXPANDED || check.state() == Exact.State.ACTIVE) {
      return locator.toClick();
    }
    Located input =
        check.state() == Exact.State.SELECTED && noun != Noun.TAB && noun != Noun.PAGE
            ? locator.toTick()
            : noun == Noun.ITEM ? locator.toFill() : new Located.Missing("");
    return !(input instanceof Located.Missing)
        ? input
        : noun == Noun.ITEM ? locator.toClick() : locator.toLookAt();
  }

  /** An option of a closed dropdown is selected when the dropdown shows it. */
  private Optional<Answer> chosenOption(Exact.HasState check) {
    String label = Words.label(check.target().label().text());
    Set<Element> inScope =
        new HashSet<>(sight.screenIndex().scopes().elementsIn(check.target().scope()));
    List<Input> dropdowns =
        sight.screenIndex().inputs().all().stream()
            .filter(
                input ->
                    input.noun() == Noun.DROPDOWN
                        && inScope.contains(input.control())
                        && check.state() == Exact.State.SELECTED)
            .toList();
    Values values = new Values(sight.screenIndex());
    return dropdowns.stream()
        .filter(
            input ->
                values.of(input.control()).parts().stream()
                    .map(Words::label)
                    .anyMatch(label::equals))
        .findFirst()
        .map(input -> new Answer(Truth.TRUE, "a dropdown shows it", List.of(input.face())))
        .or(
            () ->
                dropdowns.stream()
                    .filter(input -> input.control().offers(check.target().label().text()))
                    .findFirst()
                    .map(
                        input ->
                            new Answer(
                                Truth.FALSE,
                                "its dropdown shows another option",
                                List.of(input.face()))))
        .map(answer -> answer.wanting(check.wanted()));
  }

  private Optional<Answer> openMenu(Exact.HasState check) {
    boolean open = !sight.screenIndex().popups().openMenus().isEmpty();
    return Optional.of(
            new Answer(Truth.of(open), open ? "a menu is open" : "no menu is open", List.of())
                .wanting(check.wanted()))
        .filter(
            answer ->
                check.state() == Exact.State.EXPANDED
                    && (check.target().isJustA(Noun.MENU)
                        || check.target().isJustA(Noun.DROPDOWN)));
  }

  Truth is(Exact.State state, Element element, Noun noun) {
    if (element.is(Trait.RECOGNISED)) {
      return Truth.UNKNOWN;
    }
    States states = new States(sight.screenIndex());
    Optional<Input> input = sight.screenIndex().inputs().at(element);
    return switch (state) {
      case ENABLED -> {
        Truth operable = states.isDisabled(element).not();
        // Of a switch, "enabled" may mean that it is on.
        boolean ambiguous =
            input.filter(found -> found.noun() == Noun.SWITCH).isPresent()
                && !noun.isToggle()
                && states.isSelected(element) != operable;
        yield ambiguous ? Truth.UNKNOWN : operable;
      }
      case SELECTED ->
          noun == Noun.ROW && input.isEmpty() ? isRowSelected(element) : isSelected(element);
      case ACTIVE ->
          sight.screen().lineage(element).anyMatch(e -> e.is(Trait.CELL))
              ? Truth.UNKNOWN
              : isSelected(element);
      case EXPANDED ->
          input.filter(found -> found.noun().isToggle()).isPresent()
              ? states.isSelected(element)
              : states.isExpanded(element);
      case FOCUSED -> states.isFocused(element);
      case EMPTY ->
          input.isPresent() || element.is(Trait.CELL)
              ? isEmpty(new Values(sight.screenIndex()).of(element))
              : Truth.UNKNOWN;
      case REQUIRED -> input.map(states::isRequired).orElse(Truth.UNKNOWN);
      case INVALID -> input.map(this::isInvalid).orElse(Truth.UNKNOWN);
      case READ_ONLY ->
          input
              .filter(found -> found.noun() == Noun.FIELD)
              .map(
                  found ->
                      Truth.banded(
                          found.control().is(Trait.READ_ONLY) || sight.screen().isDisabled(element),
                          element.is(Trait.UNSTYLED)))
              .orElse(Truth.UNKNOWN);
      case GREYED_OUT ->
          isGreyedOut(input.map(Input::face).orElse(element), states.isDisabled(element));
      case MASKED ->
          input.map(found -> Truth.of(found.control().is(Trait.PASSWORD))).orElse(Truth.UNKNOWN);
    };
  }

  /** A class name counts only if it changes how the thing is drawn. */
  private Truth isSelected(Element element) {
    States states = new States(sight.screenIndex());
    Truth selected = states.isSelected(element);
    if (isContradictedByItsCaption(element, selected)) {
      return Truth.UNKNOWN;
    }
    return selected == Truth.TRUE
            && states.contrastsFor(element).stream()
                .anyMatch(
                    pair -> looksAlike(pair) || (isBold(pair.plain()) && !isBold(pair.marked())))
        ? Truth.UNKNOWN
        : selected;
  }

  /**
   * A lone "On" or "Off" beside a switch says its state, unless both stand there as its two ends.
   */
  private boolean isContradictedByItsCaption(Element toggle, Truth selected) {
    Screen screen = sight.screen();
    List<String> beside =
        !toggle.is(Trait.SWITCH) || toggle.parent() < 0 || !toggle.markup().inputType().isEmpty()
            ? List.of()
            : screen.runsIn(screen.elements().get(toggle.parent())).stream()
                .filter(run -> run.box().sharesLineWith(toggle.box()))
                .map(run -> Words.normalise(run.text()))
                .filter(word -> word.matches("on|off"))
                .toList();
    return beside.equals(List.of(selected == Truth.TRUE ? "off" : "on"));
  }

  private boolean isBold(Element box) {
    return sight.screen().runsIn(box).stream().limit(1).anyMatch(run -> run.is(Trait.BOLD));
  }

  private boolean looksAlike(States.Contrast pair) {
    Screen screen = sight.screen();
    Function<Element, List<Boolean>> lettering =
        box ->
            Stream.of(
                    Trait.BOLD,
                    Trait.MEDIUM,
                    Trait.UNDERLINED,
                    Trait.DECORATED,
                    Trait.PHOTO,
                    Trait.ENCLOSED)
                .map(trait -> screen.subtree(box).stream().anyMatch(e -> e.is(trait)))
                .toList();
    Frame frame = sight.view().now();
    return Stream.of(pair.marked(), pair.plain())
            .allMatch(box -> !box.is(Trait.SCROLLED_AWAY) && !box.is(Trait.BLOCKED))
        && screen.subtree(pair.marked()).size() == screen.subtree(pair.plain()).size()
        && lettering.apply(pair.marked()).equals(lettering.apply(pair.plain()))
        && frame.paletteOf(pair.marked().box()).resembles(frame.paletteOf(pair.plain().box()));
  }

  /** A class name counts only with a colour or a message. */
  private Truth isInvalid(Input input) {
    Element group = sight.screenIndex().inputs().groupOf(input);
    Palette palette = sight.view().now().paletteOf(group.box().grown(2));
    boolean shows =
        input.control().is(Trait.INVALID)
            || group.is(Trait.SCROLLED_AWAY)
            || palette.hasAccent(Colour.RED)
            || palette.hasAmber()
            || Passage.in(sight.screen().runsIn(group)).size()
                > input.captions().size() + Passage.in(sight.screen().runsIn(input.face())).size();
    return new States(sight.screenIndex()).isInvalid(input).and(Truth.banded(shows, true));
  }

  /** It has to be disabled, and to look it: faded, or without colour. */
  private Truth isGreyedOut(Element element, Truth disabled) {
    Palette palette = sight.view().now().paletteOf(element.box());
    boolean coloured =
        Stream.of(Colour.values())
            .filter(colour -> colour != Colour.WHITE && colour != Colour.GREY)
            .anyMatch(palette::hasAccent);
    boolean pictured = sight.screen().isInView(element) && !element.is(Trait.BLOCKED);
    boolean faded = element.opacity() < .9;
    return Truth.banded(
        disabled == Truth.TRUE && (faded || (pictured && !coloured)),
        disabled != Truth.FALSE || faded || !coloured);
  }

  private Truth isRowSelected(Element row) {
    States states = new States(sight.screenIndex());
    return sight
        .screenIndex()
        .inputs()
        .in(row)
        .filter(input -> input.noun() == Noun.CHECKBOX)
        .findFirst()
        .map(box -> states.isSelected(box.control()))
        .orElseGet(() -> isSelected(row));
  }

  private static Truth isEmpty(Value value) {
    return value.certain() ? Truth.of(value.parts().isEmpty()) : Truth.UNKNOWN;
  }
}
