package dev.cukesight.repl;

import static dev.cukesight.replay.format.TextLists.concat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.Engine;
import dev.cukesight.device.ShutdownHook;
import dev.cukesight.draft.DraftScenario;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.FeatureFileDraft;
import dev.cukesight.draft.OpeningSteps;
import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.draft.ScenarioAppender;
import dev.cukesight.draft.StepList;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.settings.Settings;
import dev.cukesight.store.FileNames;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** {@code cukesight try}: a scenario that is written step by step on the live app. */
@API(status = INTERNAL)
public final class TrySession {
  private static final String UNNAMED = "Unsaved steps";

  private final TryOptions options;
  private final Settings settings;
  private final Engine engine;
  private final Repl repl;
  private final StepList steps;
  private final List<DraftStep> opening;
  private final boolean mobile;
  private final ScenarioAppender appender = new ScenarioAppender();
  private @Nullable ScenarioRun run;
  private volatile @Nullable FeatureFileDraft draft;
  private List<DraftStep> saved;
  private String name = "";
  private Optional<Path> file;

  /** Reads from the terminal if there is one, and otherwise from the standard input. */
  public TrySession(TryOptions options, Settings settings, GlueSteps glue) {
    this(
        options,
        settings,
        glue,
        System.getenv(),
        completer ->
            Desktop.hasATerminal()
                ? TerminalLines.open(completer)
                : new PipedLines(
                    new BufferedReader(new InputStreamReader(System.in, UTF_8)), System.out));
  }

  TrySession(
      TryOptions options,
      Settings settings,
      GlueSteps glue,
      Map<String, String> environment,
      Function<Function<String, Completion>, Lines> lines) {
    this.options = options;
    this.settings = settings;
    Optional<ScenarioSpec> from = options.from().map(TryOptions.Source::scenario);
    mobile = options.mobile() || from.filter(spec -> spec.isTagged("@mobile")).isPresent();
    List<DraftStep> usual =
        OpeningSteps.of(
            options.start().isEmpty() && settings.strictSteps() ? "/" : options.start(), settings);
    opening = from.map(DraftStep::allOf).orElse(usual);
    saved = opening;
    file = options.output();
    if (options.from().filter(TryOptions.Source::isADraft).isPresent()) {
      String path = options.from().get().file().toString();
      draft = new FeatureFileDraft(Path.of(FilenameUtils.removeExtension(path)));
      saved = List.of();
    }
    PasswordVariables passwords = new PasswordVariables(environment);
    engine = new Engine(settings, passwords.environment());
    repl = new Repl(lines, settings, glue, passwords);
    steps = repl.runner.kept;
    repl.runner.afterEachStep = this::keepTheDraft;
    repl.add(
        new Repl.Command(
            "/undo [NUMBER]",
            "Drops the last step, or that one. The page stays as it is",
            this::undo));
    repl.add(
        new Repl.Command(
            "/rerun",
            "Runs all the steps from the start, as their feature will",
            unused -> rerun()));
    repl.add(
        new Repl.Command(
            "/resume", "Runs the steps that a rerun did not get through", unused -> resume()));
    repl.add(
        new Repl.Command(
            "/save NAME [FILE]",
            "Adds the steps to a .feature file, as a scenario of that name",
            this::save));
    repl.add(
        new Repl.Command(
            "/quit",
            "Leaves, as Ctrl-D does. Unsaved steps are kept in a draft",
            unused -> repl.leave()));
    repl.add(new Repl.Command("/discard", "Leaves, and keeps no draft", unused -> discard()));
  }

  /**
   * Returns when the person leaves.
   *
   * @return false if the input was piped, and a step or a command of it did not work
   * @throws StepUndecided when the app cannot be opened
   */
  public boolean run() {
    ShutdownHook atShutdown = new ShutdownHook(this::sayWhereTheDraftIs);
    try (atShutdown;
        engine;
        repl) {
      try {
        open();
        repl.loop("try> ", this::perform);
      } catch (Lines.Interrupted left) {
        // The draft is up to date after each step.
      } finally {
        end();
      }
    }
    sayWhereTheDraftIs();
    return repl.lines().isTyped() || repl.allPassed();
  }

  private void open() {
    begin();
    steps.addRemaining(opening.stream().map(repl.runner::withVariables).toList());
    saved = saved.isEmpty() ? saved : steps.all();
    if (options.from().isPresent()) {
      resume();
    } else if (!repl.run(steps.remaining(), false, true)) {
      throw new StepUndecided(
          "The app could not be opened, so there is nothing to try steps on.", "", "");
    }
    if (repl.lines().isTyped()) {
      repl.say(
          (hasAWindow() ? "" : "The browser has no window: /shot saves a screenshot.\n")
              + "Type a step. /screen lists what can be said here, Tab completes, and /help has the rest.");
    }
  }

  private boolean hasAWindow() {
    return Desktop.showsTheDevice(settings);
  }

  private void begin() {
    end();
    ScenarioSpec empty =
        new ScenarioSpec(
            "try",
            mobile ? Set.of("@mobile") : Set.of(),
            List.of(),
            options.folder().toAbsolutePath());
    run = engine.beginTrial(empty, repl.runner::attach);
    repl.enter(run);
    repl.runner.reset();
  }

  private void end() {
    ScenarioRun last = run;
    run = null;
    try {
      if (last != null) {
        engine.end(last);
      }
    } catch (StepUndecided closedByHand) {
      // A device that has gone must not stop the next from opening.
    }
  }

