package dev.cukesight.replay;

import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static dev.cukesight.replay.format.TextLists.quote;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;
import static dev.cukesight.replay.verify.EffectVerifier.CHECK_THE_TARGET;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.adapt.MatcherAdvice.Broken;
import dev.cukesight.replay.adapt.MatcherAdvice.Insert;
import dev.cukesight.replay.adapt.MatcherAdvice.Same;
import dev.cukesight.replay.adapt.MatcherAdvice.Unsure;
import dev.cukesight.replay.adapt.MismatchResolver;
import dev.cukesight.replay.adapt.MismatchResolver.Decision;
import dev.cukesight.replay.adapt.ScreenMismatch;
import dev.cukesight.replay.adapt.ScreenMismatch.Insertion;
import dev.cukesight.replay.adapt.SkipEvidence;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepPurpose;
import dev.cukesight.replay.verify.EffectVerifier;
import dev.cukesight.replay.verify.NewErrorGuard;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ScreenshotDiff;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Replays one recorded action: finds its control on the target, or else skips the action, inserts
 * another or uses another control, as advised.
 */
record ActionStepReplayer(
    RecordingBundle bundle,
    ScreenObserver observer,
    ActionPerformer performer,
    StepControlLookup lookup,
    InsertedActionRunner inserter,
    MismatchResolver resolver,
    EffectVerifier effects,
    ReplayReporter reporter) {

  /** Returns the position of the last step that it has dealt with. */
  int replay(int position) {
    return replay(position, bundle.recording().actionAt(position));
  }

  private int replay(int position, ActionStep step) {
    List<Insertion> inserted = new ArrayList<>();
    boolean waited = false;
    while (true) {
      ReplayScreen now = lookup.lookFor(step);
      NewErrorGuard.refuse(now, step.before(), reporter.target());
      Optional<List<ControlMatch>> found = lookup.controlsOf(step, now);
      boolean covered = found.filter(matches -> lookup.isCovered(step, matches, now)).isPresent();
      ScreenMismatch mismatch =
          mismatch(
              position,
              step,
              covered ? ScreenMismatch.Kind.COVERED : ScreenMismatch.Kind.NO_CONTROL,
              now,
              inserted);
      boolean usable = found.isPresent() && !isNeedless(mismatch);
      if (usable && !covered && !resolver.doubtsAMatch(mismatch)) {
        return perform(mismatch, found.get());
      }
      // One app has no further page at another size, on which the outcome could yet show.
      if (now.isOfAnotherSizeThan(step.before())
          && now.snapshot().hasDialog() == step.before().hasDialog()) {
        effects.confirmACommit();
      }
      Decision decision = resolver.decide(mismatch);
      if (!decision.isAccepted()) {
        if (usable && covered) {
          return performThoughCovered(mismatch, found.get());
        } else if (usable
            || waited
            || observer
                .waiter()
                .until(() -> lookup.controlsOf(step, look()), Optional::isPresent)
                .isEmpty()) {
          throw stuck(mismatch, decision);
        }
        waited = true; // The control was only late.
      } else if (decision.advice() instanceof Insert insert) {
        inserted.add(inserter.insert(insert, decision, mismatch));
      } else if (decision.advice() instanceof Same same) {
        List<LiveControl> controls = new ArrayList<>(List.of(same.control()));
        lookup.otherControlsOf(step, now).forEach(match -> controls.add(match.control()));
        if (controls.size() < step.controls().size()) {
          throw stuck(mismatch, decision);
        }
        String how = "It is %s here. %s".formatted(same.control().describe(), decision.describe());
        return perform(mismatch, controls, how, same.weak());
      } else {
        SkipEvidence evidence = mismatch.skipEvidence();
        reporter.skipped(step, now, decision.describe());
        effects.skipped(
            position,
            step,
            now,
            evidence.endsWhereTheTargetIs(),
            evidence.proof().isPresent() || (now.isDrawn() && evidence.mayBeLeftOut()));
        return position;
      }
    }
  }

  /** What covers the control may be a menu that the replay itself has left open. */
  private int performThoughCovered(ScreenMismatch mismatch, List<ControlMatch> matches) {
    try {
      return perform(mismatch, matches);
    } catch (StepFailed refused) {
      throw new StepUndecided(
          refused.problem().wanted(), refused.problem().seen(), CHECK_THE_TARGET);
    }
  }

  private int perform(ScreenMismatch at, List<ControlMatch> matches) {
    String how =
        matches.isEmpty()
            ? "It needs no control."
            : "Matched by " + matches.get(0).evidence() + ".";
    return perform(at, matches.stream().map(ControlMatch::control).toList(), how, false);
  }

  /** Another screen's "Close" or "Next" may match a step that the screens prove needless. */
  private static boolean isNeedless(ScreenMismatch mismatch) {
    RecordedActionType action = mismatch.step().action();
    return (!mismatch.showsTheWantedScreen()
            || action.mayOnlyReveal()
            || StepPurpose.opensAMenu(mismatch.step()))
        && !action.onlyMovesTheView()
        && !action.entersData()
        && mismatch.skipEvidence().proof().isPresent();
  }

  /** Gets past what only the target puts between an action and the result that is checked. */
  void reachResult(int position) {
    List<Insertion> inserted = new ArrayList<>();
    boolean openedForACheck = false;
    while (true) {
      ScreenMismatch mismatch =
          mismatch(
              position,
              bundle.recording().actionAt(position),
              ScreenMismatch.Kind.NO_RESULT,
              look(),
              inserted);
      boolean overlaid =
          mismatch.hasUnrecordedOverlay() && !openedForACheck && !mismatch.wanted().hasDialog();
      List<String> hidden = mismatch.checkedTextsInAMenu();
      if (!overlaid
          && hidden.isEmpty()
          && (!effects.isPending() || mismatch.showsTheWantedScreen())) {
        effects.confirmArrival(mismatch.wanted(), mismatch.now());
        return;
      } else if (!hidden.isEmpty()) {
        effects.confirm(); // An open menu would change what is compared.
      }
      NewErrorGuard.refuse(mismatch.now(), mismatch.wanted(), reporter.target());
      Decision decision = resolver.decide(mismatch);
      if (decision.isAccepted() && decision.advice() instanceof Insert insert) {
        inserted.add(inserter.insert(insert, decision, mismatch));
        openedForACheck = !hidden.isEmpty();
      } else if (!hidden.isEmpty()) {
        throw new StepUndecided(
            "Could not replay a check on %s.".formatted(reporter.target()),
            "this layout does not show %s, which the recording had in its menus or side columns"
                .formatted(quote(hidden)),
            "check something that both layouts show.");
      } else if (overlaid && !mismatch.now().isDrawn()) {
        throw new StepUndecided(
            "The replay ends at a dialog on %s that the recording did not have."
                .formatted(reporter.target()),
            quote(mismatch.now().snapshot().dialog()),
            CHECK_THE_TARGET);
      } else {
        effects.confirmArrival(mismatch.wanted(), mismatch.now());
        return; // The checks, or the pending effect, say what is wrong.
      }
    }
  }

  private int perform(ScreenMismatch at, List<LiveControl> controls, String how, boolean guessed) {
    int position = at.position();
    ActionStep step = at.step();
    ReplayScreen now = at.now();
    effects.confirmBefore(step, now, lookup.finder());
    if (step.togglesASwitch() && isSetAlready(step, controls.get(0), now)) {
      reporter.matched(step, now, controls, how + " It is as the recording left it already.");
      effects.alreadyDone(position, step, now);
      return position;
    }
    reporter.matched(step, now, controls, how);
    observer.device().answerAlerts(step.accepts().stream().findFirst());
    List<Recording.Step> steps = bundle.recording().steps();
    // The system draws a native list's options, so opening the list and picking are a single step.
    if (step.action() == CLICK
        && position + 1 < steps.size()
        && steps.get(position + 1) instanceof ActionStep next
        && controls.get(0).element().offers(next.control().label())) {
      reporter.matched(next, now, controls, "It is an option of that list here.");
      return carryOut(position + 1, step.picking(next), now, controls, guessed);
    }
    return carryOut(position, step, now, controls, guessed);
  }

  private static boolean isSetAlready(ActionStep step, LiveControl toggle, ReplayScreen now) {
    return toggle.role() == Role.TOGGLE
        && now.isSelected(toggle.element()) == Truth.of(step.control().endsSelected())
        && step.change().changedNoWords();
  }

  private int carryOut(
      int position,
      ActionStep step,
      ReplayScreen now,
      List<LiveControl> controls,
      boolean guessed) {
    RecordedActionRunner runner = new RecordedActionRunner(performer, step.describe(), now);
    if (!runner.opensByHovering(step, controls)) {
      runner.perform(step.action(), step.text(), controls);
    }
    if (step.action() == RecordedActionType.SELECT
        && controls.get(0).isDrawn()
        && ScreenshotDiff.share(now.screenshot(), look().screenshot())
            >= RecordedActionRunner.A_LIST) {
      return replay(position, step.clickOnItsOption());
    }
    List<ActionStep> ahead = bundle.recording().actionsFrom(position + 1);
    Predicate<ReplayScreen> canGoOn =
        later ->
            (!ahead.isEmpty() && lookup.canDo(ahead.get(0), later))
                || isIncidental(later.snapshot());
    effects.await(position, step, now, controls.stream().findFirst(), guessed, canGoOn);
    return position;
  }

  private StepUndecided stuck(ScreenMismatch mismatch, Decision decision) {
    reporter.stopped(mismatch.step(), mismatch.now());
    String wanted =
        "Could not replay the step %s on %s."
            .formatted(mismatch.step().describe(), reporter.target());
    String said =
        "%s, and %s says: %s"
            .formatted(mismatch.describe(), decision.by(), decision.advice().reason());
    if (decision.advice() instanceof Broken && mismatch.lacksOnlyTheControl()) {
      throw new StepFailed(wanted, said, CHECK_THE_TARGET);
    }
    return new StepUndecided(
        wanted,
        said + decision.objection().map(why -> "\nThat was not followed: " + why).orElse(""),
        decision.advice() instanceof Unsure unsure ? unsure.tryThis() : CHECK_THE_TARGET);
  }

  private ScreenMismatch mismatch(
      int position,
      ActionStep step,
      ScreenMismatch.Kind kind,
      ReplayScreen now,
      List<Insertion> inserted) {
    String target = observer.device().info().name();
    return new ScreenMismatch(
        bundle, position, step, kind, target, now, lookup.finder(), inserted, "");
  }

  private ReplayScreen look() {
    return ReplayScreen.of(observer);
  }
}
