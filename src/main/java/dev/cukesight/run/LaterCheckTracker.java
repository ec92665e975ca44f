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
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the later step that can confirm a model's gestures, and saves them once it has passed. */
final class LaterCheckTracker {
  private record Waiting(Optional<ExpandedStep> from, Runnable work) {}

  private final LookAhead lookAhead;
  private final List<Waiting> waiting = new ArrayList<>();

  LaterCheckTracker(LookAhead lookAhead) {
    this.lookAhead = lookAhead;
  }

  /** An action counts too, if the label that it quotes is not on the screen yet. */
  Optional<StepContext.LaterCheck> firstThatDoesNotHold(
      Optional<LookAhead.ParsedStep> ownCheck,
      ExpandedStep place,
      Optional<PreviousTarget> mention,
      DeviceSession session,
      boolean judgeClaims) {
    Observation observation = session.observer.observe().withoutHistory();
    AbsenceProof absence = new AbsenceProof(new ScreenIndex(observation.now()));
    List<Instruction.Assertion> open = new ArrayList<>();
    List<ExpandedStep> openLines = new ArrayList<>();
    for (LookAhead.ParsedStep next :
        Stream.concat(ownCheck.stream(), lookAhead.allAfter(place, mention).stream()).toList()) {
      Instruction instruction =
          next.instruction() instanceof Instruction.ActThenCheck both
              ? both.check()
              : next.instruction();
      Outcome outcome =
          instruction instanceof Instruction.Assertion assertion
              ? outcomeOf(assertion, observation, session)
              : Outcome.PASSED;
      boolean isTheirs =
          !next.line().isOurs() && next.line().sentence().keyword() == Sentence.Keyword.THEN;
      if (outcome == Outcome.FAILED
          || isTheirs
          || (instruction instanceof Action action
              && lookAhead.hasACheckAfter(next.line())
              && action.parts().get(0).targets().stream().anyMatch(absence::provesAbsent))) {
        return Optional.of(from(Optional.of(next.line())));
      }
      if (outcome == Outcome.UNDECIDED && open.size() < SentenceParser.MOST_CLAIMS) {
        open.add((Instruction.Assertion) instruction);
        openLines.add(next.line());
      }
    }
    List<StepResult> rulings =
        judgeClaims && !open.isEmpty()
            ? session.judge.decideAll(open, session.lastAction)
            : List.of();
    return IntStream.range(0, open.size())
        .filter(at -> !judgeClaims || rulings.get(at).outcome() != Outcome.PASSED)
        .mapToObj(at -> from(Optional.of(openLines.get(at))))
        .findFirst();
  }

  StepContext.LaterCheck next() {
    return from(Optional.empty());
  }

  void notePassed(ExpandedStep line, Instruction instruction) {
    waiting.replaceAll(
        each ->
            each.from().filter(line::equals).isPresent()
                ? new Waiting(Optional.empty(), each.work())
                : each);
    if (instruction instanceof Instruction.Assertion
        || instruction instanceof Instruction.ActThenCheck) {
      waiting.stream().filter(each -> each.from().isEmpty()).forEach(each -> each.work().run());
      waiting.removeIf(each -> each.from().isEmpty());
    }
  }

  /** For a scenario whose steps have all passed, those in Java too. */
  void finish() {
    waiting.forEach(each -> each.work().run());
    waiting.clear();
  }

  private StepContext.LaterCheck from(Optional<ExpandedStep> line) {
    return work -> waiting.add(new Waiting(line, work));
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
                      .ruling()
                      .outcome())
          .orElse(Outcome.UNDECIDED);
    } catch (StepUndecided leftToItsOwnStep) {
      return Outcome.FAILED;
    }
  }
}
