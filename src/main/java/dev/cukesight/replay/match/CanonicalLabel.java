package dev.cukesight.replay.match;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import dev.cukesight.store.ClasspathResources;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/**
 * What a label or an icon stands for, in words that are the same on every platform. synonyms.txt
 * has them.
 */
@API(status = INTERNAL)
public record CanonicalLabel(List<String> words) {
  private static final Map<String, String> USUAL = usualWords();
  private static final Pattern WORD =
      Pattern.compile(
          USUAL.keySet().stream()
                  .sorted(Comparator.comparingInt(String::length).reversed())
                  .map(
                      phrase ->
                          Pattern.quote(phrase) + (phrase.matches(".*[a-z]") ? "(?![a-z])" : ""))
                  .collect(joining("|"))
              + "|[\\p{L}\\p{N}']+");
  private static final Set<String> FILLERS =
      Set.of("a", "an", "the", "my", "your", "this", "open", "show", "button", "enter");

  /** They mean the same with or without their object. */
  private static final Set<String> VERBS =
      Set.of("add", "delete", "edit", "search", "share", "check", "close", "cart", "back");

  private static final Set<String> DISTINGUISHING =
      Set.of(
          "all", "first", "last", "middle", "add", "old", "current", "confirm", "repeat", "again",
          "other", "second", "billing", "forgot", "reset", "edit", "delete");

  private static final Set<String> GENERIC =
      Set.of("back", "close", "cancel", "check", "yes", "no");

  public static CanonicalLabel of(String label) {
    return new CanonicalLabel(
        WORD.matcher(Words.label(label).replace('_', ' '))
            .results()
            .map(word -> USUAL.getOrDefault(word.group(), word.group()))
            .filter(word -> !FILLERS.contains(word))
            .toList());
  }

  public boolean is(String... kinds) {
    return words.size() == 1 && List.of(kinds).contains(words.get(0));
  }

  public boolean startsWith(String verb) {
    return !words.isEmpty() && words.get(0).equals(verb);
  }

  /** Any screen may have one, so it tells nothing of which screen this is. */
  public boolean isGeneric() {
    return words.isEmpty() || (words.size() == 1 && GENERIC.contains(words.get(0)));
  }

  public boolean agreesWith(CanonicalLabel other) {
    return !words.isEmpty()
        && (words.equals(other.words) || isShortFor(other) || other.isShortFor(this));
  }

  /** As "Trip name" does from "Name". "Last name" does not, as its word tells it from another. */
  boolean differsByAWordFrom(CanonicalLabel other) {
    List<String> shorter = words.size() < other.words.size() ? words : other.words;
    List<String> longer = words.size() < other.words.size() ? other.words : words;
    return !shorter.isEmpty()
        && longer.size() == shorter.size() + 1
        && Collections.indexOfSubList(longer, shorter) >= 0
        && longer.stream()
            .allMatch(word -> shorter.contains(word) || !DISTINGUISHING.contains(word));
  }

  private boolean isShortFor(CanonicalLabel longer) {
    return words.size() == 1
        && VERBS.contains(words.get(0))
        && longer.startsWith(words.get(0))
        && longer.words.size() <= 3
        && !longer.words.contains("all");
  }

  private static Map<String, String> usualWords() {
    Map<String, String> usual = new HashMap<>();
    ClasspathResources.text(CanonicalLabel.class, "synonyms.txt")
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> List.of(line.split(" [=|] ", -1)))
        .forEach(same -> same.forEach(phrase -> usual.put(phrase, same.get(0))));
    return usual;
  }
}
