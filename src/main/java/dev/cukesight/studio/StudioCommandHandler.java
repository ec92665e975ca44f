package dev.cukesight.studio;

import static java.util.Objects.requireNonNull;

import dev.cukesight.Engine;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the page's commands. All but {@link #page}, {@link #picture} and {@link
 * #beginShutdown} is for the device's thread.
 */
final class StudioCommandHandler implements AutoCloseable {
  private final StudioOptions options;
  private final Settings settings;
  private final Engine engine;
  private final FeatureFileDraft file;
  private final DraftScenarioRunner runner;
  private final InteractionRecorder recorder;
  private final ScreenMirror mirror = new ScreenMirror();
  private StudioPageState.DeviceSummary device = new StudioPageState.DeviceSummary("", false, "");
  private StudioPageState.Reply reply = StudioPageState.Reply.saying("");
  private String busy = "";
  private boolean ended;
  private long revision;
  private volatile @Nullable StudioPageState page;

  StudioCommandHandler(StudioOptions options, Settings settings, Map<String, String> environment)
      throws IOException {
    this.options = options;
    this.settings = settings;
    List<DraftStep> opening = options.opening(settings);
    file = new FeatureFileDraft(options, opening);
    if (!options.replace() && !describeExisting().isEmpty()) {
      throw new SettingsException(describeExisting() + " Choose another name, or add --replace.");
    }
    List<DraftStep> resumed = file.resume();
    PasswordVariables passwords = new PasswordVariables(environment);
    engine = new Engine(settings, passwords.environment());
    runner = new DraftScenarioRunner(engine, options, opening, file, resumed, this::working);
    recorder = new InteractionRecorder(runner, mirror, passwords, file, options.folder());
  }

  /** Brings the device to the start, and through the steps of a draft. */
  void open() {
    reply =
        runner
            .runAgain()
            .map(StudioPageState.Reply::problem)
            .orElse(
                StudioPageState.Reply.saying(
                    runner.steps().isEmpty()
                        ? ""
                        : "Going on from the draft " + file.draft() + "."));
    device = StudioPageState.DeviceSummary.of(runner.observer().device().info());
    busy = "";
    refresh();
  }

  StudioPageState page() {
    return requireNonNull(page);
  }

  Optional<byte[]> picture(int frame) {
    return mirror.frame(frame).map(still -> still.picture().png());
  }

  void handle(StudioCommand command) {
    if (ended) {
      return;
    }
    working("Working");
    try {
      reply = replyTo(command);
    } catch (StepFailed | RuntimeException e) {
      recorder.leaveField();
      reply = StudioPageState.Reply.problem(Objects.toString(e.getMessage(), e.toString()));
    }
    busy = "";
    refresh();
  }

  void refresh() {
    try {
      if (!ended) {
        mirror.refresh(runner.observer());
      }
    } catch (StepFailed | RuntimeException e) {
      // A page that is between two documents has no frame, and a step will report a lost device.
      reply =
          reply.text().isEmpty() && reply.entry() == null
              ? StudioPageState.Reply.problem("The device gave no picture just now.")
              : reply;
    }
    publish();
  }

  void beginShutdown() {
    runner.beginShutdown();
  }

  /**
   * For an ending that nobody asked for on the page. It replaces nothing, and says where the work
   * is.
   */
  String saveUnfinished() {
    if (!ended && runner.isInSync() && !runner.steps().isEmpty()) {
      handle(new StudioCommand.Save(false));
    }
    return ended ? reply.text() : draftNote();
  }

  /** For any thread. */
  String draftNote() {
    return Files.exists(file.draft())
        ? "The steps are kept in %s. Repeat the command to go on from there."
            .formatted(file.draft())
        : "Nothing was recorded.";
  }

