package dev.cukesight.glue;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.phrase.SentenceParser;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides who runs each step text: the team's glue, Cukesight or, in strict mode, nobody. */
final class StepRouter {
  static final String ANY_TEXT = "^[\\s\\S]*$";
  static final String ALL_BUT = "^(?!(?:";

  private final UserGlue userGlue;
  private final int knownTexts;
  private final Set<String> notOurs;
  private final String pattern;

  StepRouter(UserGlue userGlue, boolean strict) {
    this.userGlue = userGlue;
    List<String> texts = List.copyOf(KnownScenarios.stepTexts());
    knownTexts = texts.size();
    Set<String> ofTheTeam = strict ? KnownScenarios.teamStepTexts() : Set.of();
    notOurs =
        texts.stream()
            .filter(
                text ->
                    userGlue.defines(text)
                        || (strict
                            && CanonicalStepMatcher.requoted(text).isEmpty()
                            && !ofTheTeam.contains(text)))
            .collect(toSet());
    // Cucumber reads the groups of a pattern itself and does not know \Q, so each sign is escaped.
    String others =
        notOurs.stream()
            .sorted()
            .map(text -> text.replaceAll("\\p{Punct}", "\\\\$0"))
            .collect(joining("|"));
    pattern = notOurs.isEmpty() ? ANY_TEXT : ALL_BUT + others + ")$)[\\s\\S]*$";
  }

  boolean areFor(List<String> userPatterns) {
    return userGlue.patterns().equals(userPatterns)
        && knownTexts == KnownScenarios.stepTexts().size();
  }

  /** Matches every text but those that are not ours. */
  String pattern() {
    return pattern;
  }

  boolean isOurs(String text) {
    return !notOurs.contains(text) && mistypedUserStep(text).isEmpty();
  }

  boolean isInJava(String text) {
    return userGlue.defines(text);
  }

  /** The pattern of the team's glue that the text was probably meant to match. */
  Optional<String> mistypedUserStep(String text) {
    return text.length() > SentenceParser.LONGEST_SENTENCE
            || CanonicalStepMatcher.requoted(text).isPresent()
        ? Optional.empty()
        : userGlue.nearlyDefines(text);
  }
}
