package dev.cukesight;

import static org.apiguardian.api.API.Status.STABLE;

import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioRun;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * The running scenario, for a team's own Java glue.
 *
 * <pre>{@code
 * Cukesight.current().step("I click \"Sign in\"");
 * Cukesight.current().shows("a green success toast", "no dialog");
 * Page page = Cukesight.current().driver(Page.class);
 * }</pre>
 *
 * <p>A step that fails throws an {@link AssertionError}. One that cannot be decided throws a {@link
 * RuntimeException} whose message starts with {@code Undecided:}.
 */
@API(status = STABLE)
public final class Cukesight {
  private static final ThreadLocal<Cukesight> CURRENT = new ThreadLocal<>();

  private final ScenarioRun run;

  private Cukesight(ScenarioRun run) {
    this.run = run;
  }

  /** The scenario that is running on this thread. */
  public static Cukesight current() {
    Cukesight current = CURRENT.get();
    if (current == null) {
      throw new IllegalStateException(
          "No scenario is running on this thread. Call Cukesight.current() from a step or a scenario's hook.");
    }
    return current;
  }

  /** Runs a sentence with Cukesight's own vocabulary, as if it stood in a feature after "Then". */
  public void step(String sentence) {
    run.performFromJava(Sentence.of(sentence));
  }

  /** Judges claims about the screen together, in one call to the model. */
  public void shows(String... claims) {
    run.performFromJava(
        new Sentence(
            "the screen shows:",
            Stream.of(claims).map(List::of).toList(),
            "",
            Sentence.Keyword.NONE));
  }

  /**
   * What drives the current device: Playwright's {@code Page} or {@code BrowserContext}, or
   * Appium's {@code AppiumDriver}.
   */
  public <T> T driver(Class<T> type) {
    return run.driver(type);
  }

  static void enter(ScenarioRun run) {
    CURRENT.set(new Cukesight(run));
  }

  static void leave() {
    CURRENT.remove();
  }
}
