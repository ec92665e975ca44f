package dev.cukesight.run;

import dev.cukesight.agent.StepContext;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Absence;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.check.Checker;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Mention;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the later step that can confirm a model's gestures, and saves them once it has passed. */
final class LaterChecks {
  private record Waiting(Optional<Line> from, Runnable work) {}

  private final LookAhead lookAhead;
  private final List<Waiting> waiting = new ArrayList<>();

  LaterChecks(LookAhead lookAhead) {
    this.lookAhead = lookAhead;
  }

  /** An action counts too, if the label that it quotes is not on the screen yet. */
  Optional<StepContext.LaterCheck> firstThatDoesNotHold(
      Optional<LookAhead.Read> ownCheck,
      Line place,
      Optional<Mention> mention,
      Stage stage,
      boolean judgeClaims) {
    View view = stage.observer.view().withoutThePast();
    Absence absence = new Absence(new ScreenIndex(view.now()));
    List<Instruction.Question> open = new ArrayList<>();
    List<Line> openLines = new ArrayList<>();
    for (LookAhead.Read next :
        Stream.concat(ownCheck.stream(), lookAhead.allAfter(place, mention).stream()).toList()) {
      Instruction instruction =
          next.instruction() instanceof Instruction.ActThenCheck both
              ? both.check()
              : next.instruction();
      Outcome outcome =
          instruction instanceof Instruction.Question question
              ? outcomeOf(question, view, stage)
              : Outcome.PASSED;
      boolean isTheirs =
          !next.line().isOurs() && next.line().sentence().keyword() == Sentence.Keyword.THEN;
      if (outcome == Outcome.FAILED
          || isTheirs
          || (instruction instanceof Action action
              && lookAhead.hasACheckAfter(next.line())
              && action.parts().get(0).targets().stream().anyMatch(absence::isProvenOf))) {
        return Optional.of(from(Optional.of(next.line())));
      }
      if (outcome == Outcome.UNDECIDED && open.size() < Parser.MOST_CLAIMS) {
        open.add((Instruction.Question) instruction);
        openLines.add(next.line());
      }
    }
    List<Ruling> rulings =
        judgeClaims && !open.isEmpty() ? stage.judge.ruleOnAll(open, stage.lastAction) : List.of();
    return IntStream.range(0, open.size())
        .filter(at -> !judgeClaims || rulings.get(at).outcome() != Outcome.PASSED)
        .mapToObj(at -> from(Optional.of(openLines.get(at))))
        .findFirst();
  }

  StepContext.LaterCheck next() {
    return from(Optional.empty());
  }

  void notePassed(Line line, Instruction instruction) {
    waiting.replaceAll(
        each ->
            each.from().filter(line::equals).isPresent()
                ? new Waiting(Optional.empty(), each.work())
                : each);
    if (instruction instanceof Instruction.Question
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

  private StepContext.LaterCheck from(Optional<Line> line) {
    return work -> waiting.add(new Waiting(line, work));
  }

  private static Outcome outcomeOf(Instruction.Question question, View view, Stage stage) {
    try {
      return question
          .asExact()
          .map(check -> new Checker(stage.observer).onWhatIsDrawn(check, view).ruling().outcome())
          .orElse(Outcome.UNDECIDED);
    } catch (StepUndecided leftToItsOwnStep) {
      return Outcome.FAILED;
    }
  }
}
