package dev.cukesight.replay.format;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apiguardian.api.API;

/**
 * The texts of a screen, to look for another platform's in. Times, dates and serial numbers are
 * taken to be equal.
 */
@API(status = INTERNAL)
public final class FuzzyTextSet {
  private static final Pattern NUMBER =
      Pattern.compile("((?<![\\p{L}\\p{N}])-)?(\\p{Sc} ?-?)?\\d+([.,]\\d+)*( ?\\p{Sc})?");
  private static final int START_OF_A_PARAGRAPH = 18;

  /** Some stored recordings have no more of a text than this. */
  private static final int STORED_START = 200;

  private final Set<String> keys;
  private final String flow;
  private final boolean rough;

  private FuzzyTextSet(List<String> texts, List<String> flowing, boolean rough) {
    this.keys =
        texts.stream()
            .flatMap(text -> Stream.of(text, StringUtils.left(text, STORED_START)).distinct())
            .map(FuzzyTextSet::key)
            .collect(toSet());
    this.flow = flowing.stream().map(FuzzyTextSet::key).collect(joining(" "));
    this.rough = rough;
  }

  public static FuzzyTextSet of(List<String> texts) {
    return new FuzzyTextSet(texts, List.of(), false);
  }

  /**
   * Platforms split a text in different places, so one may also lie in or across those that the
   * other screen does not have as they are.
   *
   * @param rough they were read from pixels, a line at a time
   */
  public static FuzzyTextSet against(List<String> others, List<String> texts, boolean rough) {
    return new FuzzyTextSet(texts, rough ? texts : of(others).exactlyLacks(texts), rough);
  }

  public static String key(String text) {
    return VolatileText.masked(Words.label(text));
  }

  /** The same for two texts that differ only in their numbers. */
  public static String skeleton(String text) {
    return NUMBER.matcher(key(text)).replaceAll("#");
  }

  public static boolean mention(List<String> texts, String words) {
    return texts.stream().anyMatch(text -> Words.contains(text, words));
  }

  /**
   * Whether a reading of the pixels is that text, but for a stray mark or a misread letter. Digits
   * must agree.
   */
  public static boolean isMisread(String reading, String text) {
    String one = reading.replaceAll("[^\\p{L}\\p{N}]", "");
    String other = text.replaceAll("[^\\p{L}\\p{N}]", "");
    return !other.isEmpty()
        && StringUtils.getDigits(one).equals(StringUtils.getDigits(other))
        && new LevenshteinDistance(other.length() / 8).apply(one, other) >= 0;
  }

  public static String quote(List<String> texts) {
    return texts.isEmpty()
        ? "nothing"
        : texts.stream().distinct().limit(5).map(Words::quote).collect(joining(", "));
  }

  public boolean has(String text) {
    String key = key(text);
    return keys.contains(key)
        || ((Words.hasLetters(key) || key.length() > 3) && Words.isIn(flow, key))
        || (rough
            && (keys.stream().anyMatch(reading -> isMisread(reading, key))
                || (key.length() > 2 * START_OF_A_PARAGRAPH
                    && flow.contains(key.substring(0, START_OF_A_PARAGRAPH)))));
  }

  public List<String> lacks(List<String> wanted) {
    return wanted.stream().filter(text -> !has(text)).distinct().toList();
  }

  public List<String> exactlyLacks(List<String> wanted) {
    return wanted.stream().filter(text -> !keys.contains(key(text))).toList();
  }

  public List<String> shares(List<String> wanted) {
    return wanted.stream().filter(this::has).distinct().toList();
  }

  /** More than half. Never true of none. */
  public boolean hasMost(List<String> wanted) {
    return shares(wanted).size() > lacks(wanted).size();
  }
}
