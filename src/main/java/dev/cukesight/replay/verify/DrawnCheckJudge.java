package dev.cukesight.replay.verify;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.judge.AssertionJudge;
import dev.cukesight.judge.check.CheckRunner;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.replay.format.ReplayRoute.EquivalentWording;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Puts a recorded check to the model when the screen has no tree and OCR cannot decide it. The
 * model can only confirm it, and the route keeps that for the very same picture.
 */
@API(status = INTERNAL)
public record DrawnCheckJudge(
    ScreenObserver observer, AssertionJudge judge, OutcomeEquivalence equivalence) {
  private static final String AS_A_CLAIM =
      "%s (quoted text must be there letter for letter; not so if what is out of view could change the answer)";

  /**
   * Whether the model, or the saved route, has confirmed the check. If not, it is yet to be
   * decided.
   */
  public boolean confirms(int position, String sentence, Instruction.Assertion assertion) {
    if (!(assertion instanceof Check check)
        || !showsInAPicture(check)
        || !observer.look().isMostlyCanvas()) {
      return false;
    }
    Observation now = observer.observe(observer.waiter().awaitQuiet());
    if (!new CheckRunner(observer).on(check, now).needsModel()) {
      return false;
    }
    List<String> picture = List.of(PictureSequence.checksumOf(now.now().screenshot()));
    return equivalence
        .objectionTo(
            new EquivalentWording(position + 1, List.of(), picture, "", ""),
            "Checked by its picture: " + sentence,
            "It holds",
            () -> ask(sentence))
        .isEmpty();
  }

  private ModelOutcomeJudge.Judgement ask(String sentence) {
    Claim claim =
        new Claim(
            AS_A_CLAIM.formatted(sentence),
            ScreenOrPage.SCREEN,
            List.of(),
            Optional.empty(),
            Optional.empty());
    StepResult result = judge.decide(List.of(new Instruction.Claims(List.of(claim))), "").get(0);
    return new ModelOutcomeJudge.Judgement(
        result.outcome() == Outcome.PASSED, "the picture shows it");
  }

  private static boolean showsInAPicture(Check check) {
    return check.parts().stream()
        .allMatch(
            part ->
                part instanceof Check.OfText
                    || part instanceof Check.InOrder
                    || part instanceof Check.HasValue);
  }
}
