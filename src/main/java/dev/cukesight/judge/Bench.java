package dev.cukesight.judge;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.judge.claim.Verdicts;
import dev.cukesight.model.ScenarioModels;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.settings.Budget;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Who judges the claims of one scenario.
 *
 * @param trustsModel measurement has no veto
 */
@API(status = INTERNAL)
public record Bench(
    Optional<ModelJudge> model, boolean trustsModel, boolean hasABudget, Docket docket) {
  public static Bench of(
      ScenarioModels models, Verdicts verdicts, boolean trustsModel, Budget budget, Docket docket) {
    return new Bench(
        models
            .model()
            .map(
                model ->
                    new ModelJudge(
                        model, models.stronger(), models.settings().orElseThrow(), verdicts)),
        trustsModel,
        budget.isSet(),
        docket);
  }

  public boolean asksControls() {
    return model.filter(ModelJudge::asksControls).isPresent();
  }

  boolean hasAnEyeFor(Instruction.Likely likely) {
    return model.isPresent() || !likely.claim().forms().isEmpty();
  }
}
