package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Problem;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Nearest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Reads a sentence. What the phrasebook cannot read is a claim if it states something, and
 * unreadable if it asks for something to be done: an action is never passed off as a claim.
 */
@API(status = INTERNAL)
public final class Parser {
  /**
   * In characters, for the step's text; the limit for its table or doc string is ten times this.
   */
  public static final int LONGEST_SENTENCE = 2000;

  public static final int MOST_CLAIMS = 50;

  private static final Phrasebook ENGLISH = English.INSTANCE.book();
  private static final List<String> EXAMPLES =
      List.of(
          "I open \"/path\"",
          "I click \"label\"",
          "I click \"label\" in the \"title\" section",
          "I type \"text\" into \"label\"",
          "I select \"option\" from \"label\"",
          "I tick \"label\"",
          "I press Enter",
          "I hover over \"label\"",
          "I scroll to \"label\"",
          "I reload the page",
          "I see \"text\"",
          "I do not see \"text\"",
          "I am on Android",
          "I start recording \"name\"",
          "I stop recording",
          "I replay recorded script on iOS");

  private Parser() {}

  public static Instruction parse(Sentence sentence) {
    List<List<String>> rows =
        sentence.table().stream().filter(row -> !row.stream().allMatch(Parser::isBlank)).toList();
    String attached =
        Stream.concat(
                rows.stream().map(row -> "| " + String.join(" | ", row) + " |"),
                Stream.of(sentence.docString()))
            .collect(joining("\n"))
            .strip();
    if (sentence.text().length() > LONGEST_SENTENCE || attached.length() > 10 * LONGEST_SENTENCE) {
      return unreadable(
          "This step is too long.",
          "the limits are %d characters for a step and %d for its table or doc string"
              .formatted(LONGEST_SENTENCE, 10 * LONGEST_SENTENCE),
          "split it into shorter steps.");
    }
    Quotes quotes = Quotes.in(sentence.text());
    Normalised words = English.INSTANCE.normalise(quotes);
    Optional<Instruction> tabled =
        sentence.docString().isBlank() ? TableReader.read(words, rows) : Optional.empty();
    if (tabled.isPresent()) {
      return tabled.get();
    }
    boolean chinese = quotes.skeleton().codePoints().anyMatch(Character::isIdeographic);
    Optional<Instruction> known =
        chinese ? Chinese.INSTANCE.read(quotes) : English.INSTANCE.read(quotes);
    if (known.isPresent()) {
      return attached.isEmpty()
          ? known.get()
          : unreadable(
              "This step takes no table or doc string.",
              "it has one, which would be ignored",
              "remove it.");
    }
    Optional<Phrase> heading = ENGLISH.match("claims", words.text());
    if (heading.isPresent()
        && sentence.docString().isBlank()
        && rows.stream().allMatch(row -> filled(row).size() == 1)) {
      return claimTable(sentence.text(), heading.get().name().equals("shown"), rows);
    }
    boolean statement =
        chinese
            ? Chinese.INSTANCE.isStatement(quotes, sentence.expectsOutcome())
            : isStatement(words, sentence.expectsOutcome());
    if (heading.isEmpty() && !statement) {
      return unreadable(
          "Cukesight does not know how to do this: " + Words.quote(sentence.text()),
          "",
          "write it with one of the nearest steps, or add Java glue for it:\n"
              + String.join("\n", Nearest.to(sentence.text(), EXAMPLES, 3)));
    }
    return new Instruction.Claims(
        List.of(claim((sentence.text() + "\n" + attached).strip(), attached.isEmpty())));
  }

  private static boolean isStatement(Normalised words, boolean expectsOutcome) {
    if (words.startsWith("perception", ENGLISH)) {
      return true;
    }
    boolean order =
        words.startsWith("imperative", ENGLISH)
            || (words.startsWith("imperative-or-noun", ENGLISH) && !words.words().contains("be"));
    if (words.words().isEmpty() || (order && !words.hadArticle())) {
      return false;
    }
    if (words.byPerson()) {
      return expectsOutcome && words.words().get(0).equals("be");
    }
    return expectsOutcome
        || words.text().matches("(screen|page) show .*")
        || !formsOf(words).isEmpty();
  }

  private static Instruction claimTable(
      String heading, boolean rowsAreShown, List<List<String>> rows) {
    List<String> cells = rows.stream().map(row -> filled(row).get(0)).toList();
    if (!cells.isEmpty() && ENGLISH.match("column", Words.label(cells.get(0))).isPresent()) {
      cells = cells.subList(1, cells.size());
    }
    if (cells.isEmpty()
        || cells.size() > MOST_CLAIMS
        || cells.stream().anyMatch(cell -> cell.length() > LONGEST_SENTENCE)) {
      return unreadable(
          "This step needs a table of 1 to %d claims, each of at most %d characters."
              .formatted(MOST_CLAIMS, LONGEST_SENTENCE),
          "it has %d rows".formatted(cells.size()),
          "write one claim in each row under the step.");
    }
    Extent extent = extentOf(English.INSTANCE.normalise(Quotes.in(heading)));
    return new Instruction.Claims(
        cells.stream().map(cell -> row(cell, rowsAreShown, extent)).toList());
  }

  /** A row may be a whole statement, or a thing that completes the heading. */
  private static Claim row(String cell, boolean completesHeading, Extent extent) {
    Claim alone = claim(cell, true);
    if (completesHeading && alone.forms().isEmpty()) {
      return claim(
          (extent == Extent.PAGE ? "The page shows: " : "The screen shows: ") + cell, true);
    }
    return new Claim(cell, extent == Extent.PAGE ? extent : alone.extent(), alone.forms());
  }

  private static Claim claim(String text, boolean measurable) {
    Normalised words = English.INSTANCE.normalise(Quotes.in(text));
    List<Form> forms = measurable ? formsOf(words) : List.of();
    boolean floats = !forms.isEmpty() && forms.stream().allMatch(FormReader::isAboutFloatingThings);
    return new Claim(text, floats ? Extent.SCREEN : extentOf(words), forms);
  }

  private static List<Form> formsOf(Normalised words) {
    if (words.quotes().literals().stream().anyMatch(Parser::isBlank)) {
      return List.of();
    }
    return new FormReader(ENGLISH, words.quotes()).read(words.text());
  }

  private static Extent extentOf(Normalised words) {
    boolean page =
        words.startsWith("whole-page", ENGLISH)
            || words.startsWith("perception", ENGLISH)
            || words.text().contains(" and page ");
    return page ? Extent.PAGE : Extent.SCREEN;
  }

  private static List<String> filled(List<String> row) {
    return row.stream().filter(cell -> !isBlank(cell)).toList();
  }

  private static boolean isBlank(String cell) {
    return Words.normalise(cell).isEmpty();
  }

  private static Instruction unreadable(String wanted, String seen, String advice) {
    return new Instruction.Unreadable(new Problem(wanted, seen, advice));
  }
}
