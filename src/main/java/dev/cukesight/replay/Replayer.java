package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.Actor;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.ErrorPages;
import dev.cukesight.judge.Judge;
import dev.cukesight.model.Meanings;
import dev.cukesight.model.Model;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.SecretChecks;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.replay.Recording.Touch;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Locality;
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
  private final Script script;
  private final Observer observer;
  private final Actor actor;
  private final Judge judge;
  private final Evidence evidence;
  private final Routes routes;
  private final Itinerary itinerary;
  private final Journal journal;
  private final Effects effects;
  private final Crossing crossing;

  public Replayer(
      Script script,
      Routes routes,
      Observer observer,
      Locality locality,
      Judge judge,
      Optional<Model> model,
      Meanings meanings,
      Evidence evidence) {
    this.script = script.forReplay(observer.secrets());
    this.observer = observer;
    this.actor = new Actor(observer, Optional.empty());
    this.judge = judge;
    this.evidence = evidence;
    this.routes = routes;
    this.itinerary =
        new Itinerary(
            routes
                .load(script, observer.device().info().name(), evidence)
                .reworded(observer.secrets()::spelt));
    this.journal = new Journal(evidence, this.script, observer);
    Excuses excuses = new Excuses(itinerary, model.map(OutcomeJudge::new), journal);
    this.effects = new Effects(this.script.recording(), observer, excuses, locality);
    this.crossing =
        new Crossing(
            this.script,
            new Hand(observer, actor),
            new Cascade(this.script, meanings),
            new Adviser(
                itinerary,
                model.<RedundancyMatcher>map(LlmMatcher::new).orElseGet(BuiltInMatcher::new),
                excuses),
            effects,
            journal);
  }

  /**
   * Starts on the current screen if the scenario has opened one, and otherwise where the recording
   * did.
   */
  public void replay(boolean screenIsOpen) {
    List<Recording.Step> steps = script.recording().steps();
    if (steps.stream()
        .anyMatch(
            step ->
                step instanceof Touch touch
                    ? touch.withheld() && touch.text().isEmpty()
                    : Rewording.lacksAPassword(step))) {
      throw new StepUndecided(
          "Could not replay " + Words.quote(script.name()) + ".",
          "a step, a check or an address in it had a password, and passwords are not stored",
          "record it again with ${secret:NAME} in place of the password.");
    }
    boolean opensItself = steps.get(0) instanceof Recording.Open;
    if (!screenIsOpen && !opensItself) {
      open(StringUtils.defaultIfEmpty(script.recording().start(), "/"));
      refuseAnErrorPage(-1);
    }
    int lastTouch = -1;
    for (int at = screenIsOpen && opensItself ? 1 : 0; at < steps.size(); at++) {
      boolean afterATouch = lastTouch >= 0 && lastTouch == at - 1;
      if (steps.get(at) instanceof Recording.Open open) {
        effects.settle();
        open(open.path());
        refuseAnErrorPage(at);
        lastTouch = -1;
      } else if (steps.get(at) instanceof Recording.Wait wait) {
        new RecordedWait(script.recording(), at, observer)
            .perform(
                Duration.ofMillis(wait.milliseconds()),
                effects.lastSeen().filter(seen -> afterATouch));
        effects.lookAgain();
      } else if (steps.get(at) instanceof Touch) {
        at = crossing.cross(at);
        lastTouch = at;
        refuseAnErrorPage(at);
        if (script.recording().endsARun(at)) {
          crossing.arrive(at);
        }
      } else {
        at += ask(at, lastTouch < 0 ? "" : ((Touch) steps.get(lastTouch)).describe()) - 1;
      }
    }
    effects.settle();
    journal.finish();
  }

  /** For when the whole scenario has passed. */
  public void saveRoute() {
    routes.save(itinerary.taken().reworded(observer.secrets()::redact), evidence);
  }

  private void open(String path) {
    DeviceInfo device = observer.device().info();
    boolean absolute = path.matches("(?i)[a-z][a-z0-9+.-]*://.*");
    String address = Words.normalise(absolute ? path : device.baseUrl());
    if (address.startsWith("file:") && (absolute || path.matches("(?i).*(\\.|%2e){2}.*"))) {
      throw new StepUndecided(
          "Could not replay " + Words.quote(script.name()) + ".",
          "it opens %s, and a recording may not reach for files".formatted(Words.quote(path)),
          "set the device's base URL to the app's folder, and record it again.");
    }
    actor.open(path);
  }

  private void refuseAnErrorPage(int position) {
    ErrorPages.refuseUnexpected(
        observer,
        () ->
            Stream.concat(
                questionsFrom(position + 1).stream(), Stream.of(Instruction.Goal.UNKNOWN)),
        "Could not replay %s on %s.".formatted(Words.quote(script.name()), journal.target()));
  }

  private List<Instruction.Question> questionsFrom(int position) {
    return script.recording().checksFrom(position).stream().map(this::questionOf).toList();
  }

  /** Returns how many steps it has dealt with. */
  private int ask(int position, String lastAction) {
    List<Ruling> rulings = judge.rule(questionsFrom(position), lastAction);
    rulings.forEach(ruling -> ruling.deliver(evidence));
    effects.lookAgain();
    return rulings.size();
  }

  private Instruction.Question questionOf(Recording.Ask ask) {
    Sentence sentence =
        observer
            .secrets()
            .spelt(
                new Sentence(ask.sentence(), ask.table(), ask.docString(), Sentence.Keyword.THEN));
    if (new SecretChecks(observer.secrets()).parse(sentence, Optional.empty())
        instanceof Instruction.Question question) {
      return question;
    }
    throw new StepUndecided(
        "The recording has a check that cannot be read.",
        Words.quote(ask.sentence()),
        "record it again.");
  }
}
