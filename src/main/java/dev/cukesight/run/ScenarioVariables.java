package dev.cukesight.run;

import dev.cukesight.evidence.Problem;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Selector;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.SecretAwareParser;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.RandomStringUtils;
import org.apache.commons.lang3.StringUtils;

/** The values that one scenario has remembered or made up. */
final class ScenarioVariables {
  private static final Pattern REFERENCE = Pattern.compile("\\\\?\\$\\{(?!secret:)([^{}]+)}");

  private final Map<String, String> remembered = new TreeMap<>();
  private final Map<String, String> madeUp = new HashMap<>();

  private final ScenarioSecrets secrets;

  /** Looking ahead parses each step of a scenario many times. */
  private final Map<ParseKey, Instruction> parsed = new HashMap<>();

  /** Those of every step that has been parsed, as a step is looked at before its turn. */
  final Set<Selector> selectors = new LinkedHashSet<>();

  private record ParseKey(Sentence sentence, Optional<PreviousTarget> previous) {}

  ScenarioVariables(ScenarioSecrets secrets) {
    this.secrets = secrets;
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

  /** Parses a sentence with its variables filled in. */
  Instruction parse(Sentence sentence, Optional<PreviousTarget> previous) {
    Function<Sentence, Instruction> cached =
        each ->
            parsed.computeIfAbsent(
                new ParseKey(each, previous),
                key -> noteSelectors(SentenceParser.parse(each, previous)));
    return new SecretAwareParser(secrets, cached).parse(fill(sentence));
  }

  private Instruction noteSelectors(Instruction instruction) {
    instruction.selectors().forEach(selectors::add);
    return instruction;
  }

  /** Why a step cannot run. Taken as text, a name with no value would be absent from any page. */
  Optional<Problem> refusalOf(Sentence sentence) {
    String all = sentence.text() + sentence.table() + sentence.docString();
    return REFERENCE
        .matcher(all)
        .results()
        .filter(reference -> valueOf(reference).isEmpty())
        .findFirst()
        .map(unknown -> notRemembered(unknown.group()));
  }

  private Problem notRemembered(String reference) {
    return new Problem(
        "Nothing has been remembered as " + reference + ".",
        remembered.isEmpty() ? "" : "the names so far are " + remembered.keySet(),
        "correct the name, or remember it in an earlier step. If it is meant as text, write \\%s."
            .formatted(reference));
  }

  /** Puts names back in place of the values of those variables that the steps name. */
  String generalise(String text, String steps) {
    List<MatchResult> references =
        REFERENCE
            .matcher(steps)
            .results()
            .filter(reference -> valueOf(reference).filter(value -> !value.isEmpty()).isPresent())
            .toList();
    return StringUtils.replaceEach(
        text,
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
          madeUp.computeIfAbsent(name, key -> RandomStringUtils.secure().next(9, alphabet)));
    }
    return Optional.ofNullable(remembered.get(name));
  }
}
