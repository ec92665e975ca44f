package dev.cukesight.replay;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.adapt.MatcherAdvice;
import dev.cukesight.replay.adapt.MismatchResolver;
import dev.cukesight.replay.adapt.RedundancyMatcher;
import dev.cukesight.replay.adapt.ScreenMismatch;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.Recording.ActionStep;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.replay.verify.EffectVerifier;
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
record StepReplayer(
    RecordingBundle script,
    RecordedActionRunner hand,
    RecordedControlFinder cascade,
    MismatchResolver adviser,
    EffectVerifier effects,
    ReplayReporter journal) {
  /** What has been inserted at one difference, and on which screens. */
  private static final class Insertions {
    final List<String> inserted = new ArrayList<>();
    final Map<List<String>, Set<String>> byScreen = new HashMap<>();

    Set<String> on(ReplayScreen now) {
      return byScreen.computeIfAbsent(now.snapshot().front(), screen -> new HashSet<>());
    }
  }

  /** Returns the position of the last step that it has dealt with. */
  int replay(int position) {
    ActionStep step = touchAt(position);
    Insertions insertions = new Insertions();
    boolean waited = false;
    while (true) {
      ReplayScreen now = lookFor(step);
      effects.refuseNewError(now, step.before());
      ScreenMismatch mismatch = difference(position, false, now, insertions);
      Optional<List<ControlMatch>> found = controlsOf(step, now);
      // A "Close" or a "Next" of another screen is no reason to do a step that is proved needless.
      if (found.isPresent()
          && !((!now.resembles(step.before()) || step.action().mayOnlyReveal())
              && !step.action().onlyMovesTheView()
              && !step.action().entersData()
              && mismatch.detour().proof().isPresent())) {
        return perform(
            position,
            now,
            found.get().stream().map(ControlMatch::control).toList(),
            found.get().isEmpty()
                ? "It needs no control."
                : "Matched by " + found.get().get(0).evidence() + ".");
      }
      MismatchResolver.Decision decision = adviser.decide(mismatch, insertions.on(now));
      if (!decision.isAccepted()) {
        if (waited
            || observer().retry(() -> controlsOf(step, look()), Optional::isPresent).isEmpty()) {
          throw stuck(mismatch, decision);
        }
        waited = true; // The control was only late.
      } else if (decision.advice() instanceof MatcherAdvice.Insert insert) {
        insert(insert, mismatch, decision.by(), insertions);
      } else if (decision.advice() instanceof MatcherAdvice.Same same) {
        List<LiveControl> controls =
            Stream.concat(
                    Stream.of(same.control()),
                    step.controls().stream()
                        .skip(1)
                        .map(
                            other ->
                                cascade
                                    .find(other, step.action(), now)
                                    .orElseThrow(() -> stuck(mismatch, decision))
                                    .control()))
                .toList();
        return perform(
            position,
            now,
            controls,
            "It is %s here. %s"
                .formatted(
                    same.control().describe(),
                    ReplayReporter.decided(decision.by().name(), same.reason())));
      } else {
        journal.skipped(step, now, decision.by(), decision.advice().reason());
        effects.skipped(position, step, now, mismatch.detour().endsWhereTheTargetIs());
        return position;
      }
    }
  }

  /**
   * Before checks and at the end: gets past what only the target puts between a step and its
   * result.
   */
  void reachResult(int position) {
    Insertions insertions = new Insertions();
    while (true) {
      ScreenMismatch mismatch = difference(position, true, look(), insertions);
      boolean overlaid = mismatch.hasUnrecordedOverlay() && mismatch.wanted().dialog().isEmpty();
      if (!overlaid && !(effects.isPending() && !mismatch.now().resembles(mismatch.wanted()))) {
        return;
      }
      effects.refuseNewError(mismatch.now(), mismatch.wanted());
      MismatchResolver.Decision decision = adviser.decide(mismatch, insertions.on(mismatch.now()));
      if (decision.isAccepted() && decision.advice() instanceof MatcherAdvice.Insert insert) {
        insert(insert, mismatch, decision.by(), insertions);
      } else if (overlaid) {
        throw new StepUndecided(
            "The replay ends at a dialog on %s that the recording did not have."
                .formatted(journal.target()),
            FuzzyTextSet.quote(mismatch.now().snapshot().dialog()),
            EffectVerifier.CHECK_THE_TARGET);
      } else {
        return; // The checks, or the effect that is owed, say what is wrong.
      }
    }
  }

  private ReplayScreen lookFor(ActionStep step) {
    observer().settle();
    ReplayScreen now = look();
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
  private Optional<List<ControlMatch>> controlsOf(ActionStep step, ReplayScreen now) {
    boolean scrolls =
        step.action() == RecordedActionType.SCROLL
            || step.action() == RecordedActionType.SCROLL_TO_THE_END;
    if (step.controls().isEmpty() || scrolls) {
      return now.snapshot().dialog().isEmpty() || !step.before().dialog().isEmpty()
          ? Optional.of(List.of())
          : Optional.empty();
    }
    List<ControlMatch> found =
        Stream.concat(
                cascade.match(step, now).stream(),
                step.controls().stream()
                    .skip(1)
                    .flatMap(other -> cascade.find(other, step.action(), now).stream()))
            .toList();
    return Optional.of(found).filter(all -> all.size() == step.controls().size());
  }

  private int perform(int position, ReplayScreen now, List<LiveControl> controls, String how) {
    ActionStep step = touchAt(position);
    effects.confirmBefore(step, now, cascade);
    Optional<LiveControl> control = controls.stream().findFirst();
    if (step.action() == RecordedActionType.CLICK
        && step.control().is(Role.TOGGLE)
        && control
            .filter(
                toggle ->
                    toggle.role() == Role.TOGGLE
                        && new ElementStateReader(now.screenIndex()).isSelected(toggle.element())
                            == Truth.of(step.control().endsSelected()))
            .isPresent()
        && new ScreenChange(step).changedNoWords()) {
      journal.matched(step, now, controls, how + " It is as the recording left it already.");
      effects.alreadyDone(position, step, now);
      return position;
    }
    journal.matched(step, now, controls, how);
    observer().device().answerAlerts(step.accepts().stream().findFirst());
    Optional<ActionStep> next = touchAfter(position);
    // The system draws a native list's options, so opening it and picking one are a single step.
    if (step.action() == RecordedActionType.CLICK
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

  private void carryOut(
      int position, ActionStep step, ReplayScreen now, List<LiveControl> controls) {
    hand.perform(step.describe(), step.action(), step.text(), controls, now);
    Optional<ActionStep> next = touchAfter(position);
    effects.await(
        position,
        step,
        now,
        controls.stream().findFirst(),
        later ->
            next.flatMap(coming -> controlsOf(coming, later)).isPresent()
                || StepRiskClassifier.isIncidental(later.snapshot()));
  }

  private Optional<ActionStep> touchAfter(int position) {
    return script.recording().actionsFrom(position + 1).stream().findFirst();
  }

  private void insert(
      MatcherAdvice.Insert insert,
      ScreenMismatch mismatch,
      RedundancyMatcher by,
      Insertions insertions) {
    ReplayScreen now = mismatch.now();
    String action = insert.describe(now);
    journal.inserted(insert, now, by);
    insertions.inserted.add(action);
    insertions.on(now).add(action);
    observer().device().answerAlerts(Optional.empty());
    if (insert.deed() == RecordedActionType.SCROLL) {
      hand.scrollUntil(
          later ->
              mismatch.done()
                  ? later.resembles(mismatch.wanted())
                  : controlsOf(mismatch.step(), later).isPresent());
    } else {
      hand.perform(action, insert.deed(), insert.text(), insert.control().stream().toList(), now);
    }
    observer().awaitQuiet();
    effects.refuseNewError(look(), mismatch.wanted());
    effects.inserted(
        insert.deed() == RecordedActionType.SCROLL
            || !now.snapshot().dialog().isEmpty()
            || StepRiskClassifier.isIncidental(now.snapshot())
            || insert
                .control()
                .filter(
                    control ->
                        CanonicalLabel.of(control.meaning()).is("next", "more", "search", "check"))
                .isPresent());
  }

  private RuntimeException stuck(ScreenMismatch mismatch, MismatchResolver.Decision decision) {
    journal.stopped(mismatch.step(), mismatch.now());
    String wanted =
        "Could not replay the step %s on %s."
            .formatted(mismatch.step().describe(), journal.target());
    String said =
        "the control is not within reach, and %s says: %s"
            .formatted(decision.by().name(), decision.advice().reason());
    if (decision.advice() instanceof MatcherAdvice.Broken) {
      throw new StepFailed(wanted, said, EffectVerifier.CHECK_THE_TARGET);
    }
    return new StepUndecided(
        wanted,
        said + decision.objection().map(why -> "\nThat was not followed: " + why).orElse(""),
        decision.advice() instanceof MatcherAdvice.Unsure unsure
            ? unsure.tryThis()
            : EffectVerifier.CHECK_THE_TARGET);
  }

  private ScreenMismatch difference(
      int position, boolean done, ReplayScreen now, Insertions insertions) {
    return new ScreenMismatch(
        script,
        position,
        done,
        observer().device().info(),
        now,
        cascade,
        List.copyOf(insertions.inserted),
        "");
  }

  private ActionStep touchAt(int position) {
    return (ActionStep) script.recording().steps().get(position);
  }

  private ReplayScreen look() {
    return new ReplayScreen(observer().observe().withoutHistory());
  }

  private ScreenObserver observer() {
    return hand.observer();
  }
}
