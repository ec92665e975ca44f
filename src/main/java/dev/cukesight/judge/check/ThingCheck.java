package dev.cukesight.judge.check;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Notice;
import dev.cukesight.locate.Input;
import dev.cukesight.locate.Labels;
import dev.cukesight.locate.Located;
import dev.cukesight.locate.Locator;
import dev.cukesight.locate.States;
import dev.cukesight.locate.Survey;
import dev.cukesight.locate.Value;
import dev.cukesight.locate.Values;
import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Layers;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Palette;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks whether a thing is there, and what state it is in. */
record ThingCheck(Sight sight) {
  /** Looking at a thing may take a scroll and a screenshot. */
  private static final int MOST_LOOKS = 5;

  Answer shown(Exact.Shown check) {
    Target target = check.target();
    Screen screen = sight.screen();
    Located located = new Locator(target, sight.survey()).toLookAt();
    if ((target.isJustA(Noun.ALERT) || target.isJustA(Noun.DIALOG))
        && check.present()
        && !sight.view().alerts().isEmpty()) {
      return new Answer(Truth.TRUE, "the last action raised the browser's own alert", List.of());
    }
    if (target.isJustA(Noun.ALERT)
        && located instanceof Located.Missing
        && hasAnUnansweredAlert()) {
      return Answer.unknown(
          "the last action raised the browser's own alert, which no step has answered");
    }
    if (located instanceof Located.Missing missing) {
      Answer absent =
          new Answer(Truth.FALSE, "it is not there; " + missing.seen(), List.of())
              .doubting(Truth.FALSE, doubtOfAbsence(target));
      return absent
          .doubting(
              Truth.FALSE,
              check.present()
                  ? sight.survey().doubtOfCanvas(target.scope())
                  : sight.doubtOfAbsence(target.scope()))
          .wanting(check.present());
    }
    if (target.noun() != Noun.ANY
        && target.noun() != Noun.MESSAGE
        && located.elements().stream().allMatch(e -> e.is(Trait.RECOGNISED))) {
      return Answer.unknown(
          "its words are on a canvas, which does not mark them as a " + target.noun().word());
    }
    Truth seen = Truth.FALSE;
    List<Element> found =
        located.elements().stream()
            .filter(e -> check.extent() == Extent.PAGE || screen.isInView(e))
            .toList();
    if (found.isEmpty()) {
      return new Answer(Truth.FALSE, "it is in the page, but out of view", List.of());
    }
    for (int i = 0; i < Math.min(found.size(), MOST_LOOKS) && seen != Truth.TRUE; i++) {
      Element face = sight.survey().inputs().at(found.get(i)).map(Input::face).orElse(found.get(i));
      seen =
          seen.or(
              sight.view().now().isLeftOver(face) && check.present()
                  ? Truth.FALSE
                  : sight.canSee(face, screen.runsIn(face)));
    }
    if (found.size() > MOST_LOOKS) {
      seen = seen.or(Truth.UNKNOWN);
    }
    return new Answer(
            seen,
            seen == Truth.TRUE
                ? "it is on the screen"
                : "it is in the page, but cannot be made out",
            found)
        .wanting(check.present());
  }

  /**
   * It is off the screen only because an alert is dismissed as it appears, unless a step accepts
   * it.
   */
  private boolean hasAnUnansweredAlert() {
    return !sight.observer().wasAlertAnswered()
        && sight.view().notices().stream()
            .anyMatch(notice -> notice instanceof Notice.Alert alert && !alert.accepted());
  }

