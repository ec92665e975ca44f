package dev.cukesight.replay;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.States;
import dev.cukesight.observe.Observer;
import dev.cukesight.replay.Recording.Touch;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Carries one recorded action over to the target: finds its control, or else skips, inserts or
 * equates as advised.
 */
record Crossing(
    Script script, Hand hand, Cascade cascade, Adviser adviser, Effects effects, Journal journal) {
  /** What has been inserted at one difference, and on which screens. */
  private static final class Attempts {
    final List<String> inserted = new ArrayList<>();
    final Map<List<String>, Set<String>> byScreen = new HashMap<>();

    Set<String> on(Outlook now) {
      return byScreen.computeIfAbsent(now.snapshot().front(), screen -> new HashSet<>());
    }
  }

  /** Returns the position of the last step that it has dealt with. */
  int cross(int position) {
    Touch step = touchAt(position);
    Attempts attempts = new Attempts();
    boolean waited = false;
    while (true) {
      Outlook now = lookFor(step);
      effects.refuseNewError(now, step.before());
      Difference difference = difference(position, false, now, attempts);
      Optional<List<Match>> found = controlsOf(step, now);
      // A "Close" or a "Next" of another screen is no reason to do a step that is proved needless.
      if (found.isPresent()
          && !((!now.resembles(step.before()) || step.action().mayOnlyReveal())
              && !step.action().onlyMovesTheView()
              && !step.action().entersData()
              && difference.detour().proof().isPresent())) {
        return perform(
            position,
            now,
            found.get().stream().map(Match::touchable).toList(),
            found.get().isEmpty()
                ? "It needs no control."
                : "Matched by " + found.get().get(0).evidence() + ".");
      }
      Adviser.Decision decision = adviser.decide(difference, attempts.on(now));
      if (!decision.stands()) {
        if (waited
            || observer().retry(() -> controlsOf(step, look()), Optional::isPresent).isEmpty()) {
          throw stuck(difference, decision);
        }
        waited = true; // The control was only late.
      } else if (decision.advice() instanceof Advice.Insert insert) {
        insert(insert, difference, decision.by(), attempts);
      } else if (decision.advice() instanceof Advice.Same same) {
        List<Touchable> controls =
            Stream.concat(
                    Stream.of(same.control()),
                    step.controls().stream()
                        .skip(1)
                        .map(
                            other ->
                                cascade
                                    .find(other, step.action(), now)
                                    .orElseThrow(() -> stuck(difference, decision))
                                    .touchable()))
                .toList();
        return perform(
            position,
            now,
            controls,
            "It is %s here. %s"
                .formatted(
                    same.control().describe(),
                    Journal.decided(decision.by().name(), same.reason())));
      } else {
        journal.skipped(step, now, decision.by(), decision.advice().reason());
        effects.skipped(position, step, now, difference.detour().endsWhereTheTargetIs());
        return position;
      }
    }
  }

  /**
   * Before checks and at the end: gets past what only the target puts between a step and its
   * result.
   */
  void arrive(int position) {
    Attempts attempts = new Attempts();
    while (true) {
      Difference difference = difference(position, true, look(), attempts);
      boolean overlaid =
          difference.hasAnOverlayOfItsOwn() && difference.wanted().dialog().isEmpty();
      if (!overlaid
          && !(effects.isOnItsWay() && !difference.now().resembles(difference.wanted()))) {
        return;
      }
      effects.refuseNewError(difference.now(), difference.wanted());
      Adviser.Decision decision = adviser.decide(difference, attempts.on(difference.now()));
      if (decision.stands() && decision.advice() instanceof Advice.Insert insert) {
        insert(insert, difference, decision.by(), attempts);
      } else if (overlaid) {
        throw new StepUndecided(
            "The replay ends at a dialog on %s that the recording did not have."
                .formatted(journal.target()),
            Texts.quote(difference.now().snapshot().dialog()),
            Effects.CHECK_THE_TARGET);
      } else {
        return; // The checks, or the effect that is owed, say what is wrong.
      }
    }
  }

  private Outlook lookFor(Touch step) {
    observer().settle();
    Outlook now = look();
    if (controlsOf(step, now).isPresent() && now.resembles(step.before())) {
      return now;
    }
    observer().awaitQuiet();
    now = look();
    if (now.screen().canBeExplored()
        && controlsOf(step, now).isEmpty()
        && !step.controls().isEmpty()) {
      observer().explore(screen -> controlsOf(step, look()).isPresent());
      now = look();
      if (controlsOf(step, now).isEmpty()) {
        observer().device().perform(new Gesture.ScrollBack());
        now = look();
      }
    }
    return now;
  }

  /** Empty when the step cannot be done on this screen. A scroll can do without its list. */
  private Optional<List<Match>> controlsOf(Touch step, Outlook now) {
    boolean scrolls = step.action() == Deed.SCROLL || step.action() == Deed.SCROLL_TO_THE_END;
    if (step.controls().isEmpty() || scrolls) {
      return now.snapshot().dialog().isEmpty() || !step.before().dialog().isEmpty()
          ? Optional.of(List.of())
          : Optional.empty();
    }
    List<Match> found =
        Stream.concat(
                cascade.match(step, now).stream(),
                step.controls().stream()
                    .skip(1)
                    .flatMap(other -> cascade.find(other, step.action(), now).stream()))
            .toList();
    return Optional.of(found).filter(all -> all.size() == step.controls().size());
  }

  private int perform(int position, Outlook now, List<Touchable> controls, String how) {
    Touch step = touchAt(position);
    effects.goOnWith(step, now, cascade);
    Optional<Touchable> control = controls.stream().findFirst();
    if (step.action() == Deed.CLICK
        && step.control().is(Role.TOGGLE)
        && control
            .filter(
                toggle ->
                    toggle.role() == Role.TOGGLE
                        && new States(now.screenIndex()).isSelected(toggle.element())
                            == Truth.of(step.control().endsSelected()))
            .isPresent()
        && new Change(step).changedNoWords()) {
      journal.matched(step, now, controls, how + " It is as the recording left it already.");
      effects.foundDone(position, step, now);
      return position;
    }
    journal.matched(step, now, controls, how);
    observer().device().answerAlerts(step.accepts().stream().findFirst());
    Optional<Touch> next = touchAfter(position);
    // The system draws a native list's options, so opening it and picking one are a single step.
    if (step.action() == Deed.CLICK
        && next.isPresent()
        && next.get().equals(script.recording().steps().get(position + 1))
        && control
            .filter(list -> list.element().offers(next.get().control().label()))
            .isPresent()) {
      journal.matched(next.get(), now, controls, "It is an option of that list here.");
      carryOut(position + 1, step.picking(next.get()), now, controls);
      return position + 1;
    }
    carryOut(position, step, now, controls);
    return position;
  }

  private void carryOut(int position, Touch step, Outlook now, List<Touchable> controls) {
    hand.perform(step.describe(), step.action(), step.text(), controls, now);
    Optional<Touch> next = touchAfter(position);
    effects.await(
        position,
        step,
        now,
        controls.stream().findFirst(),
        later ->
            next.flatMap(coming -> controlsOf(coming, later)).isPresent()
                || Stakes.isIncidental(later.snapshot()));
  }

  private Optional<Touch> touchAfter(int position) {
    return script.recording().touchesFrom(position + 1).stream().findFirst();
  }

  private void insert(
      Advice.Insert insert, Difference difference, RedundancyMatcher by, Attempts attempts) {
    Outlook now = difference.now();
    String action = insert.describe(now);
    journal.inserted(insert, now, by);
    attempts.inserted.add(action);
    attempts.on(now).add(action);
    observer().device().answerAlerts(Optional.empty());
    if (insert.deed() == Deed.SCROLL) {
      hand.scrollUntil(
          later ->
              difference.done()
                  ? later.resembles(difference.wanted())
                  : controlsOf(difference.step(), later).isPresent());
    } else {
      hand.perform(action, insert.deed(), insert.text(), insert.control().stream().toList(), now);
    }
    observer().awaitQuiet();
    effects.refuseNewError(look(), difference.wanted());
    effects.inserted(
        insert.deed() == Deed.SCROLL
            || !now.snapshot().dialog().isEmpty()
            || Stakes.isIncidental(now.snapshot())
            || insert
                .control()
                .filter(control -> Gist.of(control.meaning()).is("next", "more", "search", "check"))
                .isPresent());
  }

  private RuntimeException stuck(Difference difference, Adviser.Decision decision) {
    journal.stopped(difference.step(), difference.now());
    String wanted =
        "Could not replay the step %s on %s."
            .formatted(difference.step().describe(), journal.target());
    String said =
        "the control is not within reach, and %s says: %s"
            .formatted(decision.by().name(), decision.advice().reason());
    if (decision.advice() instanceof Advice.Broken) {
      throw new StepFailed(wanted, said, Effects.CHECK_THE_TARGET);
    }
    return new StepUndecided(
        wanted,
        said + decision.objection().map(why -> "\nThat was not followed: " + why).orElse(""),
        decision.advice() instanceof Advice.Unsure unsure
            ? unsure.tryThis()
            : Effects.CHECK_THE_TARGET);
  }

  private Difference difference(int position, boolean done, Outlook now, Attempts attempts) {
    return new Difference(
        script,
        position,
        done,
        observer().device().info(),
        now,
        cascade,
        List.copyOf(attempts.inserted),
        "");
  }

  private Touch touchAt(int position) {
    return (Touch) script.recording().steps().get(position);
  }

  private Outlook look() {
    return new Outlook(observer().view().withoutThePast());
  }

  private Observer observer() {
    return hand.observer();
  }
}
