package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a model and a saved plan have in place of a goal's passwords. They are numbered by the goal
 * alone, so a plan serves the next run, and any other password too.
 */
record PasswordPlaceholders(List<String> passwords) {
  static final PasswordPlaceholders NONE = new PasswordPlaceholders(List.of());

  private static final Pattern REFERENCE = Pattern.compile("\\$\\{[^}]*}");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{secret:password-(\\d{1,4})}");

  /** For the values that the goal calls passwords, or that were typed into a password field. */
  static PasswordPlaceholders of(Sentence goal, ScenarioSecrets secrets) {
    return namedIn(goal, secrets).andThoseTyped(goal, secrets);
  }

  PasswordPlaceholders andThoseTyped(Sentence goal, ScenarioSecrets secrets) {
    return and(valuesOf(goal).filter(value -> secrets.redact(value).equals(KnownSecrets.MASK)));
  }

  /** The run that saved a plan may have learnt that one more of the values is a password. */
  static Stream<PasswordPlaceholders> possibleFor(Sentence goal, ScenarioSecrets secrets) {
    PasswordPlaceholders named = namedIn(goal, secrets);
    return Stream.concat(
            Stream.of(of(goal, secrets), named),
            valuesOf(goal).map(value -> named.and(Stream.of(value))))
        .distinct();
  }

  String replacePasswordsIn(String text) {
    String result = text;
    for (int i = 0; i < passwords.size(); i++) {
      String password = passwords.get(i);
      String spellings =
          Stream.of(password, password.replace("\"", "\\\""), password.replace("'", "\\'"))
              .map(Pattern::quote)
              .collect(joining("|", "(?:", ")"));
      Matcher quoted =
          Pattern.compile("(?<=[\"“'‘「]|\\| )" + spellings + "(?=[\"”'’」]| \\|)").matcher(result);
      Matcher found =
          quoted.find()
              ? quoted
              : Pattern.compile("(?<![\\w${:-])" + spellings + "(?![\\w}])").matcher(result);
      result = found.replaceAll(Matcher.quoteReplacement(placeholder(i)));
    }
    return result;
  }

  /** For a text that is typed, which is a password as a whole or not at all. */
  String placeholderOrValue(String value) {
    return passwords.contains(value) ? placeholder(passwords.indexOf(value)) : value;
  }

  Sentence filled(Sentence step) {
    return step.filled(PLACEHOLDER, this::passwordFor);
  }

  String filled(String text) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(passwordFor(found).orElse(found.group())));
  }

  /** Whether each reference in a text is a placeholder, or stands in the step itself. */
  boolean coverTheReferencesIn(String text, String step) {
    return REFERENCE
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .allMatch(reference -> step.contains(reference) || !filled(reference).equals(reference));
  }

  private Optional<String> passwordFor(MatchResult placeholder) {
    return Optional.of(Integer.parseInt(placeholder.group(1)) - 1)
        .filter(at -> at >= 0 && at < passwords.size())
        .map(passwords::get);
  }

  private static String placeholder(int at) {
    return "${secret:password-" + (at + 1) + "}";
  }

  /** A named secret has a reference of its own. */
  private static PasswordPlaceholders namedIn(Sentence goal, ScenarioSecrets secrets) {
    return NONE.and(
        StepPasswordFinder.namedIn(goal).stream()
            .filter(value -> !secrets.redact(value).contains("${secret:")));
  }

  private PasswordPlaceholders and(Stream<String> more) {
    return new PasswordPlaceholders(Stream.concat(passwords.stream(), more).distinct().toList());
  }

  private static Stream<String> valuesOf(Sentence goal) {
    return Stream.concat(
            QuotedParts.in(goal.text()).literals().stream(),
            goal.table().stream().flatMap(List::stream))
        .filter(value -> !value.isBlank());
  }
}
