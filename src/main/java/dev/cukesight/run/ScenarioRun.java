package dev.cukesight.run;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.NextSteps;
import dev.cukesight.agent.ModelTakeover;
import dev.cukesight.agent.ResolutionStore;
import dev.cukesight.agent.StepTranslator;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.HttpErrorGuard;
import dev.cukesight.model.Model;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.phrase.Target;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.RedactedException;
import dev.cukesight.secrets.RedactingModel;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.settings.LocaleSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** One running scenario. It lives on one thread, and owns the devices that it opens. */
@API(status = INTERNAL)
public final class ScenarioRun implements AutoCloseable {
  private final ScenarioSpec spec;
  private final ScenarioServices services;
  private final AttachmentSink evidence;
  private final ScenarioSecrets secrets;
  private final ScenarioVariables variables;
  private final List<ExpandedStep> steps;
  private final LookAhead lookAhead;
  private final ResolutionStore store;
  private final LaterCheckTracker laterChecks;
  private final StepTranslations translations;
  private final SetupRunner setupRunner;
  private final ScenarioRecordings recordings;
  private final DeviceSessions deviceSessions;
  private final BrowserTracer tracer;
  private Optional<PreviousTarget> mention = Optional.empty();
  private int position = -1;
  private Optional<ExpandedStep> lastActed = Optional.empty();
  private boolean hasLentADriver;

