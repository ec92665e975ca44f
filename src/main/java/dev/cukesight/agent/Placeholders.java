package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.PasswordWording;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.phrase.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a model and a saved plan have in place of a goal's passwords. They are numbered by the goal
 * alone, so a plan serves the next run, and any other password too.
 */
record Placeholders(List<String> passwords) {
  static final Placeholders NONE = new Placeholders(List.of());

  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{secret:password-(\\d{1,4})}");

  /** For the values that the goal calls passwords, and those that have been typed as one. */
  static Placeholders of(Sentence goal, Secrets secrets) {
    return namedIn(goal, secrets).andThoseTyped(goal, secrets);
  }

  Placeholders andThoseTyped(Sentence goal, Secrets secrets) {
    return and(valuesOf(goal).filter(value -> secrets.redact(value).equals(KnownSecrets.MASK)));
  }

  /** The run that saved a plan may have learnt that one more of the values is a password. */
  static Stream<Placeholders> possibleFor(Sentence goal, Secrets secrets) {
    Placeholders named = namedIn(goal, secrets);
    return Stream.concat(
            Stream.of(of(goal, secrets), named),
            valuesOf(goal).map(value -> named.and(Stream.of(value))))
        .distinct();
  }

  String putInto(String text) {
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

  /** A step that the model gave with a placeholder keeps its other words, whatever they spell. */
  String putIntoStep(String step) {
    return PLACEHOLDER.matcher(step).find() ? step : putInto(step);
  }

  Sentence filled(Sentence step) {
    return step.filled(
        PLACEHOLDER,
        found ->
            Optional.of(Integer.parseInt(found.group(1)) - 1)
                .filter(at -> at >= 0 && at < passwords.size())
                .map(passwords::get));
  }

  boolean include(String reference) {
    return IntStream.range(0, passwords.size()).anyMatch(at -> placeholder(at).equals(reference));
  }

  private static String placeholder(int at) {
    return "${secret:password-" + (at + 1) + "}";
  }

  /** A named secret has a reference of its own. */
  private static Placeholders namedIn(Sentence goal, Secrets secrets) {
    return NONE.and(
        PasswordWording.namedIn(goal).stream()
            .filter(value -> !secrets.redact(value).contains("${secret:")));
  }

  private Placeholders and(Stream<String> more) {
    return new Placeholders(Stream.concat(passwords.stream(), more).distinct().toList());
  }

  private static Stream<String> valuesOf(Sentence goal) {
    return Stream.concat(
            Quotes.in(goal.text()).literals().stream(), goal.table().stream().flatMap(List::stream))
        .filter(value -> !value.isBlank());
  }
}
