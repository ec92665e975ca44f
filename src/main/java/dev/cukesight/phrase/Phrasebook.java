package dev.cukesight.phrase;

import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The grammar of one language, read from its files. */
final class Phrasebook {
  static final Phrasebook ENGLISH =
      new Phrasebook("en", "words", "targets", "actions", "checks", "setup", "forms");
  static final Phrasebook CHINESE =
      new Phrasebook("zh", "words", "targets", "actions", "checks", "setup", "forms");

  record RuleLine(String name, GrammarExpression wording) {}

  private final Map<String, List<RuleLine>> rules = new HashMap<>();
  private final Map<String, GrammarExpression> words = new HashMap<>();

  private final List<ExampleStep> examples = new ArrayList<>();

  private Phrasebook(String language, String... files) {
    for (String file : files) {
      String section = "";

      for (String line :
          ClasspathResources.text(Phrasebook.class, language + "/" + file + ".phrasebook")
              .lines()
              .toList()) {
        if (line.startsWith("[")) {
          section = StringUtils.strip(line, "[]");
          if (rules.containsKey(section)) {
            throw new IllegalStateException("The phrasebook has two sections called " + section);
          }
        } else if (line.startsWith("> ")) {
          String[] halves = line.substring(2).split(" :: ", 2);
          examples.add(new ExampleStep(file, halves[0], halves.length > 1 ? halves[1] : ""));
        } else if (!line.isBlank() && !line.startsWith("#")) {
          String name = StringUtils.substringBefore(line, ":");
          add(
              section,
              name,
              GrammarExpressionReader.read(StringUtils.substringAfter(line, ":"), words));
        }
      }
    }
  }

  static Phrasebook of(SentenceTokens sentence) {
    return sentence.isChinese() ? CHINESE : ENGLISH;
  }

  boolean knows(String word) {
    return rules.keySet().stream().anyMatch(rule -> has(rule, word));
  }

  /** Whether no other language is likely to have the word. */
  boolean isOnlyItsOwn(String word) {
    return has("only-in-this-language", word);
  }

  private boolean has(String rule, String word) {
    return rule(rule).stream().anyMatch(line -> has(line.wording(), word));
  }

  private static boolean has(GrammarExpression expression, String word) {
    if (expression instanceof GrammarExpression.Word one) {
      return one.tokens().get(0).contains(word);
    }
    List<GrammarExpression> parts =
        expression instanceof GrammarExpression.Choice choice
            ? choice.options()
            : expression instanceof GrammarExpression.Sequence sequence
                ? sequence.items()
                : List.of();
    return parts.stream().anyMatch(part -> has(part, word));
  }

  private void add(String section, String name, GrammarExpression expression) {
    if (section.equals("words")) {
      words.merge(
          name,
          expression,
          (earlier, later) -> new GrammarExpression.Choice(List.of(earlier, later)));
    } else {
      rules.computeIfAbsent(section, key -> new ArrayList<>()).add(new RuleLine(name, expression));
    }
  }

  /** A language may leave a rule out, and then nothing matches it. */
  List<RuleLine> rule(String name) {
    return rules.getOrDefault(name, List.of());
  }

  List<ExampleStep> examples() {
    return examples;
  }
}
