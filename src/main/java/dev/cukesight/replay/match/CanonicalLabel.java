package dev.cukesight.replay.match;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/**
 * What a label or an icon stands for, in words that are the same on every platform. Each synonym is
 * replaced by its name in the lexicon, such as "check" for "Done" and "Save".
 */
@API(status = INTERNAL)
public record CanonicalLabel(List<String> words) {
  private static final Lexicon WORDS = Lexicon.of("label-meanings");
  private static final List<String> FILLERS = WORDS.words("filler");
  private static final List<String> QUALIFIERS = WORDS.words("qualifier");
  private static final List<String> STANDALONE_VERBS = WORDS.words("standalone verb");
  private static final Map<String, String> NAMES = namesBySynonym();
  private static final Pattern WORD =
      Pattern.compile(
          NAMES.keySet().stream()
              .sorted(Comparator.comparingInt(String::length).reversed())
              .map(phrase -> Pattern.quote(phrase) + (phrase.matches(".*[a-z]") ? "(?![a-z])" : ""))
              .collect(joining("|", "", "|[\\p{L}\\p{N}']+")));

  public static CanonicalLabel of(String label) {
    return new CanonicalLabel(
        WORD.matcher(Words.label(label).replace('_', ' '))
            .results()
            .map(word -> NAMES.getOrDefault(word.group(), word.group()))
            .filter(word -> !FILLERS.contains(word))
            .toList());
  }

  /** Whether the label has one of the named meanings, and no other word. */
  public static boolean means(String label, String... names) {
    List<String> words = of(label).words;
    return words.size() == 1 && List.of(names).contains(words.get(0));
  }

  /** Whether any screen may have the label, so that it does not tell which screen this is. */
  public static boolean isGeneric(String label) {
    return of(label).words.isEmpty()
        || means(label, "back", "close", "cancel", "check", "yes", "no");
  }

  public boolean startsWith(String... names) {
    return !words.isEmpty() && List.of(names).contains(words.get(0));
  }

  boolean agreesWith(String label) {
    CanonicalLabel other = of(label);
    return !words.isEmpty() && (equals(other) || isShortFor(other) || other.isShortFor(this));
  }

  /** True of "Trip name" and "Name". False of "Last name", as "last" is a qualifier. */
  boolean differsByAWordFrom(String label) {
    CanonicalLabel other = of(label);
    return isAWordShortOf(other) || other.isAWordShortOf(this);
  }

  private boolean isAWordShortOf(CanonicalLabel longer) {
    return !words.isEmpty()
        && longer.words.size() == words.size() + 1
        && Collections.indexOfSubList(longer.words, words) >= 0
        && longer.words.stream()
            .allMatch(word -> words.contains(word) || !QUALIFIERS.contains(word));
  }

  private boolean isShortFor(CanonicalLabel longer) {
    return words.size() == 1
        && STANDALONE_VERBS.contains(words.get(0))
        && longer.startsWith(words.get(0))
        && longer.words.size() <= 3
        && !longer.words.contains("all");
  }

  private static Map<String, String> namesBySynonym() {
    Lexicon synonyms = Lexicon.of("synonyms");
    Map<String, String> names = new HashMap<>();
    synonyms.names().forEach(name -> synonyms.words(name).forEach(word -> names.put(word, name)));
    return names;
  }
}
