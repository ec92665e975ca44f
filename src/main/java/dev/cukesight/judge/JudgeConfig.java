package dev.cukesight.judge;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.judge.claim.VerdictCache;
import dev.cukesight.model.ScenarioModels;
import dev.cukesight.settings.ModelBudget;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Who judges the claims of one scenario.
 *
 * @param trustsModel measurement has no veto
 */
@API(status = INTERNAL)
public record JudgeConfig(
    Optional<ModelJudge> model, boolean trustsModel, boolean hasABudget, VerdictListener listener) {
  public static JudgeConfig of(
      ScenarioModels models,
      VerdictCache cache,
      boolean trustsModel,
      ModelBudget budget,
      VerdictListener listener) {
    Optional<ModelJudge> judge =
        models
            .model()
            .map(
                model ->
                    new ModelJudge(
                        model, models.stronger(), models.settings().orElseThrow(), cache));
    return new JudgeConfig(judge, trustsModel, budget.isSet(), listener);
  }

  public boolean asksControls() {
    return model.filter(judge -> judge.settings().controls() > 0).isPresent();
  }

  DecisionTable table() {
    boolean onlyUnmeasured = model.filter(judge -> judge.settings().onlyUnmeasured()).isPresent();
    return new DecisionTable(model.isPresent(), !onlyUnmeasured, trustsModel);
  }
}
