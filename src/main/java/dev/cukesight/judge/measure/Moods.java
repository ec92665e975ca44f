package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;

import dev.cukesight.phrase.Look;
import dev.cukesight.phrase.Look.Mood;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Tone;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.Palette;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether a message reads as a success, a warning or an error. Markup alone never proves it. */
final class Moods {

  private static final Pattern SUCCESS_HINT = Pattern.compile("\\b(success|positive)\\b");
  private static final Pattern WARNING_HINT = Pattern.compile("\\bwarn(ing)?\\b");
  private static final Pattern ERROR_HINT =
      Pattern.compile("\\b(error|danger|negative|fail|invalid)\\b");

  private Moods() {}

  static Truth is(Sighting thing, Mood mood) {
    Set<Mood> byColour = EnumSet.noneOf(Mood.class);
    Set<Mood> shown = EnumSet.noneOf(Mood.class);
    Set<Mood> byMarkup = EnumSet.noneOf(Mood.class);
    Palette palette = thing.palette();
    String hints =
        thing.hints() + " " + thing.parts().stream().map(Element::hints).collect(joining(" "));
    boolean prose = thing.kind().isMessage() || thing.kind() == Noun.DIALOG || thing.isBareText();
    for (Mood each : Mood.values()) {
      boolean hinted = hintOf(each).matcher(hints).find();
      if (coloursOf(each).stream().anyMatch(colour -> isOf(thing, colour))
          || (each == Mood.WARNING && palette.isAmber())) {
        byColour.add(each);
      }
      boolean accent =
          coloursOf(each).stream().anyMatch(palette::hasAccent)
              || (each == Mood.WARNING && palette.hasAmber());
      if ((prose && saysSo(each, thing.text()))
          || (hinted && accent)
          || hasItsIcon(thing, each, hinted)) {
        shown.add(each);
      }
      if (hintOf(each).matcher(thing.hints()).find()) {
        byMarkup.add(each);
      }
    }
    shown.addAll(byColour);
    if (shown.equals(Set.of(mood))) {
      boolean denied =
          mood != Mood.SUCCESS && byColour.isEmpty() && Tone.deniesAMishap(thing.text());
      return Truth.banded(!denied && (byMarkup.isEmpty() || byMarkup.contains(mood)), true);
    }
    // A warning that tells of a failure is still a warning.
    if (mood == Mood.WARNING
        && byColour.equals(Set.of(mood))
        && (byMarkup.isEmpty() || byMarkup.contains(mood))
        && !shown.contains(Mood.SUCCESS)) {
      return Truth.TRUE;
    }
    boolean colouredOtherwise =
        (!byColour.isEmpty()
                || isOf(thing, Colour.BLUE)
                || (hints.matches(".*\\binfo\\b.*") && palette.is(Colour.BLUE) != Truth.FALSE))
            && !byColour.contains(mood)
            && !shown.contains(mood);
    return Truth.banded(
        false,
        !colouredOtherwise
            && ((shown.isEmpty() && prose)
                || shown.contains(mood)
                || (shown.isEmpty()
                    && coloursOf(mood).stream()
                        .anyMatch(colour -> Colouring.is(thing, colour, true) != Truth.FALSE))));
  }

  static boolean isWorded(String text) {
    return Stream.of(Mood.values()).anyMatch(mood -> saysSo(mood, text));
  }

  private static boolean isOf(Sighting thing, Colour colour) {
    return (thing.kind().isInput() ? Borders.has(thing, colour) : Colouring.is(thing, colour, true))
        == Truth.TRUE;
  }

  /** A tick is a success if it is green or marked as one; other shapes could mean anything. */
  private static boolean hasItsIcon(Sighting thing, Mood mood, boolean hinted) {
    return mood == Mood.SUCCESS
        && thing.kind().isMessage()
        && Iconography.has(
                thing, new Look.Icon("tick", hinted ? Optional.empty() : Optional.of(Colour.GREEN)))
            == Truth.TRUE;
  }

  private static boolean saysSo(Mood mood, String text) {
    return switch (mood) {
      case SUCCESS -> Tone.readsAsSuccess(text);
      case WARNING -> Tone.readsAsWarning(text);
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