  /** Not recognising a thing is no proof that there is none. */
  private String doubtOfAbsence(Target target) {
    Survey survey = sight.survey();
    Noun noun = target.noun();
    if (target
        .scope()
        .filter(
            scope ->
                !scope.place().isLiteral() && survey.scopes().elementsIn(target.scope()).isEmpty())
        .isPresent()) {
      return target.scope().get().describeAbsence() + " that could be made out";
    }
    if (noun == Noun.DIALOG || noun.isMessage()) {
      boolean other =
          !target.label().isEmpty()
              && !sight.isALabel(target.label())
              && !new Locator(Target.any(noun), survey).all().isEmpty();
      boolean unexplained =
          survey.layers().stream()
              .anyMatch(
                  layer ->
                      layer.kind() == Layer.Kind.UNEXPLAINED
                          && (noun != Noun.DIALOG
                              || Layers.isDimmed(sight.screen())
                              || !layer.callsItselfAMessage()));
      return other
          ? "there is one, but its words are others"
          : unexplained ? "a box floats over the page that may be one" : "";
    }
    if (target.label().isEmpty()) {
      boolean declared =
          noun == Noun.BUTTON
              || noun == Noun.LINK
              || noun.isInput()
              || noun == Noun.IMAGE
              || (target.ordinal() != 0
                  && !new Locator(target.withOrdinal(0), survey).all().isEmpty());
      return declared ? "" : "the page marks no " + noun.word();
    }
    List<Element> inScope = survey.scopes().elementsIn(target.scope());
    if (noun == Noun.ICON || !sight.isALabel(target.label())) {
      return "the page calls nothing by those words";
    }
    boolean unexplainedText =
        Labels.textsReading(target.label(), inScope, false).stream()
            .anyMatch(
                run ->
                    survey.reach().shows(run)
                        && sight
                            .screen()
                            .lineage(run)
                            .noneMatch(
                                e ->
                                    e.role() == Role.HEADING
                                        || e.role().isControl()
                                        || e.is(Trait.CELL)));
    return unexplainedText
        ? "its words are there, but the page does not mark them as a " + noun.word()
        : "";
  }

  Answer keyboard() {
    if (!sight.observer().device().abilities().contains(Ability.KEYBOARD)) {
      return Answer.unknown("the device has no keyboard on its screen that a step can reach");
    }
    List<Element> keyboards =
        sight.screen().elements().stream().filter(e -> e.is(Trait.KEYBOARD)).toList();
    return new Answer(
        Truth.of(!keyboards.isEmpty()),
        keyboards.isEmpty() ? "it is hidden" : "it is shown",
        keyboards);
  }

  Answer state(Exact.HasState check) {
    Target target = check.target();
    if (check.state() == Exact.State.EXPANDED
        && sight.screen().isUnstyled()
        && !target.label().isQuoted()
        && target.label().text().matches("keyboard|软?键盘")) {
      return keyboard().wanting(check.wanted());
    }
    Locator locator = new Locator(target, sight.survey());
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
                              List.of(element))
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
        new HashSet<>(sight.survey().scopes().elementsIn(check.target().scope()));
    List<Input> dropdowns =
        sight.survey().inputs().all().stream()
            .filter(
                input ->
                    input.noun() == Noun.DROPDOWN
                        && inScope.contains(input.control())
                        && check.state() == Exact.State.SELECTED)
            .toList();
    Values values = new Values(sight.survey());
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
    boolean open = !sight.survey().popups().openMenus().isEmpty();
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
    States states = new States(sight.survey());
    Optional<Input> input = sight.survey().inputs().at(element);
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
          noun == Noun.ROW && input.isEmpty() ? isRowSelected(element) : states.isSelected(element);
      case ACTIVE ->
          sight.screen().lineage(element).anyMatch(e -> e.is(Trait.CELL))
              ? Truth.UNKNOWN
              : states.isSelected(element);
      case EXPANDED ->
          input.filter(found -> found.noun().isToggle()).isPresent()
              ? states.isSelected(element)
              : states.isExpanded(element);
      case FOCUSED -> states.isFocused(element);
      case EMPTY ->
          input.isPresent() || element.is(Trait.CELL)
              ? isEmpty(new Values(sight.survey()).of(element))
              : Truth.UNKNOWN;
      case REQUIRED -> input.map(states::isRequired).orElse(Truth.UNKNOWN);
      case INVALID -> input.map(states::isInvalid).orElse(Truth.UNKNOWN);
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
    States states = new States(sight.survey());
    return sight.survey().inputs().all().stream()
        .filter(
            input -> input.noun() == Noun.CHECKBOX && sight.screen().holds(row, input.control()))
        .findFirst()
        .map(box -> states.isSelected(box.control()))
        .orElseGet(() -> states.isSelected(row));
  }

  private static Truth isEmpty(Value value) {
    return value.certain() ? Truth.of(value.parts().isEmpty()) : Truth.UNKNOWN;
  }
}
