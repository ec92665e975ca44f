package dev.cukesight.repl;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.apache.commons.lang3.function.Failable;
import org.apiguardian.api.API;

/** The prompt on a scenario that a run has stopped. One scenario at a time has the terminal. */
@API(status = INTERNAL)
public final class PausePrompt {
  private static final ReentrantLock TERMINAL = new ReentrantLock(true);
  private static final AtomicBoolean HAS_SAID_NO_TERMINAL = new AtomicBoolean();
  private static volatile boolean isDeclined;

  private final ScenarioRun run;
  private final Settings settings;
  private final Supplier<GlueSteps> glue;

  public PausePrompt(ScenarioRun run, Settings settings, Supplier<GlueSteps> glue) {
    this.run = run;
    this.settings = settings;
    this.glue = glue;
  }

  /** Whether a pause would stop at a prompt. */
  public static boolean isPossible() {
    return Desktop.hasATerminal() && !isDeclined;
  }

  /**
   * Returns when the person lets the run go on, or at once if there is nobody to ask.
   *
   * @param place the step's file and line
   * @param problem why the step did not pass; empty for "I pause"
   */
  public void open(String place, Optional<String> problem) {
    if (!Desktop.hasATerminal()) {
      String why = "There is no terminal to pause at, so the run goes on.";
      run.note(Attachment.NOT_PAUSED, why);
      if (HAS_SAID_NO_TERMINAL.compareAndSet(false, true)) {
        System.out.println(why + " To pause, start it with the cukesight command in a terminal.");
      }
      return;
    }
    if (!takeTheTerminal()) {
      run.note(Attachment.NOT_PAUSED, "The run had been told to pause no more.");
      return;
    }
    try {
      prompt(place, problem);
    } catch (Lines.Interrupted stopped) {
      System.exit(TerminalLines.INTERRUPTED);
    } finally {
      TERMINAL.unlock();
    }
  }

  /** This scenario's devices are kept alive while another scenario has the prompt. */
  private boolean takeTheTerminal() {
    while (!Failable.getAsBoolean(
        () -> TERMINAL.tryLock(IdleDevices.BETWEEN_SIGNS_OF_LIFE.toSeconds(), TimeUnit.SECONDS))) {
      run.keepAlive();
    }
    if (isDeclined) {
      TERMINAL.unlock();
    }
    return !isDeclined;
  }

  private void prompt(String place, Optional<String> problem) {
    HeldOutput others = new HeldOutput();
    try (others;
        Repl repl =
            new Repl(
                TerminalLines::open,
                settings,
                glue.get(),
                new PasswordVariables(System.getenv()))) {
      repl.add(
          new Repl.Command(
              "/continue", "Goes on with the run, as Ctrl-D does", unused -> repl.leave()));
      repl.add(
          new Repl.Command(
              "/finish",
              "Goes on, and pauses no more",
              unused -> {
                isDeclined = true;
                repl.leave();
              }));
      repl.add(
          new Repl.Command(
              "/quit",
              "Stops the run, as Ctrl-C does",
              unused -> {
                throw new Lines.Interrupted();
              }));
      introduce(repl, place, problem);
      repl.enter(run);
      repl.live().stopSaving();
      try {
        repl.loop(
            "paused> ",
            steps -> {
              repl.runner.noteInputByHand();
              repl.run(steps);
            });
      } finally {
        leave(repl, problem.isPresent());
      }
    }
  }

  private void introduce(Repl repl, String place, Optional<String> problem) {
    String step = run.redactedStepText();
    repl.say("\nPaused at " + place + ": " + step);
    if (problem.isPresent()) {
      repl.say(
          run.redact(problem.get()).indent(2)
              + "This step has not passed, whatever you do here. The up arrow brings it back to try.");
      repl.lines().remember(step);
    }
    repl.say(
        (Desktop.showsTheDevice(settings)
                ? ""
                : "The browser has no window: /shot saves a screenshot.\n")
            + "Type a step, /screen or /help. /continue goes on with the run.");
  }

  private void leave(Repl repl, boolean hadFailed) {
    boolean wasTouched = repl.runner.noteInputByHand();
    repl.live().close();
    List<String> note = new ArrayList<>();
    note.add(
        hadFailed
            ? "A person had the app at a prompt after the step had ended. That changed no outcome."
            : "A person had the app at a prompt, so the steps after this one may rest on what they did.");
    note.add(
        wasTouched
            ? "The page was used by hand, or loaded anew by itself."
            : "No input by hand was noticed.");
    note.add(repl.runner.log.isEmpty() ? "No step was typed." : "These steps were typed:");
    note.addAll(repl.runner.log);
    run.note("Paused", String.join("\n", note));
    if (!repl.runner.kept.all().isEmpty()) {
      repl.say(
          "These passed at the prompt, and are in no feature:\n"
              + String.join("\n", repl.runner.kept.written()).indent(4));
    }
  }
}
