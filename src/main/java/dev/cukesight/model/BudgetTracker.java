package dev.cukesight.model;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.ModelBudget;
import dev.cukesight.settings.ModelSettings;
import java.math.BigDecimal;
import java.util.Optional;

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

  /** Accounts for the requests of one call, which counts once however often it is retried. */
  final class Call {
    private final ModelSettings model;
    private ModelUsage usage = ModelUsage.NONE;

    Call(ModelSettings model) {
      this.model = model;
    }

    /** Empty until a request has been made. */
    Optional<ModelUsage> usage() {
      return Optional.of(usage).filter(soFar -> soFar.calls() > 0);
    }

    /** Throws {@link StepUndecided} when the budget allows no further request. */
    void checkBudget() {
      synchronized (BudgetTracker.this) {
        if (usage().isEmpty()) {
          checkLimit(
              "calls", budget.calls().map(BigDecimal::valueOf), BigDecimal.valueOf(callsStarted));
        }
        checkLimit(
            "tokens",
            budget.tokens().map(BigDecimal::valueOf),
            BigDecimal.valueOf(spent.inputTokens() + spent.outputTokens()));
        checkLimit("cost", budget.cost(), spent.cost().orElse(BigDecimal.ZERO));
      }
    }

    void admitRequest() {
      synchronized (BudgetTracker.this) {
        checkBudget();
        callsStarted += usage().isEmpty() ? 1 : 0;
      }
    }

    void record(ModelClient.Attempt attempt) {
      ModelClient.TokenCount tokens = attempt.tokens();
      ModelUsage request =
          new ModelUsage(
              usage().isEmpty() ? 1 : 0,
              tokens.input(),
              tokens.output(),
              model.price().map(price -> price.of(tokens.input(), tokens.output())),
              tokens.estimated(),
              attempt.time());
      usage = usage.plus(request);
      synchronized (BudgetTracker.this) {
        spent = spent.plus(request);
      }
    }

    private void checkLimit(String name, Optional<BigDecimal> limit, BigDecimal used) {
      if (limit.isPresent() && used.compareTo(limit.get()) >= 0) {
        String setting = "cukesight.model.budget." + name;
        throw new StepUndecided(
            "The model \"%s\" was not asked, as the run's budget is spent.".formatted(model.name()),
            "%s is %s, and the run has used %s"
                .formatted(
                    setting,
                    limit.get().toPlainString(),
                    used.stripTrailingZeros().toPlainString()),
            "raise %s, or run fewer scenarios.".formatted(setting));
      }
    }
  }
}
