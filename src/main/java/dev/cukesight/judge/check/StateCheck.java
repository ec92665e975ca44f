package dev.cukesight.judge.check;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.ColourHistogram;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks what state a thing is in. */
record StateCheck(CheckContext sight) {
  CheckResult answer(Check.HasState check) {
    Target target = check.target();
    if (check.state() == Check.State.EXPANDED
        && sight.screen().isNativeApp()
        && !target.label().isQuoted()
        && target.label().text().matches("keyboard|软?键盘")) {
      return new PresenceCheck(sight).keyboard().expecting(check.wanted());
    }
    Locator locator = new Locator(target, sight.screenIndex());
    LocatorResult located = subjectOf(check, locator);
    if (located instanceof LocatorResult.Missing missing) {
      return chosenOption(check)
          .or(() -> openMenu(check))
          .orElseGet(() -> sight.missing(target, missing.seen()));
    }
    if (located instanceof LocatorResult.Tie tie && !check.each()) {
      return CheckResult.tie(tie.candidates());
    }
    CheckResult result =
        CheckResult.all(
            located.elements().stream()
                .map(
                    element -> {
                      Truth truth = is(check.state(), element, target.noun());
                      String word = check.state().word();
                      return new CheckResult(
                              truth,
                              truth == Truth.UNKNOWN
                                  ? "the page does not say whether it is " + word
                                  : "it is " + (truth == Truth.TRUE ? "" : "not ") + word,
                              List.of(element),
                              Optional.empty(),
                              // No picture shows that clicks pass through it.
                              truth == Truth.UNKNOWN
                                  && check.state() == Check.State.ENABLED
                                  && element.is(Trait.CLICK_THROUGH))
                          .expecting(check.wanted());
                    })
                .toList());
    return result.holds() == Truth.UNKNOWN
        ? chosenOption(check).or(() -> openMenu(check)).orElse(result)
        : result;
  }

  private static LocatorResult subjectOf(Check.HasState check, Locator locator) {
    ElementKind noun = check.target().noun();
    if (check.state() == Check.State.EXPANDED || check.state() == Check.State.ACTIVE) {
      return locator.toClick();
    }
    LocatorResult input =
        check.state() == Check.State.SELECTED && noun != ElementKind.TAB && noun != ElementKind.PAGE
            ? locator.toTick()
            : noun == ElementKind.ITEM ? locator.toFill() : new LocatorResult.Missing("");
    return !(input instanceof LocatorResult.Missing)
        ? input
        : noun == ElementKind.ITEM ? locator.toClick() : locator.toInspect();
  }

  /** An option of a closed dropdown is selected when the dropdown shows it. */
  private Optional<CheckResult> chosenOption(Check.HasState check) {
    String label = Words.label(check.target().label().text());
    Set<Element> inScope =
        new HashSet<>(sight.screenIndex().scopes().elementsIn(check.target().scope()));
    List<InputControl> dropdowns =
        sight.screenIndex().inputs().all().stream()
            .filter(
                input ->
                    input.noun() == ElementKind.DROPDOWN
                        && inScope.contains(input.control())
                        && check.state() == Check.State.SELECTED)
            .toList();
    DisplayedValueReader values = new DisplayedValueReader(sight.screenIndex());
    return dropdowns.stream()
        .filter(
            input ->
                values.of(input.control()).parts().stream()
                    .map(Words::label)
                    .anyMatch(label::equals))
        .findFirst()
        .map(input -> new CheckResult(Truth.TRUE, "a dropdown shows it", List.of(input.face())))
        .or(
            () ->
                dropdowns.stream()
                    .filter(input -> input.control().offers(check.target().label().text()))
                    .findFirst()
                    .map(
                        input ->
                            new CheckResult(
                                Truth.FALSE,
                                "its dropdown shows another option",
                                List.of(input.face()))))
        .map(result -> result.expecting(check.wanted()));
  }

  private Optional<CheckResult> openMenu(Check.HasState check) {
    boolean open = !sight.screenIndex().overlayFinder().openMenus().isEmpty();
    return Optional.of(
            new CheckResult(Truth.of(open), open ? "a menu is open" : "no menu is open", List.of())
                .expecting(check.wanted()))
        .filter(
            result ->
                check.state() == Check.State.EXPANDED
                    && (check.target().isOnlyKind(ElementKind.MENU)
                        || check.target().isOnlyKind(ElementKind.DROPDOWN)));
  }

