package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.STABLE;

import dev.cukesight.ProcessSettings;
import dev.cukesight.report.LiveReport;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.StepDefinition;
import io.cucumber.messages.types.StepDefinitionPattern;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.TestCase;
import io.cucumber.plugin.event.TestCaseStarted;
import org.apiguardian.api.API;

/** Writes the reports and the console's summary. It is added to every run by itself. */
@API(status = STABLE)
public final class ReportPlugin implements ConcurrentEventListener {

  @Override
  public void setEventPublisher(EventPublisher publisher) {
    publisher.registerHandlerFor(TestCaseStarted.class, ReportPlugin::noteIfEmpty);
    ProcessSettings.ifValid()
        .ifPresent(
            settings -> {
              LiveReport report =
                  new LiveReport(settings, SharedRunState.secrets(), KnownScenarios::specs);
              publisher.registerHandlerFor(
                  Envelope.class, message -> report.add(unlessDry(withoutStepTexts(message))));
            });
  }

  /** Cucumber runs no hook for a scenario with no steps, so only a plugin learns which it is. */
  private static void noteIfEmpty(TestCaseStarted event) {
    TestCase scenario = event.getTestCase();
    if (scenario.getTestSteps().isEmpty()) {
      KnownScenarios.refusalAt(scenario.getUri(), scenario.getLocation().getLine())
          .ifPresent(SharedRunState::noteEmptyScenario);
    }
  }

  /**
   * Our pattern lists the steps of the team's glue, escaped past recognising a password in them.
   */
  private static Envelope withoutStepTexts(Envelope message) {
    return message
        .getStepDefinition()
        .filter(definition -> definition.getPattern().getSource().startsWith(StepRouter.ALL_BUT))
        .map(
            ours ->
                Envelope.of(
                    new StepDefinition(
                        ours.getId(),
                        new StepDefinitionPattern(StepRouter.ANY_TEXT, ours.getPattern().getType()),
                        ours.getSourceReference())))
        .orElse(message);
  }

  /** Cucumber passes every step of a dry run, and a green step must be true. */
  private static Envelope unlessDry(Envelope message) {
    return message
        .getTestStepFinished()
        .filter(
            step ->
                step.getTestStepResult().getStatus() == TestStepResultStatus.PASSED
                    && !SharedRunState.isGoing())
        .map(
            step ->
                Envelope.of(
                    new TestStepFinished(
                        step.getTestCaseStartedId(),
                        step.getTestStepId(),
                        new TestStepResult(
                            step.getTestStepResult().getDuration(),
                            "This is a dry run, so no step was carried out.",
                            TestStepResultStatus.SKIPPED,
                            null),
                        step.getTimestamp())))
        .orElse(message);
  }
}
