package dev.cukesight.judge.check;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ValueComparison;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Checks what a field, a dropdown, a cell or a labelled text shows. */
record ValueCheck(CheckContext sight) {
  CheckResult reads(Check.HasValue check) {
    sight.observer().secrets().resolve(check.value().text());
    List<DisplayedValue> values = new DisplayedValueReader(sight.screenIndex()).of(check.target());
    if (values.isEmpty()) {

      return sight
          .missing(check.target(), "nothing with that label shows a value")
          .doubting(
              Truth.FALSE,
              check.isExact()
                  ? ""
                  : "nothing with that label shows a value, and the words may be a description");
    }
    List<CheckResult> answers =
        values.stream()
            .map(value -> judge(value, check, values.size() > 1).expecting(check.wanted()))
            .toList();
    // The same figure may stand twice on a page.
    if (values.size() > 1
        && !check.each()
        && values.stream().map(DisplayedValue::text).distinct().count() > 1) {
      return check.target().isOnlyKind(ElementKind.ITEM)
          ? CheckResult.unknown("it is not clear which part of the screen is meant")
          : CheckResult.tie(values.stream().map(DisplayedValue::element).toList());
    }
    return CheckResult.all(answers);
  }

  private CheckResult judge(DisplayedValue value, Check.HasValue check, boolean oneOfMany) {
    Element element = value.element();
    if (element.is(Trait.PASSWORD)) {
      return new CheckResult(
          Truth.UNKNOWN, "it is a password field, whose value is never read", List.of(element));
    }
    if (value.runs().stream().anyMatch(Element::isAGuess)) {
      return new CheckResult(
          Truth.UNKNOWN, "its value could not be read from the pixels for sure", List.of(element));
    }
    if (check.comparison() == ValueComparison.HAS_CHOSEN
        && sight.screenIndex().inputs().at(element).isEmpty()) {
      return new CheckResult(
          Truth.UNKNOWN, "it is no dropdown or group of radio buttons", List.of(element));
    }
    if (check.comparison() == ValueComparison.CONTAINS
        && !check.wanted()
        && !Words.contains(value.text(), check.value().text())
        && sight
            .screenIndex()
            .inputs()
            .at(element)
            .filter(input -> input.noun() == ElementKind.DROPDOWN)
            .isPresent()
        && (!element.is(Trait.NATIVE_LIST) || element.offers(check.value().text()))) {
      return new CheckResult(
          Truth.fromBounds(element.is(Trait.NATIVE_LIST), true),
          element.is(Trait.NATIVE_LIST)
              ? "it is one of its options"
              : "its options show only when it is open",
          List.of(element),
          Optional.empty(),
          true);
    }
    Truth holds =
        compare(
            value,
            check.comparison() == ValueComparison.HAS_CHOSEN
                ? ValueComparison.SHOWS
                : check.comparison(),
            check.value(),
            check.target().noun());
    holds =
        holds.or(
            TextComparison.mayContain(
                value.text(), check.comparison(), check.value().text(), check.wanted()));
    if (holds == Truth.TRUE
        && !value.runs().isEmpty()
        && sight.screenIndex().inputs().at(element).isEmpty()) {
      Truth readable =
          oneOfMany ? sight.maySee(element, value.runs()) : sight.canSee(element, value.runs());
      if (readable != Truth.TRUE) {
        return new CheckResult(readable, "it is in the page, but cannot be read", List.of(element));
      }
    }
    if (holds == Truth.TRUE && check.wanted() && isInvisible(element)) {
      return new CheckResult(
          Truth.UNKNOWN,
          "it has that value, which cannot be told from its background",
          List.of(element));
    }
    if (holds == Truth.FALSE
        && check.comparison() == ValueComparison.SHOWS
        && element.role() == Role.TEXT
        && !TextSearch.find(
                check.value().text(),
                sight
                    .screenIndex()
                    .scopes()
                    .elementsIn(Optional.of(new Scope(Scope.Relation.OF, check.target()))))
            .isEmpty()) {
      return new CheckResult(
          Truth.UNKNOWN,
          "the text is near its label, but the value beside the label is "
              + Words.quote(value.text()),
          List.of(element));
    }
    if (holds == Truth.FALSE
        && check.target().scope().isEmpty()
        && isElsewhereInItsRow(element, check.value())) {
      return new CheckResult(
          Truth.UNKNOWN,
          "its row has that text, but the cell beside it shows " + Words.quote(value.text()),
          List.of(element));
    }
    if (holds == Truth.TRUE && check.wanted() && isReplaced(value, check.value())) {
      return new CheckResult(Truth.UNKNOWN, "it is there, but crossed out", List.of(element));
    }
    boolean mayDescribe =
        !check.value().isLiteral() && StringUtils.getDigits(check.value().text()).isEmpty();
    // A text near a label is shown there, and a field's message is any text under it. Neither
    // proves what the label's value is.
    boolean nearIsEnough =
        check.comparison() == ValueComparison.SHOWS
            || check.comparison() == ValueComparison.CONTAINS
            || check.target().noun() == ElementKind.MESSAGE;
    boolean mayBeAnothers = !value.certain() && (value.parts().isEmpty() || !nearIsEnough);
    return new CheckResult(
            holds,
            value.parts().isEmpty() ? "it is empty" : "it shows " + Words.quote(value.text()),
            List.of(element))
        .doubting(
            Truth.FALSE,
            !value.certain()
                ? "something else may be showing its value"
                : mayDescribe && !sight.isALabel(check.value())
                    ? "it shows "
                        + Words.quote(value.text())
                        + ", and the step's words may describe that"
                    : "")
        .doubting(Truth.TRUE, mayBeAnothers ? "something else may be showing its value" : "");
  }

