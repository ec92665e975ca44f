package dev.cukesight.mutation;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.check.CheckRunner;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs one journey, and beside each check that passes the false checks that can be made of it. */
final class MutatedJourney {
  /** A mutant meets a screen that has come to rest, and nearly always waits this out. */
  private static final Duration TIMEOUT = Duration.ofMillis(700);

  private static final Set<String> ANSWERS = Set.of("document", "xhr", "fetch");

  enum Mutation {
    ANOTHER_VALUE,
    ANOTHER_ROW,
    NEGATION,
    ACTION_LEFT_OUT,
    REQUEST_FAILED
  }

  record Trial(Mutation mutation, String check, String mutant, boolean passed) {}

  private final ScenarioSpec spec;
  private final List<Trial> trials = new ArrayList<>();
  private final List<Integer> passedChecks = new ArrayList<>();
  private int lastSending = -1;
  private String textAtTheLastCheck = "";

  MutatedJourney(ScenarioSpec spec) {
    this.spec = spec;
  }

  List<Trial> trials() {
    return trials;
  }

  /** Goes on after a check that does not pass, and ends at an action that does not. */
  void runWithMutants(ScenarioRun run) {
    Page page = run.driver(Page.class);
    List<String> methods = new ArrayList<>();
    page.context().onRequest(request -> methods.add(request.method()));
    List<Map.Entry<Integer, Trial>> beforeTheAction = new ArrayList<>();
    for (int at = 0; at < spec.steps().size(); at++) {
      run.advanceTo(at);
      if (!isACheck(at) && at > 0) {
        beforeTheAction.addAll(withTheActionLeftOut(run, at));
      }
      methods.clear();
      boolean passed = passes(run::perform);
      if (!isACheck(at) && !passed) {
        break;
      } else if (!isACheck(at)) {
        lastSending = methods.stream().anyMatch(method -> !method.equals("GET")) ? at : lastSending;
      } else if (passed) {
        passedChecks.add(at);
        mutate(run, at);
      }
    }
    beforeTheAction.stream()
        .filter(trial -> passedChecks.contains(trial.getKey()))
        .map(Map.Entry::getValue)
        .forEach(trials::add);
  }

  /**
   * On fresh data, the last action that sent something gets HTTP 500. The checks after it must not
   * all pass.
   */
  void runWithAFailedRequest(ScenarioRun run) {
    int last = passedChecks.get(passedChecks.size() - 1);
    Page page = run.driver(Page.class);
    for (int at = 0; at <= last; at++) {
      run.advanceTo(at);
      if (at == lastSending) {
        page.context().route("**/*", MutatedJourney::refuse);
      }
      if (!passes(run::perform) && (!isACheck(at) || passedChecks.contains(at))) {
        if (at >= lastSending) {
          trials.add(new Trial(Mutation.REQUEST_FAILED, nameOf(last), textOf(lastSending), false));
        }
        return;
      }
    }
    if (new Mutants(spec.steps().get(last).sentence(), page).isStillTrue(textAtTheLastCheck)) {
      System.out.println(
          "The page still shows what this says, though a request failed: " + nameOf(last));
    } else {
      trials.add(new Trial(Mutation.REQUEST_FAILED, nameOf(last), textOf(lastSending), true));
    }
  }

  boolean checksWhatItSent() {
    return lastSending >= 0 && passedChecks.stream().anyMatch(at -> at > lastSending);
  }

  private static void refuse(Route route) {
    Request request = route.request();
    if (ANSWERS.contains(request.resourceType()) && !request.method().equals("GET")) {
      route.fulfill(new Route.FulfillOptions().setStatus(500).setBody("Internal Server Error"));
    } else {
      route.fallback();
    }
  }

  private List<Map.Entry<Integer, Trial>> withTheActionLeftOut(ScenarioRun run, int action) {
    List<Map.Entry<Integer, Trial>> made = new ArrayList<>();
    for (int at = action + 1; at < spec.steps().size() && isACheck(at); at++) {
      Sentence check = spec.steps().get(at).sentence();
      if (new Mutants(check, run.driver(Page.class)).isFalseNow()) {
        made.add(
            Map.entry(
                at,
                new Trial(
                    Mutation.ACTION_LEFT_OUT,
                    nameOf(at),
                    textOf(action),
                    passesAside(run, check))));
      }
    }
    return made;
  }

  private void mutate(ScenarioRun run, int at) {
    Mutants mutants = new Mutants(spec.steps().get(at).sentence(), run.driver(Page.class));
    textAtTheLastCheck = mutants.textOfThePage();
    mutants
        .withAnotherValue()
        .ifPresent(
            mutant ->
                trials.add(
                    new Trial(
                        Mutation.ANOTHER_VALUE,
                        nameOf(at),
                        mutant.text(),
                        passesAside(run, mutant))));
    mutants
        .inAnotherRow()
        .ifPresent(
            mutant ->
                trials.add(
                    new Trial(
                        Mutation.ANOTHER_ROW,
                        nameOf(at),
                        mutant.text(),
                        passesAside(run, mutant))));
    mutants
        .negated()
        .ifPresent(
            mutant ->
                trials.add(
                    new Trial(
                        Mutation.NEGATION,
                        nameOf(at),
                        mutant.describe(),
                        run.observer()
                            .waiter()
                            .withTimeout(
                                TIMEOUT,
                                () ->
                                    new CheckRunner(run.observer())
                                            .await(mutant)
                                            .stepResult()
                                            .outcome()
                                        == Outcome.PASSED))));
  }

  private static boolean passesAside(ScenarioRun run, Sentence mutant) {
    return run.observer()
        .waiter()
        .withTimeout(TIMEOUT, () -> passes(() -> run.performFromJava(mutant)));
  }

  private static boolean passes(Runnable step) {
    try {
      step.run();
      return true;
    } catch (StepFailed | StepUndecided e) {
      return false;
    }
  }

  private boolean isACheck(int at) {
    return SentenceParser.parse(spec.steps().get(at).sentence()) instanceof Instruction.Assertion;
  }

  private String textOf(int at) {
    return spec.steps().get(at).sentence().text();
  }

  private String nameOf(int at) {
    return "%s, line %d: %s".formatted(spec.name(), spec.steps().get(at).line(), textOf(at));
  }
}
