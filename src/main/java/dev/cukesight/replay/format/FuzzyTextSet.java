package dev.cukesight.replay.format;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apiguardian.api.API;

/**
 * The texts of a screen, in which to look for another platform's. Times, dates and serial numbers
 * count as equal.
 */
@API(status = INTERNAL)
public final class FuzzyTextSet {
  private static final Pattern NUMBER =
      Pattern.compile("((?<![\\p{L}\\p{N}])-)?(\\p{Sc} ?-?)?\\d+([.,]\\d+)*( ?\\p{Sc})?");
  private static final int START_OF_A_PARAGRAPH = 18;

  /** Some stored recordings have no more of a text than this. */
  private static final int STORED_START = 200;

  private final Set<String> keys = new HashSet<>();
  private final String runningText;
  private final boolean fromPixels;

  private FuzzyTextSet(List<String> texts, List<String> running, boolean fromPixels) {
    for (String text : texts) {
      keys.add(key(text));
      if (text.length() > STORED_START) {
        keys.add(key(text.substring(0, STORED_START)));
      }
    }
    this.runningText = running.stream().map(FuzzyTextSet::key).collect(joining(" "));
    this.fromPixels = fromPixels;
  }

  public static FuzzyTextSet of(List<String> texts) {
    return new FuzzyTextSet(texts, List.of(), false);
  }

  /**
   * Platforms split a text in different places. So this set also has what lies in or across the
   * texts that the other screen lacks.
   *
   * @param fromPixels whether the texts were read from a screenshot, a line at a time
   */
  public static FuzzyTextSet against(List<String> others, List<String> texts, boolean fromPixels) {
    return new FuzzyTextSet(texts, fromPixels ? texts : of(others).exactlyLacks(texts), fromPixels);
  }

  public static String key(String text) {
    return VolatileText.masked(Words.label(text));
  }

  /** Returns the key with "#" for each number, so texts that differ only in numbers share it. */
  public static String skeleton(String text) {
    return NUMBER.matcher(key(text)).replaceAll("#");
  }

  /**
   * Whether what was read from pixels is that text, but for a stray mark or a misread letter.
   * Digits must agree.
   */
  public static boolean isMisread(String reading, String text) {
    String one = reading.replaceAll("[^\\p{L}\\p{N}]", "");
    String other = text.replaceAll("[^\\p{L}\\p{N}]", "");
    return !other.isEmpty()
        && StringUtils.getDigits(one).equals(StringUtils.getDigits(other))
        && new LevenshteinDistance(other.length() / 8).apply(one, other) >= 0;
  }

  public boolean has(String text) {
    String key = key(text);
    return keys.contains(key)
        || ((Words.hasLetters(key) || key.length() > 3) && Words.isIn(runningText, key))
        || (fromPixels && hasMisread(key));
  }

  private boolean hasMisread(String key) {
    return keys.stream().anyMatch(reading -> isMisread(reading, key))
        || (key.length() > 2 * START_OF_A_PARAGRAPH
            && runningText.contains(key.substring(0, START_OF_A_PARAGRAPH)));
  }

  public List<String> lacks(List<String> wanted) {
    return wanted.stream().filter(text -> !has(text)).distinct().toList();
  }

  List<String> exactlyLacks(List<String> wanted) {
    return wanted.stream().filter(text -> !keys.contains(key(text))).toList();
  }

  public List<String> shares(List<String> wanted) {
    return wanted.stream().filter(this::has).distinct().toList();
  }

  /** Whether it has more than half of the texts. False for an empty list. */
  public boolean hasMost(List<String> wanted) {
    return shares(wanted).size() > lacks(wanted).size();
  }
}