  private void perform(List<DraftStep> typed) {
    boolean isAtTheStart = steps.all().equals(opening) && options.from().isEmpty();
    Instruction first = typed.get(0).parse();
    if (isAtTheStart
        && (first instanceof SetupStep.UseLocale || first instanceof SetupStep.UseTimeZone)) {
      repl.say("  A browser takes this only as it starts, so it starts afresh.");
      begin();
      repl.run(concat(typed, opening), false, true);
      return;
    }
    // A scenario that is pasted or piped in begins as ours does.
    List<DraftStep> rest =
        isAtTheStart ? typed.stream().dropWhile(opening::contains).toList() : typed;
    if (rest.isEmpty()) {
      repl.say("  That has been done already.");
      return;
    }
    if (hasAWindow()) {
      repl.runner.noteInputByHand();
    }
    boolean wasInDoubt = steps.doubt().isPresent();
    repl.run(rest);
    if (!wasInDoubt) {
      sayDoubt();
    }
  }

  private void sayDoubt() {
    steps
        .doubt()
        .ifPresent(
            why ->
                repl.say("The scenario is in doubt: " + why + ". /rerun tries it from the start."));
  }

  private void undo(String argument) {
    int number = argument.isEmpty() ? steps.passed().size() : NumberUtils.toInt(argument);
    if (number < 1 || number > steps.all().size()) {
      throw new StepUndecided("There is no such step.", "", "see the numbers with /list.");
    }
    repl.say("Dropped: " + steps.all().get(number - 1).text());
    steps.drop(number);
    keepTheDraft();
    if (steps.isOffCourse()) {
      repl.live().stopSaving();
      repl.say("The page is not as the other steps would leave it. /rerun starts afresh.");
    }
  }

  private void rerun() {
    begin();
    resume();
  }

  private void resume() {
    if (steps.remaining().isEmpty()) {
      repl.say("There is no step left to run.");
    } else if (repl.run(steps.remaining(), false, true)) {
      repl.say("Every step has passed.");
      sayDoubt();
    } else {
      repl.say(
          "Stopped at step %1$d. What you type goes before it. /undo %1$d drops it, and /resume goes on."
              .formatted(steps.passed().size() + 1));
    }
  }

  private void save(String argument) throws IOException {
    SaveRequest request = SaveRequest.read(argument);
    String title = request.name().isEmpty() ? name : request.name();
    requireFitToSave(title);
    Path usual = options.folder().resolve(FeatureFileDraft.usualFileFor(title).getFileName());
    Path target =
        request.file().or(() -> title.equals(name) ? file : options.output()).orElse(usual);
    DraftScenario scenario = steps.asAScenario(title, mobile);
    appender.append(scenario, target);
    name = title;
    file = Optional.of(target);
    saved = steps.all();
    keepTheDraft();
    repl.say("Saved %s in %s.".formatted(Words.quote(title), target));
    scenario.notesOnSaving(steps.checkSomething(repl.live())).forEach(repl::say);
    steps
        .doubt()
        .ifPresent(
            why ->
                repl.say(
                    "It is in doubt, and a comment in the file says so: "
                        + why
                        + ". Type /rerun, and then /save."));
  }

  private void requireFitToSave(String title) {
    if (title.isEmpty() || repl.live().secrets().areIn(title)) {
      throw new StepUndecided(
          "The scenario needs a name, with no password in it.",
          "",
          "type, for example: /save Buying a fern");
    } else if (steps.all().isEmpty()) {
      throw new StepUndecided("There is no step to save.", "", "");
    }
    List<DraftStep> all = steps.all();
    for (int at = 0; at < all.size(); at++) {
      if (all.get(at).written().contains(KnownSecrets.MASK)) {
        throw new StepUndecided(
            "Step %d holds a masked text or a form of a password, which cannot be saved."
                .formatted(at + 1),
            "",
            "drop it with /undo %d, and write ${secret:NAME} for that text.".formatted(at + 1));
      }
    }
  }

  private void discard() {
    saved = steps.all();
    keepTheDraft();
    repl.leave();
  }

  private void keepTheDraft() {
    FeatureFileDraft kept = draft;
    try {
      if (!steps.all().equals(saved) && !steps.all().isEmpty()) {
        if (kept == null) {
          String free =
              FileNames.firstFree(options.folder(), "try", ".feature" + FeatureFileDraft.EXTENSION)
                  .toString();
          kept = new FeatureFileDraft(Path.of(FilenameUtils.removeExtension(free)));
        }
        kept.keep(steps.asAScenario(UNNAMED, mobile));
        draft = kept;
      } else if (kept != null) {
        kept.delete();
        draft = null;
      }
    } catch (IOException e) {
      repl.say("No draft could be kept, so /save or /list the steps before you leave: " + e);
    }
  }

  private void sayWhereTheDraftIs() {
    FeatureFileDraft kept = draft;
    if (kept != null) {
      repl.say(
          "The unsaved steps are kept. To go on from them: cukesight try --from " + kept.path());
    }
  }

  /** What follows /save: a name, which may be in quotes, and perhaps a file. */
  private record SaveRequest(String name, Optional<Path> file) {
    private static final Pattern FILE =
        Pattern.compile("(?:^|\\s)(?:\"([^\"]+\\.feature)\"|(\\S+\\.feature))$");

    static SaveRequest read(String argument) {
      Matcher found = FILE.matcher(argument);
      Optional<Path> file =
          found.find()
              ? Optional.of(Path.of(Objects.requireNonNullElse(found.group(1), found.group(2))))
              : Optional.empty();
      String name = ScreenTextQuoter.plain(found.replaceFirst(""));
      QuotedParts quotes = QuotedParts.in(name);
      return new SaveRequest(
          quotes.skeleton().strip().equals("\"0\"") ? quotes.literals().get(0).strip() : name,
          file);
    }
  }
}
