package dev.cukesight.gherkin;

import dev.cukesight.gherkin.GherkinKeyword.Kind;
import dev.cukesight.gherkin.KeywordMatch.Fit;
import dev.cukesight.language.Language;
import dev.cukesight.settings.EditDistance;
import io.cucumber.gherkin.GherkinDialect;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the keyword of one Gherkin dialect that a line begins with, or nearly does. */
final class KeywordMatcher {
  /** The dialect of a file with no "# language:" line. Users slip into it from other dialects. */
  static final GherkinDialect DEFAULT_DIALECT =
      CucumberMessages.dialectOf(Language.DEFAULT.code()).orElseThrow();

  private static final int LONG_KEYWORD = 8;

  private static final Pattern SEPARATOR = Pattern.compile("[\\h\\p{Cf}]*[:：;；]|");

  private final List<GherkinKeyword> own;
  private final List<GherkinKeyword> ofDefaultDialect;

  KeywordMatcher(GherkinDialect dialect) {
    own = keywordsOf(dialect);
    ofDefaultDialect = dialect.equals(DEFAULT_DIALECT) ? List.of() : keywordsOf(DEFAULT_DIALECT);
  }

  /** The line has no indent. */
  Optional<KeywordMatch> atStartOf(String line) {
    return own.stream()
        .filter(keyword -> line.startsWith(keyword.text()))
        .max(Comparator.comparingInt(keyword -> keyword.text().length()))
        .map(keyword -> exact(keyword, line))
        .or(() -> nearest(Normalizer.normalize(line, Normalizer.Form.NFC)));
  }

  private static KeywordMatch exact(GherkinKeyword keyword, String line) {
    String rest = line.substring(keyword.text().length());
    return new KeywordMatch(keyword, Fit.EXACT, keyword.text().strip(), rest, 0);
  }

  private Optional<KeywordMatch> nearest(String line) {
    Stream<KeywordMatch> untranslated =
        ofDefaultDialect.stream()
            .flatMap(keyword -> matches(keyword, line))
            .filter(match -> match.edits() == 0)
            .map(this::translated);
    return Stream.concat(own.stream().flatMap(keyword -> matches(keyword, line)), untranslated)
        .min(
            Comparator.comparing((KeywordMatch match) -> !match.hasAColon())
                .thenComparing(KeywordMatch::edits)
                .thenComparing(match -> -match.typed().length())
                .thenComparing(KeywordMatch::fit));
  }

  private KeywordMatch translated(KeywordMatch match) {
    GherkinKeyword meant =
        own.stream()
            .filter(keyword -> match.is(keyword.kind()))
            .min(Comparator.comparing(each -> EditDistance.between(each.word(), match.typed())))
            .orElse(match.keyword());
    return new KeywordMatch(meant, Fit.WORD, match.typed(), match.rest(), 0);
  }

  private static Stream<KeywordMatch> matches(GherkinKeyword keyword, String line) {
    String word = folded(keyword.word());
    int length = word.length();
    int allowed = length == 1 ? 0 : length < LONG_KEYWORD ? 1 : 2;
    return IntStream.rangeClosed(length - allowed, Math.min(length + allowed, line.length()))
        .filter(end -> !keyword.needsASeparator() || endsAWord(line, end))
        .filter(end -> editsTo(word, line, end) <= allowed)
        .mapToObj(end -> match(keyword, line, end, editsTo(word, line, end)));
  }

  private static KeywordMatch match(GherkinKeyword keyword, String line, int end, int edits) {
    String separator =
        SEPARATOR.matcher(line.substring(end)).results().findFirst().orElseThrow().group();
    String rest = line.substring(end + separator.length());
    boolean isSeparated =
        keyword.isAHeading()
            ? separator.equals(":")
            : separator.isEmpty() && (!keyword.needsASeparator() || rest.matches("(?s)\\h.*"));
    Fit ifSpeltRight = isSeparated ? Fit.CASE : Fit.WORD;
    return new KeywordMatch(
        keyword,
        edits == 0 ? ifSpeltRight : Fit.MISSPELT,
        line.substring(0, end) + separator,
        keyword.isAHeading() ? rest : rest.replaceFirst("^\\h+", ""),
        edits);
  }

  /**
   * "GivenI" has two words, and "Whenever" has one. Scripts with no letter case may have no spaces.
   */
  private static boolean endsAWord(String line, int end) {
    if (Character.isWhitespace(line.charAt(end - 1))) {
      return false;
    }
    return end == line.length()
        || !Character.isLetter(line.charAt(end))
        || Language.UNSPACED_LETTER.matcher(line.substring(end)).lookingAt()
        || (Character.isUpperCase(line.charAt(end)) && Character.isLowerCase(line.charAt(end - 1)));
  }

  /** Letter by letter, so that the Turkish dotted and dotless i keep their length. */
  private static String folded(String word) {
    return word.codePoints()
        .map(letter -> Character.toLowerCase(Character.toUpperCase(letter)))
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }

  /**
   * Swapped neighbours are one edit. Commons Text's Damerau distance miscounts letters beyond
   * ASCII.
   */
  private static int editsTo(String word, String line, int end) {
    String typed = folded(line.substring(0, end));
    int edits = EditDistance.between(typed, word);
    return edits == 2 && EditDistance.areAnagrams(typed, word) ? 1 : edits;
  }

  private static List<GherkinKeyword> keywordsOf(GherkinDialect dialect) {
    return Stream.of(
            headings(dialect.getFeatureKeywords(), Kind.FEATURE),
            headings(dialect.getRuleKeywords(), Kind.RULE),
            headings(dialect.getBackgroundKeywords(), Kind.BACKGROUND),
            headings(dialect.getScenarioKeywords(), Kind.SCENARIO),
            headings(dialect.getScenarioOutlineKeywords(), Kind.SCENARIO),
            headings(dialect.getExamplesKeywords(), Kind.EXAMPLES),
            steps(dialect.getGivenKeywords(), Kind.GIVEN),
            steps(dialect.getWhenKeywords(), Kind.WHEN),
            steps(dialect.getThenKeywords(), Kind.THEN),
            steps(dialect.getAndKeywords(), Kind.AND),
            steps(dialect.getButKeywords(), Kind.AND))
        .flatMap(keywords -> keywords)
        .distinct()
        .toList();
  }

  private static Stream<GherkinKeyword> headings(List<String> words, Kind kind) {
    return words.stream().map(word -> new GherkinKeyword(word + ":", kind));
  }

  private static Stream<GherkinKeyword> steps(List<String> texts, Kind kind) {
    return texts.stream()
        .map(text -> new GherkinKeyword(text, text.equals("* ") ? Kind.BULLET : kind));
  }
}
