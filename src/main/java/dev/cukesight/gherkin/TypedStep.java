package dev.cukesight.gherkin;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.gherkin.GherkinKeyword.Kind;
import dev.cukesight.gherkin.KeywordMatch.Fit;
import dev.cukesight.language.Language;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/**
 * A step that a person has typed, whose keyword may be left out.
 *
 * @param sentence with no keyword unless the person typed "Given", "When" or "Then"
 * @param continues whether it begins with "And" or "But"
 */
@API(status = INTERNAL)
public record TypedStep(Sentence sentence, boolean continues) {
  /** Of the languages in which steps are read. */
  private static final List<KeywordMatcher> KEYWORDS =
      Language.ALL.stream()
          .flatMap(language -> language.setting("gherkin-dialect").stream())
          .map(code -> new KeywordMatcher(CucumberMessages.dialectOf(code).orElseThrow()))
          .toList();

  private static final Pattern ORDINARY_WORD = Lexicon.of("keywords").pattern("no keyword");

  /** Reads one line, which has no table or doc string. */
  public static TypedStep read(String line) {
    String text = line.replaceAll("^[\\h\\p{Cf}]+|\\h+$", "");
    Optional<KeywordMatch> match =
        KEYWORDS.stream()
            .flatMap(keywords -> keywords.atStartOf(text).stream())
            .filter(found -> found.isAStep() && !ORDINARY_WORD.matcher(text).lookingAt())
            .filter(found -> found.fit() == Fit.EXACT || found.fit() == Fit.CASE)
            .findFirst();
    Kind kind = match.map(found -> found.keyword().kind()).orElse(Kind.BULLET);
    Sentence.Keyword keyword =
        switch (kind) {
          case GIVEN, WHEN -> Sentence.Keyword.GIVEN_OR_WHEN;
          case THEN -> Sentence.Keyword.THEN;
          default -> Sentence.Keyword.NONE;
        };
    String rest = match.map(KeywordMatch::rest).orElse(text).replaceFirst("^\\h+", "");
    return new TypedStep(Sentence.of(rest).after(keyword), kind == Kind.AND);
  }

  /** Whether a line is the heading of a feature, a scenario or the like. */
  public static boolean isAHeading(String line) {
    return KEYWORDS.stream()
        .flatMap(keywords -> keywords.atStartOf(line.strip()).stream())
        .anyMatch(found -> !found.isAStep() && found.fit() == Fit.EXACT);
  }
}
