package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Language;
import dev.cukesight.settings.EditDistance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/**
 * The wording of a team's own step, such as: I sign in as "<user>". Subject, tense and quote style
 * do not matter.
 */
@API(status = INTERNAL)
public final class StepTemplate {
  public static final Pattern PARAMETER = Pattern.compile("<([^<>\\s]+)>");
  private static final int LONGEST_BARE_VALUE = 8;

  /** A word, or the text of a quotation or a parameter. */
  private record TemplateToken(String text, boolean quoted, int at) {}

  /** A step's words, read once for all the templates that it is compared with. */
  public static final class TokenizedStep {
    private final ChartParser chart;
    private final SentenceTokens tokens;
    private final List<TemplateToken> items;

    public TokenizedStep(String text) {
      this(new ChartParser(text), 0);
    }

    /** The step as if "I" stood in place of the name that it starts with. */
    public Optional<TokenizedStep> withoutItsName() {
      return StepSubject.startsWithAName(chart)
          ? Optional.of(new TokenizedStep(chart, chart.endOf("someone")))
          : Optional.empty();
    }

    private TokenizedStep(ChartParser chart, int from) {
      this.chart = chart;
      this.tokens = chart.tokens();
      this.items =
          IntStream.range(Math.max(from, chart.endOf("speaker")), tokens.size())
              .filter(at -> !chart.is("article", at) && !tokens.word(at).equals(","))
              .mapToObj(this::tokenAt)
              .toList();
    }

    private TemplateToken tokenAt(int at) {
      boolean quoted = tokens.isQuoted(at);
      return new TemplateToken(quoted ? tokens.literal(at) : tokens.word(at), quoted, at);
    }
  }

  private final String wording;
  private final boolean hasASpeaker;
  private final List<TemplateToken> items;

  public StepTemplate(String wording) {
    this.wording = wording;
    this.hasASpeaker = new ChartParser(wording).startsWith("speaker");
    // Filling a parameter in puts it in quotes, which keep it in one piece in any script. The
    // invisible mark makes the value differ from the parameter.
    Sentence quoted =
        Sentence.of(wording).filled(PARAMETER, found -> Optional.of(found.group() + "\u2060"));
    this.items = new TokenizedStep(quoted.text().replace("\u2060", "")).items;
  }

  public String wording() {
    return wording;
  }

  /** Whether the wording starts with "I" or the like, for which a person's name may stand. */
  public boolean hasASpeaker() {
    return hasASpeaker;
  }

  /** The value of each parameter. */
  public Optional<Map<String, String>> match(TokenizedStep step) {
    Map<String, String> values = new HashMap<>();
    return match(0, step.items, step.tokens, values) ? Optional.of(values) : Optional.empty();
  }

  /** Whether a step differs from the template by only a letter or two. */
  public boolean isNearly(TokenizedStep step) {
    String shape = shapeOf(items);
    return EditDistance.between(shapeOf(step.items), shape) <= (shape.length() < 12 ? 1 : 2);
  }

  private boolean match(
      int next, List<TemplateToken> rest, SentenceTokens tokens, Map<String, String> values) {
    if (next == items.size() || rest.isEmpty()) {
      return next == items.size() && rest.isEmpty();
    }
    TemplateToken wanted = items.get(next);
    TemplateToken first = rest.get(0);
    Matcher parameter = PARAMETER.matcher(wanted.text());
    if (!parameter.matches()) {
      Language language = tokens.language();
      boolean isVerb = next == 0 && !wanted.quoted();
      boolean same =
          wanted.text().equalsIgnoreCase(first.text())
              || (isVerb && language.stemOf(wanted.text()).equals(language.stemOf(first.text())));
      return same && match(next + 1, rest.subList(1, rest.size()), tokens, values);
    }
    long longest = longestBareValue(rest, tokens);
    for (int length = 1; length <= longest; length++) {
      if (match(next + 1, rest.subList(length, rest.size()), tokens, values)) {
        int end = rest.get(length - 1).at() + 1;
        values.put(
            parameter.group(1), first.quoted() ? first.text() : tokens.written(first.at(), end));
        return true;
      }
    }
    return false;
  }

  /** Without quotes, a value is one word or a name: "I sign in as Mei and leave" says more. */
  private static long longestBareValue(List<TemplateToken> rest, SentenceTokens tokens) {
    long ofAName =
        rest.stream()
            .limit(LONGEST_BARE_VALUE)
            .takeWhile(item -> !item.quoted())
            .takeWhile(item -> tokens.isProper(item.at()) || tokens.isUnspaced(item.at()))
            .count();
    return Math.max(1, ofAName);
  }

  private static String shapeOf(List<TemplateToken> items) {
    return items.stream().map(item -> item.quoted() ? "_" : item.text()).collect(joining(" "));
  }
}
