package dev.cukesight.studio;

import dev.cukesight.Engine;
import dev.cukesight.draft.DraftScenario;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.replay.format.TextLists;
import dev.cukesight.settings.Settings;
import dev.cukesight.studio.StudioCommand.ButtonName;
import dev.cukesight.studio.StudioCommand.IfUnproved;
import dev.cukesight.studio.StudioCommand.Save;
import dev.cukesight.studio.StudioPageState.DeviceSummary;
import dev.cukesight.studio.StudioPageState.Offer;
import dev.cukesight.studio.StudioPageState.Reply;
import dev.cukesight.studio.StudioPageState.Script;
import dev.cukesight.studio.StudioPageState.Stage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Carries out the page's commands. Only {@link #draftNote} and {@link #beginShutdown} may be called
 * from another thread than the device's.
 */
final class StudioCommandHandler implements AutoCloseable {
  private static final Reply SILENCE = Reply.saying("");

  private final StudioOptions options;
  private final StudioPage page;
  private final StudioFiles files;
  private final PasswordVariables passwords;
  private final Engine engine;
  private final DraftScenarioRunner runner;
  private final SecretSteps secrets;
  private final InteractionRecorder recorder;
  private final StepEditor editor;
  private DeviceSummary device = new DeviceSummary("", false, "");
  private Reply reply = SILENCE;
  private boolean ended;

  StudioCommandHandler(
      StudioOptions options, Settings settings, Map<String, String> environment, StudioPage page)
      throws IOException {
    this.options = options;
    this.page = page;
    files = new StudioFiles(options, settings);
    passwords = new PasswordVariables(environment);
    engine = new Engine(settings, passwords.environment());
    runner =
        new DraftScenarioRunner(engine, files.emptyScenario(), files.firstSteps(), this::publish);
    secrets = new SecretSteps(runner, passwords);
    recorder = new InteractionRecorder(runner, page.mirror, secrets);
    editor = new StepEditor(runner, recorder, secrets, files.background());
  }

  /** Opens the app for a new scenario. The steps of an earlier one wait until the person asks. */
  void open() {
    if (files.startsAfresh()) {
      Optional<Problem> problem = runner.rerun();
      if (problem.isPresent()) {
        throw new StepUndecided(problem.get());
      }
    } else if (files.hasADraft()) {
      reply = Reply.saying("Going on from the unsaved steps in " + files.draftPath() + ".");
    }
    refresh();
  }

  /** Works off the queue. */
  void runWaiting() {
    for (Optional<StudioCommand> next = page.queue.next();
        next.isPresent() && !ended;
        next = page.queue.next()) {
      int steps = runner.steps().all().size();
      handle(next.get());
      boolean wasDone =
          !reply.problem() && (reply.offers().isEmpty() || runner.steps().all().size() > steps);
      page.finished(reply, wasDone);
    }
  }

  private void handle(StudioCommand command) {
    if (!command.equals(new StudioCommand.Button(ButtonName.PUT_BACK))) {
      editor.forgetTheLastChange();
    }
    reply = SILENCE;
    publish(command.label());
    DraftScenarioRunner.problemOf(() -> reply = command.runOn(this))
        .ifPresent(problem -> reply = Reply.problem(problem.toString()));
    try {
      if (!ended) {
        files.keepDraft(runner.scenario());
      }
    } catch (IOException e) {
      reply = Reply.problem("No draft could be kept, so save before you leave: " + e);
    }
    refresh();
  }

  void refresh() {
    // A page that is between two documents has no frame, and a step will report a lost device.
    DraftScenarioRunner.problemOf(
        () -> {
          if (!ended && runner.isOpen()) {
            device = DeviceSummary.of(runner.observer().device().info());
            page.mirror.refresh(runner.observer(), page.queue::framesInUse);
          }
        });
    publish("");
  }

  boolean hasEnded() {
    return ended;
  }

  void beginShutdown() {
    runner.beginShutdown();
  }

  /** Saves at shutdown if that needs no question, and says where the work is. */
  String saveUnfinished() {
    if (!ended && files.hasADraft()) {
      handle(new Save(false, IfUnproved.ASK));
    }
    return ended ? reply.text() : draftNote();
  }

  String draftNote() {
    StudioPageState.Inputs inputs = page.queue.view();
    List<String> undone = TextLists.concat(inputs.waiting(), inputs.held());
    return (undone.isEmpty() ? "" : "Not done: " + String.join("; ", undone) + ".\n")
        + (files.hasADraft()
            ? "The steps are kept in %s. Repeat the command to go on from there."
                .formatted(files.draftPath())
            : "Nothing was recorded.");
  }

  InteractionRecorder recorder() {
    return recorder;
  }

  StepEditor editor() {
    return editor;
  }

