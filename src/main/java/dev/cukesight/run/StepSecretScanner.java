package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import java.util.List;
import java.util.Map;
import org.apiguardian.api.API;

/** Learns a scenario's secrets from its words, so that they count before and without its steps. */
@API(status = INTERNAL)
public final class StepSecretScanner {
  private StepSecretScanner() {}

  /** For every scenario of a run, since a report has the source of those that do not run too. */
  public static void of(
      List<ScenarioSpec> plans, Map<String, String> environment, KnownSecrets run) {
    TeamSteps teamSteps = new TeamSteps();
    for (ScenarioSpec spec : plans) {
      ScenarioSecrets secrets = new ScenarioSecrets(environment);
      secrets.shareWith(run);
      of(teamSteps.expandIfPossible(spec), secrets);
    }
  }

  static void of(List<ExpandedStep> steps, ScenarioSecrets secrets) {
    List<ExpandedStep> lines = steps.stream().flatMap(ExpandedStep::withInner).toList();
    lines.forEach(line -> secrets.registerReferencesIn(line.sentence().whole()));
    if (lines.stream().noneMatch(line -> StepPasswordFinder.mayBeIn(line.sentence()))) {
      return;
    }
    ScenarioVariables variables = new ScenarioVariables(secrets);
    boolean remembers =
        lines.stream().anyMatch(line -> !variables.unknownIn(line.sentence()).isEmpty());
    for (ExpandedStep line : lines) {
      Sentence sentence = variables.fill(line.sentence());
      if (StepPasswordFinder.mayBeIn(sentence)) {
        passwordsIn(sentence, SentenceParser.parse(sentence), line.isOurs())
            .forEach(secrets::addPassword);
      }
      if (remembers && SentenceParser.parse(sentence) instanceof SetupStep.RememberText text) {
        variables.remember(text.name(), text.text());
      }
    }
  }

  /** A check that speaks of a password, such as of its error message, gives none. */
  static List<String> passwordsIn(Sentence sentence, Instruction instruction, boolean ours) {
    Instruction deed =
        instruction instanceof Instruction.ActThenCheck both ? both.action() : instruction;
    if (deed instanceof Action action) {
      List<String> typed = StepPasswordFinder.typedBy(action);
      return typed.isEmpty() && !ours ? StepPasswordFinder.namedIn(sentence) : typed;
    }
    // After "Given", a statement may be the team's own glue, which makes an account.
    boolean checks =
        deed instanceof Instruction.Assertion
            && sentence.keyword() != Sentence.Keyword.GIVEN_OR_WHEN;
    return checks ? List.of() : StepPasswordFinder.namedIn(sentence);
  }
}
