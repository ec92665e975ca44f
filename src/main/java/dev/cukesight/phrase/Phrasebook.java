package dev.cukesight.phrase;

import dev.cukesight.language.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;

/** The grammar of one language, read from the .phrasebook files in the language's folder. */
final class Phrasebook {
  /** In the order of reading: a file may use the [words] of the files before it. */
  private static final List<String> FILES =
      List.of("words", "targets", "actions", "checks", "setup", "forms");

  /** Each is read when a sentence may first be in its language. */
  private static final Map<Language, Phrasebook> READ = new ConcurrentHashMap<>();

  static final Phrasebook DEFAULT = where(Language.DEFAULT::equals).get(0);

  record RuleLine(String name, GrammarExpression expression) {}

  /** A step as the manual shows it. The name of its file is the kind of step. */
  record ExampleStep(String file, String sentence, String meaning) {}

  private final Language language;
  private final Map<String, List<RuleLine>> rules = new HashMap<>();
  private final Map<String, GrammarExpression> definitions = new HashMap<>();
  private final List<ExampleStep> examples = new ArrayList<>();

  private Phrasebook(Language language) {
    this.language = language;
    FILES.forEach(this::read);
  }

  static List<Phrasebook> all() {
    return where(language -> true);
  }

  private static List<Phrasebook> where(Predicate<Language> wanted) {
    return Language.ALL.stream()
        .filter(wanted)
        .map(language -> READ.computeIfAbsent(language, Phrasebook::new))
        .filter(book -> !book.rules.isEmpty())
        .toList();
  }

  /**
   * The phrasebook for a sentence's words, which leave out what is quoted. The script decides
   * first, then the number of words that only one language has, then the order of the languages.
   */
  static Phrasebook of(List<String> words) {
    String text = String.join(" ", words);
    List<Phrasebook> candidates = where(language -> language.ownScriptOccursIn(text));
    if (candidates.isEmpty()) {
      candidates = where(language -> !language.hasOwnScript());
    }
    return Collections.max(
        candidates,
        Comparator.comparing(book -> words.stream().filter(book::isOnlyItsOwn).count()));
  }

  Language language() {
    return language;
  }

  /** A language may leave a rule out, and then nothing matches the rule. */
  List<RuleLine> rule(String name) {
    return rules.getOrDefault(name, List.of());
  }

  List<ExampleStep> examples() {
    return examples;
  }

  boolean knows(String word) {
    return rules.keySet().stream().anyMatch(rule -> has(rule, word));
  }

  /** Whether no other language is likely to have the word. */
  boolean isOnlyItsOwn(String word) {
    return has("only-in-this-language", word);
  }

  private boolean has(String rule, String word) {
    return rule(rule).stream().anyMatch(line -> line.expression().mentions(word));
  }

  private void read(String file) {
    String section = "";
    for (String line : language.lines(file + ".phrasebook")) {
      if (line.startsWith("[")) {
        section = StringUtils.strip(line, "[]");
        Validate.validState(
            !rules.containsKey(section), "The phrasebook has two sections called %s", section);
      } else if (line.startsWith("> ")) {
        String[] halves = line.substring(2).split(" :: ", 2);
        examples.add(new ExampleStep(file, halves[0], halves.length > 1 ? halves[1] : ""));
      } else {
        add(section, StringUtils.substringBefore(line, ":"), StringUtils.substringAfter(line, ":"));
      }
    }
  }

  private void add(String section, String name, String text) {
    GrammarExpression expression = GrammarExpressionReader.read(text, definitions, language);
    if (section.equals("words")) {
      definitions.merge(name, expression, GrammarExpression::or);
    } else {
      rules.computeIfAbsent(section, key -> new ArrayList<>()).add(new RuleLine(name, expression));
    }
  }
}
