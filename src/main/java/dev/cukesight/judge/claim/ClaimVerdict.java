package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.evidence.VerdictNoteTitle.Decider;
import dev.cukesight.screen.Truth;
import org.apiguardian.api.API;

/**
 * What a judge made of one claim.
 *
 * @param model the model's name, if the decider is a model or the cache
 * @param advice what to try; of a decided claim, only what there is to add to "check the app"
 * @param secondLook the model's first answer was too unsure to count
 */
@API(status = INTERNAL)
public record ClaimVerdict(
    Truth truth, Decider decider, String model, String seen, String advice, boolean secondLook) {
  public static ClaimVerdict undecided(String seen, String advice) {
    return new ClaimVerdict(Truth.UNKNOWN, Decider.NOBODY, "", seen, advice, false);
  }

  public static ClaimVerdict undecided(Problem problem) {
    return undecided(problem.wanted() + "\n" + problem.seen(), problem.advice());
  }

  /** An undecided verdict in place of this one. */
  public ClaimVerdict doubted(String doubt, String newAdvice) {
    return new ClaimVerdict(Truth.UNKNOWN, Decider.NOBODY, "", doubt, newAdvice, secondLook);
  }

  public ClaimVerdict withSeen(String other) {
    return new ClaimVerdict(truth, decider, model, other, advice, secondLook);
  }

  ClaimVerdict withSecondLook(boolean second) {
    return new ClaimVerdict(truth, decider, model, seen, advice, second);
  }

  public Outcome outcome() {
    return switch (truth) {
      case TRUE -> Outcome.PASSED;
      case UNKNOWN -> Outcome.UNDECIDED;
      case FALSE -> Outcome.FAILED;
    };
  }

  public String title() {
    return new VerdictNoteTitle(outcome(), decider, model).title();
  }
}
