package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.PasswordWording;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Setup;
import java.util.List;
import java.util.Map;
import org.apiguardian.api.API;

/** Learns a scenario's secrets from its words, so that they count before and without its steps. */
@API(status = INTERNAL)
public final class SecretScan {
  private SecretScan() {}

  /** For every scenario of a run, since a report has the source of those that do not run too. */
  public static void of(List<Plan> plans, Map<String, String> environment, KnownSecrets run) {
    TeamSteps teamSteps = new TeamSteps();
    for (Plan plan : plans) {
      Secrets secrets = new Secrets(environment);
      secrets.shareWith(run);
      of(teamSteps.expandIfPossible(plan), secrets);
    }
  }

  static void of(List<Line> steps, Secrets secrets) {
    List<Line> lines = steps.stream().flatMap(Line::withInner).toList();
    lines.forEach(line -> secrets.expect(line.sentence().whole()));
    if (lines.stream().noneMatch(line -> PasswordWording.mayBeIn(line.sentence()))) {
      return;
    }
    Variables variables = new Variables(secrets);
    boolean remembers =
        lines.stream().anyMatch(line -> !variables.unknownIn(line.sentence()).isEmpty());
    for (Line line : lines) {
      Sentence sentence = variables.fill(line.sentence());
      if (PasswordWording.mayBeIn(sentence)) {
        passwordsIn(sentence, Parser.parse(sentence), line.isOurs()).forEach(secrets::addPassword);
      }
      if (remembers && Parser.parse(sentence) instanceof Setup.RememberText text) {
        variables.remember(text.name(), text.text());
      }
    }
  }

  /** A check that speaks of a password, such as of its error message, gives none. */
  static List<String> passwordsIn(Sentence sentence, Instruction instruction, boolean ours) {
    Instruction deed =
        instruction instanceof Instruction.ActThenCheck both ? both.action() : instruction;
    if (deed instanceof Action action) {
      List<String> typed = PasswordWording.typedBy(action);
      return typed.isEmpty() && !ours ? PasswordWording.namedIn(sentence) : typed;
    }
    // After "Given", a statement may be the team's own glue, which makes an account.
    boolean checks =
        deed instanceof Instruction.Question
            && sentence.keyword() != Sentence.Keyword.GIVEN_OR_WHEN;
    return checks ? List.of() : PasswordWording.namedIn(sentence);
  }
}
