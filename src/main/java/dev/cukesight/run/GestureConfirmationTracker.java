package dev.cukesight.run;

import dev.cukesight.agent.StepContext;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.check.CheckRunner;
import dev.cukesight.observe.Observation;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.SentenceParser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the later step that can confirm a model's gestures, and saves them once it has passed. */
final class GestureConfirmationTracker {
  /**
   * Work that waits for a given step to pass and then for a check; with no step, for the next
   * check.
   */
  private record Waiting(Optional<ExpandedStep> from, Runnable work) {}

  private final LookAhead lookAhead;
  private final List<Waiting> waiting = new ArrayList<>();

  GestureConfirmationTracker(LookAhead lookAhead) {
    this.lookAhead = lookAhead;
  }

  /** An action counts too, if the label that it quotes is not on the screen yet. */
  Optional<StepContext.LaterCheck> firstThatDoesNotHold(
      List<LookAhead.ParsedStep> later, DeviceSession session, boolean judgeClaims) {
    Observation observation = session.observer.observe().withoutHistory();
    AbsenceProof absence = new AbsenceProof(new ScreenIndex(observation.now()));
    Map<ExpandedStep, Instruction.Assertion> open = new LinkedHashMap<>();
    for (LookAhead.ParsedStep next : later) {
      Instruction instruction =
          next.instruction() instanceof Instruction.ActThenCheck both
              ? both.check()
              : next.instruction();
      Outcome outcome =
          instruction instanceof Instruction.Assertion assertion
              ? outcomeOf(assertion, observation, session)
              : Outcome.PASSED;
      boolean lacksItsTarget =
          instruction instanceof Action action
              && lookAhead.hasACheckAfter(next.step())
              && action.parts().get(0).targets().stream().anyMatch(absence::provesAbsent);
      if (outcome == Outcome.FAILED || next.step().isAJavaCheck() || lacksItsTarget) {
        return Optional.of(from(Optional.of(next.step())));
      }
      if (outcome == Outcome.UNDECIDED && open.size() < SentenceParser.MOST_CLAIMS) {
        open.put(next.step(), (Instruction.Assertion) instruction);
      }
    }
    List<ExpandedStep> candidates = List.copyOf(open.keySet());
    List<StepResult> results =
        judgeClaims && !open.isEmpty()
            ? session.judge.decideAll(List.copyOf(open.values()), session.lastAction)
            : List.of();
    return IntStream.range(0, open.size())
        .filter(at -> !judgeClaims || results.get(at).outcome() != Outcome.PASSED)
        .mapToObj(at -> from(Optional.of(candidates.get(at))))
        .findFirst();
  }

  StepContext.LaterCheck next() {
    return from(Optional.empty());
  }

  void notePassed(ExpandedStep step, Instruction instruction) {
    waiting.replaceAll(
        each ->
            each.from().filter(step::equals).isPresent()
                ? new Waiting(Optional.empty(), each.work())
                : each);
    if (instruction.checksSomething()) {
      waiting.stream().filter(each -> each.from().isEmpty()).forEach(each -> each.work().run());
      waiting.removeIf(each -> each.from().isEmpty());
    }
  }

  /** For a scenario whose steps have all passed, those in Java too. */
  void finish() {
    waiting.forEach(each -> each.work().run());
    waiting.clear();
  }

  private StepContext.LaterCheck from(Optional<ExpandedStep> step) {
    return work -> waiting.add(new Waiting(step, work));
  }

  private static Outcome outcomeOf(
      Instruction.Assertion assertion, Observation observation, DeviceSession session) {
    try {
      return assertion
          .asCheck()
          .map(
              check ->
                  new CheckRunner(session.observer)
                      .onWhatIsDrawn(check, observation)
                      .stepResult()
                      .outcome())
          .orElse(Outcome.UNDECIDED);
    } catch (StepUndecided leftToItsOwnStep) {
      return Outcome.FAILED;
    }
  }
}
