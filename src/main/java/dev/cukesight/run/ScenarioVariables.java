package dev.cukesight.run;

import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.Problem;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The values that one scenario has remembered or made up. */
final class ScenarioVariables {
  private static final Pattern REFERENCE = Pattern.compile("\\\\?\\$\\{(?!secret:)([^{}]+)}");
  private static final SecureRandom RANDOM = new SecureRandom();

  private final Map<String, String> remembered = new TreeMap<>();
  private final Map<String, String> madeUp = new HashMap<>();

  private final ScenarioSecrets secrets;
  private final SecretAwareParser checks;

  ScenarioVariables(ScenarioSecrets secrets) {
    this.secrets = secrets;
    this.checks = new SecretAwareParser(secrets);
  }

  void remember(String name, String value) {
    remembered.put(Words.normalise(name), value);
  }

  Map<String, String> remembered() {
    return Map.copyOf(remembered);
  }

  /** A name that has no value stays as it is written. */
  Sentence fill(Sentence sentence) {
    return secrets.resolvePlainValues(sentence.filled(REFERENCE, this::valueOf));
  }

  /** For a text that is no sentence, so that a value gets no quotes. */
  String fill(String text) {
    return secrets.resolvePlainValues(
        REFERENCE
            .matcher(text)
            .replaceAll(found -> Matcher.quoteReplacement(valueOf(found).orElse(found.group()))));
  }

  Instruction read(Sentence sentence, Optional<PreviousTarget> mention) {
    return checks.parse(fill(sentence), mention);
  }

  /** The names in a step that have no value. */
  List<String> unknownIn(Sentence sentence) {
    String all = sentence.text() + sentence.table() + sentence.docString();
    return REFERENCE
        .matcher(all)
        .results()
        .filter(reference -> valueOf(reference).isEmpty())
        .map(MatchResult::group)
        .toList();
  }

  /** Why a step cannot run. Taken as text, a name with no value would be absent from any page. */
  Optional<Problem> refusalOf(Sentence sentence) {
    return unknownIn(sentence).stream()
        .findFirst()
        .map(
            unknown ->
                new Problem(
                    "Nothing has been remembered as " + unknown + ".",
                    remembered.isEmpty() ? "" : "the names so far are " + remembered.keySet(),
                    "correct the name, or remember it in an earlier step. If it is meant as text,"
                        + " write \\"
                        + unknown
                        + "."));
  }

  /** A step with names in place of those values that a goal gave by name. */
  String generalise(String step, String goal) {
    List<MatchResult> references =
        REFERENCE
            .matcher(goal)
            .results()
            .filter(reference -> valueOf(reference).filter(value -> !value.isEmpty()).isPresent())
            .toList();
    return StringUtils.replaceEach(
        step,
        references.stream()
            .map(reference -> valueOf(reference).orElseThrow())
            .toArray(String[]::new),
        references.stream().map(MatchResult::group).toArray(String[]::new));
  }

  private Optional<String> valueOf(MatchResult reference) {
    if (reference.group().startsWith("\\")) {
      return Optional.of(reference.group().substring(1));
    }
    String name = Words.normalise(reference.group(1));
    if (name.matches("unique(:.+)?")) {
      String alphabet = name.startsWith("unique:number") ? "123456789" : "abcdefghijkmnpqrstuvwxyz";
      return Optional.of(
          madeUp.computeIfAbsent(
              name,
              key ->
                  RANDOM
                      .ints(9, 0, alphabet.length())
                      .mapToObj(at -> alphabet.substring(at, at + 1))
                      .collect(joining())));
    }
    return Optional.ofNullable(remembered.get(name));
  }
}
