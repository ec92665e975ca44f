package dev.cukesight.glue;

import static java.util.Objects.requireNonNull;

import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import io.cucumber.cucumberexpressions.Argument;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Matches sentences against the annotations of {@link Vocabulary}, as Cucumber would, and calls the
 * method.
 */
final class CanonicalStepMatcher {
  private record Definition(Expression expression, Method method) {
    boolean takesTable() {
      return List.of(method.getParameterTypes()).contains(DataTable.class);
    }
  }

  private static final List<Definition> DEFINITIONS =
      Stream.of(Vocabulary.class.getMethods())
          .map(
              method ->
                  new Definition(
                      new ExpressionFactory(new ParameterTypeRegistry(Locale.ENGLISH))
                          .createExpression(patternOf(method)),
                      method))
          .toList();

  private CanonicalStepMatcher() {}

  static boolean include(String text) {
    return text.length() <= SentenceParser.LONGEST_SENTENCE
        && DEFINITIONS.stream()
            .anyMatch(definition -> definition.expression().match(text).isPresent());
  }

  /** Returns false when no method takes the sentence with all that is under it. */
  static boolean invoke(Sentence sentence, Vocabulary steps) {
    if (sentence.text().length() > SentenceParser.LONGEST_SENTENCE
        || !sentence.docString().isEmpty()) {
      return false;
    }
    for (Definition definition : DEFINITIONS) {
      Optional<List<Argument<?>>> match = definition.expression().match(sentence.text());
      if (match.isPresent() && definition.takesTable() != sentence.table().isEmpty()) {
        Stream<Object> table =
            definition.takesTable()
                ? Stream.of(DataTable.create(sentence.table()))
                : Stream.empty();
        call(
            definition.method(),
            steps,
            Stream.concat(match.get().stream().map(Argument::getValue), table).toArray());
        return true;
      }
    }
    return false;
  }

  static String patternOf(Method method) {
    Given given = method.getAnnotation(Given.class);
    When when = method.getAnnotation(When.class);
    return given != null
        ? given.value()
        : when != null ? when.value() : requireNonNull(method.getAnnotation(Then.class)).value();
  }

  private static void call(Method method, Vocabulary steps, Object[] arguments) {
    try {
      method.invoke(steps, arguments);
    } catch (InvocationTargetException e) {
      throw ExceptionUtils.asRuntimeException(e.getTargetException());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
