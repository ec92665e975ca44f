package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.NonPasswordFields;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.SecretOccurrence;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * The values that steps would type, and that may be passwords. Only the page knows whether a field
 * with a misspelt or unfamiliar label is one for passwords, so what is written out hides its value
 * until it is known to be harmless.
 */
@API(status = INTERNAL)
public final class SuspectedPasswords {
  private record Use(TypedValue typed, Sentence step) {}

  private final KnownSecrets values = new KnownSecrets();
  private final Map<String, Set<Use>> uses = new HashMap<>();
  private final Set<String> expectedTexts = new HashSet<>();
  private final NonPasswordFields seen;

  public SuspectedPasswords(List<ScenarioSpec> plans, NonPasswordFields seen) {
    this.seen = seen;
    TeamSteps teamSteps = new TeamSteps();
    Map<Sentence, Instruction> parsed = new HashMap<>();
    for (ScenarioSpec spec : plans) {
      ScenarioVariables variables = new ScenarioVariables(new ScenarioSecrets(Map.of()));
      for (ExpandedStep step : teamSteps.expandIfPossible(spec)) {
        for (ExpandedStep line : step.leaves().toList()) {
          Sentence sentence = variables.fill(line.sentence());
          Instruction instruction = parsed.computeIfAbsent(sentence, SentenceParser::parse);
          TypedValue.of(sentence, instruction).forEach(typed -> add(typed, step));
          if (instruction instanceof SetupStep.RememberText text) {
            variables.remember(text.name(), text.text());
          } else if (instruction instanceof Check.Text check && check.present()) {
            expectedTexts.add(check.text().text());
          }
        }
      }
    }
  }

  /** For a text about a step that has not passed, such as its error. */
  static String redact(
      String text, ExpandedStep step, ScenarioVariables variables, NonPasswordFields seen) {
    KnownSecrets doubtful = new KnownSecrets();
    step.leaves()
        .flatMap(
            line -> {
              Instruction instruction = line.read(variables, Optional.empty());
              // What is remembered may be typed later.
              return instruction instanceof SetupStep.RememberText kept
                  ? Stream.of(new TypedValue(kept.text(), kept.name()))
                  : TypedValue.of(variables.fill(line.sentence()), instruction);
            })
        .filter(typed -> typed.mayBeAPassword(seen))
        .forEach(typed -> doubtful.addPassword(typed.value()));
    return doubtful.redact(text);
  }

  /**
   * The values that are still in doubt.
   *
   * @param hasPassed is asked of steps with no keyword
   * @param names of scenarios, as their authors wrote them
   */
  public Function<String, List<SecretOccurrence>> finder(
      Predicate<Sentence> hasPassed, Set<String> names) {
    Map<String, Boolean> inDoubt = new HashMap<>();
    return text ->
        values.in(
            text,
            value -> inDoubt.computeIfAbsent(value, first -> isInDoubt(value, hasPassed, names)));
  }

  /** A plain word is no password if a scenario is named by it, or expects it on a page. */
  private boolean isInDoubt(String value, Predicate<Sentence> hasPassed, Set<String> names) {
    Set<Use> all = uses.getOrDefault(value, Set.of());
    return all.stream().noneMatch(use -> hasPassed.test(use.step()))
        && all.stream()
            .map(Use::typed)
            .anyMatch(
                typed ->
                    typed.mayBeAPassword(seen)
                        && (typed.looksLikeAPassword()
                            || Stream.concat(names.stream(), expectedTexts.stream())
                                .noneMatch(text -> Words.contains(text, value))));
  }

  private void add(TypedValue typed, ExpandedStep step) {
    values.addPassword(typed.value());
    uses.computeIfAbsent(typed.value(), first -> new HashSet<>())
        .add(new Use(typed, step.sentence().after(Sentence.Keyword.NONE)));
  }
}