  private StudioPageState.Reply replyTo(StudioCommand command) {
    if (command instanceof StudioCommand.Keep keep) {
      return keep(keep.steps());
    } else if (command instanceof StudioCommand.Discard) {
      return discard();
    } else if (!runner.isInSync()) {
      throw new CommandRefusedException(
          "The device has not been through all the steps. Run them again, or drop those that did not pass.");
    } else if (command instanceof StudioCommand.Touch touch) {
      return recorder.touch(touch);
    } else if (command instanceof StudioCommand.Type type) {
      return recorder.type(type);
    } else if (command instanceof StudioCommand.Press press) {
      return recorder.press(press);
    } else if (command instanceof StudioCommand.Say say) {
      return recorder.say(say);
    }
    return save(((StudioCommand.Save) command).replace());
  }

  private StudioPageState.Reply keep(int count) {
    if (count < 0 || count > runner.steps().size()) {
      throw new CommandRefusedException("There is no such step.");
    }
    recorder.leaveField();
    String done =
        count == runner.steps().size()
            ? "Run from the start, every step passed."
            : "Undone. The remaining steps were run again from the start.";
    return runner
        .replaceSteps(runner.steps().subList(0, count))
        .map(StudioPageState.Reply::problem)
        .orElse(StudioPageState.Reply.saying(done));
  }

  private StudioPageState.Reply save(boolean replace) {
    recorder.leaveField();
    if (runner.steps().isEmpty()) {
      throw new CommandRefusedException("There is nothing to save yet.");
    }
    if (!replace && !describeExisting().isEmpty()) {
      return StudioPageState.Reply.problem(describeExisting())
          .offering(
              List.of(new StudioPageState.Offer("Replace and save", new StudioCommand.Save(true))));
    }
    try {
      file.keepDraft(runner.steps());
      Optional<String> problem = runner.stop();
      if (problem.isPresent()) {
        return StudioPageState.Reply.problem(
            problem.get() + "\nRun the steps again, and then save.");
      }
      file.publish(replace);
    } catch (IOException e) {
      return StudioPageState.Reply.problem(
          "Could not write %s: %s".formatted(options.feature(), e));
    }
    ended = true;
    List<String> secrets = file.secretsIn(runner.steps());
    return StudioPageState.Reply.saying(
        "Saved %s, and the recording %s in %s."
                .formatted(options.feature(), Words.quote(options.name()), settings.recordings())
            + (secrets.isEmpty()
                ? ""
                : "\nBefore a run or a replay, set in the environment: "
                    + String.join(", ", secrets))
            + (runner.steps().stream().anyMatch(DraftStep::isCheck)
                ? ""
                : "\nIt has no check, so it proves only that its steps can be done."));
  }

  private StudioPageState.Reply discard() {
    try {
      file.keepDraft(List.of());
    } catch (IOException e) {
      return StudioPageState.Reply.problem("Could not delete %s: %s".formatted(file.draft(), e));
    }
    ended = true;
    return StudioPageState.Reply.saying("Discarded. Nothing was saved.");
  }

  /** What saving would replace, in words; empty when nothing. */
  private String describeExisting() {
    return ((file.exists() ? "The file %s exists already. ".formatted(options.feature()) : "")
            + (new RecordingStore(settings.recordings()).has(options.name())
                ? "There is a recording %s in %s already."
                    .formatted(Words.quote(options.name()), settings.recordings())
                : ""))
        .strip();
  }

  private void working(String on) {
    busy = on;
    publish();
  }

  private void publish() {
    List<DraftStep> steps = runner.steps();
    List<FeatureFileDraft.StepLine> lines = file.lines(steps);
    StudioPageState.RecordingState stage =
        ended
            ? StudioPageState.RecordingState.ENDED
            : runner.isInSync() || !busy.isEmpty()
                ? StudioPageState.RecordingState.RECORDING
                : StudioPageState.RecordingState.OUT_OF_STEP;
    page =
        new StudioPageState(
            ++revision,
            options.name(),
            options.feature().toString(),
            device,
            new StudioPageState.StepList(
                lines, lines.size() - steps.size(), runner.passed(), stage, file.secretsIn(steps)),
            busy,
            reply,
            mirror.latest().map(ScreenMirror.MirroredFrame::view).orElse(null));
  }

  @Override
  public void close() {
    runner.close();
    engine.close();
  }
}
