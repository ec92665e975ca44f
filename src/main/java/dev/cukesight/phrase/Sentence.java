package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * One step as it was written, without its keyword.
 *
 * @param table the rows under the step; empty when there are none
 * @param docString the text under the step; empty when there is none
 * @param keyword a hint, used only when the words do not tell an action from an assertion
 */
@API(status = INTERNAL)
public record Sentence(String text, List<List<String>> table, String docString, Keyword keyword) {
  public enum Keyword {
    GIVEN_OR_WHEN,
    THEN,
    /** The step comes from Java. */
    NONE
  }

  public static Sentence of(String text) {
    return new Sentence(text, List.of(), "", Keyword.NONE);
  }

  public Sentence after(Keyword other) {
    return new Sentence(text, table, docString, other);
  }

  /** With each placeholder replaced by its value, which stays text: it is never read as grammar. */
  public Sentence filled(Pattern placeholder, Function<MatchResult, Optional<String>> values) {
    Function<MatchResult, String> valueOf = found -> values.apply(found).orElse(found.group());
    UnaryOperator<String> fill = part -> replace(placeholder, part, valueOf);
    List<List<String>> rows = table.stream().map(row -> row.stream().map(fill).toList()).toList();
    if (fill.apply(text).equals(text)) {
      return new Sentence(text, rows, fill.apply(docString), keyword);
    }
    QuotedParts quotes = QuotedParts.in(text);
    List<String> literals = new ArrayList<>(quotes.literals().stream().map(fill).toList());
    String skeleton =
        replace(placeholder, quotes.skeleton(), found -> lifted(valueOf.apply(found), literals));
    String sentence = new QuotedParts(StringUtils.normalizeSpace(skeleton), literals).restored();
    return new Sentence(sentence, rows, fill.apply(docString), keyword);
  }

  private static String replace(Pattern pattern, String text, Function<MatchResult, String> by) {
    return pattern.matcher(text).replaceAll(by.andThen(Matcher::quoteReplacement));
  }

  /** A value outside quotes gets quotes of its own, unless it is a number. */
  private static String lifted(String value, List<String> literals) {
    if (value.matches("\\d{1,6}")) {
      return value;
    }
    literals.add(value);
    return '"' + String.valueOf(literals.size() - 1) + '"';
  }

  boolean expectsOutcome() {
    return keyword != Keyword.GIVEN_OR_WHEN;
  }

  /** The table without its empty rows. */
  List<List<String>> rows() {
    return table.stream()
        .filter(row -> !row.stream().allMatch(cell -> Words.normalise(cell).isEmpty()))
        .toList();
  }

  /** The table or doc string as text; empty when there is neither. */
  String attached() {
    return Stream.concat(
            rows().stream().map(row -> "| " + String.join(" | ", row) + " |"), Stream.of(docString))
        .collect(joining("\n"))
        .strip();
  }

  /** The text with what is attached under it. */
  public String whole() {
    return (text + "\n" + attached()).strip();
  }
}
