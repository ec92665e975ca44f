package dev.cukesight.glue;

import dev.cukesight.Engine;
import dev.cukesight.ProcessSettings;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.report.EncodedAttachment;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.run.TeamSteps;
import io.cucumber.core.backend.Status;
import io.cucumber.core.backend.TestCaseState;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FilenameUtils;

/** Joins a scenario that Cucumber is running to its {@link ScenarioRun}. */
final class RunningScenario {
  private final Engine engine;
  private final StepRouter router;
  private final Pickle pickle;
  private final ScenarioSpec spec;

  private final ScenarioRun run;
  private final ScenarioPause pause;
  private int position = -1;
  private BooleanSupplier mayPassOnARetry = () -> true;

  RunningScenario(Engine engine, StepRouter router, TestCaseState state) {
    Optional<Problem> refusal = KnownScenarios.refusalAt(state.getUri(), state.getLine());
    if (refusal.isPresent()) {
      throw new StepUndecided(refusal.get());
    }
    this.engine = engine;
    this.router = router;
    this.pickle = KnownScenarios.at(state.getUri(), state.getLine());
    this.spec = KnownScenarios.specOf(pickle, router::isOurs);
    CurrentAttempt.warnIfRetriesAreIgnored(ProcessSettings.get().retries());
    AttachmentSink evidence = attachment -> attach(attachment, state);
    this.run =
        CurrentAttempt.isARetry()
            ? engine.beginRetry(spec, evidence)
            : engine.begin(spec, evidence);
    run.shareSecrets(SharedRunState.secrets());
    run.trace();
    pause = new ScenarioPause(run, router::isInJava, this::place);
  }

  /** Cucumber calls this hook for each step in turn, until it skips the rest. */
  void beforeStep() {
    run.advanceTo(++position);
  }

  /** How many tables and doc strings the current step has. */
  int argumentCount() {
    return CucumberInternals.argumentsOf(step()).size();
  }

  void performStep() {
    String text = step().getText();
    try {
      Optional<String> meant = router.mistypedUserStep(text);
      if (meant.isPresent()) {
        throw new StepUndecided(TeamSteps.nearMissOf(meant.get()));
      }
      CanonicalStepMatcher.requoted(text)
          .filter(canonical -> argumentCount() == 0)
          .ifPresentOrElse(run::performAs, run::perform);
    } catch (StepFailed | StepUndecided e) {
      if (e instanceof StepUndecided) {
        mayPassOnARetry =
            () ->
                router.isOurs(text)
                    && !Engine.preventedTheRun(e)
                    && engine.mayDecideOnARetry(spec, position);
      }
      // The place to look is the feature's line, not our code.
      e.setStackTrace(
          new StackTraceElement[] {
            new StackTraceElement(
                "✽", run.redactedStepText(), pickle.getUri().toString(), step().getLine())
          });
      throw e;
    }
  }

  /** Only a run that is to pause has this hook. */
  void afterStep(TestCaseState state) {
    pause.afterStep(state);
  }

  /** For the hook after the last step. */
  void finish(Status status) {
    // One whose steps have passed can still fail below. At a pause, a person may have mended the
    // app.
    if (status == Status.FAILED || status == Status.PASSED) {
      CurrentAttempt.allowARetryIf(() -> !pause.hasPaused() && mayPassOnARetry.getAsBoolean());
    }
    if (status == Status.PASSED) {
      run.finish();
    } else if (status != Status.SKIPPED && !pause.hasAttachedTraces()) {
      run.attachTraces();
    }
  }

  void end() {
    engine.end(run);
  }

  private String place() {
    return FilenameUtils.getName(pickle.getUri().getSchemeSpecificPart()) + ":" + step().getLine();
  }

  private Step step() {
    return pickle.getSteps().get(position);
  }

  private static void attach(Attachment attachment, TestCaseState state) {
    for (EncodedAttachment encoded : EncodedAttachment.of(attachment)) {
      if (encoded instanceof EncodedAttachment.Text text) {
        state.attach(text.body(), text.mediaType(), text.name());
      } else if (encoded instanceof EncodedAttachment.Bytes bytes) {
        state.attach(bytes.body().array(), bytes.mediaType(), bytes.name());
      }
    }
  }
}
