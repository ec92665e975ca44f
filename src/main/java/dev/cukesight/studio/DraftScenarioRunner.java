package dev.cukesight.studio;

import dev.cukesight.Engine;
import dev.cukesight.draft.DraftScenario;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.StepList;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.run.InteractiveSteps;
import dev.cukesight.run.InteractiveSteps.PlannedStep;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.screen.Screen;
import dev.cukesight.studio.StudioCommand.ButtonName;
import dev.cukesight.studio.StudioPageState.Offer;
import dev.cukesight.studio.StudioPageState.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs and records the draft's steps as one scenario, on one thread. It never runs a step a second
 * time unless it is told to, as a step may place an order.
 */
final class DraftScenarioRunner implements AutoCloseable {
  private enum RecordingStage {
    /** The scenario has a step that no recording can hold. */
    IMPOSSIBLE,
    DUE,
    RUNNING
  }

  private final Engine engine;
  private final ScenarioSpec empty;
  private final Consumer<String> progress;
  private final List<String> notes = new ArrayList<>();
  private StepList steps = new StepList();
  private ScenarioRun run;
  private InteractiveSteps live;
  private RecordingStage recording = RecordingStage.DUE;
  private Optional<String> recordingFlaw = Optional.empty();
  private @Nullable DraftStep failed;
  private @Nullable DraftStep unrecordable;
  private boolean hasRun;
  private volatile boolean ending;

  /** Opens no device yet. */
  DraftScenarioRunner(
      Engine engine, ScenarioSpec empty, List<DraftStep> first, Consumer<String> progress) {
    this.engine = engine;
    this.empty = empty;
    this.progress = progress;
    steps.addRemaining(first);
    run = engine.beginTrial(empty, this::note);
    live = run.interact(this::note);
  }

  StepList steps() {
    return steps;
  }

  /** For a copy of the steps that was taken since the device was last used. */
  void restore(StepList copy, Optional<String> flaw) {
    steps = copy;
    recordingFlaw = flaw;
  }

  DraftScenario scenario() {
    return steps.asAScenario(empty.name(), empty.isTagged("@mobile"));
  }

  InteractiveSteps live() {
    return live;
  }

  ScreenTextQuoter quoter() {
    return new ScreenTextQuoter(live.secrets());
  }

  boolean hasRun() {
    return hasRun;
  }

  /** Whether the opening steps have brought up an app that further steps can use. */
  boolean isOpen() {
    return live.observer().isPresent() && steps.passed().size() >= scenario().opening().size();
  }

  void requireOpen() {
    if (!isOpen()) {
      throw new CommandRefusedException("The app is not open yet. Run the steps first.");
    }
  }

  ScreenObserver observer() {
    requireOpen();
    return run.observer();
  }

  /** Whether the next of the remaining steps has been tried, and did not pass. */
  boolean isStuck() {
    return failed != null && steps.remaining().indexOf(failed) == 0;
  }

  boolean makesARecording() {
    return recording != RecordingStage.IMPOSSIBLE;
  }

  /** Why the recording so far is not that of exactly these steps. */
  Optional<String> recordingFlaw() {
    return recordingFlaw;
  }

  void spoilRecording(String why) {
    recordingFlaw = recordingFlaw.or(() -> Optional.of(why));
  }

  /** Stops the steps that are being run again. Any thread may call it. */
  void beginShutdown() {
    ending = true;
  }

  /** Starts afresh and runs the steps, just as their feature will run. */
  Optional<Problem> rerun() {
    progress.accept("Starting afresh");
    close();
    steps.rewind();
    run = engine.beginTrial(empty, this::note);
    live = run.interact(this::note);
    hasRun = true;
    recordingFlaw = Optional.empty();
    List<DraftStep> opening = scenario().opening();
    List<PlannedStep> plan = planOfTheRemaining();
    boolean canBeRecorded =
        IntStream.range(0, plan.size())
            .allMatch(
                at ->
                    plan.get(at).canBeRecorded()
                        || (at < opening.size()
                            && opening.get(at).parse() instanceof Instruction.UseDevice));
    recording = canBeRecorded ? RecordingStage.DUE : RecordingStage.IMPOSSIBLE;
    return runRemaining(plan);
  }

  /** Runs the steps that have not been run yet, up to one that does not pass. */
  Optional<Problem> resume() {
    return hasRun ? runRemaining(planOfTheRemaining()) : rerun();
  }

  private List<PlannedStep> planOfTheRemaining() {
    return live.plan(steps.remaining().stream().map(DraftStep::sentence).toList(), true);
  }

