package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.STABLE;

import dev.cukesight.ProcessSettings;
import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.report.LiveReport;
import dev.cukesight.settings.Settings;
import io.cucumber.core.eventbus.EventBus;
import io.cucumber.messages.Convertor;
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
import io.cucumber.plugin.event.TestRunFinished;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apiguardian.api.API;

/** Writes the reports and the console's summary. Every run gets it with no configuration. */
@API(status = STABLE)
public final class ReportPlugin implements ConcurrentEventListener {

  private static final AtomicBoolean IS_LISTENING = new AtomicBoolean();

  private static Optional<LiveReport> latest = Optional.empty();

  /**
   * For a runner that cannot be given plugins beforehand, such as the one that IntelliJ starts. As
   * glue is loaded, the run's start is the one message of ours that has gone by.
   */
  static synchronized void joinIfAbsent(EventBus bus) {
    if (!IS_LISTENING.get()) {
      Object start = Map.of("timestamp", Convertor.toMessage(bus.getInstant()));
      listenTo(bus)
          .accept(
              CucumberMessages.JSON.convertValue(Map.of("testRunStarted", start), Envelope.class));
    }
  }

  @Override
  public void setEventPublisher(EventPublisher publisher) {
    LibraryVersions.require();
    listenTo(publisher);
  }

  /** Returns what takes the messages. */
  private static Consumer<Envelope> listenTo(EventPublisher publisher) {
    IS_LISTENING.set(true);
    publisher.registerHandlerFor(TestRunFinished.class, end -> IS_LISTENING.set(false));
    publisher.registerHandlerFor(TestCaseStarted.class, ReportPlugin::noteIfEmpty);
    Optional<Settings> settings = ProcessSettings.ifValid();
    if (settings.isEmpty()) {
      return message -> {};
    }
    LiveReport report = nextReport(settings.get());
    publisher.registerHandlerFor(Envelope.class, message -> add(message, report));
    return report::add;
  }

  private static void add(Envelope message, LiveReport report) {
    try {
      report.add(unlessDry(withoutStepTexts(message)));
    } finally {
      if (message.getTestRunFinished().isPresent()) {
        SharedRunState.awaitClosed();
      }
    }
  }

  private static synchronized LiveReport nextReport(Settings settings) {
    LiveReport report =
        new LiveReport(settings, SharedRunState.secrets(), KnownScenarios::specs, latest);
    latest = Optional.of(report);
    return report;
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
   * Our pattern lists the steps of the team's glue, so escaped that a password in them would not be
   * redacted.
   */
  private static Envelope withoutStepTexts(Envelope message) {
    StepDefinition step = message.getStepDefinition().orElse(null);
    if (step == null || !step.getPattern().getSource().startsWith(StepRouter.ALL_BUT)) {
      return message;
    }
    StepDefinitionPattern any =
        new StepDefinitionPattern(StepRouter.ANY_TEXT, step.getPattern().getType());
    return Envelope.of(new StepDefinition(step.getId(), any, step.getSourceReference()));
  }

  /** Cucumber passes every step of a dry run, and a green step must be true. */
  private static Envelope unlessDry(Envelope message) {
    TestStepFinished step = message.getTestStepFinished().orElse(null);
    if (step == null
        || step.getTestStepResult().getStatus() != TestStepResultStatus.PASSED
        || SharedRunState.isRunning()) {
      return message;
    }
    TestStepResult skipped =
        new TestStepResult(
            step.getTestStepResult().getDuration(),
            "This is a dry run, so no step was carried out.",
            TestStepResultStatus.SKIPPED,
            null);
    return Envelope.of(
        new TestStepFinished(
            step.getTestCaseStartedId(), step.getTestStepId(), skipped, step.getTimestamp()));
  }
}
