package dev.cukesight.judge.check;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ValueComparison;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Checks what a field, a dropdown, a cell or a labelled text shows. */
record ValueCheck(CheckContext context, Check.HasValue check) {
  private static final String ELSEWHERE = "something else may be showing its value";

  /** Mink's "the element should contain" looks in the markup. */
  private static final Pattern HTML = Pattern.compile("</?[a-z][^<]*>|\\w=[\"']");

  CheckResult evaluate() {
    // An unknown secret ends the step here, and not as a wrong value.
    context.observer().secrets().resolve(expected());
    List<DisplayedValue> values = context.index().values().of(check.target());
    if (values.isEmpty()) {
      String seen = "nothing with that label shows a value";
      return context
          .missing(check.target(), seen)
          .doubting(Truth.FALSE, !check.isExact(), seen + ", and the words may be a description");
    }
    if (check.target().is(ElementKind.ELEMENT) && HTML.matcher(expected()).find()) {
      return CheckResult.unknownEvenToAModel("that reads as HTML, and only its text is compared");
    }
    // The same figure may stand twice on a page.
    if (!check.each() && values.stream().map(DisplayedValue::text).distinct().count() > 1) {
      return check.target().isOnlyKind(ElementKind.ITEM)
          ? CheckResult.unknown("it is not clear which part of the screen is meant")
          : CheckResult.tie(values.stream().map(DisplayedValue::element).toList());
    }
    return CheckResult.all(
        values.stream()
            .map(value -> evaluate(value, values.size() > 1).expecting(check.wanted()))
            .toList());
  }

  private String expected() {
    return check.value().text();
  }

  private CheckResult evaluate(DisplayedValue value, boolean oneOfMany) {
    Element element = value.element();
    boolean isAnInput = context.index().inputs().at(element).isPresent();
    boolean isADropdown = context.index().inputs().is(ElementKind.DROPDOWN, element);
    if (element.is(Trait.PASSWORD)) {
      return CheckResult.unknown("it is a password field, whose value is never read", element);
    }
    if (value.runs().stream().anyMatch(Element::isAGuess)) {
      return CheckResult.unknown("its value could not be read from the pixels for sure", element);
    }
    if (check.comparison() == ValueComparison.HAS_CHOSEN && !isAnInput) {
      return CheckResult.unknown("it is no dropdown or group of radio buttons", element);
    }
    // A dropdown that "does not contain" a text must not offer it either.
    if (isADropdown
        && check.comparison() == ValueComparison.CONTAINS
        && !check.wanted()
        && !Words.contains(value.text(), expected())) {
      if (!element.is(Trait.NATIVE_LIST)) {
        return CheckResult.unknownEvenToAModel("its options show only when it is open", element);
      }
      if (element.offers(expected())) {
        return CheckResult.of(true, "it is one of its options", element);
      }
    }
    Truth holds = TextComparison.value(value, check, isADropdown);
    if (holds == Truth.TRUE && !value.runs().isEmpty() && !isAnInput) {
      Truth readable =
          oneOfMany ? context.maySee(element, value.runs()) : context.canSee(element, value.runs());
      if (readable != Truth.TRUE) {
        return CheckResult.of(readable, "it is in the page, but cannot be read", element);
      }
    }
    String seen = value.parts().isEmpty() ? "it is empty" : "it shows " + Words.quote(value.text());
    return CheckResult.of(holds, seen, element)
        .doubting(
            holds,
            switch (holds) {
              case TRUE -> doubtOfMatch(value);
              case FALSE -> doubtOfMismatch(value);
              case UNKNOWN -> "";
            });
  }

  private String doubtOfMatch(DisplayedValue value) {
    if (check.wanted() && isInvisible(value.element())) {
      return "it has that value, which cannot be told from its background";
    }
    if (check.wanted() && isCrossedOut(value)) {
      return "it is there, but crossed out";
    }
    // A text near a label is shown there, and a field's message is any text under it. Neither
    // proves what the label's value is.
    boolean nearIsEnough =
        check.comparison() == ValueComparison.SHOWS
            || check.comparison() == ValueComparison.CONTAINS
            || check.target().is(ElementKind.MESSAGE);
    return value.certain() || (nearIsEnough && !value.parts().isEmpty()) ? "" : ELSEWHERE;
  }

  private String doubtOfMismatch(DisplayedValue value) {
    String shown = Words.quote(value.text());
    boolean isPlainText = value.element().isText();
    if (isPlainText && check.comparison() == ValueComparison.SHOWS && isNearTheLabel()) {
      return "the text is near its label, but the value beside the label is " + shown;
    }
    if (isPlainText && check.target().scope().isEmpty() && isElsewhereInRowOf(value.element())) {
      return "its row has that text, but the cell beside it shows " + shown;
    }
    if (!value.certain()) {
      return ELSEWHERE;
    }
    boolean mayDescribe =
        StringUtils.getDigits(expected()).isEmpty() && !context.isALabel(check.value());
    return mayDescribe ? "it shows " + shown + ", and the step's words may describe that" : "";
  }

  private boolean isNearTheLabel() {
    Optional<Scope> near = Optional.of(new Scope(Scope.Relation.OF, check.target()));
    return !TextSearch.find(expected(), context.index().elementsIn(near)).isEmpty();
  }

  private boolean isElsewhereInRowOf(Element own) {
    Screen screen = context.screen();
    return screen.isInside(own, Trait.CELL)
        && screen.closest(own, e -> e.is(Trait.ROW)).stream()
            .flatMap(row -> screen.runsIn(row).stream())
            .anyMatch(e -> !e.equals(own) && Words.label(e.text()).equals(Words.label(expected())));
  }

  /** Whether the expected text is an old price beside a new price. */
  private boolean isCrossedOut(DisplayedValue value) {
    List<Element> standing = value.runs().stream().filter(run -> !run.is(Trait.STRUCK)).toList();
    return !StringUtils.getDigits(new TextPassage(standing).text()).isEmpty()
        && TextSearch.find(expected(), standing).isEmpty()
        && value.runs().stream()
            .anyMatch(run -> run.is(Trait.STRUCK) && Words.contains(run.text(), expected()));
  }

  private boolean isInvisible(Element field) {
    return field.role() == Role.FIELD
        && context.screen().runsIn(field).stream()
            .filter(context.index().actionability()::isFree)
            .filter(run -> !run.isAny(Trait.COVERED, Trait.CLIPPED))
            .anyMatch(run -> context.frame().canRead(List.of(run)) == Truth.FALSE);
  }
}
