package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;

import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.Appearance.Severity;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ColourHistogram;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether a message reads as a success, a warning or an error. Markup alone never proves it. */
final class SeverityMeasure {

  private static final Pattern SUCCESS_HINT = Pattern.compile("\\b(success|positive)\\b");
  private static final Pattern WARNING_HINT = Pattern.compile("\\bwarn(ing)?\\b");
  private static final Pattern ERROR_HINT =
      Pattern.compile("\\b(error|danger|negative|fail|invalid)\\b");

  private SeverityMeasure() {}

  static Truth is(VisibleMatch thing, Severity severity) {
    Set<Severity> byColour = EnumSet.noneOf(Severity.class);
    Set<Severity> shown = EnumSet.noneOf(Severity.class);
    Set<Severity> byMarkup = EnumSet.noneOf(Severity.class);
    ColourHistogram histogram = thing.palette();
    String hints =
        thing.hints() + " " + thing.parts().stream().map(Element::hints).collect(joining(" "));
    boolean prose =
        thing.kind().isMessage() || thing.kind() == ElementKind.DIALOG || thing.isBareText();
    for (Severity each : Severity.values()) {
      boolean hinted = hintOf(each).matcher(hints).find();
      if (coloursOf(each).stream().anyMatch(colour -> isOf(thing, colour))
          || (each == Severity.WARNING && histogram.isAmber())) {
        byColour.add(each);
      }
      boolean accent =
          coloursOf(each).stream().anyMatch(histogram::hasAccent)
              || (each == Severity.WARNING && histogram.hasAmber());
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
    if (shown.equals(Set.of(severity))) {
      boolean denied =
          severity != Severity.SUCCESS
              && byColour.isEmpty()
              && MessageTone.deniesAnError(thing.text());
      return Truth.fromBounds(!denied && (byMarkup.isEmpty() || byMarkup.contains(severity)), true);
    }
    // A warning that tells of a failure is still a warning.
    if (severity == Severity.WARNING
        && byColour.equals(Set.of(severity))
        && (byMarkup.isEmpty() || byMarkup.contains(severity))
        && !shown.contains(Severity.SUCCESS)) {
      return Truth.TRUE;
    }
    boolean colouredOtherwise =
        (!byColour.isEmpty()
                || isOf(thing, Colour.BLUE)
                || (hints.matches(".*\\binfo\\b.*") && histogram.is(Colour.BLUE) != Truth.FALSE))
            && !byColour.contains(severity)
            && !shown.contains(severity);
    return Truth.fromBounds(
        false,
        !colouredOtherwise
            && ((shown.isEmpty() && prose)
                || shown.contains(severity)
                || (shown.isEmpty()
                    && coloursOf(severity).stream()
                        .anyMatch(
                            colour -> ColourMeasure.is(thing, colour, true) != Truth.FALSE))));
  }

  static boolean isWorded(String text) {
    return Stream.of(Severity.values()).anyMatch(severity -> saysSo(severity, text));
  }

  private static boolean isOf(VisibleMatch thing, Colour colour) {
    return (thing.kind().isInput()
            ? BorderMeasure.has(thing, colour)
            : ColourMeasure.is(thing, colour, true))
        == Truth.TRUE;
  }

  /** A tick is a success if it is green or marked as one; other shapes could mean anything. */
  private static boolean hasItsIcon(VisibleMatch thing, Severity severity, boolean hinted) {
    return severity == Severity.SUCCESS
        && thing.kind().isMessage()
        && IconMeasure.has(
                thing,
                new Appearance.Icon("tick", hinted ? Optional.empty() : Optional.of(Colour.GREEN)))
            == Truth.TRUE;
  }

  private static boolean saysSo(Severity severity, String text) {
    return switch (severity) {
      case SUCCESS -> MessageTone.readsAsSuccess(text);
      case WARNING -> MessageTone.readsAsWarning(text);
      case ERROR -> MessageTone.readsAsError(text);
    };
  }

  private static Pattern hintOf(Severity severity) {
    return switch (severity) {
      case SUCCESS -> SUCCESS_HINT;
      case WARNING -> WARNING_HINT;
      case ERROR -> ERROR_HINT;
    };
  }

  private static List<Colour> coloursOf(Severity severity) {
    return switch (severity) {
      case SUCCESS -> List.of(Colour.GREEN);
      case WARNING -> List.of(Colour.YELLOW, Colour.ORANGE);
      case ERROR -> List.of(Colour.RED);
    };
  }
}
