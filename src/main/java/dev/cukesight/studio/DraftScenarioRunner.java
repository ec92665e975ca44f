package dev.cukesight.studio;

import static java.util.Objects.requireNonNull;

import dev.cukesight.Engine;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.screen.Screen;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps so far, and the scenario that has run and recorded them. It lives on one thread.
 *
 * <p>While it is in step, the device and the recording have been through exactly those steps.
 * Whatever leaves that in doubt starts the scenario afresh.
 */
final class DraftScenarioRunner implements AutoCloseable {
  private static final DraftStep STOP = DraftStep.action("I stop recording");

  private final Engine engine;
  private final StudioOptions options;
  private final List<DraftStep> prelude;
  private final FeatureFileDraft file;
  private final Consumer<String> progress;
  private final List<String> notes = new ArrayList<>();
  private List<DraftStep> steps;
  private @Nullable ScenarioRun run;
  private int passed;
  private boolean inSync;
  private volatile boolean ending;

  DraftScenarioRunner(
      Engine engine,
      StudioOptions options,
      List<DraftStep> opening,
      FeatureFileDraft file,
      List<DraftStep> steps,
      Consumer<String> progress) {
    this.engine = engine;
    this.options = options;
    this.prelude =
        Stream.concat(
                opening.stream(),
                Stream.of(
                    DraftStep.action("I start recording " + QuotedParts.quote(options.name()))))
            .toList();
    this.file = file;
    this.steps = steps;
    this.progress = progress;
  }

  List<DraftStep> steps() {
    return steps;
  }

  /** How many of the steps have passed in the current scenario. */
  int passed() {
    return passed;
  }

  boolean isInSync() {
    return inSync;
  }

  /** What the last step had to say beside its outcome. */
  List<String> notes() {
    return List.copyOf(notes);
  }

  ScreenObserver observer() {
    return requireNonNull(run).observer();
  }

  /** From any thread: no scenario starts from now on, and one that is starting stops early. */
  void beginShutdown() {
    ending = true;
  }

  /**
   * Starts afresh and runs the steps, as one scenario and so just as their feature will run.
   *
   * @return why one did not pass
   * @throws StepUndecided when the device cannot even be brought to the start
   */
  Optional<String> runAgain() {
    inSync = false;
    if (ending) {
      return Optional.of("The recorder is closing.");
    }
    close();
    passed = 0;
    List<ScenarioSpec.StepSpec> all =
        Stream.concat(prelude.stream(), steps.stream())
            .map(step -> new ScenarioSpec.StepSpec(step.sentence(), true, 0))
            .toList();
    ScenarioRun fresh =
        engine.beginTrial(
            new ScenarioSpec(
                options.name(),
                options.mobile() ? Set.of("@mobile") : Set.of(),
                all,
                options.folder()),
            this::note);
    run = fresh;
    progress.accept("Starting afresh");
    bringToTheStart(fresh);
    for (DraftStep step : steps) {
      progress.accept("Running step %d of %d again".formatted(passed + 1, steps.size()));
      notes.clear();
      fresh.advanceTo(prelude.size() + passed);
      Optional<String> problem =
          ending ? Optional.of("The recorder is closing.") : problemOf(fresh::perform);
      if (problem.isPresent()) {
        return Optional.of(
            "Run from the start, this step did not pass: " + step.text() + "\n" + problem.get());
      }
      passed++;
    }
    inSync = true;
    return Optional.empty();
  }

  private void bringToTheStart(ScenarioRun fresh) {
    try {
      for (int at = 0; at < prelude.size(); at++) {
        fresh.advanceTo(at);
        fresh.perform();
      }
    } catch (StepFailed failed) {
      throw new StepUndecided(failed.problem());
    }
  }

  /** Takes these steps in place of its own, and runs them from the start. */
  Optional<String> replaceSteps(List<DraftStep> others) {
    inSync = false;
    passed = 0;
    keep(others);
    return runAgain();
  }

  /**
   * Runs the step, and keeps it only if it passes and gives no secret away. Otherwise says why not.
   */
  Optional<String> add(DraftStep step) {
    progress.accept(step.text());
    notes.clear();
    ScenarioRun running = requireNonNull(run);
    Screen before = observer().look();
    Optional<String> problem = problemOf(() -> running.performFromJava(step.sentence()));
    boolean recorded = problem.isEmpty();
    if (recorded
        && new ScreenTextQuoter(observer().secrets()).redacted(step.text()).equals(step.text())) {
      passed++;
      keep(Stream.concat(steps.stream(), Stream.of(step)).toList());
      return Optional.empty();
    }
    String why =
        "The step was not added.\n"
            + problem.orElse(
                "It holds a password or a masked text. Pick the field on the mirror, or write ${secret:NAME}.");
    if (!recorded && leftNoTrace(step, before)) {
      return Optional.of(why);
    }
    return Optional.of(
        why
            + "\n"
            + runAgain()
                .orElse(
                    "The earlier steps were run again from the start, so it has left no trace."));
  }

  /** Stops the recording, which stores it. No step can follow. */
  Optional<String> stop() {
    inSync = false;
    notes.clear();
    return problemOf(() -> requireNonNull(run).performFromJava(STOP.sentence()));
  }

  private boolean leftNoTrace(DraftStep failed, Screen before) {
    Instruction instruction = SentenceParser.parse(failed.sentence());
    // Of several things in one step, the first may have passed, and be in the recording.
    if (new TeamSteps().defines(failed.text(), options.folder())
        || !(instruction instanceof Instruction.Assertion
            || instruction instanceof Action.Targeted)) {
      return false;
    }
    try {
      Screen after = observer().look();
      return instruction instanceof Instruction.Assertion
          || (after.inputMark().equals(before.inputMark())
              && after.address().equals(before.address())
              && after.appearance().equals(before.appearance()));
    } catch (StepFailed | StepUndecided deviceLost) {
      return false;
    }
  }

  private void keep(List<DraftStep> others) {
    steps = List.copyOf(others);
    try {
      file.keepDraft(steps);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not keep the draft " + file.draft() + ": " + e, e);
    }
  }

  private void note(Attachment attachment) {
    if (attachment instanceof Attachment.Note note && note.title().equals("Note")) {
      notes.add(note.text());
    }
  }

  private static Optional<String> problemOf(Runnable step) {
    try {
      step.run();
      return Optional.empty();
    } catch (StepFailed | RuntimeException e) {
      return Optional.of(Objects.toString(e.getMessage(), e.toString()));
    }
  }

  @Override
  public void close() {
    ScenarioRun last = run;
    run = null;
    if (last != null) {
      // A device that has gone away cannot be closed, which must not stop the next from opening.
      problemOf(() -> engine.end(last));
    }
  }
}
