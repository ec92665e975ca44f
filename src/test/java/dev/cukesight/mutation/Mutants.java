package dev.cukesight.mutation;

import com.microsoft.playwright.Page;
import dev.cukesight.phrase.Amount;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Sentence;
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

  Optional<Exact> check() {
    return Parser.parse(sentence) instanceof Instruction.Question question
        ? question.asExact()
        : Optional.empty();
  }

  /** The value with one digit or letter changed; or, for an absence, a text that does show. */
  Optional<Sentence> withAnotherValue() {
    Exact check = check().orElse(null);
    if (check instanceof Exact.Text text && !text.present() && text.scope().isEmpty()) {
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
    Exact check = check().orElse(null);
    Optional<Target> row =
        check instanceof Exact.Text text
            ? text.scope().map(Scope::place)
            : check instanceof Exact.Reads reads
                ? reads.target().withItsPlaces().reduce((inner, outer) -> outer)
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

  Optional<Exact> negated() {
    return check().flatMap(Mutants::negated);
  }

  private static Optional<Exact> negated(Exact check) {
    if (check instanceof Exact.AllOf all) {
      return negated(all.checks().get(0));
    } else if (check instanceof Exact.Text text) {
      return Optional.of(new Exact.Text(text.text(), !text.present(), text.extent(), text.scope()));
    } else if (check instanceof Exact.Shown shown) {
      return Optional.of(new Exact.Shown(shown.target(), !shown.present(), shown.extent()));
    } else if (check instanceof Exact.HasState state) {
      return Optional.of(
          new Exact.HasState(state.target(), state.state(), !state.wanted(), state.each()));
    } else if (check instanceof Exact.Reads reads) {
      return Optional.of(
          new Exact.Reads(
              reads.target(), reads.comparison(), reads.value(), !reads.wanted(), reads.each()));
    } else if (check instanceof Exact.Sorted sorted) {
      return Optional.of(new Exact.Sorted(sorted.target(), sorted.order(), !sorted.wanted()));
    } else if (check instanceof Exact.OnPage on) {
      return Optional.of(new Exact.OnPage(on.name(), !on.wanted()));
    } else if (check instanceof Exact.AddressIs address) {
      return Optional.of(
          new Exact.AddressIs(
              address.title(), address.comparison(), address.text(), !address.wanted()));
    } else if (check instanceof Exact.Count count
        && count.amount().least() == count.amount().most()) {
      return Optional.of(
          new Exact.Count(
              count.target(),
              new Amount(count.amount().most() + 1, Integer.MAX_VALUE),
              count.state(),
              ""));
    }
    return Optional.empty();
  }

  /** For the page as it is before an action. What is typed into a field is not in its text. */
  boolean isFalseNow() {
    return check().orElse(null) instanceof Exact.Text text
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
        || (check().filter(Exact::needsQuiet).isEmpty()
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

  private static Optional<String> valueOf(Exact check) {
    Optional<Label> value =
        check instanceof Exact.Text text && text.present()
            ? Optional.of(text.text())
            : check instanceof Exact.Reads reads && reads.wanted()
                ? Optional.of(reads.value())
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
