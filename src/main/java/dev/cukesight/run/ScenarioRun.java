package dev.cukesight.run;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.agent.ResolutionStore;
import dev.cukesight.agent.Takeover;
import dev.cukesight.agent.Translator;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.ErrorPages;
import dev.cukesight.model.Model;
import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Mention;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Setup;
import dev.cukesight.phrase.Target;
import dev.cukesight.replay.Script;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Locality;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** One running scenario. It lives on one thread, and owns the devices that it opens. */
@API(status = INTERNAL)
public final class ScenarioRun implements AutoCloseable {
  private final Plan plan;
  private final Services services;
  private final Evidence evidence;
  private final Secrets secrets;
  private final Variables variables;
  private final List<Line> steps;
  private final LookAhead lookAhead;
  private final ResolutionStore store;
  private final LaterChecks laterChecks;
  private final Translations translations;
  private final Arrangements arrangements;
  private final RecordingSession recordings;
  private final Stages stages;
  private final Tracer tracer;
  private Optional<Mention> mention = Optional.empty();
  private int position = -1;
  private Optional<Line> lastActed = Optional.empty();
  private boolean hasLentADriver;

  public ScenarioRun(Plan plan, Services given, Evidence report) {
    this.plan = plan;
    this.secrets = new Secrets(given.environment());
    this.variables = new Variables(secrets);
    Optional<Model> model = given.model().map(named -> new DiscreetModel(named, secrets));
    this.services = given.withModel(model);
    this.evidence =
        exhibit ->
            report.show(
                exhibit instanceof Exhibit.Note note
                    ? new Exhibit.Note(secrets.redact(note.title()), secrets.redact(note.text()))
                    : exhibit);
    this.steps = services.teamSteps().expand(plan);
    SecretScan.of(steps, secrets);
    this.lookAhead = new LookAhead(steps, variables);
    this.store = new ResolutionStore(services.settings().cache(), evidence);
    this.laterChecks = new LaterChecks(lookAhead);
    this.translations = new Translations(steps, new Translator(model, store), evidence);
    this.arrangements = new Arrangements(variables, evidence);
    this.recordings = new RecordingSession(services.recordings(), secrets, evidence);
    services.devices().expect(lookAhead.devices());
    this.tracer = new Tracer(secrets);
    this.stages =
        new Stages(
            services,
            secrets,
            store,
            text ->
                variables.generalise(
                    text,
                    steps.stream()
                        .flatMap(Line::leaves)
                        .map(line -> line.sentence().whole())
                        .collect(joining("\n"))),
            this::locality,
            evidence,
            tracer);
  }

  /** Called before the first step, so that each scenario hides what any other has typed. */
  public void shareSecrets(KnownSecrets ofTheRun) {
    secrets.shareWith(ofTheRun);
  }

  /** Called before the first step, by a caller that will ask for {@link #showTraces}. */
  public void trace() {
    tracer.start(services.settings());
  }

  /** For a scenario that did not pass. */
  public void showTraces() {
    tracer.finish(evidence);
  }

  /** Called before each step of the plan, the user's own too. */
  public void advanceTo(int step) {
    position = step;
    tracer.nextStep(stepForReaders());
    if (!steps.get(step).isOurs()) {
      mention = Optional.empty();
      for (Stage stage : stages.all()) {
        stage.actor.requireAnswersFrom(() -> Stream.of(Instruction.Goal.UNKNOWN));
        stage.observer.beforeUserStep();
        stage.lastAction = "";
      }
    }
  }

  /** The current step's words, less what is or may be a password. */
  public String stepForReaders() {
    return redact(steps.get(position).sentence().text(), steps.get(position));
  }

  /**
   * Carries out the current step of the plan.
   *
   * @throws StepFailed when the app is wrong
   * @throws StepUndecided when we cannot tell
   */
  public void perform() {
    reporting(steps.get(position));
  }

  /**
   * The same, in the words that a canonical step gives it. A team's own step with those words comes
   * first.
   */
  public void performAs(Sentence canonical) {
    steps.get(position).reword(canonical);
    perform();
  }

  /** Carries out a sentence from a user's own step or hook, which is in no batch. */
  public void performAside(Sentence sentence) {
    lookAhead.forget();
    Line line = services.teamSteps().expand(sentence, plan.folder());
    SecretScan.of(List.of(line), secrets);
    tracer.nextStep(redact(sentence.text(), line));
    reporting(line);
  }

  /** Rules on questions about the screen as it stands, whatever becomes of each. */
  public List<Ruling> judgeTogether(List<Instruction.Question> questions) {
    Stage stage = stages.current();
    return stage.judge.ruleOnAll(questions, stage.lastAction);
  }

  /** What watches the current device, which is started if need be. */
  public Observer observer() {
    return stages.current().started().observer;
  }

