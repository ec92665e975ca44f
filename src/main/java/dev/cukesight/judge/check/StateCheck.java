package dev.cukesight.judge.check;

import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.LocatorResult.Missing;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Check.State;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Checks whether an element is in a state, such as enabled, selected or expanded. */
record StateCheck(CheckContext context, Check.HasState check) {
  private static final Pattern KEYBOARD = Lexicon.of("inputs").pattern("keyboard");

  CheckResult evaluate() {
    Target target = check.target();
    if (check.state() == State.EXPANDED
        && context.screen().isNativeApp()
        && !target.label().isQuoted()
        && KEYBOARD.matcher(target.label().text()).matches()) {
      return PresenceCheck.keyboard(context).expecting(check.wanted());
    }
    LocatorResult located = locate(new Locator(target, context.index()));
    if (located instanceof Missing missing) {
      return indirectly().orElseGet(() -> context.missing(target, missing.seen()));
    }
    if (located instanceof LocatorResult.Tie tie && !check.each()) {
      return CheckResult.tie(tie.candidates());
    }
    CheckResult result = CheckResult.all(located.elements().stream().map(this::stateOf).toList());
    return result.holds() == Truth.UNKNOWN ? indirectly().orElse(result) : result;
  }

  private LocatorResult locate(Locator locator) {
    if (check.state() == State.EXPANDED || check.state() == State.ACTIVE) {
      return locator.toClick();
    }
    boolean isAnItem = check.target().is(ElementKind.ITEM);
    boolean mayBeAToggle =
        check.state() == State.SELECTED && !check.target().is(ElementKind.TAB, ElementKind.PAGE);
    if (mayBeAToggle || isAnItem) {
      LocatorResult input = mayBeAToggle ? locator.toTick() : locator.toFill();
      if (!(input instanceof Missing)) {
        return input;
      }
    }
    return isAnItem ? locator.toClick() : locator.toInspect();
  }

  private CheckResult stateOf(Element element) {
    Truth truth = new VisibleStateReader(context).is(check.state(), element, check.target().noun());
    String word = check.state().word();
    if (truth != Truth.UNKNOWN) {
      return CheckResult.of(truth, (truth == Truth.TRUE ? "it is " : "it is not ") + word, element)
          .expecting(check.wanted());
    }
    String seen = "the page does not say whether it is " + word;
    // No screenshot shows that clicks pass through an element.
    return check.state() == State.ENABLED && element.is(Trait.CLICK_THROUGH)
        ? CheckResult.unknownEvenToAModel(seen, element)
        : CheckResult.unknown(seen, element);
  }

  /** The state of an option or a menu that has no element to read it from. */
  private Optional<CheckResult> indirectly() {
    Target target = check.target();
    if (check.state() == State.EXPANDED
        && (target.isOnlyKind(ElementKind.MENU) || target.isOnlyKind(ElementKind.DROPDOWN))) {
      boolean open = !context.index().overlayFinder().openMenus().isEmpty();
      return Optional.of(
          CheckResult.of(open, open ? "a menu is open" : "no menu is open")
              .expecting(check.wanted()));
    }
    return check.state() == State.SELECTED
        ? asOption(target.label().text()).map(result -> result.expecting(check.wanted()))
        : Optional.empty();
  }

  /** An option of a closed dropdown is selected if the dropdown shows it. */
  private Optional<CheckResult> asOption(String label) {
    ScreenIndex index = context.index();
    List<InputControl> dropdowns =
        index
            .inputs()
            .among(index.elementsIn(check.target().scope()))
            .filter(input -> input.noun() == ElementKind.DROPDOWN)
            .toList();
    for (InputControl dropdown : dropdowns) {
      List<String> chosen = index.values().of(dropdown.control()).parts();
      if (chosen.stream().map(Words::label).anyMatch(Words.label(label)::equals)) {
        return Optional.of(CheckResult.of(true, "a dropdown shows it", dropdown.face()));
      }
    }
    return dropdowns.stream()
        .filter(dropdown -> dropdown.control().offers(label))
        .findFirst()
        .map(
            dropdown ->
                CheckResult.of(false, "its dropdown shows another option", dropdown.face()));
  }
}
