package dev.cukesight.glue;

import static java.util.Objects.requireNonNull;

import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.SentenceParser;
import io.cucumber.cucumberexpressions.Argument;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.lang.reflect.Method;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Matches a step's text against the annotations of {@link Vocabulary}, as Cucumber would. */
final class CanonicalStepMatcher {
  private static final Pattern PARAMETER = Pattern.compile("\\{\\w*}");
  private static final ExpressionFactory FACTORY =
      new ExpressionFactory(new ParameterTypeRegistry(Locale.ROOT));
  private static final List<Expression> EXPRESSIONS =
      Stream.of(Vocabulary.class.getMethods())
          .map(method -> FACTORY.createExpression(patternOf(method)))
          .toList();

  private CanonicalStepMatcher() {}

  /**
   * The text with each string as Cucumber reads it, quoted for our own parser. Empty for a text
   * that is no canonical step.
   */
  static Optional<String> requoted(String text) {
    if (text.length() > SentenceParser.LONGEST_SENTENCE) {
      return Optional.empty();
    }
    return EXPRESSIONS.stream()
        .flatMap(
            each ->
                CucumberInternals.match(each, text)
                    .map(found -> filled(each, found.iterator()))
                    .stream())
        .findFirst();
  }

  private static String filled(Expression expression, Iterator<Argument<?>> arguments) {
    return PARAMETER
        .matcher(expression.getSource())
        .replaceAll(
            parameter -> {
              String value = String.valueOf(arguments.next().getValue());
              return Matcher.quoteReplacement(
                  parameter.group().equals("{string}") ? QuotedParts.quote(value) : value);
            });
  }

  static String patternOf(Method method) {
    Given given = method.getAnnotation(Given.class);
    When when = method.getAnnotation(When.class);
    if (given != null) {
      return given.value();
    }
    return when != null ? when.value() : requireNonNull(method.getAnnotation(Then.class)).value();
  }
}
