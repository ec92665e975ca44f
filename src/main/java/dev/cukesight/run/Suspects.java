package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.Occurrence;
import dev.cukesight.observe.PlainFields;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Setup;
import dev.cukesight.screen.Words;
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
public final class Suspects {
  private record Use(TypedValue typed, Sentence step) {}

  private final KnownSecrets values = new KnownSecrets();
  private final Map<String, Set<Use>> uses = new HashMap<>();
  private final Set<String> expectedTexts = new HashSet<>();
  private final PlainFields seen;

  public Suspects(List<Plan> plans, PlainFields seen) {
    this.seen = seen;
    TeamSteps teamSteps = new TeamSteps();
    Map<Sentence, Instruction> parsed = new HashMap<>();
    for (Plan plan : plans) {
      Variables variables = new Variables(new Secrets(Map.of()));
      for (Line step : teamSteps.expandIfPossible(plan)) {
        for (Line line : step.leaves().toList()) {
          Sentence sentence = variables.fill(line.sentence());
          Instruction instruction = parsed.computeIfAbsent(sentence, Parser::parse);
          TypedValue.of(sentence, instruction).forEach(typed -> add(typed, step));
          if (instruction instanceof Setup.RememberText text) {
            variables.remember(text.name(), text.text());
          } else if (instruction instanceof Exact.Text check && check.present()) {
            expectedTexts.add(check.text().text());
          }
        }
      }
    }
  }

  /** For a text about a step that has not passed, such as its error. */
  static String redact(String text, Line step, Variables variables, PlainFields seen) {
    KnownSecrets doubtful = new KnownSecrets();
    step.leaves()
        .flatMap(
            line -> {
              Instruction instruction = line.read(variables, Optional.empty());
              // What is remembered may be typed later.
              return instruction instanceof Setup.RememberText kept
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
  public Function<String, List<Occurrence>> finder(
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

  private void add(TypedValue typed, Line step) {
    values.addPassword(typed.value());
    uses.computeIfAbsent(typed.value(), first -> new HashSet<>())
        .add(new Use(typed, step.sentence().after(Sentence.Keyword.NONE)));
  }
}
