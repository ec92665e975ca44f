package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * The values that steps would type, and that may be passwords. Only the page knows whether a field
 * with a misspelt or unfamiliar label is for passwords, so reports hide its value until the value
 * is known to be harmless.
 */
@API(status = INTERNAL)
public final class SuspectedPasswords {
  private record Use(TypedValue typed, Sentence step) {}

  private final KnownSecrets values = new KnownSecrets();
  private final Map<String, Set<Use>> uses = new HashMap<>();
  private final Set<String> expectedTexts = new HashSet<>();
  private final NonPasswordFields seen;

  public SuspectedPasswords(KnownSecrets ofTheRun) {
    this.seen = ofTheRun.plainFields();
  }

  /**
   * Takes up a sentence that a feature's step stands for: the step itself, or one of its inner
   * steps.
   */
  public void add(Sentence step, Sentence sentence, Instruction instruction) {
    for (TypedValue typed : TypedValue.of(sentence, instruction).toList()) {
      values.addPassword(typed.value());
      uses.computeIfAbsent(typed.value(), first -> new HashSet<>())
          .add(new Use(typed, step.after(Sentence.Keyword.NONE)));
    }
    if (instruction instanceof Check.Text check && check.present()) {
      expectedTexts.add(check.text().text());
    }
  }

  /**
   * Finds the values that are still in doubt.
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

  private boolean isInDoubt(String value, Predicate<Sentence> hasPassed, Set<String> names) {
    Set<Use> all = uses.getOrDefault(value, Set.of());
    return all.stream().map(Use::step).noneMatch(hasPassed)
        && all.stream()
            .map(Use::typed)
            .filter(typed -> typed.mayBeAPassword(seen))
            .anyMatch(typed -> typed.looksLikeAPassword() || !isPublic(value, names));
  }

  /** A plain word is no password if a scenario is named by it, or expects it on a page. */
  private boolean isPublic(String value, Set<String> names) {
    return Stream.concat(names.stream(), expectedTexts.stream())
        .anyMatch(text -> Words.contains(text, value));
  }
}
