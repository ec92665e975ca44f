package dev.cukesight.agent;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.List;
import java.util.Optional;

/** Carries out a goal's saved plan. */
record SavedPlanRunner(
    ScreenObserver observer, ResolutionStore store, StepContext step, AttachmentSink evidence) {
  private static final int LONGEST_PAUSE_IN_SECONDS = 10;

  /**
   * @param stoppedBy why the step after those that were done could not be
   */
  record PlanResult(List<String> done, Optional<Problem> stoppedBy) {}

  /** Empty if the goal has no plan. */
  Optional<PlanResult> run() {
    if (!store.has(ResolutionStore.PLANS)) {
      return Optional.empty();
    }
    DeviceInfo device = observer.device().info();
    String start = device.relativise(observer.settle().address());
    ScenarioSecrets secrets = observer.secrets();
    return PasswordPlaceholders.possibleFor(step.filled(), secrets)
        .flatMap(
            placeholders ->
                SavedPlan.in(
                    store,
                    placeholders.replacePasswordsIn(step.written()),
                    device.name(),
                    secrets.redact(start))
                    .map(plan -> run(plan, placeholders))
                    .stream())
        .findFirst()
        // The first plans have the goal as it is written, password and all.
        .or(
            () ->
                SavedPlan.in(store, step.written(), device.name(), start)
                    .map(plan -> run(plan, PasswordPlaceholders.NONE)));
  }

  private PlanResult run(SavedPlan plan, PasswordPlaceholders placeholders) {
    List<String> sentences = plan.steps();
    List<Optional<Action>> actions =
        sentences.stream().map(sentence -> permitted(sentence, placeholders)).toList();
    for (int at = 0; at < actions.size(); at++) {
      Optional<Problem> problem =
          actions.get(at).isEmpty()
              ? Optional.of(
                  new Problem(
                      "This is not one of the permitted steps: " + Words.quote(sentences.get(at)),
                      "",
                      ""))
              : attempt(
                  actions.get(at).orElseThrow(),
                  actions.stream().skip(at + 1L).findFirst().flatMap(next -> next));
      if (problem.isPresent()) {
        return new PlanResult(sentences.subList(0, at), problem);
      }
    }
    evidence.note("Done by the saved plan, with no call", String.join("\n", sentences));
    return new PlanResult(sentences, Optional.empty());
  }

  private Optional<Problem> attempt(Action action, Optional<Action> next) {
    try {
      step.perform(action, next);
      return Optional.empty();
    } catch (StepFailed failed) {
      return Optional.of(failed.problem());
    } catch (StepUndecided undecided) {
      return Optional.of(undecided.problem());
    }
  }

  /** A plan opens no address, reads no file and names no secret of its own. */
  private Optional<Action> permitted(String sentence, PasswordPlaceholders placeholders) {
    return Optional.of(
            SentenceParser.parse(
                placeholders
                    .filled(step.fill(Sentence.of(sentence)))
                    .after(Sentence.Keyword.GIVEN_OR_WHEN)))
        .filter(Action.class::isInstance)
        .map(Action.class::cast)
        .filter(
            action ->
                placeholders.coverTheReferencesIn(sentence, step.written())
                    && action.parts().stream()
                        .noneMatch(
                            part ->
                                part instanceof Action.Open
                                    || part instanceof Action.Upload
                                    || (part instanceof Action.Pause pause
                                        && pause.time().toSeconds() > LONGEST_PAUSE_IN_SECONDS)));
  }
}
