package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.repl.GlueSteps;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Joins the prompt to Cucumber's side: who runs which step, and whether a run is to pause. */
@API(status = INTERNAL)
public final class PromptGlue {
  private static volatile boolean pausesAtFailures;

  private PromptGlue() {}

  /** For the runs that this process starts from now on. */
  public static void pauseAtFailures() {
    pausesAtFailures = true;
  }

  static boolean pausesAtFailures() {
    return pausesAtFailures;
  }

  public static GlueSteps withNoJavaSteps() {
    return with(text -> false);
  }

  static GlueSteps with(Predicate<String> isInJava) {
    List<String> patterns =
        Stream.of(Vocabulary.class.getMethods()).map(CanonicalStepMatcher::patternOf).toList();
    return new GlueSteps(CanonicalStepMatcher::requoted, patterns, isInJava);
  }
}
