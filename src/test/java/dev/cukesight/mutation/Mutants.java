package dev.cukesight.mutation;

import com.microsoft.playwright.Page;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.CountRange;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes a check that has passed false. The page itself, read with plain selectors, says that it
 * then is.
 */
record Mutants(Sentence sentence, Page page) {
  private static final String ANOTHER_ROW =
      """
      ([label, value]) => {
        const says = (node, text) => node.innerText.toLowerCase().includes(text.toLowerCase());
        const row = [...document.querySelectorAll('tr, li')].findLast((each) => says(each, label) && says(each, value));
        const at = row ? [...row.children].findIndex((cell) => says(cell, label)) : -1;
        const others = at < 0 ? [] : [...row.parentElement.children].filter((each) => each !== row && !says(each, value));
        const names = others.map((each) => each.children[at]?.innerText.trim().split('\\n')[0]);
        return names.find((name) => name && !name.includes('"') && !says(row, name)) ?? '';
      }""";

  Optional<Check> check() {
    return SentenceParser.parse(sentence) instanceof Instruction.Assertion assertion
        ? assertion.asCheck()
        : Optional.empty();
  }

  /** The value with one digit or letter changed; or, for an absence, a text that does show. */
  Optional<Sentence> withAnotherValue() {
    Check check = check().orElse(null);
    if (check instanceof Check.Text text && !text.present() && text.scope().isEmpty()) {
      String heading =
          (String)
              page.evaluate(
                  "[...document.querySelectorAll('h1, h2, h3')].find((h) => h.checkVisibility() && h.offsetHeight > 8 && h.innerText.trim())?.innerText.trim().split('\\n')[0] ?? ''");
      return Optional.of(heading)
          .filter(shown -> !shown.isEmpty() && !shown.contains("\""))
          .map(shown -> replacing(text.text().text(), shown));
    }
    return valueOf(check)
        .map(value -> Map.entry(value, nearMissOf(value)))
        .filter(change -> !isWritten(change.getValue()))
        .map(change -> replacing(change.getKey(), change.getValue()));
  }

  Optional<Sentence> inAnotherRow() {
    Check check = check().orElse(null);
    Optional<Target> row =
        check instanceof Check.Text text
            ? text.scope().map(Scope::place)
            : check instanceof Check.HasValue hasValue
                ? hasValue.target().withEnclosingTargets().reduce((inner, outer) -> outer)
                : Optional.empty();
    return row.map(place -> place.label().text())
        .filter(label -> !label.isEmpty())
        .flatMap(
            label ->
                valueOf(check)
                    .map(value -> (String) page.evaluate(ANOTHER_ROW, List.of(label, value)))
                    .filter(other -> !other.isEmpty())
                    .map(other -> replacing(label, other)));
  }

  Optional<Check> negated() {
    return check().flatMap(Mutants::negated);
  }

  private static Optional<Check> negated(Check check) {
    if (check instanceof Check.AllOf all) {
      return negated(all.checks().get(0));
    } else if (check instanceof Check.Text text) {
      return Optional.of(new Check.Text(text.text(), !text.present(), text.extent(), text.scope()));
    } else if (check instanceof Check.Shown shown) {
      return Optional.of(new Check.Shown(shown.target(), !shown.present(), shown.extent()));
    } else if (check instanceof Check.HasState state) {
      return Optional.of(
          new Check.HasState(state.target(), state.state(), !state.wanted(), state.each()));
    } else if (check instanceof Check.HasValue hasValue) {
      return Optional.of(
          new Check.HasValue(
              hasValue.target(),
              hasValue.comparison(),
              hasValue.value(),
              !hasValue.wanted(),
              hasValue.each()));
    } else if (check instanceof Check.Sorted sorted) {
      return Optional.of(new Check.Sorted(sorted.target(), sorted.order(), !sorted.wanted()));
    } else if (check instanceof Check.OnPage on) {
      return Optional.of(new Check.OnPage(on.name(), !on.wanted()));
    } else if (check instanceof Check.AddressIs address) {
      return Optional.of(
          new Check.AddressIs(
              address.title(), address.comparison(), address.text(), !address.wanted()));
    } else if (check instanceof Check.Count count
        && count.amount().least() == count.amount().most()) {
      return Optional.of(
          new Check.Count(
              count.target(),
              new CountRange(count.amount().most() + 1, Integer.MAX_VALUE),
              count.state(),
              ""));
    }
    return Optional.empty();
  }

  /** For the page as it is before an action. What is typed into a field is not in its text. */
  boolean isFalseNow() {
    return check().orElse(null) instanceof Check.Text text
        && (text.present()
            ? !isWritten(text.text().text()) && !isInAField(text.text().text())
            : text.scope().isEmpty()
                && page.getByText(text.text().text(), new Page.GetByTextOptions().setExact(true))
                    .first()
                    .isVisible());
  }

  /**
   * For a check that has passed though a request failed: an app may not need the answer, or not
   * wait for it.
   */
  boolean isStillTrue(String textOfTheFirstRun) {
    List<String> quoted = Claim.of(sentence.text()).quotations();
    return textOfThePage().equals(textOfTheFirstRun)
        || (check().filter(Check::needsQuiet).isEmpty()
            && !quoted.isEmpty()
            && quoted.stream().allMatch(this::isWritten));
  }

  /** Without digits, as times and ids differ from run to run. */
  String textOfThePage() {
    return page.innerText("body").replaceAll("\\d", "");
  }

  private boolean isWritten(String text) {
    return page.frames().stream()
        .anyMatch(
            frame ->
                Words.normalise((String) frame.evaluate("document.body?.innerText ?? ''"))
                    .contains(Words.normalise(text)));
  }

  /** A value that the app has put there is seen. */
  private boolean isInAField(String text) {
    return (Boolean)
        page.evaluate(
            "(text) => [...document.querySelectorAll('input, textarea')].some((field) => (field.defaultValue + field.placeholder).includes(text))",
            text);
  }

  private static Optional<String> valueOf(Check check) {
    Optional<Label> value =
        check instanceof Check.Text text && text.present()
            ? Optional.of(text.text())
            : check instanceof Check.HasValue hasValue && hasValue.wanted()
                ? Optional.of(hasValue.value())
                : Optional.empty();
    return value.filter(Label::isQuoted).map(Label::text).filter(Words::hasLettersOrDigits);
  }

  private static String nearMissOf(String value) {
    Matcher last =
        Pattern.compile(value.matches(".*\\d.*") ? "\\d(?=\\D*$)" : "\\p{L}(?=\\P{L}*$)")
            .matcher(value);
    return last.replaceFirst(
        found ->
            Character.isDigit(found.group().charAt(0))
                ? String.valueOf((Integer.parseInt(found.group()) + 1) % 10)
                : found.group().equalsIgnoreCase("n") ? "m" : "n");
  }

  private Sentence replacing(String quoted, String other) {
    int at = sentence.text().lastIndexOf(quoted);
    return new Sentence(
        sentence.text().substring(0, Math.max(0, at))
            + other
            + sentence.text().substring(Math.max(0, at) + quoted.length()),
        sentence.table(),
        sentence.docString(),
        sentence.keyword());
  }
}