  public ScenarioRun(ScenarioSpec spec, ScenarioServices given, AttachmentSink report) {
    this.spec = spec;
    this.secrets = new ScenarioSecrets(given.environment());
    this.variables = new ScenarioVariables(secrets);
    Optional<Model> model = given.model().map(named -> new RedactingModel(named, secrets));
    this.services = given.withModel(model);
    this.evidence =
        attachment ->
            report.attach(
                attachment instanceof Attachment.Note note
                    ? new Attachment.Note(secrets.redact(note.title()), secrets.redact(note.text()))
                    : attachment);
    this.steps = services.teamSteps().expand(spec);
    StepSecretScanner.of(steps, secrets);
    this.lookAhead = new LookAhead(steps, variables);
    this.store = new ResolutionStore(services.settings().cache(), evidence);
    this.laterChecks = new LaterCheckTracker(lookAhead);
    this.translations = new StepTranslations(steps, new StepTranslator(model, store), evidence);
    this.setupRunner = new SetupRunner(variables, evidence);
    this.recordings = new ScenarioRecordings(services.recordings(), secrets, evidence);
    services.devices().expect(lookAhead.devices());
    this.tracer = new BrowserTracer(secrets);
    this.deviceSessions =
        new DeviceSessions(
            services,
            secrets,
            store,
            text ->
                variables.generalise(
                    text,
                    steps.stream()
                        .flatMap(ExpandedStep::leaves)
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
    tracer.nextStep(redactedStepText());
    if (!steps.get(step).isOurs()) {
      mention = Optional.empty();
      for (DeviceSession session : deviceSessions.all()) {
        session.actor.selections().requireAnAnswerFrom(NextSteps.UNKNOWN);
        session.observer.beforeUserStep();
        session.lastAction = "";
      }
    }
  }

  /** The current step's words, less what is or may be a password. */
  public String redactedStepText() {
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
  public void performFromJava(Sentence sentence) {
    lookAhead.forget();
    ExpandedStep line = services.teamSteps().expand(sentence, spec.folder());
    StepSecretScanner.of(List.of(line), secrets);
    tracer.nextStep(redact(sentence.text(), line));
    reporting(line);
  }

  /** Rules on questions about the screen as it stands, whatever becomes of each. */
  public List<StepResult> judgeTogether(List<Instruction.Assertion> questions) {
    DeviceSession session = deviceSessions.current();
    return session.judge.decideAll(questions, session.lastAction);
  }

  /** What watches the current device, which is started if need be. */
  public ScreenObserver observer() {
    return deviceSessions.current().started().observer;
  }

  public <T> T driver(Class<T> type) {
    recordings.refuseWhileRecording("Java glue cannot drive the device itself");
    tracer.refuse("Java glue drove the browser, and may have typed a secret");
    hasLentADriver = true;
    boolean fresh = deviceSessions.currentIfOpen().isEmpty();
    DeviceSession session = deviceSessions.current();
    if (fresh) {
      session.observer.beforeUserStep();
    }
    return session
        .device()
        .driver(type)
        .orElseThrow(
            () ->
                new StepUndecided(
                    "The device %s has no %s."
                        .formatted(session.device().info().title(), type.getName()),
                    "",
                    "ask for Playwright's Page or BrowserContext or, on Appium, for its"
                        + " AppiumDriver."));
  }

  /**
   * For a scenario whose steps have all passed: saves its plans, and a recording that was left
   * running.
   */
  public void finish() {
    deviceSessions
        .all()
        .forEach(
            session ->
                session.actor.selections().requireAnAnswerFrom(new ComingSteps(Stream::empty)));
    recordings.finish();
    laterChecks.finish();
    deviceSessions.all().stream()
        .flatMap(session -> session.device().web().unusedStubs().stream())
        .forEach(
            stub ->
                evidence.note(
                    "Unused stub",
                    "The app never sent a request to " + Words.quote(stub.path()) + "."));
  }

  @Override
  public void close() {
    deviceSessions.close();
  }

  private void reporting(ExpandedStep line) {
    try {
      run(line);
    } catch (StepFailed failed) {
      throw new StepFailed(forReaders(failed.problem(), line));
    } catch (StepUndecided undecided) {
      throw new StepUndecided(forReaders(undecided.problem(), line));
    } catch (RuntimeException unforeseen) {
      throw RedactedException.of(unforeseen, secrets);
    }
  }

  private void run(ExpandedStep line) {
    if (line.isASession()) {
      tracer.refuse("the scenario signs in with a @session step");
      recordings.refuseWhileRecording("A session cannot be taken up");
      services
          .sessions()
          .enter(line, deviceSessions.current(), variables, this::runInner, evidence);
      return;
    }
    if (!line.inner().isEmpty()) {
      line.inner().forEach(this::runInner);
      return;
    }
    if (translations.translateOnce()) {
      lookAhead.readAgain();
      StepSecretScanner.of(steps, secrets);
    }
    translations.show(line);
    refuseUnknownNames(line.sentence());
    Instruction instruction = line.read(variables, mention);
    mention = PreviousTarget.after(instruction, mention);
    // Only now do its variables have their values.
    StepSecretScanner.passwordsIn(variables.fill(line.sentence()), instruction, true)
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
      deviceSessions
          .currentIfOpen()
          .filter(
              session ->
                  !(instruction instanceof Instruction.Assertion) && !session.address().isEmpty())
          .ifPresent(this::showScreen);
      throw e;
    }
  }

  /** A hook that has the driver may change the page between any two steps. */
  private void beginStep(ExpandedStep line, Instruction instruction) {
    boolean straightOn =
        !hasLentADriver
            && lastActed.filter(earlier -> lookAhead.isNext(earlier, line)).isPresent()
            && (instruction instanceof Action || instruction instanceof Instruction.Assertion);
    deviceSessions.all().forEach(session -> session.observer.beginStep(straightOn));
  }

  private void runInner(ExpandedStep line) {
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

  private void dispatch(Instruction instruction, ExpandedStep line) {
    // The steps after a sentence from Java are those after the step that it is in.
    ExpandedStep place = position < 0 || steps.get(position).isOurs() ? line : steps.get(position);
    Supplier<Stream<Instruction>> coming = () -> lookAhead.after(place, mention);
    deviceSessions
        .currentIfOpen()
        .ifPresent(
            session ->
                session
                    .actor
                    .selections()
                    .requireAnAnswerFrom(new ComingSteps(coming).after(List.of(instruction))));
    if (instruction instanceof Instruction.Assertion assertion) {
      boolean needsAPage =
          !(assertion instanceof Check.StatusIs || assertion instanceof Check.ResponseHas)
              || deviceSessions.current().device().web().lastResponse().isEmpty();
      lookAhead
          .rulingOn(
              line,
              assertion,
              mention,
              needsAPage ? deviceSessions.current().started() : deviceSessions.current())
          .deliver(evidence);
      recordings
          .recorder()
          .ifPresent(recorder -> recorder.checked(variables.fill(line.sentence())));
    } else if (instruction instanceof Action.PhoneAction
        && services.model().isPresent()
        && !deviceSessions.current().device().info().isAPhone()) {
      // On a desktop, "the app" or "the keyboard" is something that the page manages.
      reachGoal(line, place, coming);
    } else if (instruction instanceof Action action) {
      requireACheckAfterThen(action, line, place);
      perform(action, line, place, coming);
    } else if (instruction instanceof Instruction.ActThenCheck both) {
      recordings.refuseWhileRecording("An action and a check cannot share a step");
      perform(
          both.action(), line, place, () -> Stream.concat(Stream.of(both.check()), coming.get()));
      deviceSessions.current().judge.decide(List.of(both.check()), "").get(0).deliver(evidence);
    } else if (instruction instanceof SetupStep setup) {
      recordings.refuseWhileRecording("This cannot be arranged");
      setupRunner.perform(
          setup, deviceSessions.current(), () -> HttpErrorGuard.checksTheStatus(coming.get()));
    } else if (instruction instanceof Instruction.Goal) {
      reachGoal(line, place, coming);
    } else if (instruction instanceof Instruction.UseDevice use && namesAPage(use, line)) {
      perform(
          new Action.GoToPage(
              Target.of(new Label(use.name(), Label.Style.WORDS), ElementKind.PAGE)),
          line,
          place,
          coming);
    } else if (instruction instanceof Instruction.UseDevice use) {
      recordings.refuseWhileRecording("The device cannot change");
      deviceSessions.moveTo(use.name());
    } else if (instruction instanceof Instruction.StartRecording start) {
      recordings.start(
          start.name().isBlank() ? secrets.redact(spec.name()) : start.name(),
          deviceSessions.current());
    } else if (instruction instanceof Instruction.StopRecording) {
      recordings.stop();
    } else if (instruction instanceof Instruction.Replay replay) {
      replay(replay);
    } else {
      throw new StepUndecided(((Instruction.Unreadable) instruction).problem());
    }
  }

  private void perform(
      Action action, ExpandedStep line, ExpandedStep place, Supplier<Stream<Instruction>> coming) {
    // The takeover notes the page that the step starts from.
    DeviceSession session =
        action.parts().get(0) instanceof Action.Open
            ? deviceSessions.current()
            : deviceSessions.current().started();
    ActionRunner runner =
        new ActionRunner(session, recordings.recorder(), spec.folder(), coming, evidence);
    runner.run(action, Optional.of(takeover(line, place, runner)));
  }

  /** After "Then", a step that only acts would be green without having looked at anything. */
  private void requireACheckAfterThen(Action action, ExpandedStep line, ExpandedStep place) {
    if (line.sentence().keyword() == Sentence.Keyword.THEN
        && !(action instanceof Action.Pause)
        && !lookAhead.hasACheckAfter(place)) {
      throw new StepUndecided(
          "This step stands after \"Then\", but it is an action: " + action.describe() + ".",
          "no later step checks anything",
          "say what should be seen, or add a check after it. If it only tidies up, begin it with \"When\".");
    }
  }

  private void reachGoal(
      ExpandedStep line, ExpandedStep place, Supplier<Stream<Instruction>> coming) {
    if (!lookAhead.hasACheckAfter(place)) {
      throw new StepUndecided(ModelTakeover.uncheckedGoal(line.sentence().whole()));
    }
    ActionRunner runner =
        new ActionRunner(
            deviceSessions.current().started(),
            recordings.recorder(),
            spec.folder(),
            coming,
            evidence);
    runner.reachGoal(takeover(line, place, runner));
  }

  /**
   * "I am on the dashboard" reads as "I am on the web" does. Only the settings know the devices.
   */
  private boolean namesAPage(Instruction.UseDevice use, ExpandedStep line) {
    return line.sentence().keyword() == Sentence.Keyword.GIVEN_OR_WHEN
        && Words.normalise(line.sentence().text()).endsWith("the " + use.name())
        && !services.settings().hasDevice(use.name());
  }

  private ModelTakeover takeover(ExpandedStep line, ExpandedStep place, ActionRunner runner) {
    return new ModelTakeover(
        runner.stage().actor,
        services.model(),
        store,
        new RunningStepContext(line, place, mention, runner, lookAhead, laterChecks, variables));
  }

  private void replay(Instruction.Replay replay) {
    recordings.stopIfRecording();
    RecordingBundle bundle = recordings.find(replay.name());
    DeviceSession session = deviceSessions.moveTo(replay.device());
    recordings.replay(bundle, session, services);
    session.lastAction = "";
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
  private LocaleSettings locality() {
    LocaleSettings usual = services.settings().locality();
    return new LocaleSettings(
        lookAhead
            .first(SetupStep.UseLocale.class)
            .map(SetupStep.UseLocale::tag)
            .orElse(usual.languageTag()),
        lookAhead
            .first(SetupStep.UseTimeZone.class)
            .map(SetupStep.UseTimeZone::id)
            .orElse(usual.zoneId()));
  }

  private void showScreen(DeviceSession session) {
    try {
      evidence.attach(
          new Attachment.Image("Screenshot", session.observer.frame().screenshot(), List.of()));
    } catch (StepFailed | StepUndecided noScreen) {
      // The step's own message is the one to report.
    }
  }

  /** Adds what happened beside the screen, which often explains a failure, and hides secrets. */
  private Problem forReaders(Problem problem, ExpandedStep line) {
    Problem whole =
        problem.alsoSeen(
            deviceSessions.currentIfOpen().stream()
                .flatMap(session -> session.device().events().stream())
                .map(DeviceEvent::describe)
                .collect(joining("\n")));
    return new Problem(
        redact(whole.wanted(), line), redact(whole.seen(), line), redact(whole.advice(), line));
  }

  private String redact(String text, ExpandedStep line) {
    return SuspectedPasswords.redact(secrets.redact(text), line, variables, secrets.plainFields());
  }
}
