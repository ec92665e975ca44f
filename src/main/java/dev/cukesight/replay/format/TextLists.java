package dev.cukesight.replay.format;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/** Operations on the texts of screens. Texts are compared as {@link FuzzyTextSet} compares them. */
@API(status = INTERNAL)
public final class TextLists {
  private TextLists() {}

  @SafeVarargs
  public static <T> List<T> concat(List<? extends T>... lists) {
    List<T> all = new ArrayList<>();
    for (List<? extends T> list : lists) {
      all.addAll(list);
    }
    return all;
  }

  /** Returns the distinct texts that are not among the others. */
  public static List<String> without(List<String> texts, List<String> others) {
    return FuzzyTextSet.of(others).lacks(texts);
  }

  /** Returns the distinct texts that are among the others too. */
  public static List<String> common(List<String> texts, List<String> others) {
    return FuzzyTextSet.of(others).shares(texts);
  }

  public static boolean hasText(List<String> texts, String wanted) {
    return FuzzyTextSet.of(texts).has(wanted);
  }

  /** Whether the words are in any of the texts, as the whole or as a part. */
  public static boolean mention(List<String> texts, String words) {
    return texts.stream().anyMatch(text -> Words.contains(text, words));
  }

  public static List<String> withLetters(List<String> texts) {
    return texts.stream().filter(Words::hasLetters).toList();
  }

  public static List<String> firstOnly(List<String> texts) {
    return texts.stream().limit(1).toList();
  }

  /** Quotes the first few texts, for a message. */
  public static String quote(List<String> texts) {
    return texts.isEmpty()
        ? "nothing"
        : texts.stream().distinct().limit(5).map(Words::quote).collect(joining(", "));
  }

  static List<String> rewriteAll(List<String> texts, UnaryOperator<String> rewrite) {
    return texts.stream().map(rewrite).toList();
  }
}
