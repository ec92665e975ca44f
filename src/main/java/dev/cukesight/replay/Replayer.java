package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.AssertionJudge;
import dev.cukesight.judge.HttpErrorGuard;
import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.model.Model;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.replay.adapt.MismatchResolver;
import dev.cukesight.replay.adapt.SavedRouteTracker;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.ReplayRoute;
import dev.cukesight.replay.format.RouteStore;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.verify.DrawnCheckJudge;
import dev.cukesight.replay.verify.EffectVerifier;
import dev.cukesight.replay.verify.OutcomeEquivalence;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.SecretAwareParser;
import dev.cukesight.settings.LocaleSettings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Replays a recording on a device, and confirms each action's effect and each check. */
@API(status = INTERNAL)
public final class Replayer {
  private final RecordingBundle bundle;
  private final Recording recording;
  private final RouteStore routes;
  private final ReplayRoute savedRoute;
  private final ScreenObserver observer;

  private final AssertionJudge judge;
  private final AttachmentSink evidence;
  private final SavedRouteTracker tracker;
  private final OutcomeEquivalence equivalence;
  private final ReplayReporter reporter;
  private final EffectVerifier effects;
  private final ActionPerformer performer;
  private final ActionStepReplayer actions;

  public Replayer(
      RecordingBundle stored,
      RouteStore routes,
      ScreenObserver observer,
      LocaleSettings locality,
      AssertionJudge judge,
      Optional<Model> model,
      LabelSimilarity similarity,
      AttachmentSink evidence) {
    this.routes = routes;
    this.observer = observer;

    this.judge = judge;
    this.evidence = evidence;
    bundle = stored.forReplay(observer.secrets());
    recording = bundle.recording();
    savedRoute =
        routes
            .load(stored, observer.device().info().name(), evidence)
            .reworded(observer.secrets()::resolvePlainValues);
    tracker = new SavedRouteTracker(savedRoute.turns());
    equivalence =
        new OutcomeEquivalence(savedRoute.wordings(), model, bundle, observer.secrets(), evidence);
    reporter = new ReplayReporter(evidence, bundle, observer.device().info().title());
    effects = new EffectVerifier(recording, observer, equivalence, locality.zone());
    performer = new ActionPerformer(observer, Optional.empty());
    StepControlLookup lookup =
        new StepControlLookup(observer, new RecordedControlFinder(bundle, similarity));
    MismatchResolver resolver = new MismatchResolver(tracker, model, equivalence);
    InsertedActionRunner inserter =
        new InsertedActionRunner(performer, lookup, resolver, effects, reporter);
    actions =
        new ActionStepReplayer(
            bundle, observer, performer, lookup, inserter, resolver, effects, reporter);
  }

  /** Starts on the screen that the scenario has opened, or else where the recording did. */
  public void replay(boolean screenIsOpen) {
    if (bundle.lacksAPassword()) {
      throw refusal(
          "a step, a check or an address in it had a password, and passwords are not stored",
          "record it again with ${secret:NAME} in place of the password.");
    }
    boolean opensItself = recording.steps().get(0) instanceof Recording.Open;
    if (!screenIsOpen && !opensItself) {
      open(StringUtils.defaultIfEmpty(recording.start(), "/"), 0);
    }
    Cursor cursor = new Cursor(screenIsOpen && opensItself ? 1 : 0);
    while (cursor.position < recording.steps().size()) {
      cursor.position = recording.steps().get(cursor.position).accept(cursor);
    }
    effects.confirm();
    reporter.finish(observer.frame().screenshot());
  }

  /** Saves the route that was taken. Call it only once the whole scenario has passed. */
  public void saveRoute() {
    ReplayRoute taken = savedRoute.with(tracker.followed(), equivalence.accepted());
    routes.save(taken.reworded(observer.secrets()::redact), evidence);
  }

  /** Replays the step at its position, and returns the position of the next step to replay. */
  private final class Cursor implements Recording.StepVisitor<Integer> {
    private int position;
    private String lastAction = "";

    Cursor(int position) {
      this.position = position;
    }

    @Override
    public Integer visit(Recording.Open open) {
      effects.confirm();
      open(open.path(), position + 1);
      lastAction = "";
      return position + 1;
    }

    @Override
    public Integer visit(ActionStep step) {
      int last = actions.replay(position);
      lastAction = recording.actionAt(last).describe();
      refuseAnErrorPage(last + 1);
      if (recording.leadsToResult(last)) {
        actions.reachResult(last);
      }
      return last + 1;
    }

    @Override
    public Integer visit(Recording.Ask ask) {
      List<Instruction.Assertion> assertions = assertionsFrom(position);
      String sentence = observer.secrets().resolvePlainValues(ask.sentence());
      if (new DrawnCheckJudge(observer, judge, equivalence)
          .confirms(position, sentence, assertions.get(0))) {
        effects.lookAgain();
        return position + 1;
      }
      List<StepResult> results = judge.decide(assertions, lastAction);
      results.forEach(result -> result.deliver(evidence));
      effects.lookAgain();
      return position + results.size();
    }

    @Override
    public Integer visit(Recording.Wait wait) {
      boolean afterAnAction =
          position > 0 && recording.steps().get(position - 1) instanceof ActionStep;
      new WaitStepReplayer(recording, position, observer)
          .replay(wait, effects.lastSeen().filter(seen -> afterAnAction));
      effects.lookAgain();
      return position + 1;
    }
  }

  private void open(String path, int next) {
    boolean absolute = path.matches("(?i)[a-z][a-z0-9+.-]*://.*");
    String address = Words.normalise(absolute ? path : observer.device().info().baseUrl());
    if (address.startsWith("file:") && (absolute || path.matches("(?i).*(\\.|%2e){2}.*"))) {
      throw refusal(
          "it opens %s, and a recording may not reach for files".formatted(Words.quote(path)),
          "set the device's base URL to the app's folder, and record it again.");
    }
    performer.open(path);
    refuseAnErrorPage(next);
  }

  private StepUndecided refusal(String seen, String advice) {
    return new StepUndecided("Could not replay " + Words.quote(bundle.name()) + ".", seen, advice);
  }

  private void refuseAnErrorPage(int next) {
    HttpErrorGuard.refuseUnexpected(
        observer,
        () -> Stream.concat(assertionsFrom(next).stream(), Stream.of(Instruction.Goal.UNKNOWN)),
        "Could not replay %s on %s.".formatted(Words.quote(bundle.name()), reporter.target()));
  }

  private List<Instruction.Assertion> assertionsFrom(int position) {
    return recording.checksFrom(position).stream().map(this::assertionOf).toList();
  }

  private Instruction.Assertion assertionOf(Recording.Ask ask) {
    Sentence sentence = observer.secrets().resolvePlainValues(ask.asSentence());
    SecretAwareParser parser = new SecretAwareParser(observer.secrets(), SentenceParser::parse);
    if (parser.parse(sentence) instanceof Instruction.Assertion assertion) {
      return assertion;
    }
    throw new StepUndecided(
        "The recording has a check that cannot be read.",
        Words.quote(ask.sentence()),
        "record it again.");
  }
}
