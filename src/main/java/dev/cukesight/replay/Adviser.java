package dev.cukesight.replay;

import java.util.Optional;
import java.util.Set;

/**
 * Settles a difference: by the saved route while it fits, then by the matcher, and in either case
 * within the guards.
 */
record Adviser(Itinerary itinerary, RedundancyMatcher matcher, Excuses excuses) {
  /**
   * @param objection why it must not be followed, if it must not
   */
  record Decision(Advice advice, RedundancyMatcher by, Optional<String> objection) {
    boolean stands() {
      return objection.isEmpty()
          && !(advice instanceof Advice.Unsure)
          && !(advice instanceof Advice.Broken);
    }
  }

  /**
   * @param tried what has been inserted on this very screen before
   */
  Decision decide(Difference difference, Set<String> tried) {
    Decision decision = ask(itinerary, difference, tried);
    if (!decision.stands() && difference.hasAPlainSynonym()) {
      decision = ask(new BuiltInMatcher(), difference, tried);
    }
    if (!decision.stands()) {
      decision = ask(matcher, difference, tried);
    }
    if (decision.objection().isPresent()
        && matcher instanceof LlmMatcher
        && difference.inserted().size() < Guards.MOST_INSERTIONS) {
      decision = ask(matcher, difference.refusedFor(decision.objection().get()), tried);
    }
    if (decision.stands()) {
      itinerary.followed(decision.advice(), difference, decision.by());
    }
    return decision;
  }

  private Decision ask(RedundancyMatcher asked, Difference difference, Set<String> tried) {
    Advice advice = asked.advise(difference);
    return new Decision(
        advice,
        asked,
        Guards.against(advice, difference)
            .or(
                () ->
                    advice instanceof Advice.Insert insert
                        ? tried.contains(insert.describe(difference.now()))
                            ? Optional.of(
                                "that was tried on this very screen already, so the replay would go round in a loop")
                            : againstClosingANotice(difference)
                        : Optional.empty()));
  }

  /** A bare notice may be an error in words that we do not know. */
  private Optional<String> againstClosingANotice(Difference difference) {
    Snapshot shown = difference.now().snapshot();
    if (!difference.hasAnOverlayOfItsOwn()
        || !Stakes.isANotice(shown)
        || Stakes.isIncidental(shown)
        || Stakes.tellsOfSuccess(shown.dialogText())) {
      return Optional.empty();
    }
    return excuses
        .refusalOf(
            difference.position(),
            difference.step(),
            new Finding(Finding.Kind.DOUBTFUL, "", difference.wanted().toasts(), shown.dialog()))
        .map(said -> "the notice may tell of a fault, and is not closed");
  }
}
