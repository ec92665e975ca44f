package dev.cukesight.phrase;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.cukesight.store.Resources;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.cucumberexpressions.Transformer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A grammar of Cucumber Expressions, in which each rule is a parameter type for the later ones. */
final class Phrasebook {
  static final List<String> NUMBERS =
      List.of(
          "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final Pattern CAPTURING_GROUP = Pattern.compile("(?<!\\\\)\\((?!\\?)");

  private record Alternative(String name, Expression expression) {}

  private final Map<String, String> rewrites = new HashMap<>();
  private final Map<String, List<Alternative>> rules = new HashMap<>();
  private final ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ROOT);

  Phrasebook(String language) {
    define("quoted", "\"\\d+\"", text -> new Phrase("quoted", text, List.of()));
    define(
        "number",
        "\\d{1,4}|" + String.join("|", NUMBERS),
        text -> new Phrase("number", text, List.of()));
    define("digits", "-?\\d+(?:\\.\\d+)?", text -> new Phrase("digits", text, List.of()));
    define("name", "[a-z0-9-]+", text -> new Phrase("name", text, List.of()));
    String[] sections =
        Resources.text(Phrasebook.class, language + ".phrasebook")
            .replaceAll("(?m)^#.*$", "")
            .strip()
            .substring(1)
            .split("\\R\\[", -1);
    for (String section : sections) {
      addSection(
          StringUtils.substringBefore(section, "]"), StringUtils.substringAfter(section, "]"));
    }
  }

  /** What a run of words becomes before matching; the empty text when it is dropped. */
  Optional<String> rewrite(String words) {
    return Optional.ofNullable(rewrites.get(words));
  }

  boolean knows(String word) {
    return rewrites.containsKey(word) || rewrites.containsValue(word);
  }

  /** Matches only when the rule accounts for every word. */
  Optional<Phrase> match(String rule, String words) {
    for (Alternative alternative : requireNonNull(rules.get(rule), rule)) {
      Optional<Phrase> phrase =
          alternative
              .expression()
              .match(words)
              .map(
                  arguments ->
                      new Phrase(
                          rule,
                          alternative.name(),
                          arguments.stream()
                              .map(argument -> (Phrase) requireNonNull(argument.getValue()))
                              .toList()));
      if (phrase.isPresent()) {
        return phrase;
      }
    }
    return Optional.empty();
  }

  private void addSection(String rule, String body) {
    List<Alternative> alternatives = new ArrayList<>();
    for (String line : body.lines().filter(StringUtils::isNotBlank).toList()) {
      String name = StringUtils.substringBefore(line, ":");
      for (String wording : StringUtils.split(StringUtils.substringAfter(line, ":"), '|')) {
        if (rule.equals("words")) {
          rewrites.put(wording.strip(), name.equals("-") ? "" : name);
        } else {
          alternatives.add(
              new Alternative(
                  name, new ExpressionFactory(types).createExpression(wording.strip())));
        }
      }
    }
    if (!alternatives.isEmpty()) {
      rules.put(rule, alternatives);
      define(
          rule,
          alternatives.stream().map(Phrasebook::asFragment).collect(joining("|")),
          words -> match(rule, words).orElseThrow());
    }
  }

  private static String asFragment(Alternative alternative) {
    String anchored = alternative.expression().getRegexp().pattern();
    return CAPTURING_GROUP.matcher(anchored.substring(1, anchored.length() - 1)).replaceAll("(?:");
  }

  private void define(String rule, String regex, Function<String, Phrase> reader) {
    Transformer<Phrase> transformer = words -> reader.apply(requireNonNull(words));
    types.defineParameterType(new ParameterType<>(rule, regex, Phrase.class, transformer));
  }
}
