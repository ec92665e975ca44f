package dev.cukesight.studio;

import static dev.cukesight.replay.format.TextLists.concat;
import static java.util.Objects.requireNonNull;

import dev.cukesight.Engine;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.FeatureFileDraft;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.run.ScenarioSpec.StepSpec;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.screen.Screen;
import dev.cukesight.studio.StudioPageState.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs and records the draft's steps as one scenario, on one thread.
 *
 * <p>While it is in sync, the device and the recording have been through exactly those steps.
 * Whatever leaves that in doubt starts the scenario afresh.
 */
final class DraftScenarioRunner implements AutoCloseable {
  private static final String CLOSING = "The recorder is closing.";

  private final Engine engine;
  private final StudioOptions options;
  private final FeatureFileDraft draft;
  private final Consumer<String> progress;
  private final List<String> notes = new ArrayList<>();
  private @Nullable ScenarioRun run;
  private int passed;
  private boolean inSync;
  private volatile boolean ending;

  DraftScenarioRunner(
      Engine engine, StudioOptions options, FeatureFileDraft draft, Consumer<String> progress) {
    this.engine = engine;
    this.options = options;
    this.draft = draft;
    this.progress = progress;
  }

  /** How many of the steps have passed in the current scenario. */
  int passed() {
    return passed;
  }

  boolean isInSync() {
    return inSync;
  }

  ScreenObserver observer() {
    return requireNonNull(run).observer();
  }

  ScreenTextQuoter quoter() {
    return new ScreenTextQuoter(observer().secrets());
  }

  /** Stops a scenario that is starting, and lets no other start. Any thread may call it. */
  void beginShutdown() {
    ending = true;
  }

  /** Replaces the draft's steps, and runs them from the start. */
  Reply rerun(List<DraftStep> steps, String success) {
    inSync = false;
    passed = 0;
    keep(steps);
    return rerun(success);
  }

  /**
   * Starts afresh and runs the steps, just as their feature will run.
   *
   * @param success what the reply says if all of them pass
   * @throws StepUndecided when the device cannot even be brought to the start
   */
  Reply rerun(String success) {
    inSync = false;
    if (ending) {
      return Reply.problem(CLOSING);
    }
    close();
    passed = 0;
    List<DraftStep> prelude =
        concat(
            draft.scenario().opening(),
            List.of(DraftStep.of("start recording", QuotedParts.quote(options.name()))));
    ScenarioRun fresh = begin(prelude);
    for (DraftStep step : draft.steps()) {
      progress.accept("Running step %d of %d again".formatted(passed + 1, draft.steps().size()));
      fresh.advanceTo(prelude.size() + passed);
      Optional<String> problem = ending ? Optional.of(CLOSING) : problemOf(fresh::perform);
      if (problem.isPresent()) {
        return Reply.problem(
            "Run from the start, this step did not pass: " + step.text() + "\n" + problem.get());
      }
      passed++;
    }
    inSync = true;
    return Reply.saying(success);
  }

  private ScenarioRun begin(List<DraftStep> prelude) {
    List<StepSpec> steps =
        concat(prelude, draft.steps()).stream()
            .map(step -> new StepSpec(step.sentence(), true, 0))
            .toList();
    Set<String> tags = options.mobile() ? Set.of("@mobile") : Set.of();
    ScenarioRun fresh =
        engine.beginTrial(
            new ScenarioSpec(options.name(), tags, steps, options.folder()), this::note);
    run = fresh;
    progress.accept("Starting afresh");
    try {
      for (int at = 0; at < prelude.size(); at++) {
        fresh.advanceTo(at);
        fresh.perform();
      }
    } catch (StepFailed failed) {
      throw new StepUndecided(failed.problem());
    }
    return fresh;
  }

  /** Runs the step, and keeps it only if it passes and gives no secret away. */
  Reply add(DraftStep step) {
    progress.accept(step.text());
    notes.clear();
    Screen before = observer().look();
    Optional<String> problem =
        problemOf(() -> requireNonNull(run).performFromJava(step.sentence()));
    if (problem.isEmpty() && quoter().redacted(step.text()).equals(step.text())) {
      passed++;
      keep(concat(draft.steps(), List.of(step)));
      return Reply.saying(String.join("\n", notes));
    }
    String why =
        "The step was not added.\n"
            + problem.orElse(
                "It holds a password or a masked text. Pick the field on the mirror, or write ${secret:NAME}.");
    if (problem.isPresent() && leftNoTrace(step, before)) {
      return Reply.problem(why);
    }
    Reply undone =
        rerun("The earlier steps were run again from the start, so it has left no trace.");
    return Reply.problem(why + "\n" + undone.text());
  }

  /** Stops the recording, which stores it, and returns any problem. No step can follow. */
  Optional<String> stop() {
    inSync = false;
    return problemOf(
        () -> requireNonNull(run).performFromJava(DraftStep.of("stop recording").sentence()));
  }

  boolean isDefinedByTheTeam(String step) {
    return new TeamSteps().defines(step, options.folder());
  }

  private boolean leftNoTrace(DraftStep failed, Screen before) {
    boolean onlyLooks = failed.parse() instanceof Instruction.Assertion;
    // Of several actions in one step, the first may have passed, and be in the recording.
    if (isDefinedByTheTeam(failed.text())
        || !(onlyLooks || failed.parse() instanceof Action.Targeted)) {
      return false;
    }
    try {
      Screen after = observer().look();
      return onlyLooks
          || (after.inputMark().equals(before.inputMark())
              && after.address().equals(before.address())
              && after.appearance().equals(before.appearance()));
    } catch (StepFailed | StepUndecided deviceLost) {
      return false;
    }
  }

  private void keep(List<DraftStep> steps) {
    try {
      draft.keep(steps);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not keep the draft " + draft.path() + ": " + e, e);
    }
  }

  private void note(Attachment attachment) {
    if (attachment instanceof Attachment.Note note && note.title().equals("Note")) {
      notes.add(note.text());
    }
  }

  static Optional<String> problemOf(Runnable work) {
    try {
      work.run();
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
