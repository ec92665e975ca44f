package dev.cukesight.studio;

import static java.util.Objects.requireNonNull;

import dev.cukesight.Engine;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.replay.Recordings;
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
 * Carries out the page's commands. All but {@link #page}, {@link #picture} and {@link #windDown} is
 * for the device's thread.
 */
final class Desk implements AutoCloseable {
  private final Brief brief;
  private final Settings settings;
  private final Engine engine;
  private final FeatureFile file;
  private final Take take;
  private final Scribe scribe;
  private final Mirror mirror = new Mirror();
  private Page.Hardware device = new Page.Hardware("", false, "");
  private Page.Reply reply = Page.Reply.saying("");
  private String busy = "";
  private boolean ended;
  private long revision;
  private volatile @Nullable Page page;

  Desk(Brief brief, Settings settings, Map<String, String> environment) throws IOException {
    this.brief = brief;
    this.settings = settings;
    List<Step> opening = brief.opening(settings);
    file = new FeatureFile(brief, opening);
    if (!brief.replace() && !inTheWay().isEmpty()) {
      throw new SettingsException(inTheWay() + " Choose another name, or add --replace.");
    }
    List<Step> resumed = file.resume();
    Passwords passwords = new Passwords(environment);
    engine = new Engine(settings, passwords.environment());
    take = new Take(engine, brief, opening, file, resumed, this::working);
    scribe = new Scribe(take, mirror, passwords, file, brief.folder());
  }

  /** Brings the device to the start, and through the steps of a draft. */
  void open() {
    reply =
        take.runAgain()
            .map(Page.Reply::problem)
            .orElse(
                Page.Reply.saying(
                    take.steps().isEmpty() ? "" : "Going on from the draft " + file.draft() + "."));
    device = Page.Hardware.of(take.observer().device().info());
    busy = "";
    refresh();
  }

  Page page() {
    return requireNonNull(page);
  }

  Optional<byte[]> picture(int frame) {
    return mirror.still(frame).map(still -> still.picture().png());
  }

  void handle(Command command) {
    if (ended) {
      return;
    }
    working("Working");
    try {
      reply = replyTo(command);
    } catch (StepFailed | RuntimeException e) {
      scribe.leaveField();
      reply = Page.Reply.problem(Objects.toString(e.getMessage(), e.toString()));
    }
    busy = "";
    refresh();
  }

  void refresh() {
    try {
      if (!ended) {
        mirror.refresh(take.observer());
      }
    } catch (StepFailed | RuntimeException e) {
      // A page that is between two documents has no frame, and a step will report a lost device.
      reply =
          reply.text().isEmpty() && reply.entry() == null
              ? Page.Reply.problem("The device gave no picture just now.")
              : reply;
    }
    publish();
  }

  void windDown() {
    take.windDown();
  }

  /**
   * For an ending that nobody asked for on the page. It replaces nothing, and says where the work
   * is.
   */
  String rescue() {
    if (!ended && take.isInStep() && !take.steps().isEmpty()) {
      handle(new Command.Save(false));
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

  private Page.Reply replyTo(Command command) {
    if (command instanceof Command.Keep keep) {
      return keep(keep.steps());
    } else if (command instanceof Command.Discard) {
      return discard();
    } else if (!take.isInStep()) {
      throw new Refusal(
          "The device has not been through all the steps. Run them again, or drop those that did not pass.");
    } else if (command instanceof Command.Touch touch) {
      return scribe.touch(touch);
    } else if (command instanceof Command.Type type) {
      return scribe.type(type);
    } else if (command instanceof Command.Press press) {
      return scribe.press(press);
    } else if (command instanceof Command.Say say) {
      return scribe.say(say);
    }
    return save(((Command.Save) command).replace());
  }

  private Page.Reply keep(int count) {
    if (count < 0 || count > take.steps().size()) {
      throw new Refusal("There is no such step.");
    }
    scribe.leaveField();
    String done =
        count == take.steps().size()
            ? "Run from the start, every step passed."
            : "Undone. The remaining steps were run again from the start.";
    return take.become(take.steps().subList(0, count))
        .map(Page.Reply::problem)
        .orElse(Page.Reply.saying(done));
  }

  private Page.Reply save(boolean replace) {
    scribe.leaveField();
    if (take.steps().isEmpty()) {
      throw new Refusal("There is nothing to save yet.");
    }
    if (!replace && !inTheWay().isEmpty()) {
      return Page.Reply.problem(inTheWay())
          .offering(List.of(new Page.Offer("Replace and save", new Command.Save(true))));
    }
    try {
      file.keepDraft(take.steps());
      Optional<String> problem = take.stop();
      if (problem.isPresent()) {
        return Page.Reply.problem(problem.get() + "\nRun the steps again, and then save.");
      }
      file.publish(replace);
    } catch (IOException e) {
      return Page.Reply.problem("Could not write %s: %s".formatted(brief.feature(), e));
    }
    ended = true;
    List<String> secrets = file.secretsIn(take.steps());
    return Page.Reply.saying(
        "Saved %s, and the recording %s in %s."
                .formatted(brief.feature(), Words.quote(brief.name()), settings.recordings())
            + (secrets.isEmpty()
                ? ""
                : "\nBefore a run or a replay, set in the environment: "
                    + String.join(", ", secrets))
            + (take.steps().stream().anyMatch(Step::isCheck)
                ? ""
                : "\nIt has no check, so it proves only that its steps can be done."));
  }

  private Page.Reply discard() {
    try {
      file.keepDraft(List.of());
    } catch (IOException e) {
      return Page.Reply.problem("Could not delete %s: %s".formatted(file.draft(), e));
    }
    ended = true;
    return Page.Reply.saying("Discarded. Nothing was saved.");
  }

  /** What saving would replace, in words; empty when nothing. */
  private String inTheWay() {
    return ((file.exists() ? "The file %s exists already. ".formatted(brief.feature()) : "")
            + (new Recordings(settings.recordings()).has(brief.name())
                ? "There is a recording %s in %s already."
                    .formatted(Words.quote(brief.name()), settings.recordings())
                : ""))
        .strip();
  }

  private void working(String on) {
    busy = on;
    publish();
  }

  private void publish() {
    List<Step> steps = take.steps();
    List<FeatureFile.Line> lines = file.lines(steps);
    Page.Stage stage =
        ended
            ? Page.Stage.ENDED
            : take.isInStep() || !busy.isEmpty() ? Page.Stage.RECORDING : Page.Stage.OUT_OF_STEP;
    page =
        new Page(
            ++revision,
            brief.name(),
            brief.feature().toString(),
            device,
            new Page.Script(
                lines, lines.size() - steps.size(), take.passed(), stage, file.secretsIn(steps)),
            busy,
            reply,
            mirror.latest().map(Mirror.Still::view).orElse(null));
  }

  @Override
  public void close() {
    take.close();
    engine.close();
  }
}
