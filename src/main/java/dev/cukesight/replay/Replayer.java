package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.device.DeviceInfo;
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
import dev.cukesight.replay.adapt.BuiltInRedundancyMatcher;
import dev.cukesight.replay.adapt.MismatchResolver;
import dev.cukesight.replay.adapt.ModelRedundancyMatcher;
import dev.cukesight.replay.adapt.RedundancyMatcher;
import dev.cukesight.replay.adapt.SavedRouteTracker;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.Recording.ActionStep;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.RecordingRedactor;
import dev.cukesight.replay.format.RouteStore;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.verify.EffectVerifier;
import dev.cukesight.replay.verify.ModelOutcomeJudge;
import dev.cukesight.replay.verify.OutcomeEquivalence;
import dev.cukesight.run.SecretAwareParser;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.LocaleSettings;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Replays one script on one device, and confirms the effect of every step and the recorded checks.
 */
@API(status = INTERNAL)
public final class Replayer {
  private final RecordingBundle bundle;
  private final ScreenObserver observer;
  private final ActionPerformer performer;
  private final AssertionJudge judge;
  private final AttachmentSink evidence;
  private final RouteStore routes;
  private final SavedRouteTracker routeTracker;
  private final ReplayReporter reporter;
  private final EffectVerifier effects;
  private final StepReplayer stepReplayer;

  public Replayer(
      RecordingBundle bundle,
      RouteStore routes,
      ScreenObserver observer,
      LocaleSettings locality,
      AssertionJudge judge,
      Optional<Model> model,
      LabelSimilarity similarity,
      AttachmentSink evidence) {
    this.bundle = bundle.forReplay(observer.secrets());
    this.observer = observer;
    this.performer = new ActionPerformer(observer, Optional.empty());
    this.judge = judge;
    this.evidence = evidence;
    this.routes = routes;
    this.routeTracker =
        new SavedRouteTracker(
            routes
                .load(bundle, observer.device().info().name(), evidence)
                .reworded(observer.secrets()::resolvePlainValues));
    this.reporter = new ReplayReporter(evidence, this.bundle, observer);
    OutcomeEquivalence equivalence =
        new OutcomeEquivalence(routeTracker, model.map(ModelOutcomeJudge::new), reporter);
    this.effects = new EffectVerifier(this.bundle.recording(), observer, equivalence, locality);
    this.stepReplayer =
        new StepReplayer(
            this.bundle,
            new RecordedActionRunner(observer, performer),
            new RecordedControlFinder(this.bundle, similarity),
            new MismatchResolver(
                routeTracker,
                model
                    .<RedundancyMatcher>map(ModelRedundancyMatcher::new)
                    .orElseGet(BuiltInRedundancyMatcher::new),
                equivalence),
            effects,
            reporter);
  }

  /**
   * Starts on the current screen if the scenario has opened one, and otherwise where the recording
   * did.
   */
  public void replay(boolean screenIsOpen) {
    List<Recording.Step> steps = bundle.recording().steps();
    if (steps.stream()
        .anyMatch(
            step ->
                step instanceof ActionStep touch
                    ? touch.withheld() && touch.text().isEmpty()
                    : RecordingRedactor.lacksAPassword(step))) {
      throw new StepUndecided(
          "Could not replay " + Words.quote(bundle.name()) + ".",
          "a step, a check or an address in it had a password, and passwords are not stored",
          "record it again with ${secret:NAME} in place of the password.");
    }
    boolean opensItself = steps.get(0) instanceof Recording.Open;
    if (!screenIsOpen && !opensItself) {
      open(StringUtils.defaultIfEmpty(bundle.recording().start(), "/"));
      refuseAnErrorPage(-1);
    }
    int lastTouch = -1;
    for (int at = screenIsOpen && opensItself ? 1 : 0; at < steps.size(); at++) {
      boolean afterATouch = lastTouch >= 0 && lastTouch == at - 1;
      if (steps.get(at) instanceof Recording.Open open) {
        effects.confirm();
        open(open.path());
        refuseAnErrorPage(at);
        lastTouch = -1;
      } else if (steps.get(at) instanceof Recording.Wait wait) {
        new WaitStepReplayer(bundle.recording(), at, observer)
            .perform(
                Duration.ofMillis(wait.milliseconds()),
                effects.lastSeen().filter(seen -> afterATouch));
        effects.lookAgain();
      } else if (steps.get(at) instanceof ActionStep) {
        at = stepReplayer.replay(at);
        lastTouch = at;
        refuseAnErrorPage(at);
        if (bundle.recording().leadsToResult(at)) {
          stepReplayer.reachResult(at);
        }
      } else {
        at += ask(at, lastTouch < 0 ? "" : ((ActionStep) steps.get(lastTouch)).describe()) - 1;
      }
    }
    effects.confirm();
    reporter.finish();
  }

  /** For when the whole scenario has passed. */
  public void saveRoute() {
    routes.save(routeTracker.taken().reworded(observer.secrets()::redact), evidence);
  }

  private void open(String path) {
    DeviceInfo device = observer.device().info();
    boolean absolute = path.matches("(?i)[a-z][a-z0-9+.-]*://.*");
    String address = Words.normalise(absolute ? path : device.baseUrl());
    if (address.startsWith("file:") && (absolute || path.matches("(?i).*(\\.|%2e){2}.*"))) {
      throw new StepUndecided(
          "Could not replay " + Words.quote(bundle.name()) + ".",
          "it opens %s, and a recording may not reach for files".formatted(Words.quote(path)),
          "set the device's base URL to the app's folder, and record it again.");
    }
    performer.open(path);
  }

  private void refuseAnErrorPage(int position) {
    HttpErrorGuard.refuseUnexpected(
        observer,
        () ->
            Stream.concat(
                questionsFrom(position + 1).stream(), Stream.of(Instruction.Goal.UNKNOWN)),
        "Could not replay %s on %s.".formatted(Words.quote(bundle.name()), reporter.target()));
  }

  private List<Instruction.Assertion> questionsFrom(int position) {
    return bundle.recording().checksFrom(position).stream().map(this::questionOf).toList();
  }

  /** Returns how many steps it has dealt with. */
  private int ask(int position, String lastAction) {
    List<StepResult> rulings = judge.decide(questionsFrom(position), lastAction);
    rulings.forEach(stepResult -> stepResult.deliver(evidence));
    effects.lookAgain();
    return rulings.size();
  }

  private Instruction.Assertion questionOf(Recording.Ask ask) {
    Sentence sentence =
        observer
            .secrets()
            .resolvePlainValues(
                new Sentence(ask.sentence(), ask.table(), ask.docString(), Sentence.Keyword.THEN));
    if (new SecretAwareParser(observer.secrets()).parse(sentence, Optional.empty())
        instanceof Instruction.Assertion assertion) {
      return assertion;
    }
    throw new StepUndecided(
        "The recording has a check that cannot be read.",
        Words.quote(ask.sentence()),
        "record it again.");
  }
}
