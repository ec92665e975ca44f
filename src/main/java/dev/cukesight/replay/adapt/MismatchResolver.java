package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.match.DialogClassifier.isANotice;
import static dev.cukesight.replay.match.DialogClassifier.isHarmless;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.Model;
import dev.cukesight.replay.adapt.MatcherAdvice.Broken;
import dev.cukesight.replay.adapt.MatcherAdvice.Insert;
import dev.cukesight.replay.adapt.MatcherAdvice.Unsure;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.verify.OutcomeEquivalence;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Gets advice on a mismatch: from the saved route while it fits, and then from the model or the
 * built-in rules. The guards check all of it.
 */
@API(status = INTERNAL)
public record MismatchResolver(
    SavedRouteTracker route, Optional<Model> model, OutcomeEquivalence equivalence) {
  /**
   * Advice that has been checked.
   *
   * @param by the name of the matcher that gave it
   * @param objection why it must not be followed, if it must not
   */
  public record Decision(MatcherAdvice advice, String by, Optional<String> objection) {
    public boolean isAccepted() {
      return objection.isEmpty() && !(advice instanceof Unsure) && !(advice instanceof Broken);
    }

    public String describe() {
      return "Decided by %s: %s".formatted(by, advice.reason());
    }
  }

  /** Whether a model, or what one has saved, finds the controls of this screen. */
  public boolean pointsAt(ReplayScreen now) {
    return now.isDrawn() && (model.isPresent() || route.hasPoints());
  }

  /**
   * OCR finds a caption, which is not its field, and cannot tell twins or screens apart for sure.
   */
  public boolean doubtsAMatch(ScreenMismatch mismatch) {
    RecordedControl control = mismatch.step().control();
    return pointsAt(mismatch.now())
        && !mismatch.step().controls().isEmpty()
        && (control.holdsAValue()
            || control.twins() > 1
            || !mismatch.showsTheWantedScreen()
            || mismatch.now().snapshot().hasDialog() != mismatch.wanted().hasDialog());
  }

  public Decision decide(ScreenMismatch mismatch) {
    Decision decision = ask(route, mismatch);
    if (!decision.isAccepted() && !pointsAt(mismatch.now())) {
      decision = ask(new BuiltInRedundancyMatcher(model.isEmpty()), mismatch);
    }
    if (!decision.isAccepted() && model.isPresent()) {
      RedundancyMatcher matcher = new ModelRedundancyMatcher(model.get());
      decision = ask(matcher, mismatch);
      if (decision.objection.isPresent()
          && mismatch.inserted().size() < AdviceGuard.MOST_INSERTIONS) {
        decision = ask(matcher, mismatch.refusedFor(decision.objection.get()));
      }
    }
    if (decision.isAccepted()) {
      route.follow(decision, mismatch);
    }
    return decision;
  }

  private Decision ask(RedundancyMatcher matcher, ScreenMismatch mismatch) {
    MatcherAdvice advice = matcher.advise(mismatch);
    Optional<String> objection = new AdviceGuard(mismatch).objectionTo(advice);
    if (objection.isEmpty() && advice instanceof Insert && mayHideAFault(mismatch)) {
      objection = Optional.of("the notice may tell of a fault, and is not closed");
    }
    return new Decision(advice, matcher.name(), objection);
  }

  /** A bare notice may be an error in words that we do not know. */
  private boolean mayHideAFault(ScreenMismatch mismatch) {
    TextSnapshot shown = mismatch.now().snapshot();
    // With no tree, the pictures of the last step are compared, and they show the notice.
    return mismatch.hasUnrecordedOverlay()
        && !pointsAt(mismatch.now())
        && isANotice(shown)
        && !isHarmless(shown)
        && equivalence
            .objectionTo(
                mismatch.position(), mismatch.step(), mismatch.wanted().toasts(), shown.dialog())
            .isPresent();
  }
}
