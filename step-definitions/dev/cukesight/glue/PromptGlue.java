package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.repl.GlueSteps;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Tells the prompt which steps Cucumber would give to whom. */
@API(status = INTERNAL)
public final class PromptGlue {
  private PromptGlue() {}

  public static GlueSteps withNoJavaSteps() {
    return with(text -> false);
  }

  static GlueSteps with(Predicate<String> isInJava) {
    List<String> patterns =
        Stream.of(Vocabulary.class.getMethods()).map(CanonicalStepMatcher::patternOf).toList();
    return new GlueSteps(CanonicalStepMatcher::requoted, patterns, isInJava);
  }
}
