package dev.cukesight.gherkin;

import static org.apiguardian.api.API.Status.INTERNAL;

import io.cucumber.gherkin.GherkinDialect;
import java.util.List;
import org.apiguardian.api.API;

/** The keywords with which to write a scenario in one dialect, each with its colon or space. */
@API(status = INTERNAL)
public record GherkinWords(String scenario, String given, String when, String then, String and) {
  public static final GherkinWords DEFAULT = of(KeywordMatcher.DEFAULT_DIALECT);

  /** In the dialect of a file. */
  public static GherkinWords of(GherkinSource source) {
    return source.messages().stream()
        .flatMap(message -> message.getGherkinDocument().stream())
        .flatMap(document -> document.getFeature().stream())
        .flatMap(feature -> CucumberMessages.dialectOf(feature.getLanguage()).stream())
        .map(GherkinWords::of)
        .findFirst()
        .orElse(DEFAULT);
  }

  private static GherkinWords of(GherkinDialect dialect) {
    // Most dialects list their word for "Example" before that for "Scenario".
    List<String> headings = dialect.getScenarioKeywords();
    String outline = dialect.getScenarioOutlineKeywords().get(0);
    String scenario =
        headings.stream().filter(outline::contains).findFirst().orElse(headings.get(0));
    return new GherkinWords(
        scenario + ":",
        firstWord(dialect.getGivenKeywords()),
        firstWord(dialect.getWhenKeywords()),
        firstWord(dialect.getThenKeywords()),
        firstWord(dialect.getAndKeywords()));
  }

  private static String firstWord(List<String> keywords) {
    return keywords.stream().filter(word -> !word.startsWith("*")).findFirst().orElseThrow();
  }
}