  Reply press(ButtonName button) {
    return switch (button) {
      case UNDO -> editor.undo();
      case PUT_BACK -> editor.putBack();
      case RUN_AGAIN -> rerun();
      case RESUME -> replyTo(runner.resume());
      case SKIP -> skip();
      case ACCEPT_ALERT -> acceptAlert();
      case GIVE_UP_RECORDING -> runner.giveUpRecording();
      case DISCARD -> discard();
      case GO_ON, DROP_WAITING, DISMISS ->
          throw new IllegalArgumentException("For the queue: " + button);
    };
  }

  Reply give(StudioCommand.GiveSecret secret) {
    if (!runner.scenario().secrets().contains(secret.name())) {
      throw new CommandRefusedException("No step names that secret.");
    }
    passwords.environment().put(secret.name(), secret.value());
    return SILENCE;
  }

  private Reply rerun() {
    if (!secrets.missing().isEmpty()) {
      throw new CommandRefusedException(
          "First give the value of " + String.join(", ", secrets.missing()) + ".");
    }
    return replyTo(runner.rerun());
  }

  private Reply replyTo(Optional<Problem> problem) {
    return problem
        .map(
            why ->
                Reply.problem(
                    "Step %d did not pass.\n%s".formatted(runner.steps().passed().size() + 1, why)))
        .orElse(Reply.saying(runner.steps().doubt().isEmpty() ? "Every step has passed." : ""));
  }

  private Reply skip() {
    if (!runner.hasRun() || runner.steps().remaining().isEmpty()) {
      throw new CommandRefusedException("There is no step to skip.");
    }
    runner.steps().skip();
    return SILENCE;
  }

  private Reply acceptAlert() {
    if (!recorder.dismissedAnAlert()) {
      throw new CommandRefusedException("The last step raised no alert.");
    }
    runner.steps().notePageChanged("the alert has not been accepted yet");
    runner.steps().add(DraftStep.of("accept alert"));
    return rerun();
  }

  Reply save(Save save) {
    if (runner.steps().all().size()
        <= Math.max(files.background(), runner.scenario().opening().size())) {
      throw new CommandRefusedException("There is nothing to save yet.");
    } else if (page.queue.isHolding()) {
      throw new CommandRefusedException("Some input is still waiting. Go on with it, or drop it.");
    }
    try {
      String losses = files.describeLosses(runner.scenario());
      if (!save.replace() && !losses.isEmpty()) {
        return Reply.problem(losses)
            .offering(List.of(new Offer("Replace and save", new Save(true, save.ifUnproved()))));
      }
      Reply run = save.ifUnproved() == IfUnproved.RUN_AGAIN ? rerun() : SILENCE;
      return run.problem() ? run : write(save);
    } catch (IOException e) {
      return Reply.problem("Could not write %s: %s".formatted(options.feature(), e));
    }
  }

  private Reply write(Save save) throws IOException {
    Optional<String> unproved =
        runner
            .steps()
            .doubt()
            .map(why -> "The steps have not passed as they stand: " + why + ".")
            .or(
                () ->
                    runner
                        .recordingFlaw()
                        .filter(any -> runner.makesARecording())
                        .map(why -> "The recording for replays must be made again: " + why + "."));
    if (unproved.isPresent() && save.ifUnproved() != IfUnproved.SAVE_THE_FEATURE_ONLY) {
      return Reply.problem(unproved.get() + " Running the steps acts on the app again.")
          .offering(
              List.of(
                  new Offer(
                      "Run from the start, and save",
                      new Save(save.replace(), IfUnproved.RUN_AGAIN)),
                  new Offer(
                      "Save the feature only",
                      new Save(save.replace(), IfUnproved.SAVE_THE_FEATURE_ONLY))));
    }
    boolean withTheRecording = unproved.isEmpty() && runner.makesARecording();
    Optional<Problem> problem = withTheRecording ? runner.stopRecording() : Optional.empty();
    if (problem.isPresent()) {
      return Reply.problem(problem.get() + "\nNothing was saved. Press Save for the choices.");
    }
    DraftScenario scenario = runner.scenario();
    String saved = files.save(scenario, withTheRecording);
    ended = true;
    List<String> notes = scenario.notesOnSaving(runner.steps().checkSomething(runner.live()));
    return Reply.saying(String.join("\n", TextLists.concat(List.of(saved), notes)));
  }

  private Reply discard() {
    try {
      files.deleteDraft();
    } catch (IOException e) {
      return Reply.problem("Could not delete %s: %s".formatted(files.draftPath(), e));
    }
    ended = true;
    return Reply.saying("Discarded. Nothing was saved.");
  }

  /**
   * @param busy what the device is doing, or empty when it is free
   */
  private void publish(String busy) {
    ScriptView view = new ScriptView(runner, files.background());
    Stage live = runner.isOpen() ? Stage.RECORDING : Stage.CLOSED;
    Script script =
        new Script(
            view.lines(),
            runner.scenario().opening().size(),
            ended ? Stage.ENDED : live,
            ended || !busy.isEmpty() ? SILENCE : view.notice(),
            runner.scenario().secrets(),
            secrets.missing());
    page.publish(device, script, busy, reply);
  }

  @Override
  public void close() {
    runner.close();
    engine.close();
  }
}
