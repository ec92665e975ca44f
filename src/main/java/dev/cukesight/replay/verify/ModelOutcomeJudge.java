package dev.cukesight.replay.verify;

import static java.util.stream.Collectors.joining;

import dev.cukesight.model.AnswerField;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Asks a model whether texts that differ tell of the same outcome. The question stands among cases
 * with known answers, and counts only if all of those are answered right.
 */
record ModelOutcomeJudge(Model model) {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(ModelOutcomeJudge.class, "outcomes.txt");
  private static final int MOST_TEXTS = 15;
  private static final List<OutcomeCase> KNOWN_CASES =
      List.of(
          known("click \"Book\"", "Seat reserved", "Sold out", false),
          known("click \"Oslo\"", "Weather in Oslo", "Weather in Lima", false),
          known("click \"Send\"", "Delivered", "Draft discarded", false),
          known("click \"Join\"", "You are in!", "You have joined", true),
          known("click \"Inbox\"", "No messages", "Your inbox is empty", true));

  record Judgement(boolean same, String reason) {}

  private record Reply(List<CaseAnswer> cases) {}

  private record CaseAnswer(@AnswerField(maxLength = 160) String reason, Optional<Boolean> same) {}

  private record OutcomeCase(String step, List<String> first, List<String> second, Truth same) {
    String question(int number) {
      return "%d. Step: %s. Only the first showed %s. Only the second showed %s."
          .formatted(number, Prompt.quote(step), quoteAll(first), quoteAll(second));
    }

    boolean accepts(CaseAnswer answer) {
      return answer.same.filter(said -> same != Truth.of(!said)).isPresent();
    }
  }

  private static OutcomeCase known(String step, String first, String second, boolean same) {
    return new OutcomeCase(step, List.of(first), List.of(second), Truth.of(same));
  }

  String name() {
    return "the model " + Words.quote(model.name());
  }

  Judgement judge(ActionStep step, List<String> missing, List<String> extra) {
    if (missing.size() > MOST_TEXTS || extra.size() > MOST_TEXTS) {
      return new Judgement(
          false, "it was not asked, as more than %d texts differ".formatted(MOST_TEXTS));
    }
    OutcomeCase asked = new OutcomeCase(step.describe(), missing, extra, Truth.UNKNOWN);
    List<OutcomeCase> cases = new ArrayList<>(KNOWN_CASES);
    cases.add(asked);
    Collections.shuffle(cases, new Random(String.join("\n", missing).hashCode()));
    String question =
        IntStream.range(0, cases.size())
            .mapToObj(at -> cases.get(at).question(at + 1))
            .collect(joining("\n"));
    List<CaseAnswer> answers =
        model
            .ask(INSTRUCTIONS, List.of(new Prompt.Text(question)), Reply.class, cases.size())
            .answer()
            .map(Reply::cases)
            .orElse(List.of());
    IntPredicate isRight = at -> cases.get(at).accepts(answers.get(at));
    if (answers.size() != cases.size() || !IntStream.range(0, cases.size()).allMatch(isRight)) {
      return new Judgement(
          false, "its answer does not count, as it got a case with a known answer wrong");
    }
    CaseAnswer answer = answers.get(cases.indexOf(asked));
    return new Judgement(
        answer.same.orElseThrow(), StringUtils.abbreviate(answer.reason, "…", 400));
  }

  private static String quoteAll(List<String> texts) {
    return texts.stream().map(Prompt::quote).collect(joining(", ", "[", "]"));
  }
}
