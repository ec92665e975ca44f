package dev.cukesight.gherkin;

import dev.cukesight.gherkin.KeywordMatch.Fit;
import dev.cukesight.phrase.QuotedParts;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of a file in Gherkin.
 *
 * @param text without its indent
 */
record SourceLine(int number, String indent, String text, Optional<KeywordMatch> keyword) {
  private static final Pattern INDENT = Pattern.compile("^[\\s\\h\\p{Cf}]*");
  private static final Pattern SENTENCE_END = Pattern.compile("[.!?。！？…؟।][)）*_]*$");
  private static final Pattern COMMA_OR_COLON = Pattern.compile("[,，、،]|: .");

  static SourceLine of(int number, String line, KeywordMatcher keywords) {
    String text = INDENT.matcher(line).replaceFirst("");
    return new SourceLine(
        number,
        line.substring(0, line.length() - text.length()),
        text,
        startsWithGherkinSymbol(text) ? Optional.empty() : keywords.atStartOf(text));
  }

  /** Whether the line has a keyword or a description, and is no tag, comment, row or blank. */
  boolean isWords() {
    return !startsWithGherkinSymbol(text);
  }

  boolean isBlankOrAComment() {
    return text.isEmpty() || text.startsWith("#");
  }

  /** The three characters that open or close a doc string. */
  Optional<String> fence() {
    return Stream.of("\"\"\"", "```").filter(text::startsWith).findFirst();
  }

  /** A step's keyword that is spelt correctly. */
  Optional<KeywordMatch> step() {
    return keyword.filter(match -> match.isAStep() && match.fit() != Fit.MISSPELT);
  }

  boolean isAHeading() {
    return keyword.filter(match -> !match.isAStep() && match.hasAColon()).isPresent();
  }

  boolean endsASentence() {
    return SENTENCE_END.matcher(text.strip()).find();
  }

  /** Outside quotes, prose has a comma or an inner colon far more often than a step has. */
  boolean hasACommaOrColon() {
    return COMMA_OR_COLON
        .matcher(QuotedParts.in(step().map(KeywordMatch::rest).orElse(text)).skeleton())
        .find();
  }

  boolean hasAQuotation() {
    return !QuotedParts.in(text).literals().isEmpty();
  }

  /** Markdown's ">" is how a user says that a line is a description. */
  private static boolean startsWithGherkinSymbol(String text) {
    return text.isEmpty() || "#@|>".indexOf(text.charAt(0)) >= 0;
  }
}
