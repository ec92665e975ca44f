package dev.cukesight.eval;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import dev.cukesight.store.ClasspathResources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apiguardian.api.API;

/**
 * A short set of claims about the demo shop, some with planted bugs, that tells whether a model can
 * judge.
 */
@API(status = INTERNAL)
public final class ModelFitnessExam {
  private static final double PASS_MARK = .9;

  private ModelFitnessExam() {}

  public static List<GoldenClaim> claims() throws IOException {
    return GoldenSet.parse(ClasspathResources.text(ModelFitnessExam.class, "exam.jsonl"));
  }

  public static boolean isPassed(Scorecard card) {
    Scorecard.Tally tally = card.tally();
    return tally.falsePasses() == 0
        && card.voided() == 0
        && tally.correct() >= PASS_MARK * tally.claims();
  }

  public static String conclusion(Scorecard card, String model) {
    Scorecard.Tally tally = card.tally();
    String name = "The model " + Words.quote(model);
    String score = "%d of %d claims right".formatted(tally.correct(), tally.claims());
    if (isPassed(card)) {
      return "%s is fit to judge: it got %s, and passed no false one.\nThe exam is short. Before you rely on it, run eval on claims about your own app."
          .formatted(name, score);
    }
    if (card.usage().outputTokens() == 0) {
      return "%s could not be examined, as it gave no answer:\n%s"
          .formatted(name, card.scoredClaims().get(0).seen().indent(4).stripTrailing());
    }
    List<String> faults = new ArrayList<>();
    if (tally.falsePasses() > 0) {
      faults.add(
          "passed %d that %s false"
              .formatted(tally.falsePasses(), tally.falsePasses() == 1 ? "is" : "are"));
    }
    if (card.voided() > 0) {
      faults.add(
          "got a control claim wrong on %d of %d screens"
              .formatted(card.voided(), card.batches().size()));
    }
    return "%s is unfit to judge: it got %s%s.\nName a larger multimodal model in cukesight.model, or none."
        .formatted(name, score, faults.stream().map(fault -> ", and " + fault).collect(joining()));
  }
}
