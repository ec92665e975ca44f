package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import dev.cukesight.secrets.SuspectedPasswords;
import java.util.List;
import java.util.Map;
import org.apiguardian.api.API;

/**
 * Learns secrets from the words of steps, so that they count before the steps run, or if none does.
 */
@API(status = INTERNAL)
public final class StepSecretScanner {
  private StepSecretScanner() {}

  /** Scans every scenario of a run, since a report has the source of those that do not run too. */
  public static void scanSuite(
      List<ScenarioSpec> specs, Map<String, String> environment, KnownSecrets ofTheRun) {
    TeamSteps teamSteps = new TeamSteps();
    for (ScenarioSpec spec : specs) {
      ScenarioSecrets secrets = new ScenarioSecrets(environment);
      secrets.shareWith(ofTheRun);
      scan(teamSteps.expandIfPossible(spec), secrets);
    }
  }

  public static SuspectedPasswords suspectsIn(List<ScenarioSpec> specs, KnownSecrets ofTheRun) {
    SuspectedPasswords suspects = new SuspectedPasswords(ofTheRun);
    TeamSteps teamSteps = new TeamSteps();
    for (ScenarioSpec spec : specs) {
      ScenarioVariables variables = new ScenarioVariables(new ScenarioSecrets(Map.of()));
      for (ExpandedStep step : teamSteps.expandIfPossible(spec)) {
        for (ExpandedStep leaf : step.leaves().toList()) {
          Sentence sentence = variables.fill(leaf.sentence());
          Instruction instruction = SentenceParser.parse(sentence);
          suspects.add(step.sentence(), sentence, instruction);
          if (instruction instanceof SetupStep.RememberText text) {
            variables.remember(text.name(), text.text());
          }
        }
      }
    }
    return suspects;
  }

  static void scan(List<ExpandedStep> scenarioSteps, ScenarioSecrets secrets) {
    List<ExpandedStep> steps = scenarioSteps.stream().flatMap(ExpandedStep::withInner).toList();
    steps.forEach(step -> secrets.registerReferencesIn(step.sentence().whole()));
    if (steps.stream().map(ExpandedStep::sentence).noneMatch(StepPasswordFinder::mayBeIn)) {
      return;
    }
    ScenarioVariables variables = new ScenarioVariables(secrets);
    boolean remembers =
        steps.stream().anyMatch(step -> variables.refusalOf(step.sentence()).isPresent());
    for (ExpandedStep step : steps) {
      Sentence sentence = variables.fill(step.sentence());
      if (StepPasswordFinder.mayBeIn(sentence)) {
        StepPasswordFinder.in(sentence, SentenceParser.parse(sentence), !step.isOurs())
            .forEach(secrets::addPassword);
      }
      if (remembers && SentenceParser.parse(sentence) instanceof SetupStep.RememberText text) {
        variables.remember(text.name(), text.text());
      }
    }
  }
}
