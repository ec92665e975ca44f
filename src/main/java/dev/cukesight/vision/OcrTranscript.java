package dev.cukesight.vision;

import static java.util.stream.Collectors.joining;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a line was read as.
 *
 * @param confidence Tesseract's own, from 0 to 100, averaged over the words
 */
record OcrTranscript(String text, double confidence, boolean sure) {
  private static final double CONFIDENT = 80;
  private static final double BEYOND_DOUBT = 93;

  /** Many typefaces draw O and 0, or I, l and 1, alike, and in a code no word tells which it is. */
  private static final Pattern LOOK_ALIKES =
      Pattern.compile(
          String.join(
              "|",
              "\\d[OoIl](?![a-z])",
              "(?<![A-Za-z])[ol]\\d",
              "\\b(?=\\w*[A-Z])(?=\\w*\\d)\\w*[OI01]",
              "\\b[A-Z]l\\w*[A-Z]",
              "\\|"));

  /** A ring, a square, a cross or a few bars, standing alone, are as likely an icon. */
  private static final Pattern LIKE_AN_ICON = Lexicon.of("ocr").pattern("like an icon");

  /** Sure only when all readings of the line agree, and account for every mark in it. */
  static OcrTranscript of(List<List<Tesseract.Word>> readings, TextLineImage lineImage) {
    List<Tesseract.Word> best =
        readings.stream()
            .max(Comparator.comparingDouble(OcrTranscript::confidenceOf))
            .orElseThrow();
    String text = textOf(best);
    // Many a small shape passes for a character or two.
    double needed = text.matches("\\p{ASCII}{1,2}") ? BEYOND_DOUBT : CONFIDENT;
    boolean agreed =
        readings.stream().map(words -> Words.normalise(textOf(words))).distinct().count() == 1;
    boolean confident = best.stream().allMatch(word -> word.confidence() >= needed);
    boolean complete = lineImage.marks() <= text.codePoints().map(OcrTranscript::mostMarksOf).sum();
    boolean ambiguous =
        LOOK_ALIKES.matcher(text).find()
            || LIKE_AN_ICON.matcher(text).matches()
            || (text.matches("\\d") && lineImage.isSquat());
    boolean sure = Words.hasLettersOrDigits(text) && agreed && confident && complete && !ambiguous;
    return new OcrTranscript(text, confidenceOf(best), sure);
  }

  /** Whether the line is likelier writing than an icon or a part of a picture. */
  boolean isWriting() {
    return confidence >= 30 && Words.hasLettersOrDigits(text);
  }

  /**
   * Whether no other language need be tried. A Latin model can confidently misread a few ideographs
   * as a short word.
   */
  boolean isFinal() {
    return sure && (confidence >= BEYOND_DOUBT || text.length() > 6);
  }

  /**
   * Picks between readings in two languages. Two confident readings in different scripts leave a
   * doubt.
   */
  OcrTranscript orBetter(OcrTranscript other) {
    boolean otherScript = other.text.codePoints().anyMatch(Character::isIdeographic);
    if (sure) {
      return otherScript && other.confidence > confidence
          ? other
          : new OcrTranscript(text, confidence, !(otherScript && other.sure));
    }
    return other.sure || other.confidence > confidence ? other : this;
  }

  private static String textOf(List<Tesseract.Word> words) {
    return Words.closedUp(words.stream().map(Tesseract.Word::text).collect(joining(" ")));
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
