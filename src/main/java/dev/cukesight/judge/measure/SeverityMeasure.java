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
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Whether a message reads as a success, a warning or an error. Markup alone never proves it. */
final class SeverityMeasure {
  /** The class names, the wording and the colours that go with a severity. */
  private record Signs(
      Severity severity, Pattern markup, Predicate<String> wording, List<Colour> colours) {}

  private static final List<Signs> SIGNS =
      List.of(
          new Signs(
              Severity.SUCCESS,
              MessageTone.SUCCESS_MARKUP,
              MessageTone::readsAsSuccess,
              List.of(Colour.GREEN)),
          new Signs(
              Severity.WARNING,
              Pattern.compile("\\bwarn(ing)?\\b"),
              MessageTone::readsAsWarning,
              List.of(Colour.YELLOW, Colour.ORANGE)),
          new Signs(
              Severity.ERROR,
              MessageTone.ERROR_MARKUP,
              MessageTone::readsAsError,
              List.of(Colour.RED)));

  private SeverityMeasure() {}

  static Truth is(VisibleMatch match, Severity wanted) {
    Set<Severity> byColour = EnumSet.noneOf(Severity.class);
    Set<Severity> byMarkup = EnumSet.noneOf(Severity.class);
    Set<Severity> shown = EnumSet.noneOf(Severity.class);
    ColourHistogram colours = match.colours();
    String hints =
        match.hints() + " " + match.parts().stream().map(Element::hints).collect(joining(" "));
    boolean prose =
        match.kind().isMessage() || match.kind() == ElementKind.DIALOG || match.isBareText();
    for (Signs signs : SIGNS) {
      boolean warning = signs.severity == Severity.WARNING;
      if (signs.colours.stream().anyMatch(colour -> isOf(match, colour))
          || (warning && colours.isAmber())) {
        byColour.add(signs.severity);
      }
      if (signs.markup.matcher(match.hints()).find()) {
        byMarkup.add(signs.severity);
      }
      boolean hinted = signs.markup.matcher(hints).find();
      boolean accent =
          signs.colours.stream().anyMatch(colours::hasAccent) || (warning && colours.hasAmber());
      if ((prose && signs.wording.test(match.text()))
          || (hinted && accent)
          || (signs.severity == Severity.SUCCESS && hasATick(match, hinted))) {
        shown.add(signs.severity);
      }
    }
    shown.addAll(byColour);
    boolean markupAgrees = byMarkup.isEmpty() || byMarkup.contains(wanted);
    if (shown.equals(Set.of(wanted))) {
      boolean denied =
          wanted != Severity.SUCCESS
              && byColour.isEmpty()
              && MessageTone.deniesAnError(match.text());
      return Truth.fromBounds(!denied && markupAgrees, true);
    }
    if (!shown.isEmpty()) {
      // A warning that tells of a failure is still a warning.
      boolean isAWarning =
          wanted == Severity.WARNING
              && byColour.equals(Set.of(wanted))
              && !shown.contains(Severity.SUCCESS);
      return Truth.fromBounds(isAWarning && markupAgrees, shown.contains(wanted));
    }
    boolean isInformation =
        isOf(match, Colour.BLUE)
            || (hints.matches(".*\\binfo\\b.*") && colours.is(Colour.BLUE) != Truth.FALSE);
    return Truth.fromBounds(false, !isInformation && (prose || mayHaveTheColourOf(match, wanted)));
  }

  static boolean isWorded(String text) {
    return SIGNS.stream().anyMatch(signs -> signs.wording.test(text));
  }

  private static boolean mayHaveTheColourOf(VisibleMatch match, Severity severity) {
    return SIGNS.stream()
        .filter(signs -> signs.severity == severity)
        .flatMap(signs -> signs.colours.stream())
        .anyMatch(colour -> ColourMeasure.is(match, colour, true) != Truth.FALSE);
  }

  private static boolean isOf(VisibleMatch match, Colour colour) {
    return match.kind().isInput()
        ? ColourMeasure.hasBorder(match, colour) == Truth.TRUE
        : ColourMeasure.is(match, colour, true) == Truth.TRUE;
  }

  /** A tick is a success if it is green or marked as one; other shapes could mean anything. */
  private static boolean hasATick(VisibleMatch match, boolean hinted) {
    Optional<Colour> colour = hinted ? Optional.empty() : Optional.of(Colour.GREEN);
    return match.kind().isMessage()
        && IconMeasure.has(match, new Appearance.Icon("tick", colour)) == Truth.TRUE;
  }
}
