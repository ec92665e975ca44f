package dev.cukesight.run;

import static java.util.Objects.requireNonNull;

import dev.cukesight.evidence.Ruling;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Parser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides the coming questions together with the current one, and hands each its ruling in turn.
 */
final class LookAhead {
  private final Plan plan;

  /** By the step's place, since the same words may stand twice in a scenario. */
  private final Map<Integer, Ruling> decided = new HashMap<>();

  LookAhead(Plan plan) {
    this.plan = plan;
  }

  /** For when something outside the plan may have changed the screen. */
  void forget() {
    decided.clear();
  }

  /** Whether the next step that is more than a question accepts a native alert. */
  boolean acceptsAlertAfter(int position) {
    return plan.steps().stream()
        .skip(position + 1L)
        .takeWhile(Plan.Step::ours)
        .map(step -> Parser.parse(step.sentence()))
        .dropWhile(Instruction.Question.class::isInstance)
        .findFirst()
        .filter(new Instruction.AnswerAlert(true)::equals)
        .isPresent();
  }

  Ruling rulingOn(int position, Instruction.Question question, Stage stage) {
    if (!decided.containsKey(position)) {
      List<Instruction.Question> questions = new ArrayList<>(List.of(question));
      if (question instanceof Instruction.Claims) {
        plan.steps().stream()
            .skip(position + 1L)
            .takeWhile(Plan.Step::ours)
            .map(step -> Parser.parse(step.sentence()))
            .takeWhile(Instruction.Question.class::isInstance)
            .limit(Parser.MOST_CLAIMS)
            .forEach(next -> questions.add((Instruction.Question) next));
      }
      List<Ruling> rulings = stage.judge.rule(questions, stage.lastAction);
      for (int i = 0; i < rulings.size(); i++) {
        decided.put(position + i, rulings.get(i));
      }
    }
    return requireNonNull(decided.remove(position));
  }
}
