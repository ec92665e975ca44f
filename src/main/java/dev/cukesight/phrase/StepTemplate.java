package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.EditDistance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  /** A word, or a quotation or parameter with its text. */
  private record TemplateToken(String text, boolean quoted, int at) {
    Optional<String> parameter() {
      return PARAMETER
          .matcher(text)
          .results()
          .filter(found -> found.group().equals(text))
          .map(found -> found.group(1))
          .findFirst();
    }
  }

  /** A step's words, read once for all the templates that it is compared with. */
  public static final class TokenizedStep {
    private final SentenceTokens tokens;
    private final List<TemplateToken> items;

    public TokenizedStep(String text) {
      ChartParser chart = new ChartParser(text);
      this.tokens = chart.tokens();
      this.items = itemsOf(chart);
    }
  }

  private final String wording;
  private final List<TemplateToken> items;

  public StepTemplate(String wording) {
    this.wording = wording;
    // Quotes keep a parameter in one piece, in Chinese too.
    this.items =
        itemsOf(
            new ChartParser(
                Sentence.of(wording)
                    .filled(PARAMETER, found -> Optional.of(found.group() + "\u2060"))
                    .text()
                    .replace("\u2060", "")));
  }

  public String wording() {
    return wording;
  }

  /** The value of each parameter. */
  public Optional<Map<String, String>> match(TokenizedStep step) {
    Map<String, String> values = new HashMap<>();
    return match(0, step.items, step.tokens, values) ? Optional.of(values) : Optional.empty();
  }

  /** Whether a step misses it by a slip of a letter or two. */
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
    Optional<String> parameter = wanted.parameter();
    if (parameter.isEmpty()) {
      boolean same =
          wanted.text().equalsIgnoreCase(first.text())
              || (next == 0
                  && !wanted.quoted()
                  && tokens
                      .language()
                      .stemOf(wanted.text())
                      .equals(tokens.language().stemOf(first.text())));
      return same && match(next + 1, rest.subList(1, rest.size()), tokens, values);
    }
    // Without quotes, a value is one word, or a name: "I sign in as Mei and leave" has more to it.
    long longest =
        first.quoted()
            ? 1
            : Math.max(
                1,
                rest.stream()
                    .limit(LONGEST_BARE_VALUE)
                    .takeWhile(
                        item ->
                            !item.quoted()
                                && (tokens.isProper(item.at()) || tokens.isUnspaced(item.at())))
                    .count());
    for (int length = 1; length <= longest; length++) {
      if (match(next + 1, rest.subList(length, rest.size()), tokens, values)) {
        values.put(
            parameter.get(),
            first.quoted()
                ? first.text()
                : tokens.written(first.at(), rest.get(length - 1).at() + 1));
        return true;
      }
    }
    return false;
  }

  private static List<TemplateToken> itemsOf(ChartParser chart) {
    SentenceTokens tokens = chart.tokens();
    return IntStream.range(chart.endOf("speaker"), tokens.size())
        .filter(at -> !chart.is("article", at) && !tokens.word(at).equals(","))
        .mapToObj(
            at ->
                new TemplateToken(
                    tokens.isQuoted(at) ? tokens.literal(at) : tokens.word(at),
                    tokens.isQuoted(at),
                    at))
        .toList();
  }

  private static String shapeOf(List<TemplateToken> items) {
    return items.stream().map(item -> item.quoted() ? "_" : item.text()).collect(joining(" "));
  }
}
