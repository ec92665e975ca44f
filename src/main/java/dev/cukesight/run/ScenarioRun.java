package dev.cukesight.run;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.replay.Replayer;
import dev.cukesight.replay.Script;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** One running scenario. It lives on one thread, and owns the devices that it opens. */
@API(status = INTERNAL)
public final class ScenarioRun implements AutoCloseable {
  private final Plan plan;
  private final Services services;
  private final Evidence evidence;
  private final Secrets secrets;
  private final LookAhead lookAhead;
  private final RecordingSession recordings;
  private final Map<String, Stage> stages = new LinkedHashMap<>();
  private String deviceName;
  private int position = -1;

  public ScenarioRun(Plan plan, Services services, Evidence report) {
    this.plan = plan;
    this.services = services;
    this.secrets = new Secrets(services.environment());
    this.evidence =
        exhibit ->
            report.show(
                exhibit instanceof Exhibit.Note note
                    ? new Exhibit.Note(secrets.hide(note.title()), secrets.hide(note.text()))
                    : exhibit);
    this.lookAhead = new LookAhead(plan);
    this.recordings = new RecordingSession(services.recordings(), evidence);
    this.deviceName = services.settings().defaultDevice();
  }

  /** Called before each step of the plan, the user's own too. */
  public void advanceTo(int step) {
    position = step;
    if (!plan.steps().get(step).ours()) {
      stages
          .values()
          .forEach(
              stage -> {
                stage.observer.beforeUserStep();
                stage.lastAction = "";
              });
    }
  }

  /**
   * Carries out the current step of the plan.
   *
   * @throws StepFailed when the app is wrong
   * @throws StepUndecided when we cannot tell
   */
  public void perform(Sentence sentence) {
    perform(sentence, (question, stage) -> lookAhead.rulingOn(position, question, stage));
  }

  /** Carries out a sentence from a user's own step or hook, which is in no batch. */
  public void performAside(Sentence sentence) {
    lookAhead.forget();
    perform(
        sentence,
        (question, stage) -> stage.judge.rule(List.of(question), stage.lastAction).get(0));
  }

  private void perform(Sentence sentence, BiFunction<Instruction.Question, Stage, Ruling> judging) {
    Instruction instruction = Parser.parse(sentence);
    try {
      if (instruction instanceof Instruction.Question question) {
        judging.apply(question, stage().started()).deliver(evidence);
        recordings.recorder().ifPresent(recorder -> recorder.asked(sentence));
      } else {
        dispatch(instruction);
      }
    } catch (StepFailed failed) {
      showLastScreen(instruction);
      throw new StepFailed(forReaders(failed.problem()));
    } catch (StepUndecided undecided) {
      showLastScreen(instruction);
      throw new StepUndecided(forReaders(undecided.problem()));
    }
  }

  public <T> T driver(Class<T> type) {
    recordings.refuseWhileRecording("Java glue cannot drive the device itself");
    boolean fresh = openStage().isEmpty();
    Stage stage = stage();
    if (fresh) {
      stage.observer.beforeUserStep();
    }
    return stage
        .device()
        .driver(type)
        .orElseThrow(
            () ->
                new StepUndecided(
                    "The device %s has no %s."
                        .formatted(stage.device().info().title(), type.getName()),
                    "",
                    "ask for Playwright's Page or BrowserContext."));
  }

  /** For a scenario whose steps have all passed: saves a recording that was left running. */
  public void finish() {
    recordings.stopIfRecording();
  }

  @Override
  public void close() {
    stages.values().forEach(stage -> stage.device().close());
    stages.clear();
  }

  private void dispatch(Instruction instruction) {
    if (instruction instanceof Instruction.Action action) {
      stage().device().answerAlerts(lookAhead.acceptsAlertAfter(position));
      new Performance(stage(), recordings.recorder(), evidence).of(action);
    } else if (instruction instanceof Instruction.AnswerAlert answer) {
      recordings.refuseWhileRecording("An alert cannot be answered");
      stage().confirmAlertAnswered(answer.accept());
    } else if (instruction instanceof Instruction.UseDevice use) {
      recordings.refuseWhileRecording("The device cannot change");
      deviceName = use.name();
      stage();
    } else if (instruction instanceof Instruction.StartRecording start) {
      recordings.start(start.name().isBlank() ? plan.name() : start.name(), stage());
    } else if (instruction instanceof Instruction.StopRecording) {
      recordings.stop();
    } else if (instruction instanceof Instruction.Replay replay) {
      replay(replay);
    } else {
      throw new StepUndecided(((Instruction.Unreadable) instruction).problem());
    }
  }

  private void replay(Instruction.Replay replay) {
    recordings.stopIfRecording();
    Script script = recordings.find(replay.name());
    deviceName = replay.device();
    Stage stage = stage();
    new Replayer(script, stage.observer, stage.judge, services.model(), evidence)
        .replay(!stage.address().isEmpty());
    stage.lastAction = "";
  }

  private Stage stage() {
    return stages.computeIfAbsent(
        services.settings().device(deviceName).name(),
        name -> {
          Device device = services.devices().open(name);
          if (device.info().emulated()) {
            evidence.note(
                Exhibit.EMULATED,
                device.info().name()
                    + " is emulated in a desktop browser. This is not a real phone.");
          }
          return new Stage(device, services, secrets, plan.isTagged("@trust-model"));
        });
  }

  private Optional<Stage> openStage() {
    return Optional.ofNullable(stages.get(services.settings().device(deviceName).name()));
  }

  /** A question brings the picture that it was judged on. */
  private void showLastScreen(Instruction instruction) {
    try {
      openStage()
          .filter(
              stage -> !(instruction instanceof Instruction.Question) && !stage.address().isEmpty())
          .ifPresent(
              stage ->
                  evidence.show(
                      new Exhibit.Shot("Screenshot", stage.observer.frame().picture(), List.of())));
    } catch (StepUndecided noScreen) {
      // The step's own message is the one to report.
    }
  }

  /** Adds what happened beside the screen, which often explains a failure, and hides secrets. */
  private Problem forReaders(Problem problem) {
    String seen =
        Stream.concat(
                Stream.of(problem.seen()),
                openStage().stream()
                    .flatMap(stage -> stage.device().notices().stream())
                    .map(Notice::describe))
            .collect(joining("\n"))
            .strip();
    return new Problem(
        secrets.hide(problem.wanted()), secrets.hide(seen), secrets.hide(problem.advice()));
  }
}
