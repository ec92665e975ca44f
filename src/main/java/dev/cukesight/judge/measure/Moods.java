package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;

import dev.cukesight.phrase.Form.Mood;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Tone;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Palette;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Whether a message reads as a success, a warning or an error. Markup alone never proves it. */
final class Moods {
  private static final Pattern SUCCESS_WORDS = Pattern.compile("\\bsuccess|成功");
  private static final Pattern WARNING_WORDS =
      Pattern.compile("\\b(warning|caution|attention)\\b|警告");
  private static final Pattern SUCCESS_HINT = Pattern.compile("\\b(success|positive)\\b");
  private static final Pattern WARNING_HINT = Pattern.compile("\\bwarn(ing)?\\b");
  private static final Pattern ERROR_HINT = Pattern.compile("\\b(error|danger|negative)\\b");

  private Moods() {}

  static Truth is(Sighting thing, Mood mood) {
    Set<Mood> byColour = EnumSet.noneOf(Mood.class);
    Set<Mood> byOtherSigns = EnumSet.noneOf(Mood.class);
    Set<Mood> byMarkup = EnumSet.noneOf(Mood.class);
    Palette palette = thing.palette();
    String hints =
        thing.hints()
            + " "
            + thing.frame().screen().subtree(thing.element()).stream()
                .map(Element::hints)
                .collect(joining(" "));
    for (Mood each : Mood.values()) {
      boolean hinted = hintOf(each).matcher(hints).find();
      if (coloursOf(each).stream().anyMatch(colour -> palette.is(colour) == Truth.TRUE)) {
        byColour.add(each);
      }
      if (saysSo(each, thing.text())
          || (hinted && coloursOf(each).stream().anyMatch(palette::hasAccent))) {
        byOtherSigns.add(each);
      }
      if (hintOf(each).matcher(thing.hints()).find()) {
        byMarkup.add(each);
      }
    }
    Set<Mood> shown = EnumSet.copyOf(byColour);
    shown.addAll(byOtherSigns);
    if (shown.equals(Set.of(mood))) {
      return Truth.banded(byMarkup.isEmpty() || byMarkup.contains(mood), true);
    }
    boolean colouredOtherwise =
        !byColour.isEmpty() && !byColour.contains(mood) && !saysSo(mood, thing.text());
    return Truth.banded(false, !colouredOtherwise && (shown.isEmpty() || shown.contains(mood)));
  }

  private static boolean saysSo(Mood mood, String text) {
    return switch (mood) {
      case SUCCESS ->
          SUCCESS_WORDS.matcher(Words.normalise(text)).find()
              && !Tone.readsAsError(text)
              && !Words.normalise(text).matches(".*\\bnot?\\b.*");
      case WARNING -> WARNING_WORDS.matcher(Words.normalise(text)).find();
      case ERROR -> Tone.readsAsError(text);
    };
  }

  private static Pattern hintOf(Mood mood) {
    return switch (mood) {
      case SUCCESS -> SUCCESS_HINT;
      case WARNING -> WARNING_HINT;
      case ERROR -> ERROR_HINT;
    };
  }

  private static List<Colour> coloursOf(Mood mood) {
    return switch (mood) {
      case SUCCESS -> List.of(Colour.GREEN);
      case WARNING -> List.of(Colour.YELLOW, Colour.ORANGE);
      case ERROR -> List.of(Colour.RED);
    };
  }
}
