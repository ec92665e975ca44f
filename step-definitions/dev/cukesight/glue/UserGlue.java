package dev.cukesight.glue;

import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.EditDistance;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.ParameterTypeDefinition;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.cucumberexpressions.UndefinedParameterTypeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The team's own step definitions. They are read from Cucumber's registry, which has no public way
 * to list them, because only there are annotated and lambda glue both to be found.
 */
final class UserGlue {
  private static final Pattern PARAMETER =
      Pattern.compile("\"?\\{[^{}]*}\"?|\"?\\([^()]*[.\\\\\\[|*+][^()]*\\)\"?");
  private static final Pattern VALUE = Pattern.compile("\"\\d+\"|-?\\d+(\\.\\d+)?");

  private final List<String> patterns;
  private final List<Expression> expressions = new ArrayList<>();

  UserGlue(Glue glue) {
    patterns = patternsIn(glue);
    ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ROOT);
    registered(glue, "parameterTypeDefinitions", ParameterTypeDefinition.class)
        .forEach(type -> types.defineParameterType(type.parameterType()));
    for (String pattern : patterns) {
      try {
        expressions.add(new ExpressionFactory(types).createExpression(pattern));
      } catch (UndefinedParameterTypeException e) {
        // Cucumber is about to stop the run over it, in its own words.
      }
    }
  }

  static List<String> patternsIn(Glue glue) {
    return registered(glue, "stepDefinitions", StepDefinition.class)
        .filter(definition -> !(definition instanceof CatchAllStep))
        .map(StepDefinition::getPattern)
        .toList();
  }

  List<String> patterns() {
    return patterns;
  }

  boolean defines(String text) {
    return expressions.stream()
        .anyMatch(expression -> expression.getRegexp().matcher(text).matches());
  }

  /** The pattern that a text misses by a slip of a letter or two. */
  Optional<String> nearlyDefines(String text) {
    String shape = shapeOf(VALUE.matcher(QuotedParts.in(text).skeleton()).replaceAll("_"));
    int slips = shape.length() < 12 ? 1 : 2;
    return patterns.stream()
        .filter(
            pattern ->
                EditDistance.between(shape, shapeOf(PARAMETER.matcher(pattern).replaceAll("_")))
                    <= slips)
        .findFirst();
  }

  private static String shapeOf(String text) {
    return Words.normalise(text.replaceAll("[\\^$()\\\\]", "").replace("_", " _ "));
  }

  private static <T> Stream<T> registered(Glue glue, String field, Class<T> type) {
    return ((List<?>) CucumberInternals.read(glue, field)).stream().map(type::cast);
  }
}
