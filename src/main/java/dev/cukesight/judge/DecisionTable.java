package dev.cukesight.judge;

import dev.cukesight.judge.measure.ClaimMeasurer;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction.Assertion;
import dev.cukesight.phrase.Instruction.CheckOrClaim;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.MeasurableForm.Beside;
import dev.cukesight.phrase.MeasurableForm.Count;
import dev.cukesight.phrase.MeasurableForm.HasAppearance;
import dev.cukesight.screen.Truth;
import java.util.function.Supplier;

/**
 * Who judges an assertion: a check, measurement or the model. The methods are in the order in which
 * they are asked.
 *
 * @param modelSeesMeasuredClaims the model is asked even about a claim that measurement has decided
 * @param trustsModel measurement has no veto
 */
record DecisionTable(boolean hasModel, boolean modelSeesMeasuredClaims, boolean trustsModel) {
  /** Which readings of a sentence are tried. */
  enum Route {
    /** There is no claim, or nobody to judge the claim. */
    CHECK_ONLY,
    /** The claim counts only if the element tree cannot tell. */
    CHECK_FIRST,
    /** Both are tried on the same frame, as measurement may overrule the check. */
    CHECK_AND_CLAIM,
    CLAIM_ONLY
  }

  Route routeOf(Assertion assertion) {
    if (!(assertion instanceof CheckOrClaim both)) {
      return assertion instanceof Check ? Route.CHECK_ONLY : Route.CLAIM_ONLY;
    }
    if (!canJudge(both.claim())) {
      return Route.CHECK_ONLY;
    }
    return isAboutLooks(both.claim()) || seesMoreThanACheck(both.claim())
        ? Route.CHECK_AND_CLAIM
        : Route.CHECK_FIRST;
  }

  boolean canJudge(Claim claim) {
    return hasModel || !claim.forms().isEmpty();
  }

  /**
   * Whether a check that passed decides the step. If not, the sentence is judged as a claim.
   *
   * @param measured asked only if it matters, as measuring may scroll
   */
  boolean passStands(Claim claim, boolean hasMoreOutOfView, Supplier<Truth> measured) {
    if (!seesMoreThanACheck(claim)) {
      return true;
    }
    // A check knows an icon only by its name in the markup, and counts what is out of view too.
    boolean mustBeConfirmed =
        claim.forms().stream()
            .anyMatch(
                form ->
                    namesAShape(form)
                        || (hasMoreOutOfView
                            && countsOnTheScreen(form, claim)
                            && ((Count) form).range().least() > 0));
    return mustBeConfirmed ? measured.get() == Truth.TRUE : measured.get() != Truth.FALSE;
  }

  /**
   * The same for a check that failed or met a tie. If the tree cannot tell, the claim is judged.
   */
  boolean failureStands(CheckOrClaim both, Supplier<Truth> measured) {
    if (routeOf(both) != Route.CHECK_AND_CLAIM) {
      return true;
    }
    // The check may have taken a look for a value, or a position for a place to search in.
    boolean mayBeMisread = isAboutLooks(both.claim()) && !(both.check() instanceof Check.InOrder);
    return !mayBeMisread && measured.get() != Truth.TRUE;
  }

  boolean goesToTheModel(Truth measured) {
    return hasModel && (modelSeesMeasuredClaims || measured == Truth.UNKNOWN);
  }

  /**
   * The model has the last word on a claim that it was asked, unless measurement refutes a pass.
   */
  boolean vetoes(Truth measured, Truth byModel) {
    return measured == Truth.FALSE && byModel == Truth.TRUE && !trustsModel;
  }

  private static boolean isAboutLooks(Claim claim) {
    return claim.forms().stream()
        .anyMatch(form -> form instanceof Beside || form instanceof HasAppearance);
  }

  /**
   * A check goes by the whole page, by reading order and by names. A person goes by place and
   * shape.
   */
  private static boolean seesMoreThanACheck(Claim claim) {
    return claim.forms().stream()
        .anyMatch(
            form ->
                form instanceof Beside
                    || (form instanceof HasAppearance has && has.look() instanceof Appearance.Icon)
                    || namesAShape(form)
                    || countsOnTheScreen(form, claim));
  }

  private static boolean countsOnTheScreen(MeasurableForm form, Claim claim) {
    return form instanceof Count count && count.range().hasUpperLimit() && claim.namesTheScreen();
  }

  private static boolean namesAShape(MeasurableForm form) {
    return form instanceof Count count
        ? count.target().looks().stream().anyMatch(ClaimMeasurer::isAKnownShape)
        : form instanceof HasAppearance has && ClaimMeasurer.isAKnownShape(has.look());
  }
}
