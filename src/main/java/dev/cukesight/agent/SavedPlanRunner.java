package dev.cukesight.agent;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Attachment;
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

/** Carries out a goal's plan of format version 1. */
record SavedPlanRunner(ScreenObserver observer, ResolutionStore store, StepContext step) {
  private static final int LONGEST_PAUSE_IN_SECONDS = 10;

  /** The steps that were done, and why the next step could not be. */
  record PlanResult(List<String> done, Optional<Problem> stoppedBy) {}

  /** Empty if the goal has no plan. */
  Optional<PlanResult> run() {
    if (!store.has(ResolutionStore.PLANS)) {
      return Optional.empty();
    }
    DeviceInfo device = observer.device().info();
    String start = device.relativise(observer.waiter().settle().address());
    ScenarioSecrets secrets = observer.secrets();
    for (PasswordPlaceholders placeholders :
        PasswordPlaceholders.possibleFor(step.filled(), secrets).toList()) {
      String goal = placeholders.replacePasswordsIn(step.written());
      Optional<SavedPlan> plan = SavedPlan.in(store, goal, device.name(), secrets.redact(start));
      if (plan.isPresent()) {
        return Optional.of(run(plan.get().steps(), placeholders));
      }
    }
    // The earliest plans have the goal as it is written, with its password.
    return SavedPlan.in(store, step.written(), device.name(), start)
        .map(plan -> run(plan.steps(), PasswordPlaceholders.NONE));
  }

  private PlanResult run(List<String> sentences, PasswordPlaceholders placeholders) {
    List<Optional<Action>> actions =
        sentences.stream().map(sentence -> permitted(sentence, placeholders)).toList();
    for (int at = 0; at < actions.size(); at++) {
      try {
        String refusal =
            "This is not one of the permitted steps: " + Words.quote(sentences.get(at));
        Action action = actions.get(at).orElseThrow(() -> new StepUndecided(refusal, "", ""));
        step.perform(action, at + 1 < actions.size() ? actions.get(at + 1) : Optional.empty());
      } catch (StepFailed failed) {
        return new PlanResult(sentences.subList(0, at), Optional.of(failed.problem()));
      } catch (StepUndecided undecided) {
        return new PlanResult(sentences.subList(0, at), Optional.of(undecided.problem()));
      }
    }
    store.evidence().note(Attachment.DONE_AS_PLANNED, String.join("\n", sentences));
    return new PlanResult(sentences, Optional.empty());
  }

  /** A plan opens no address, reads no file and names no secret of its own. */
  private Optional<Action> permitted(String sentence, PasswordPlaceholders placeholders) {
    Sentence filled = placeholders.filled(step.fill(Sentence.of(sentence)));
    return SentenceParser.parse(filled.after(Sentence.Keyword.GIVEN_OR_WHEN))
                instanceof Action action
            && placeholders.coverTheReferencesIn(sentence, step.written())
            && action.parts().stream().noneMatch(SavedPlanRunner::isForbidden)
        ? Optional.of(action)
        : Optional.empty();
  }

  private static boolean isForbidden(Action action) {
    return action instanceof Action.Open
        || action instanceof Action.Upload
        || (action instanceof Action.Pause pause
            && pause.time().toSeconds() > LONGEST_PAUSE_IN_SECONDS);
  }
}