  Truth is(Check.State state, Element element, ElementKind noun) {
    if (element.is(Trait.RECOGNISED)) {
      return Truth.UNKNOWN;
    }
    ElementStateReader states = new ElementStateReader(sight.screenIndex());
    Optional<InputControl> input = sight.screenIndex().inputs().at(element);
    return switch (state) {
      case ENABLED -> {
        Truth operable = states.isDisabled(element).not();
        // Of a switch, "enabled" may mean that it is on.
        boolean ambiguous =
            input.filter(found -> found.noun() == ElementKind.SWITCH).isPresent()
                && !noun.isToggle()
                && states.isSelected(element) != operable;
        yield ambiguous ? Truth.UNKNOWN : operable;
      }
      case SELECTED ->
          noun == ElementKind.ROW && input.isEmpty() ? isRowSelected(element) : isSelected(element);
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
              ? isEmpty(new DisplayedValueReader(sight.screenIndex()).of(element))
              : Truth.UNKNOWN;
      case REQUIRED -> input.map(states::isRequired).orElse(Truth.UNKNOWN);
      case INVALID -> input.map(this::isInvalid).orElse(Truth.UNKNOWN);
      case READ_ONLY ->
          input
              .filter(found -> found.noun() == ElementKind.FIELD)
              .map(
                  found ->
                      Truth.fromBounds(
                          found.control().is(Trait.READ_ONLY) || sight.screen().isDisabled(element),
                          element.is(Trait.UNSTYLED)))
              .orElse(Truth.UNKNOWN);
      case GREYED_OUT ->
          isGreyedOut(input.map(InputControl::face).orElse(element), states.isDisabled(element));
      case MASKED ->
          input.map(found -> Truth.of(found.control().is(Trait.PASSWORD))).orElse(Truth.UNKNOWN);
    };
  }

  /** A class name counts only if it changes how the thing is drawn. */
  private Truth isSelected(Element element) {
    ElementStateReader states = new ElementStateReader(sight.screenIndex());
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

  private boolean looksAlike(ElementStateReader.SelectionContrast pair) {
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
  private Truth isInvalid(InputControl input) {
    Element group = sight.screenIndex().inputs().groupOf(input);
    ColourHistogram histogram = sight.view().now().paletteOf(group.box().grown(2));
    boolean shows =
        input.control().is(Trait.INVALID)
            || group.is(Trait.SCROLLED_AWAY)
            || histogram.hasAccent(Colour.RED)
            || histogram.hasAmber()
            || TextPassage.in(sight.screen().runsIn(group)).size()
                > input.captions().size()
                    + TextPassage.in(sight.screen().runsIn(input.face())).size();
    return new ElementStateReader(sight.screenIndex())
        .isInvalid(input)
        .and(Truth.fromBounds(shows, true));
  }

  /** It has to be disabled, and to look it: faded, or without colour. */
  private Truth isGreyedOut(Element element, Truth disabled) {
    ColourHistogram histogram = sight.view().now().paletteOf(element.box());
    boolean coloured =
        Stream.of(Colour.values())
            .filter(colour -> colour != Colour.WHITE && colour != Colour.GREY)
            .anyMatch(histogram::hasAccent);
    boolean pictured = sight.screen().isInView(element) && !element.is(Trait.BLOCKED);
    boolean faded = element.opacity() < .9;
    return Truth.fromBounds(
        disabled == Truth.TRUE && (faded || (pictured && !coloured)),
        disabled != Truth.FALSE || faded || !coloured);
  }

  private Truth isRowSelected(Element row) {
    ElementStateReader states = new ElementStateReader(sight.screenIndex());
    return sight
        .screenIndex()
        .inputs()
        .in(row)
        .filter(input -> input.noun() == ElementKind.CHECKBOX)
        .findFirst()
        .map(box -> states.isSelected(box.control()))
        .orElseGet(() -> isSelected(row));
  }

  private static Truth isEmpty(DisplayedValue value) {
    return value.certain() ? Truth.of(value.parts().isEmpty()) : Truth.UNKNOWN;
  }
}
