package dev.cukesight.report;

import dev.cukesight.evidence.VerdictNoteTitle.Decider;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.report.LivingDocumentation.ScenarioResult;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What the model did in a report's runs, and what that cost. */
record ModelWork(LivingDocumentation documentation) {
  private static final int MOST_SCENARIOS = 5;

  record HealedStep(ScenarioResult result, ReportedStep step) {}

  /** The usage is that of all the scenario's attempts in one run. */
  record ScenarioUsage(ScenarioResult result, ModelUsage usage) {}

  List<HealedStep> healedSteps() {
    return documentation
        .results()
        .flatMap(
            result ->
                result.attempt().healedSteps().stream().map(step -> new HealedStep(result, step)))
        .toList();
  }

  long resolved() {
    return count(step -> step.evidence().help().equals(Optional.of(ModelHelp.RESOLVED)));
  }

  long judged() {
    return count(step -> step.evidence().deciders().contains(Decider.MODEL));
  }

  /** The steps that needed no call, as the model's answer was saved or cached. */
  long reused() {
    return count(
        step ->
            step.evidence().help().equals(Optional.of(ModelHelp.SAVED))
                || step.evidence().deciders().contains(Decider.CACHE));
  }

  boolean isShown() {
    return documentation.usage().calls() > 0 || reused() > 0;
  }

  /** The scenarios that took most tokens. */
  List<ScenarioUsage> dearest() {
    return documentation
        .results()
        .map(result -> new ScenarioUsage(result, result.attempt().usageWithRetries()))
        .filter(each -> each.usage.calls() > 0)
        .sorted(Comparator.comparing(each -> -each.usage.inputTokens() - each.usage.outputTokens()))
        .limit(MOST_SCENARIOS)
        .toList();
  }

  private long count(Predicate<ReportedStep> wanted) {
    return documentation.attempts().flatMap(each -> each.steps().stream()).filter(wanted).count();
  }
}
