package dev.cukesight.repl;

import static dev.cukesight.replay.format.TextLists.concat;
import static java.util.Objects.requireNonNull;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.ShutdownHook;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.gherkin.TypedStep;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.run.InteractiveSteps;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.settings.Settings;
import dev.cukesight.store.AtomicFile;
import dev.cukesight.store.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The prompt: reads steps and commands, until a command or the end of the input leaves it. */
final class Repl implements AutoCloseable {
  /**
   * A command.
   *
   * @param usage its name after a slash, and any arguments
   * @param action is given what was typed after the name
   */
  record Command(String usage, String help, IOConsumer<String> action) {
    String name() {
      return StringUtils.substringBefore(usage, " ");
    }
  }

  private static final String ABOUT_STEPS =
      """
      Type a step, with or without Given, When or Then. Tab completes a wording, or a label after a quote.
      End a line with \\ to run it together with the next, or with : to add a table or a doc string.""";

  final TypedStepRunner runner;

  private final Settings settings;
  private final GlueSteps glue;
  private final Lines lines;
  private final EntryReader entries;
  private final List<Command> commands = new ArrayList<>();
  private final PromptHistory history = new PromptHistory();
  private final ShutdownHook atShutdown = new ShutdownHook(history::write);
  private final IdleDevices idle;

  /** A goal, and any actions after it, until a check is typed that can show them done. */
  private final List<DraftStep> held = new ArrayList<>();

  private @Nullable InteractiveSteps live;
  private boolean isLeft;
  private boolean allPassed = true;

  /**
   * @param lines is given what completes a line
   */
  Repl(
      Function<Function<String, Completion>, Lines> lines,
      Settings settings,
      GlueSteps glue,
      PasswordVariables passwords) {
    this.settings = settings;
    this.glue = glue;
    this.lines = lines.apply(this::complete);
    idle = new IdleDevices(this::live, IdleDevices.BETWEEN_SIGNS_OF_LIFE);
    runner = new TypedStepRunner(this::live, passwords, this.lines);
    entries =
        new EntryReader(prompt -> idle.during(() -> this.lines.read(prompt)), this.lines::isReady);
    add(
        new Command(
            "/screen [WORDS]",
            "What can be said about the screen, or about the things with those words",
            this::listSentences));
    add(new Command("/shot [FILE]", "Saves a screenshot", this::saveScreenshot));
    add(new Command("/list", "The steps that have passed", unused -> listSteps()));
  }

  void add(Command command) {
    commands.add(command);
  }

  /** The typed steps run in this scenario from now on. */
  void enter(ScenarioRun run) {
    live = run.interact(runner::attach);
  }

  InteractiveSteps live() {
    return requireNonNull(live);
  }

  Lines lines() {
    return lines;
  }

  StepFilter filter() {
    return new StepFilter(glue, settings.strictSteps(), live());
  }

  /** Whether every step and command so far has worked. */
  boolean allPassed() {
    return allPassed;
  }

  /**
   * Returns when the input ends, or a command calls {@link #leave}.
   *
   * @param perform is given the steps of each entry, and usually calls {@link #run}
   * @throws Lines.Interrupted on Ctrl-C
   */
  void loop(String prompt, Consumer<List<DraftStep>> perform) {
    while (!isLeft) {
      runner.expectInputByHand();
      try {
        handle(entries.read(held.isEmpty() ? prompt : "check> "), perform);
      } catch (StepFailed failed) {
        refuse(failed.problem().toString());
      } catch (StepUndecided undecided) {
        refuse(undecided.problem().toString());
      }
    }
  }

  private void handle(Entry entry, Consumer<List<DraftStep>> perform) {
    try {
      if (entry instanceof Entry.Steps steps) {
        take(steps.steps(), perform);
      } else if (entry instanceof Entry.Command command) {
        carryOut(command);
      } else if (lines.isTyped() || entry instanceof Entry.End) {
        dropWhatIsHeld();
        isLeft = entry instanceof Entry.End;
      }
    } catch (IOException e) {
      refuse("Could not write the file: " + e);
    } catch (StepUndecided | Lines.Interrupted forTheCaller) {
      throw forTheCaller;
    } catch (RuntimeException e) {
      // No slip at the prompt may end the session, or fail a paused scenario.
      refuse(Objects.toString(e.getMessage(), e.toString()));
    }
  }

  void leave() {
    isLeft = true;
  }

  private void take(List<TypedStep> typed, Consumer<List<DraftStep>> perform) {
    List<DraftStep> steps = new ArrayList<>(held);
    for (TypedStep each : typed) {
      List<DraftStep> before = concat(runner.kept.passed(), steps);
      DraftStep step =
          DraftStep.typed(each, before.isEmpty() || before.get(before.size() - 1).isCheck());
      steps.add(runner.withVariables(step));
      lines.remember(PromptHistory.lineOf(steps.get(steps.size() - 1)));
    }
    steps.forEach(filter()::require);
    held.clear();
    if (live().hasAModel() && endsWithAnUncheckedGoal(steps)) {
      held.addAll(steps);
      say(
          "  A model works out a goal, and a check must show that it was reached. Type that check, or an empty line to drop the goal.");
    } else {
      perform.accept(steps);
    }
  }

