package dev.cukesight.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/**
 * A value to leave out, and how to tell it from the same letters in another meaning.
 *
 * @param replacement what takes the value's place
 */
record Secret(String value, String replacement, Kind kind) {
  /** The more ordinary a value is, the more its surroundings must say that it is meant. */
  enum Kind {
    /** No other text is likely to have it, so it counts anywhere and in any case. */
    DISTINCT,
    /** It counts as a whole word. */
    WORD,
    /** It counts only where it stands as a value. Masking it in prose would give it away. */
    COMMON;

    static Kind of(String value) {
      String bare = StringUtils.deleteWhitespace(value);
      if (bare.length() < 4
          || Stream.of(value.strip().split(" ", -1)).allMatch(Secret::isCommonWord)) {
        return COMMON;
      }
      int enough = StringUtils.isAlpha(bare) ? 12 : StringUtils.isNumeric(bare) ? 8 : 6;
      return bare.length() >= enough ? DISTINCT : WORD;
    }
  }

  private static final Pattern NOUNS = StepPasswordFinder.pattern("(?i)<common noun>");
  private static final Pattern VERDICTS = StepPasswordFinder.pattern("(?i)<verdict>");
  private static final Pattern AFTER_IS = StepPasswordFinder.pattern("<is> $");
  private static final String QUOTES = "\"'“”‘’「」『』《》";
  private static final int CONTEXT = 60;
  private static final Pattern ESCAPE = Pattern.compile("(?:%\\p{XDigit}{2}|\\\\[nrt])$");
  private static final Pattern TWO_WORDS =
      Pattern.compile("\\p{L}{2}\\s+\\p{L}|\\p{L}\\s+\\p{L}{2}");
  private static final Pattern OPENS = Pattern.compile("(?:^|[\\n|=]|: |：)[ \\t]*$");
  private static final Pattern CLOSES = Pattern.compile("[ \\t]*(?:$|[\\r\\n|&#]|\\\\?\")");
  private static final Pattern NAMED_BEFORE =
      StepPasswordFinder.pattern(
          "<word>\"?(?: <field>)? ?(?:<before a value> |(?:[:=：]|<equals>) ?)?$");
  private static final Pattern NAMED_AFTER =
      StepPasswordFinder.pattern(" <after a value> (?:\\S+ ){0,2}\"?<word>");

  static Secret password(String value) {
    return new Secret(value, KnownSecrets.MASK, Kind.of(value));
  }

  boolean isAPassword() {
    return replacement.equals(KnownSecrets.MASK);
  }

  /**
   * The value as it is, and as an address, JSON, HTML, a quotation or a Gherkin table would escape
   * it.
   */
  List<String> spellings() {
    String inAForm = URLEncoder.encode(value, UTF_8);
    String inAPath = inAForm.replace("+", "%20");
    return Stream.of(
            value,
            inAForm,
            inAPath,
            encoding("[^\\w.!~*'()-]"),
            encoding("[^\\w.!~*()-]"),
            encoding("[^!-~]|[\"<>]"),
            encoding("[^!-~]|[\"<>']"),
            encoding("[^!-~]|[\"<>`{}^|]"),
            inJson(value),
            inJson(inJson(value)),
            StringEscapeUtils.escapeJson(value),
            StringEscapeUtils.escapeHtml4(value),
            value.replace("\"", "\\\""),
            value.replace("'", "\\'"),
            value.replace("|", "\\|"),
            value.replace("\\", "\\\\").replace("|", "\\|").replace("\n", "\\n"))
        .distinct()
        .toList();
  }

  /** The value's letters, which are all that a class name or an id keeps as a hint. */
  String inMarkup() {
    return value.replaceAll("[^a-zA-Z]", "");
  }

  /** Whether a part of a text, which matches a spelling but for case and spaces, is this secret. */
  boolean isMeant(String spelling, String text, int from, int to) {
    String found = text.substring(from, to);
    boolean whole = isAWord(text, from, to);
    return switch (kind) {
      case DISTINCT -> !StringUtils.containsWhitespace(found) || (whole && !isProse(found));
      case WORD ->
          whole && !isProse(found) && (isInItsCase(found, spelling) || isAnUncommonNamedSecret());
      case COMMON -> whole && found.equals(spelling.strip()) && standsAsAValue(text, from, to);
    };
  }

  static boolean isAWord(String text, int from, int to) {
    return (isBoundary(text, from)
            || ESCAPE.matcher(text).region(Math.max(0, from - 3), from).find())
        && isBoundary(text, to);
  }

  /** "Wrong password" is not the password "wrongpassword", spaced out. */
  private boolean isProse(String found) {
    return StringUtils.isAlpha(value) && TWO_WORDS.matcher(found).find();
  }

  private boolean isAnUncommonNamedSecret() {
    return !isAPassword() && Kind.of(value) != Kind.COMMON;
  }

  /** "Terracotta Planter" does not show the password "terracotta". */
  private static boolean isInItsCase(String found, String spelling) {
    String bare = StringUtils.deleteWhitespace(spelling);
    return List.of(bare, bare.toUpperCase(Locale.ROOT), bare.toLowerCase(Locale.ROOT))
        .contains(StringUtils.deleteWhitespace(found));
  }

  private boolean standsAsAValue(String text, int from, int to) {
    String before = text.substring(Math.max(0, from - CONTEXT), from);
    String after = text.substring(to, Math.min(text.length(), to + CONTEXT));
    boolean quoted =
        StringUtils.containsAny(StringUtils.right(before, 1), QUOTES)
            && StringUtils.containsAny(
                StringUtils.left(StringUtils.stripStart(after, "\\"), 1), QUOTES);
    boolean isAVerdict = AFTER_IS.matcher(before).find() && VERDICTS.matcher(value).matches();
    return quoted
        || (OPENS.matcher(before).find() && CLOSES.matcher(after).lookingAt())
        || (NAMED_BEFORE.matcher(before).find() && !isAVerdict)
        || NAMED_AFTER.matcher(after).lookingAt();
  }

  private static boolean isCommonWord(String word) {
    return NOUNS.matcher(word).matches() || VERDICTS.matcher(word).matches();
  }

  private static boolean isBoundary(String text, int at) {
    return at == 0
        || at == text.length()
        || !isWordPart(text.charAt(at - 1))
        || !isWordPart(text.charAt(at));
  }

  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) && !Character.isIdeographic(c);
  }

  /** Scripts and browsers differ in which signs of an address they escape. */
  private String encoding(String signs) {
    return Pattern.compile(signs)
        .matcher(value)
        .replaceAll(sign -> URLEncoder.encode(sign.group(), UTF_8).replace("+", "%20"));
  }

  private static String inJson(String text) {
    return new String(JsonStringEncoder.getInstance().quoteAsString(text));
  }
}