  private Optional<Problem> runRemaining(List<PlannedStep> plan) {
    for (PlannedStep planned : plan) {
      DraftStep step = steps.remaining().get(0);
      progress.accept(
          "Running step %d of %d".formatted(steps.passed().size() + 1, steps.all().size()));
      Optional<Problem> problem =
          ending
              ? Optional.of(new Problem("The recorder is closing.", "", ""))
              : attempt(step, planned);
      failed = problem.isPresent() ? step : null;
      if (problem.isPresent()) {
        return problem;
      }
      steps.add(step);
    }
    return Optional.empty();
  }

  /** Runs the step, and keeps it only if it passes. */
  Reply add(DraftStep step) {
    Reply reply = perform(step);
    if (!reply.problem()) {
      steps.add(step);
      progress.accept("Looking at the screen");
    }
    return reply;
  }

  /** Runs and records a step, and does not add it to the scenario. */
  Reply perform(DraftStep step) {
    PlannedStep planned = live.plan(List.of(step.sentence()), true).get(0);
    if (makesARecording() && !planned.canBeRecorded()) {
      unrecordable = step;
      return Reply.problem(
              "A recording for replays cannot hold that step, so nothing has been done yet. The feature can.")
          .offering(List.of(Offer.of(ButtonName.GIVE_UP_RECORDING)));
    }
    progress.accept(step.text());
    notes.clear();
    return attempt(step, planned)
        .map(problem -> Reply.problem("The step was not added.\n" + problem))
        .orElseGet(() -> Reply.saying(String.join("\n", notes)));
  }

  /** Adds the step that the recording could not hold. Only the feature will be saved. */
  Reply giveUpRecording() {
    DraftStep step = unrecordable;
    if (step == null) {
      throw new CommandRefusedException("No step is waiting for that.");
    }
    unrecordable = null;
    live.abandonRecording();
    recording = RecordingStage.IMPOSSIBLE;
    return add(step);
  }

  private Optional<Problem> attempt(DraftStep step, PlannedStep planned) {
    List<Screen> before = new ArrayList<>();
    Optional<Problem> problem =
        problemOf(
            () -> {
              startRecordingIfDue();
              if (!planned.onlyLooks()) {
                live.observer().map(ScreenObserver::look).ifPresent(before::add);
              }
              planned.perform();
            });
    if (problem.isPresent()) {
      // Of several parts of one step, the first may have passed, and be in the recording.
      boolean isSingle =
          !live.isDefinedByTheTeam(step.text())
              && (planned.onlyLooks() || step.parse() instanceof Action.Targeted);
      if (!before.stream().allMatch(this::isUntouchedSince)) {
        steps.notePageChanged("a step that did not pass has changed the screen");
        spoilRecording("it holds a step that did not pass");
      } else if (!isSingle) {
        spoilRecording("it may hold a part of a step that did not pass");
      }
    }
    return problem;
  }

  private void startRecordingIfDue() {
    if (recording == RecordingStage.DUE && steps.passed().size() >= scenario().opening().size()) {
      run.performFromJava(
          DraftStep.of("start recording", QuotedParts.quote(empty.name())).sentence());
      recording = RecordingStage.RUNNING;
    }
  }

  /** Stops the recording, which stores it. */
  Optional<Problem> stopRecording() {
    spoilRecording("it has been stopped");
    return problemOf(() -> run.performFromJava(DraftStep.of("stop recording").sentence()));
  }

  private boolean isUntouchedSince(Screen before) {
    try {
      Screen after = live.observer().orElseThrow().look();
      return after.inputMark().equals(before.inputMark())
          && after.address().equals(before.address())
          && (!before.isNativeApp() || after.looksLike(before));
    } catch (StepFailed | StepUndecided deviceLost) {
      return false;
    }
  }

  private void note(Attachment attachment) {
    if (attachment instanceof Attachment.Note note && note.title().equals("Note")) {
      notes.add(note.text());
    }
  }

  static Optional<Problem> problemOf(Runnable work) {
    try {
      work.run();
      return Optional.empty();
    } catch (StepFailed failed) {
      return Optional.of(failed.problem());
    } catch (StepUndecided undecided) {
      return Optional.of(undecided.problem());
    } catch (RuntimeException e) {
      return Optional.of(new Problem(Objects.toString(e.getMessage(), e.toString()), "", ""));
    }
  }

  @Override
  public void close() {
    // A device that has gone away cannot be closed, which must not stop the next from opening.
    problemOf(() -> engine.end(run));
  }
}
