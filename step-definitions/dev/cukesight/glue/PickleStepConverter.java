package dev.cukesight.glue;

import dev.cukesight.phrase.Sentence;
import io.cucumber.core.gherkin.DataTableArgument;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.core.gherkin.StepType;
import java.util.ArrayList;
import java.util.List;

/** Cucumber's steps as ours. */
final class PickleStepConverter {
  private PickleStepConverter() {}

  static List<Sentence> of(Pickle pickle) {
    List<Sentence> sentences = new ArrayList<>();
    boolean afterThen = false;
    for (Step step : pickle.getSteps()) {
      afterThen =
          step.getType() == StepType.THEN
              || (afterThen && step.getType() != StepType.GIVEN && step.getType() != StepType.WHEN);
      sentences.add(sentenceOf(step, afterThen));
    }
    return sentences;
  }

  private static Sentence sentenceOf(Step step, boolean afterThen) {
    List<List<String>> table = List.of();
    String docString = "";
    for (Object argument : step.getArguments()) {
      if (argument instanceof DataTableArgument rows) {
        table = rows.cells();
      } else if (argument instanceof DocStringArgument text) {
        docString = text.getContent();
      }
    }
    return new Sentence(
        step.getText(),
        table,
        docString,
        afterThen ? Sentence.Keyword.THEN : Sentence.Keyword.GIVEN_OR_WHEN);
  }
}
