package dev.cukesight.glue;

import dev.cukesight.Engine;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.report.EncodedAttachment;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioSpec;
import io.cucumber.core.backend.Status;
import io.cucumber.core.backend.TestCaseState;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A scenario as Cucumber runs it, joined to ours. */
final class RunningScenario {
  private final Engine engine;
  private final StepRouter router;
  private final Pickle pickle;
  private final List<Sentence> sentences;
  private final ScenarioRun run;
  private int position;

  RunningScenario(Engine engine, StepRouter router, TestCaseState state) {
    KnownScenarios.refusalAt(state.getUri(), state.getLine())
        .ifPresent(
            refusal -> {
              throw new StepUndecided(refusal);
            });
    this.engine = engine;
    this.router = router;
    this.pickle = KnownScenarios.at(state.getUri(), state.getLine());
    this.sentences = PickleStepConverter.of(pickle);
    List<ScenarioSpec.StepSpec> steps =
        IntStream.range(0, sentences.size())
            .mapToObj(
                at ->
                    new ScenarioSpec.StepSpec(
                        sentences.get(at),
                        router.isOurs(sentences.get(at).text())
                            && router.mistypedUserStep(sentences.get(at).text()).isEmpty(),
                        pickle.getSteps().get(at).getLine()))
            .toList();
    this.run =
        engine.begin(
            new ScenarioSpec(
                pickle.getName(),
                Set.copyOf(pickle.getTags()),
                steps,
                KnownScenarios.folderOf(pickle)),
            attachment -> attach(attachment, state));
    run.shareSecrets(SharedRunState.secrets());
    run.trace();
  }

  void beforeStep(TestCaseState state) {
    int line = state.geCurrentPickleStep().orElseThrow().getLine();
    while (step().getLine() != line) {
      position++;
    }
    run.advanceTo(position);
  }

  /** How many tables and doc strings the current step has. */
  int argumentCount() {
    return step().getArguments().size();
  }

  void performStep() {
    Sentence sentence = sentences.get(position);
    try {
      router
          .mistypedUserStep(sentence.text())
          .ifPresent(
              pattern -> {
                throw new StepUndecided(
                    "This is nearly one of your own steps, so it was not guessed at. Did you mean: "
                        + pattern,
                    "",
                    "correct the wording, or make it differ more clearly.");
              });
      if (!CanonicalStepMatcher.invoke(sentence, new VocabularySteps(run::performAs))) {
        run.perform();
      }
    } catch (StepFailed | StepUndecided e) {
      // The place to look is the feature's line, not our code.
      e.setStackTrace(
          new StackTraceElement[] {
            new StackTraceElement(
                "✽", run.redactedStepText(), pickle.getUri().toString(), step().getLine())
          });
      throw e;
    }
  }

  /** For the hook after the last step. */
  void finish(Status status) {
    if (status == Status.PASSED) {
      run.finish();
    } else if (status != Status.SKIPPED) {
      run.showTraces();
    }
  }

  void end() {
    engine.end(run);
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
