package dev.cukesight.vision;

import static java.util.stream.Collectors.joining;

import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a line was read as.
 *
 * @param confidence Tesseract's own, from 0 to 100, averaged over the words
 */
record Transcript(String text, double confidence, boolean sure) {
  private static final double CONFIDENT = 80;

  /** Tesseract parts Chinese into words, which the writing does not. */
  private static final Pattern BESIDE_CHINESE =
      Pattern.compile("(?<=[\\p{IsHan}\\u3001-\\u303f]) | (?=[\\p{IsHan}\\u3001-\\u303f])");

  /** Many typefaces draw these alike, and in a code no word tells which is meant. */
  private static final Pattern LOOK_ALIKES =
      Pattern.compile("\\d[OoIl|](?![a-z])|(?<![A-Za-z])[OoIl|]\\d|[A-Z]0|0[A-Z]|\\|");

  /** Sure only when all readings of the line agree, and account for every mark in it. */
  static Transcript of(List<List<Tesseract.Word>> readings, int marks) {
    List<Tesseract.Word> best =
        readings.stream().max(Comparator.comparingDouble(Transcript::confidenceOf)).orElseThrow();
    String text = textOf(best);
    return new Transcript(
        text,
        confidenceOf(best),
        text.codePoints().anyMatch(Character::isLetterOrDigit)
            && readings.stream()
                .allMatch(words -> Words.normalise(textOf(words)).equals(Words.normalise(text)))
            && best.stream().allMatch(word -> word.confidence() >= CONFIDENT)
            && marks <= text.codePoints().map(Transcript::mostMarksOf).sum()
            && !LOOK_ALIKES.matcher(text).find());
  }

  static String closedUp(String text) {
    return BESIDE_CHINESE.matcher(text).replaceAll("");
  }

  /** Whether it is likelier writing than an icon or a part of a picture. */
  boolean isWriting() {
    return confidence >= 30 && text.codePoints().anyMatch(Character::isLetterOrDigit);
  }

  Transcript orBetter(Transcript other) {
    return !sure && (other.sure || other.confidence > confidence) ? other : this;
  }

  private static String textOf(List<Tesseract.Word> words) {
    return closedUp(words.stream().map(Tesseract.Word::text).collect(joining(" ")));
  }

  private static double confidenceOf(List<Tesseract.Word> words) {
    return words.stream().mapToDouble(Tesseract.Word::confidence).average().orElse(0);
  }

  private static int mostMarksOf(int character) {
    return switch (character) {
      case ' ' -> 0;
      case '"', '“', '”' -> 2;
      case '…' -> 3;
      default -> Character.isIdeographic(character) ? 3 : 1;
    };
  }
}
