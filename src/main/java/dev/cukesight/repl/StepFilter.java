package dev.cukesight.repl;

import static dev.cukesight.replay.format.TextLists.concat;

import dev.cukesight.draft.DraftStep;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.StepCatalogue;
import dev.cukesight.run.InteractiveSteps;
import dev.cukesight.secrets.StepPasswordFinder;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Keeps from the prompt the steps that a run would not give to Cukesight, and plain slips. */
record StepFilter(GlueSteps glue, boolean strict, InteractiveSteps live) {
  /** Throws a {@link StepUndecided} that never repeats the step, which may hold a password. */
  void require(DraftStep step) {
    String text = step.text();
    if (glue.isInJava().test(text)) {
      throw new StepUndecided(
          "This step is defined in your Java glue, which only Cucumber can run.", "", "");
    } else if (!allows(text)) {
      throw new StepUndecided(
          "With cukesight.steps=strict, a run would leave this step undefined.",
          "",
          "write one of your own steps, or one of these:\n" + String.join("\n", canonical()));
    } else if (live.isDefinedByTheTeam(text)) {
      return;
    }
    if (StepPasswordFinder.mayBeIn(step.sentence())
        && StringUtils.containsAny(QuotedParts.in(text).skeleton(), "″“”「」")) {
      throw new StepUndecided("A quotation mark is missing.", "", "put each value between two.");
    }
    Instruction read = step.parse();
    if (text.matches("[!-~]*")
        && (read instanceof Instruction.Goal || read instanceof Instruction.Claims)) {
      throw new StepUndecided(
          "One word is no step.", "", "write a sentence, or start a command with a slash: /help.");
    }
  }

  /** A run reads the strings of a canonical step by Cucumber's rules. */
  Sentence asARunReadsIt(DraftStep step) {
    Sentence sentence = step.sentence();
    return glue.requoted()
        .apply(step.text())
        .filter(canonical -> sentence.table().isEmpty() && sentence.docString().isEmpty())
        .filter(canonical -> !live.isDefinedByTheTeam(step.text()))
        .map(canonical -> Sentence.of(canonical).after(sentence.keyword()))
        .orElse(sentence);
  }

  /** A generated step in words that the settings allow. */
  Optional<String> fitted(DraftStep step) {
    String usual = DraftStep.of("check text", "").text();
    String canonical = DraftStep.of("check text canonically", "").text();
    return Stream.of(step.text(), step.text().replaceFirst("^" + Pattern.quote(usual), canonical))
        .filter(this::allows)
        .findFirst();
  }

  /** For completion. */
  List<String> wordings() {
    return concat(
        concat(live.teamWordings(), canonical()), strict ? List.of() : StepCatalogue.examples());
  }

  private List<String> canonical() {
    return glue.canonical().stream()
        .map(pattern -> pattern.replace("{string}", "\"…\"").replaceAll("\\{\\w*}", ""))
        .sorted()
        .toList();
  }

  private boolean allows(String text) {
    return !strict || glue.requoted().apply(text).isPresent() || live.isDefinedByTheTeam(text);
  }
}
