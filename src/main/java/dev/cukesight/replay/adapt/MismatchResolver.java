package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.replay.verify.EffectVerdict;
import dev.cukesight.replay.verify.OutcomeEquivalence;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;

/**
 * Settles a difference: by the saved route while it fits, then by the matcher, and in either case
 * within the guards.
 */
@API(status = INTERNAL)
public record MismatchResolver(
    SavedRouteTracker itinerary, RedundancyMatcher matcher, OutcomeEquivalence excuses) {
  /**
   * @param objection why it must not be followed, if it must not
   */
  public record Decision(MatcherAdvice advice, RedundancyMatcher by, Optional<String> objection) {
    public boolean isAccepted() {
      return objection.isEmpty()
          && !(advice instanceof MatcherAdvice.Unsure)
          && !(advice instanceof MatcherAdvice.Broken);
    }
  }

  /**
   * @param tried what has been inserted on this very screen before
   */
  public Decision decide(ScreenMismatch mismatch, Set<String> tried) {
    Decision decision = ask(itinerary, mismatch, tried);
    if (!decision.isAccepted() && mismatch.hasAPlainSynonym()) {
      decision = ask(new BuiltInRedundancyMatcher(), mismatch, tried);
    }
    if (!decision.isAccepted()) {
      decision = ask(matcher, mismatch, tried);
    }
    if (decision.objection().isPresent()
        && matcher instanceof ModelRedundancyMatcher
        && mismatch.inserted().size() < AdviceGuard.MOST_INSERTIONS) {
      decision = ask(matcher, mismatch.refusedFor(decision.objection().get()), tried);
    }
    if (decision.isAccepted()) {
      itinerary.followed(decision.advice(), mismatch, decision.by());
    }
    return decision;
  }

  private Decision ask(RedundancyMatcher asked, ScreenMismatch mismatch, Set<String> tried) {
    MatcherAdvice advice = asked.advise(mismatch);
    return new Decision(
        advice,
        asked,
        AdviceGuard.against(advice, mismatch)
            .or(
                () ->
                    advice instanceof MatcherAdvice.Insert insert
                        ? tried.contains(insert.describe(mismatch.now()))
                            ? Optional.of(
                                "that was tried on this very screen already, so the replay would go round in a loop")
                            : againstClosingANotice(mismatch)
                        : Optional.empty()));
  }

  /** A bare notice may be an error in words that we do not know. */
  private Optional<String> againstClosingANotice(ScreenMismatch mismatch) {
    TextSnapshot shown = mismatch.now().snapshot();
    if (!mismatch.hasUnrecordedOverlay()
        || !StepRiskClassifier.isANotice(shown)
        || StepRiskClassifier.isIncidental(shown)
        || StepRiskClassifier.tellsOfSuccess(shown.dialogText())) {
      return Optional.empty();
    }
    return excuses
        .refusalOf(
            mismatch.position(),
            mismatch.step(),
            new EffectVerdict(
                EffectVerdict.Kind.DOUBTFUL, "", mismatch.wanted().toasts(), shown.dialog()))
        .map(said -> "the notice may tell of a fault, and is not closed");
  }
}
