package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.Acted;
import dev.cukesight.act.Actor;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.Judge;
import dev.cukesight.model.Model;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Layers;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.SecretChecks;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.replay.Recording.Snapshot;
import dev.cukesight.replay.Recording.Touch;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Replays one script on one device, and confirms the effect of every step and the recorded checks.
 */
@API(status = INTERNAL)
public final class Replayer {
  private static final String CHECK_THE_TARGET =
      "compare the two screens: this platform may have a bug.";

  /** A step that was done, and whose recorded effect has not shown yet. */
  private record Owed(Touch step, Acted acted) {}

  private final Script script;
  private final Observer observer;
  private final Actor actor;
  private final Judge judge;
  private final RedundancyMatcher matcher;
  private final Evidence evidence;
  private final Journal journal;
  private final List<String> inserted = new ArrayList<>();
  private @Nullable Owed owed;
  private String lastAction = "";

  public Replayer(
      Script script, Observer observer, Judge judge, Optional<Model> model, Evidence evidence) {
    this.script = script.forReplay(observer.secrets());
    this.observer = observer;
    this.actor = new Actor(observer, Optional.empty());
    this.judge = judge;
    this.matcher = model.<RedundancyMatcher>map(LlmMatcher::new).orElseGet(BuiltInMatcher::new);
    this.evidence = evidence;
    this.journal = new Journal(evidence, this.script, observer);
  }

  /**
   * Starts on the current screen if the scenario has opened one, and otherwise where the recording
   * did.
   */
  public void replay(boolean screenIsOpen) {
    List<Recording.Step> steps = script.recording().steps();
    if (steps.stream()
        .anyMatch(step -> !(step instanceof Touch) && Rewording.lacksAPassword(step))) {
      throw new StepUndecided(
          "Could not replay " + Words.quote(script.name()) + ".",
          "a check or an address in it had a password, and passwords are not stored",
          "record it again with ${secret:NAME} in place of the password.");
    }
    boolean opensItself = steps.get(0) instanceof Recording.Open;
    if (!screenIsOpen && !opensItself) {
      actor.open(StringUtils.defaultIfEmpty(script.recording().start(), "/"));
    }
    Snapshot expected = new Snapshot(List.of(), List.of(), List.of());
    for (int at = screenIsOpen && opensItself ? 1 : 0; at < steps.size(); ) {
      if (steps.get(at) instanceof Recording.Open open) {
        collectEffect();
        actor.open(open.path());
        at++;
      } else if (steps.get(at) instanceof Touch touch) {
        touch(at++, touch);
        expected = touch.after();
      } else {
        at += ask(at, expected);
      }
    }
    if (steps.get(steps.size() - 1) instanceof Touch) {
      clearTheWay(expected);
    }
    collectEffect();
    journal.finish();
  }

  private void touch(int position, Touch step) {
    if (step.withheld() && step.text().isEmpty()) {
      throw new StepUndecided(
          stuckAt(step),
          "a password was typed here, and passwords are not stored",
          "record it again with ${secret:NAME} in place of the password.");
    }
    inserted.clear();
    for (boolean done = false; !done; ) {
      observer.settle();
      if (Cascade.match(step, observer.look()).isEmpty()) {
        observer.awaitQuiet();
      }
      View view = observer.view();
      refuseNewError(Snapshots.of(view.now().screen()), step.before());
      Optional<Cascade.Match> match = Cascade.match(step, view.now().screen());
      if (match.isPresent()) {
        perform(
            step, view.now(), match.get().element(), "Matched by " + match.get().evidence() + ".");
        return;
      }
      done =
          follow(
              new Difference(
                  script, position, observer.device().info(), view.now(), List.copyOf(inserted)));
    }
  }

  /** Returns whether the step is dealt with. */
  private boolean follow(Difference difference) {
    Touch step = difference.step();
    Advice advice = matcher.advise(difference);
    Optional<String> objection = objectionTo(advice, difference);
    if (objection.isEmpty()) {
      if (advice instanceof Advice.Skip) {
        journal.skipped(step, difference.frame(), matcher, advice.reason());
        return true;
      }
      if (advice instanceof Advice.Same same) {
        String label = Words.quote(difference.screen().labelOf(same.control()));
        perform(
            step,
            difference.frame(),
            same.control(),
            "It is %s here. Decided by %s: %s".formatted(label, matcher.name(), same.reason()));
        return true;
      }
      if (advice instanceof Advice.Insert insert) {
        insert(insert, difference.frame(), matcher);
        return false;
      }
    }
    if (observer.retry(() -> Cascade.match(step, observer.look()), Optional::isPresent).isPresent()
        && inserted.size() <= Guards.MOST_INSERTIONS) {
      inserted.add("wait"); // The control was only late.
      return false;
    }
    journal.recordedScreen(step);
    String said =
        "the control is not within reach, and %s says: %s"
            .formatted(matcher.name(), advice.reason());
    if (advice instanceof Advice.Broken) {
      throw new StepFailed(stuckAt(step), said, CHECK_THE_TARGET);
    }
    throw new StepUndecided(
        stuckAt(step),
        said + objection.map(why -> "\nThat was not followed: " + why).orElse(""),
        advice instanceof Advice.Unsure unsure ? unsure.tryThis() : CHECK_THE_TARGET);
  }

  private Optional<String> objectionTo(Advice advice, Difference difference) {
    if (advice instanceof Advice.Insert insert) {
      return Guards.againstInserting(insert, difference.screen(), inserted);
    }
    if (advice instanceof Advice.Same same) {
      return Guards.againstEquating(same, difference);
    }
    return advice instanceof Advice.Skip ? Guards.againstSkipping(difference) : Optional.empty();
  }