  public <T> T driver(Class<T> type) {
    recordings.refuseWhileRecording("Java glue cannot drive the device itself");
    tracer.refuse("Java glue drove the browser, and may have typed a secret");
    hasLentADriver = true;
    boolean fresh = stages.currentIfOpen().isEmpty();
    Stage stage = stages.current();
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
                    "ask for Playwright's Page or BrowserContext or, on Appium, for its"
                        + " AppiumDriver."));
  }

  /**
   * For a scenario whose steps have all passed: saves its plans, and a recording that was left
   * running.
   */
  public void finish() {
    stages.all().forEach(stage -> stage.actor.requireAnswersFrom(Stream::empty));
    recordings.finish();
    laterChecks.finish();
    stages.all().stream()
        .flatMap(stage -> stage.device().web().unusedStubs().stream())
        .forEach(
            stub ->
                evidence.note(
                    "Unused stub",
                    "The app never sent a request to " + Words.quote(stub.path()) + "."));
  }

  @Override
  public void close() {
    stages.close();
  }

  private void reporting(Line line) {
    try {
      run(line);
    } catch (StepFailed failed) {
      throw new StepFailed(forReaders(failed.problem(), line));
    } catch (StepUndecided undecided) {
      throw new StepUndecided(forReaders(undecided.problem(), line));
    } catch (RuntimeException unforeseen) {
      throw RedactedError.of(unforeseen, secrets);
    }
  }

  private void run(Line line) {
    if (line.isASession()) {
      tracer.refuse("the scenario signs in with a @session step");
      recordings.refuseWhileRecording("A session cannot be taken up");
      services.sessions().enter(line, stages.current(), variables, this::runInner, evidence);
      return;
    }
    if (!line.inner().isEmpty()) {
      line.inner().forEach(this::runInner);
      return;
    }
    if (translations.translateOnce()) {
      lookAhead.readAgain();
      SecretScan.of(steps, secrets);
    }
    translations.show(line);
    refuseUnknownNames(line.sentence());
    Instruction instruction = line.read(variables, mention);
    mention = Mention.after(instruction, mention);
    // Only now do its variables have their values.
    SecretScan.passwordsIn(variables.fill(line.sentence()), instruction, true)
        .forEach(secrets::addPassword);
    beginStep(line, instruction);
    try {
      dispatch(instruction, line);
      translations.noteDecided(line);
      laterChecks.notePassed(line, instruction);
      lastActed = Optional.of(line).filter(done -> instruction instanceof Action);
    } catch (StepFailed | StepUndecided e) {
      lookAhead.forget();
      if (e instanceof StepFailed) {
        translations.noteDecided(line);
      }
      // A question brings the picture that it was judged on.
      stages
          .currentIfOpen()
          .filter(
              stage -> !(instruction instanceof Instruction.Question) && !stage.address().isEmpty())
          .ifPresent(this::showScreen);
      throw e;
    }
  }

  /** A hook that has the driver may change the page between any two steps. */
  private void beginStep(Line line, Instruction instruction) {
    boolean straightOn =
        !hasLentADriver
            && lastActed.filter(earlier -> lookAhead.isNext(earlier, line)).isPresent()
            && (instruction instanceof Action || instruction instanceof Instruction.Question);
    stages.all().forEach(stage -> stage.observer.beginStep(straightOn));
  }

  private void runInner(Line line) {
    String place = "It is the inner step: " + line.sentence().text();
    evidence.note("Inner step", line.sentence().text());
    try {
      run(line);
    } catch (StepFailed failed) {
      throw new StepFailed(failed.problem().alsoSeen(place));
    } catch (StepUndecided undecided) {
      throw new StepUndecided(undecided.problem().alsoSeen(place));
    }
  }

  private void dispatch(Instruction instruction, Line line) {
    // The steps after a sentence from Java are those after the step that it is in.
    Line place = position < 0 || steps.get(position).isOurs() ? line : steps.get(position);
    Supplier<Stream<Instruction>> coming = () -> lookAhead.after(place, mention);
    stages
        .currentIfOpen()
        .ifPresent(
            stage ->
                stage.actor.requireAnswersFrom(
                    () -> Stream.concat(Stream.of(instruction), coming.get())));
    if (instruction instanceof Instruction.Question question) {
      boolean needsAPage =
          !(question instanceof Exact.StatusIs || question instanceof Exact.ResponseHas)
              || stages.current().device().web().lastResponse().isEmpty();
      lookAhead
          .rulingOn(
              line, question, mention, needsAPage ? stages.current().started() : stages.current())
          .deliver(evidence);
      recordings.recorder().ifPresent(recorder -> recorder.asked(variables.fill(line.sentence())));
    } else if (instruction instanceof Action.OfAPhone
        && services.model().isPresent()
        && !stages.current().device().info().isAPhone()) {
      // On a desktop, "the app" or "the keyboard" is something that the page manages.
      reachGoal(line, place, coming);
    } else if (instruction instanceof Action action) {
      requireACheckAfterThen(action, line, place);
      perform(action, line, place, coming);
    } else if (instruction instanceof Instruction.ActThenCheck both) {
      recordings.refuseWhileRecording("An action and a check cannot share a step");
      perform(
          both.action(), line, place, () -> Stream.concat(Stream.of(both.check()), coming.get()));
      stages.current().judge.rule(List.of(both.check()), "").get(0).deliver(evidence);
    } else if (instruction instanceof Setup setup) {
      recordings.refuseWhileRecording("This cannot be arranged");
      arrangements.perform(setup, stages.current(), () -> ErrorPages.checksTheStatus(coming.get()));
    } else if (instruction instanceof Instruction.Goal) {
      reachGoal(line, place, coming);
    } else if (instruction instanceof Instruction.UseDevice use && namesAPage(use, line)) {
      perform(
          new Action.GoToPage(Target.of(new Label(use.name(), Label.Style.WORDS), Noun.PAGE)),
          line,
          place,
          coming);
    } else if (instruction instanceof Instruction.UseDevice use) {
      recordings.refuseWhileRecording("The device cannot change");
      stages.moveTo(use.name());
    } else if (instruction instanceof Instruction.StartRecording start) {
      recordings.start(
          start.name().isBlank() ? secrets.redact(plan.name()) : start.name(), stages.current());
    } else if (instruction instanceof Instruction.StopRecording) {
      recordings.stop();
    } else if (instruction instanceof Instruction.Replay replay) {
      replay(replay);
    } else {
      throw new StepUndecided(((Instruction.Unreadable) instruction).problem());
    }
  }

  private void perform(Action action, Line line, Line place, Supplier<Stream<Instruction>> coming) {
    // The takeover notes the page that the step starts from.
    Stage stage =
        action.parts().get(0) instanceof Action.Open
            ? stages.current()
            : stages.current().started();
    ActionRunner runner =
        new ActionRunner(stage, recordings.recorder(), plan.folder(), coming, evidence);
    runner.run(action, Optional.of(takeover(line, place, runner)));
  }

  /** After "Then", a step that only acts would be green without having looked at anything. */
  private void requireACheckAfterThen(Action action, Line line, Line place) {
    if (line.sentence().keyword() == Sentence.Keyword.THEN
        && !(action instanceof Action.Pause)
        && !lookAhead.hasACheckAfter(place)) {
      throw new StepUndecided(
          "This step stands after \"Then\", but it is an action: " + action.describe() + ".",
          "no later step checks anything",
          "say what should be seen, or add a check after it. If it only tidies up, begin it with \"When\".");
    }
  }

  private void reachGoal(Line line, Line place, Supplier<Stream<Instruction>> coming) {
    if (!lookAhead.hasACheckAfter(place)) {
      throw new StepUndecided(Takeover.uncheckedGoal(line.sentence().whole()));
    }
    ActionRunner runner =
        new ActionRunner(
            stages.current().started(), recordings.recorder(), plan.folder(), coming, evidence);
    runner.reachGoal(takeover(line, place, runner));
  }

  /**
   * "I am on the dashboard" reads as "I am on the web" does. Only the settings know the devices.
   */
  private boolean namesAPage(Instruction.UseDevice use, Line line) {
    return line.sentence().keyword() == Sentence.Keyword.GIVEN_OR_WHEN
        && Words.normalise(line.sentence().text()).endsWith("the " + use.name())
        && !services.settings().hasDevice(use.name());
  }

  private Takeover takeover(Line line, Line place, ActionRunner runner) {
    return new Takeover(
        runner.stage().actor,
        services.model(),
        store,
        new RunningStep(line, place, mention, runner, lookAhead, laterChecks, variables));
  }

  private void replay(Instruction.Replay replay) {
    recordings.stopIfRecording();
    Script script = recordings.find(replay.name());
    Stage stage = stages.moveTo(replay.device());
    recordings.replay(script, stage, services);
    stage.lastAction = "";
  }

  private void refuseUnknownNames(Sentence sentence) {
    variables
        .refusalOf(sentence)
        .ifPresent(
            refusal -> {
              throw new StepUndecided(refusal);
            });
  }

  /** A browser takes these only as it starts. */
  private Locality locality() {
    Locality usual = services.settings().locality();
    return new Locality(
        lookAhead.first(Setup.Language.class).map(Setup.Language::tag).orElse(usual.languageTag()),
        lookAhead.first(Setup.Zone.class).map(Setup.Zone::id).orElse(usual.zoneId()));
  }

  private void showScreen(Stage stage) {
    try {
      evidence.show(new Exhibit.Shot("Screenshot", stage.observer.frame().picture(), List.of()));
    } catch (StepFailed | StepUndecided noScreen) {
      // The step's own message is the one to report.
    }
  }

  /** Adds what happened beside the screen, which often explains a failure, and hides secrets. */
  private Problem forReaders(Problem problem, Line line) {
    Problem whole =
        problem.alsoSeen(
            stages.currentIfOpen().stream()
                .flatMap(stage -> stage.device().notices().stream())
                .map(Notice::describe)
                .collect(joining("\n")));
    return new Problem(
        redact(whole.wanted(), line), redact(whole.seen(), line), redact(whole.advice(), line));
  }

  private String redact(String text, Line line) {
    return Suspects.redact(secrets.redact(text), line, variables, secrets.plainFields());
  }
}
