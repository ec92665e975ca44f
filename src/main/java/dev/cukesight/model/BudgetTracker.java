package dev.cukesight.model;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.ModelBudget;
import java.math.BigDecimal;

/** What a run has spent on all its models, held against its budget. One serves all threads. */
final class BudgetTracker {
  private final ModelBudget budget;
  private ModelUsage spent = ModelUsage.NONE;

  /** Counted as they start, so that calls in flight cannot overrun the budget. */
  private long callsStarted;

  BudgetTracker(ModelBudget budget) {
    this.budget = budget;
  }

  synchronized ModelUsage spent() {
    return spent;
  }

  synchronized void add(ModelUsage more) {
    spent = spent.plus(more);
  }

  synchronized void startCall(String model) {
    checkForANewCall(model);
    callsStarted++;
  }

  synchronized void checkForANewCall(String model) {
    if (budget.calls().filter(most -> callsStarted >= most).isPresent()) {
      throw refusal(model, "calls", budget.calls().get().toString(), String.valueOf(callsStarted));
    }
    checkForARetry(model);
  }

  synchronized void checkForARetry(String model) {
    long tokens = spent.inputTokens() + spent.outputTokens();
    if (budget.tokens().filter(most -> tokens >= most).isPresent()) {
      throw refusal(model, "tokens", budget.tokens().get().toString(), String.valueOf(tokens));
    }
    BigDecimal cost = spent.cost().orElse(BigDecimal.ZERO);
    if (budget.cost().filter(most -> cost.compareTo(most) >= 0).isPresent()) {
      throw refusal(
          model,
          "cost",
          budget.cost().get().toPlainString(),
          cost.stripTrailingZeros().toPlainString());
    }
  }

  private static StepUndecided refusal(String model, String limit, String most, String used) {
    String setting = "cukesight.model.budget." + limit;
    return new StepUndecided(
        "The model \"%s\" was not asked, as the run's budget is spent.".formatted(model),
        "%s is %s, and the run has used %s".formatted(setting, most, used),
        "raise %s, or run fewer scenarios.".formatted(setting));
  }
}
