package dev.cukesight.studio;

import static java.util.Objects.requireNonNull;

import dev.cukesight.Engine;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.FeatureFileDraft;
import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.studio.StudioPageState.DeviceSummary;
import dev.cukesight.studio.StudioPageState.FrameView;
import dev.cukesight.studio.StudioPageState.Offer;
import dev.cukesight.studio.StudioPageState.RecordingState;
import dev.cukesight.studio.StudioPageState.Reply;
import dev.cukesight.studio.StudioPageState.StepList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the page's commands. Only {@link #page}, {@link #picture}, {@link #draftNote} and
 * {@link #beginShutdown} may be called from another thread than the device's.
 */
final class StudioCommandHandler implements AutoCloseable {
  private final StudioOptions options;
  private final Path recordings;
  private final Engine engine;
  private final FeatureFileDraft draft;
  private final DraftScenarioRunner runner;
  private final InteractionRecorder recorder;
  private final ScreenMirror mirror = new ScreenMirror();
  private DeviceSummary device = new DeviceSummary("", false, "");
  private Reply reply = Reply.saying("");
  private boolean ended;
  private long revision;
  private volatile @Nullable StudioPageState page;

  StudioCommandHandler(StudioOptions options, Settings settings, Map<String, String> environment)
      throws IOException {
    this.options = options;
    this.recordings = settings.recordings();
    draft = options.newDraft(settings);
    if (!options.replace() && !describeExisting().isEmpty()) {
      throw new SettingsException(describeExisting() + " Choose another name, or add --replace.");
    }
    draft.resume();
    PasswordVariables passwords = new PasswordVariables(environment);
    engine = new Engine(settings, passwords.environment());
    runner = new DraftScenarioRunner(engine, options, draft, this::publish);
    recorder = new InteractionRecorder(runner, mirror, passwords, draft);
  }

  /** Brings the device to the start, and through the steps of a draft. */
  void open() {
    reply =
        runner.rerun(
            draft.steps().isEmpty() ? "" : "Going on from the draft " + draft.path() + ".");
    device = DeviceSummary.of(runner.observer().device().info());
    refresh();
  }

  StudioPageState page() {
    return requireNonNull(page);
  }

  Optional<byte[]> picture(int frame) {
    return mirror.png(frame);
  }

  void handle(StudioCommand command) {
    if (ended) {
      return;
    }
    publish("Working");
    Optional<String> problem = DraftScenarioRunner.problemOf(() -> reply = command.runOn(this));
    if (problem.isPresent()) {
      recorder.leaveField();
      reply = Reply.problem(problem.get());
    }
    refresh();
  }

  void refresh() {
    // A page that is between two documents has no frame, and a step will report a lost device.
    boolean noFrame =
        !ended
            && DraftScenarioRunner.problemOf(() -> mirror.refresh(runner.observer())).isPresent();
    if (noFrame && reply.text().isEmpty() && reply.entry() == null) {
      reply = Reply.problem("The device gave no picture just now.");
    }
    publish("");
  }

  void beginShutdown() {
    runner.beginShutdown();
  }

  /** Saves at shutdown if that replaces nothing, and says where the work is. */
  String saveUnfinished() {
    if (!ended && runner.isInSync() && !draft.steps().isEmpty()) {
      handle(new StudioCommand.Save(false));
    }
    return ended ? reply.text() : draftNote();
  }

  String draftNote() {
    return Files.exists(draft.path())
        ? "The steps are kept in %s. Repeat the command to go on from there."
            .formatted(draft.path())
        : "Nothing was recorded.";
  }

  /** Refuses unless the device has been through all the steps. */
  InteractionRecorder recorder() {
    if (!runner.isInSync()) {
      throw new CommandRefusedException(
          "The device has not been through all the steps. Run them again, or drop those that did not pass.");
    }
    return recorder;
  }

  Reply keep(int count) {
    List<DraftStep> steps = draft.steps();
    if (count < 0 || count > steps.size()) {
      throw new CommandRefusedException("There is no such step.");
    }
    recorder.leaveField();
    return runner.rerun(
        steps.subList(0, count),
        count == steps.size()
            ? "Run from the start, every step passed."
            : "Undone. The remaining steps were run again from the start.");
  }

  Reply save(boolean replace) {
    recorder().leaveField();
    if (draft.steps().isEmpty()) {
      throw new CommandRefusedException("There is nothing to save yet.");
    } else if (!replace && !describeExisting().isEmpty()) {
      Offer replacing = new Offer("Replace and save", new StudioCommand.Save(true));
      return Reply.problem(describeExisting()).offering(List.of(replacing));
    }
    try {
      draft.keep(draft.steps());
      Optional<String> problem = runner.stop();
      if (problem.isPresent()) {
        return Reply.problem(problem.get() + "\nRun the steps again, and then save.");
      }
      draft.publish(replace);
    } catch (IOException e) {
      return Reply.problem("Could not write %s: %s".formatted(options.feature(), e));
    }
    ended = true;
    String text =
        "Saved %s, and the recording %s in %s."
            .formatted(options.feature(), Words.quote(options.name()), recordings);
    if (!draft.scenario().secrets().isEmpty()) {
      text +=
          "\nBefore a run or a replay, set in the environment: "
              + String.join(", ", draft.scenario().secrets());
    }
    if (draft.steps().stream().noneMatch(DraftStep::isCheck)) {
      text += "\nIt has no check, so it proves only that its steps can be done.";
    }
    return Reply.saying(text);
  }

  Reply discard() {
    try {
      Files.deleteIfExists(draft.path());
    } catch (IOException e) {
      return Reply.problem("Could not delete %s: %s".formatted(draft.path(), e));
    }
    ended = true;
    return Reply.saying("Discarded. Nothing was saved.");
  }

  /** What saving would replace, in words; empty when nothing. */
  private String describeExisting() {
    StringJoiner existing = new StringJoiner(" ");
    if (Files.exists(options.feature(), LinkOption.NOFOLLOW_LINKS)) {
      existing.add("The file %s exists already.".formatted(options.feature()));
    }
    if (new RecordingStore(recordings).has(options.name())) {
      existing.add(
          "There is a recording %s in %s already."
              .formatted(Words.quote(options.name()), recordings));
    }
    return existing.toString();
  }

  /**
   * @param busy what the device is doing, or empty when it is free
   */
  private void publish(String busy) {
    RecordingState live =
        runner.isInSync() || !busy.isEmpty()
            ? RecordingState.RECORDING
            : RecordingState.OUT_OF_STEP;
    RecordingState state = ended ? RecordingState.ENDED : live;
    StepList steps =
        new StepList(
            draft.scenario().lines(),
            draft.scenario().opening().size(),
            runner.passed(),
            state,
            draft.scenario().secrets());
    String feature = options.feature().toString();
    FrameView frame = mirror.latest().orElse(null);
    page =
        new StudioPageState(++revision, options.name(), feature, device, steps, busy, reply, frame);
  }

  @Override
  public void close() {
    runner.close();
    engine.close();
  }
}