  private boolean isElsewhereInItsRow(Element element, Label wanted) {
    Screen screen = sight.screen();
    return element.role() == Role.TEXT
        && screen.lineage(element).anyMatch(e -> e.is(Trait.CELL))
        && screen
            .lineage(element)
            .filter(e -> e.is(Trait.ROW))
            .limit(1)
            .anyMatch(
                row ->
                    screen.runsIn(row).stream()
                        .anyMatch(
                            run ->
                                !run.equals(element)
                                    && Words.label(run.text()).equals(Words.label(wanted.text()))));
  }

  /** An old price beside a new one. */
  private static boolean isReplaced(DisplayedValue value, Label wanted) {
    List<Element> standing = value.runs().stream().filter(run -> !run.is(Trait.STRUCK)).toList();
    return !StringUtils.getDigits(new TextPassage(standing).text()).isEmpty()
        && TextSearch.find(wanted.text(), standing).isEmpty()
        && value.runs().stream()
            .anyMatch(run -> run.is(Trait.STRUCK) && Words.contains(run.text(), wanted.text()));
  }

  private boolean isInvisible(Element field) {
    return field.role() == Role.FIELD
        && sight.screen().runsIn(field).stream()
            .anyMatch(
                run ->
                    sight.screen().isInView(run)
                        && !run.is(Trait.BLOCKED)
                        && !run.is(Trait.COVERED)
                        && !run.is(Trait.CLIPPED)
                        && sight.view().now().canRead(List.of(run)) == Truth.FALSE);
  }

  private Truth compare(
      DisplayedValue value, ValueComparison comparison, Label wanted, ElementKind noun) {
    boolean isTyped =
        value.element().role() == Role.FIELD && value.runs().isEmpty() && wanted.isQuoted();
    if (comparison != ValueComparison.EQUALS && comparison != ValueComparison.SHOWS) {
      return isTyped || comparison == ValueComparison.MATCHES
          ? TextComparison.texts(value.text(), comparison, wanted.text())
          : TextComparison.texts(
              Words.normalise(value.text()),
              comparison,
              Words.normalise(wanted.text()),
              value.element().is(Trait.DECIMAL_COMMA));
    }
    if (isTyped) {
      return Truth.of(
          value
              .text()
              .equals(DateInputs.valueFor(value.element(), wanted.text()).orElse(wanted.text())));
    }
    Predicate<String> same =
        text ->
            Words.normalise(text).equals(Words.normalise(wanted.text()))
                || (wanted.text().matches("-?\\d+(\\.\\d+)?%?")
                    && !text.matches("0\\d.*|.*[+<>~].*|.*\\p{L}[-#]?\\d.*")
                    && TextComparison.numbers(
                            text,
                            wanted.text(),
                            value.element().is(Trait.DECIMAL_COMMA),
                            sign -> sign == 0)
                        == Truth.TRUE);
    boolean isAChoice =
        sight
            .screenIndex()
            .inputs()
            .at(value.element())
            .filter(input -> input.noun() == ElementKind.DROPDOWN)
            .isPresent();
    Stream<String> parts =
        value.parts().stream()
            .flatMap(part -> isAChoice ? DisplayedValue.choicesIn(part) : Stream.of(part))
            .map(part -> StringUtils.stripEnd(part, ", "));
    boolean onePartIs = parts.anyMatch(same) && (comparison == ValueComparison.SHOWS || !isAChoice);
    boolean contains = Words.contains(value.text(), wanted.text());
    // A row or a sentence shows whatever is in it. "Partly paid" may or may not show "Paid".
    boolean isRoomy =
        comparison == ValueComparison.SHOWS
            && ((noun.isRegion() && noun != ElementKind.COLUMN)
                || noun == ElementKind.MESSAGE
                || !value.certain());
    return Truth.fromBounds(
        same.test(value.text()) || onePartIs || (isRoomy && contains),
        contains && comparison == ValueComparison.SHOWS && !isAChoice);
  }
}