  private boolean endsWithAnUncheckedGoal(List<DraftStep> steps) {
    return steps.stream()
        .flatMap(step -> live().instructionsOf(step.sentence()).stream())
        .filter(step -> step instanceof Instruction.Goal || step.checksSomething())
        .reduce((earlier, later) -> later)
        .filter(Instruction.Goal.class::isInstance)
        .isPresent();
  }

  private void dropWhatIsHeld() {
    if (!held.isEmpty()) {
      held.clear();
      refuse("The goal was not run, as no check followed it.");
    }
  }

  /** Runs typed steps, after those that must be repeated for them. */
  void run(List<DraftStep> typed) {
    List<DraftStep> steps = concat(stepsToRepeatBefore(typed.get(0)), typed);
    run(steps, true, steps.size() > 1 || !lines.isTyped());
  }

  /** Returns whether all passed. */
  boolean run(List<DraftStep> steps, boolean openEnded, boolean echo) {
    int passed = runner.run(steps, filter(), openEnded, echo);
    if (lines.isTyped() && openEnded) {
      steps.subList(0, passed).forEach(history::add);
    }
    history.rewrite(runner::withoutSecrets);
    allPassed &= passed == steps.size();
    return passed == steps.size();
  }

  /**
   * A browser's question blocks the page, so only an action that knows the next step can say yes.
   */
  private List<DraftStep> stepsToRepeatBefore(DraftStep step) {
    List<DraftStep> passed = runner.kept.passed();
    int action = passed.size() - 1;
    while (action >= 0 && passed.get(action).isCheck()) {
      action--;
    }
    boolean saidNo =
        live().observer().stream()
            .filter(observer -> observer.unansweredAlert().isPresent())
            .flatMap(observer -> observer.device().events().stream())
            .anyMatch(event -> event instanceof DeviceEvent.Alert alert && alert.asks());
    if (!(step.parse() instanceof Action.Accept) || !saidNo || action < 0 || !runner.lastPassed()) {
      return List.of();
    }
    say(
        "  The browser's question had been answered with no, so the step that raised it runs again.");
    for (int number = passed.size(); number > action; number--) {
      runner.kept.drop(number);
    }
    return passed.subList(action, passed.size());
  }

  private void carryOut(Entry.Command typed) throws IOException {
    String name = "/" + typed.name();
    lines.remember((name + " " + typed.argument()).strip());
    Optional<Command> command =
        commands.stream().filter(each -> each.name().equals(name)).findFirst();
    if (command.isPresent()) {
      command.get().action().accept(typed.argument());
    } else if (name.equals("/help")) {
      say(ABOUT_STEPS);
      commands.forEach(each -> say("  %-20s %s".formatted(each.usage(), each.help())));
    } else {
      refuse("There is no such command. These are: " + String.join(" ", commandNames()));
    }
  }

  private List<String> commandNames() {
    return concat(commands.stream().map(Command::name).toList(), List.of("/help"));
  }

  private Completion complete(String line) {
    return idle.using(
        () -> {
          try {
            return new StepCompleter(commandNames(), filter()::wordings, () -> screen().labels())
                .complete(line);
          } catch (StepFailed | StepUndecided reportedByTheNextStep) {
            return new Completion(line.length(), List.of());
          }
        });
  }

  private void listSentences(String words) {
    say(screen().list(StringUtils.strip(words, "\"“”'"), filter()::fitted));
  }

  private ScreenSentences screen() {
    return new ScreenSentences(observer(), settings.strictSteps());
  }

  private ScreenObserver observer() {
    return live()
        .observer()
        .orElseThrow(() -> new StepUndecided("Nothing is open yet.", "", "type: I open the app"));
  }

  private void saveScreenshot(String name) throws IOException {
    Path file =
        name.isEmpty()
            ? FileNames.firstFree(Path.of(""), "screenshot", ".png")
            : Path.of(name.toLowerCase(Locale.ROOT).endsWith(".png") ? name : name + ".png");
    AtomicFile.write(
        file, runner.numberedScreenshot().orElseGet(() -> observer().frame().screenshot()).png());
    say("Saved " + file.toAbsolutePath());
  }

  private void listSteps() {
    List<String> steps = runner.kept.written();
    for (int at = 0; at < steps.size(); at++) {
      if (at == runner.kept.passed().size()) {
        say("Yet to pass:");
      }
      say("%3d  %s".formatted(at + 1, steps.get(at).replace("\n", "\n     ")));
    }
    if (steps.isEmpty()) {
      say("No step has passed yet.");
    }
  }

  void say(String text) {
    lines.write(ConsoleSummary.printable(text));
  }

  private void refuse(String why) {
    allPassed = false;
    say(new ScreenTextQuoter(live().secrets()).redacted(why).indent(2).stripTrailing());
  }

  @Override
  public void close() {
    idle.close();
    history.write();
    atShutdown.close();
  }
}