  private void insert(Advice.Insert insert, Frame frame, RedundancyMatcher decider) {
    String label = insert.control().map(frame.screen()::labelOf).orElse(BuiltInMatcher.SCROLL);
    String action = insert.control().isPresent() ? "click " + Words.quote(label) : label;
    journal.inserted(action, frame, decider, insert);
    inserted.add(label);
    insert
        .control()
        .ifPresentOrElse(
            control -> actor.click(action, control),
            () -> observer.act(new Gesture.Scroll(Action.Direction.DOWN, false, Optional.empty())));
  }

  private void perform(Touch step, Frame frame, Element element, String how) {
    // A control that the last step brought up is as good a sign of its effect as the recorded
    // words.
    if (owed != null
        && new Effect(owed.step()).isWorded()
        && owed.acted().before().byId(element.id()).isEmpty()
        && Cascade.match(step, owed.acted().before()).isEmpty()
        && inserted.isEmpty()) {
      owed = null;
    }
    collectEffect();
    journal.matched(step, frame, element, how);
    lastAction = step.describe();
    Acted acted =
        step.action() == Recording.Action.TYPE
            ? actor.type(lastAction, step.text(), element)
            : actor.click(lastAction, element);
    Effect effect = new Effect(step);
    boolean hadDialog = !Layers.dialogsOn(acted.before()).isEmpty();
    observer.awaitQuiet();
    View view =
        observer.retry(
            observer::view,
            now ->
                effect.shortfall(acted, now).isEmpty()
                    || (!hadDialog && !Layers.dialogsOn(now.now().screen()).isEmpty()));
    refuseNewError(Snapshots.of(view), step.after());
    Optional<String> shortfall = effect.shortfall(acted, view);
    if (shortfall.isPresent()
        && !acted.until(view.now().screen()).changedTheScreen()
        && Snapshots.of(view).toasts().isEmpty()) {
      throw new StepFailed(
          stuckAt(step), "it changed nothing; " + shortfall.get(), CHECK_THE_TARGET);
    }
    owed = shortfall.isPresent() ? new Owed(step, acted) : null;
  }

  /** Returns how many steps it has dealt with. */
  private int ask(int position, Snapshot expected) {
    List<Instruction.Question> questions = new ArrayList<>();
    for (Recording.Step step :
        script.recording().steps().stream()
            .skip(position)
            .takeWhile(Recording.Ask.class::isInstance)
            .toList()) {
      Recording.Ask ask = (Recording.Ask) step;
      if (!(new SecretChecks(observer.secrets())
              .parse(
                  observer
                      .secrets()
                      .spelt(
                          new Sentence(
                              ask.sentence(), ask.table(), ask.docString(), Sentence.Keyword.THEN)),
                  Optional.empty())
          instanceof Instruction.Question question)) {
        throw new StepUndecided(
            "The recording has a check that cannot be read.",
            Words.quote(ask.sentence()),
            "record it again.");
      }
      questions.add(question);
    }
    if (!lastAction.isEmpty()) {
      clearTheWay(expected);
    }
    List<Ruling> rulings = judge.rule(questions, lastAction);
    rulings.forEach(ruling -> ruling.deliver(evidence));
    if (owed != null
        && new Effect(owed.step()).isWorded()
        && questions.stream()
            .limit(rulings.size())
            .anyMatch(question -> question.asExact().filter(Exact::needsQuiet).isEmpty())) {
      owed = null; // The recording's own checks say what the step had to bring about.
    }
    return rulings.size();
  }

  /** Before checks and at the end, closes an overlay that only the target has. */
  private void clearTheWay(Snapshot expected) {
    inserted.clear();
    while (expected.dialog().isEmpty() && !Layers.dialogsOn(observer.look()).isEmpty()) {
      Frame frame = observer.frame();
      refuseNewError(Snapshots.of(frame.screen()), expected);
      Optional<Advice.Insert> close =
          BuiltInMatcher.closeOverlay(frame.screen())
              .filter(way -> Guards.againstInserting(way, frame.screen(), inserted).isEmpty());
      if (close.isEmpty()) {
        throw new StepUndecided(
            "The replay ends at a dialog on %s that the recording did not have."
                .formatted(journal.target()),
            Snapshots.quote(Snapshots.of(frame.screen()).dialog()),
            CHECK_THE_TARGET);
      }
      insert(close.get(), frame, new BuiltInMatcher());
    }
  }

  private void collectEffect() {
    Owed debt = owed;
    owed = null;
    if (debt != null) {
      new Effect(debt.step())
          .shortfall(debt.acted(), observer.view())
          .ifPresent(
              shortfall -> {
                throw new StepUndecided(
                    "Could not confirm that %s did on %s what it did in the recording."
                        .formatted(debt.step().describe(), journal.target()),
                    shortfall,
                    "compare the two screens. If the platforms only word this differently, record a check after the step that holds on both.");
              });
    }
  }

  private void refuseNewError(Snapshot target, Snapshot recorded) {
    Guards.newError(target, recorded)
        .ifPresent(
            error -> {
              throw new StepFailed(
                  "The replay met an error on %s that the recording did not have."
                      .formatted(journal.target()),
                  Words.quote(error),
                  CHECK_THE_TARGET);
            });
  }

  private String stuckAt(Touch step) {
    return "Could not replay the step %s on %s.".formatted(step.describe(), journal.target());
  }
}
