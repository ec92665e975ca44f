package dev.cukesight.phrase;

import dev.cukesight.phrase.MeasurableForm.Thing;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which reading comes first, for a sentence that is both a check and a measured form. A check is
 * free and reaches below the fold, so it is tried first wherever it may be what was meant.
 */
final class Precedence {
  private static final Set<ElementKind> PLAIN_KINDS =
      Set.of(
          ElementKind.TOAST,
          ElementKind.DIALOG,
          ElementKind.BUTTON,
          ElementKind.FIELD,
          ElementKind.ANY);

  private Precedence() {}

  /** Some wordings, such as "is listed above", are too much like checks to go by the form alone. */
  static boolean goesToAnEye(ChartParser chart) {
    return chart.anywhere("checks-wording").findAny().isEmpty()
        && MeasurableFormReader.read(chart).stream().anyMatch(Precedence::needsAnEye);
  }

  /** Whether no check could mean the same. */
  static boolean needsAnEye(MeasurableForm form) {
    if (form instanceof MeasurableForm.Count count) {
      Thing thing = count.thing();
      return (thing.kind() == ElementKind.TOAST && thing.label().isEmpty())
          || thing.looks().stream().anyMatch(appearance -> setsApart(appearance, thing));
    }
    if (form instanceof MeasurableForm.Beside beside) {
      boolean upright =
          beside.side() == MeasurableForm.Side.ABOVE || beside.side() == MeasurableForm.Side.BELOW;
      return !upright
          || (isPlain(beside.thing()) && isPlain(beside.other()))
          || Stream.of(beside.thing(), beside.other())
              .anyMatch(
                  thing ->
                      thing.looks().stream().anyMatch(appearance -> setsApart(appearance, thing)));
    }
    return !(form instanceof MeasurableForm.HasAppearance hasAppearance)
        || !mayBeACheck(hasAppearance);
  }

  /** In `the error message "Too short"`, the word "error" only names a text. */
  private static boolean setsApart(Appearance appearance, Thing thing) {
    return appearance instanceof Appearance.Severity
        ? PLAIN_KINDS.contains(thing.kind()) && thing.kind() != ElementKind.ANY
        : !(appearance instanceof Appearance.Icon icon) || icon.colour().isPresent();
  }

  /** In "the Colour field is red" and `"Cover" is covered`, the last word may be a value. */
  private static boolean mayBeACheck(MeasurableForm.HasAppearance form) {
    Thing thing = form.thing();
    Appearance appearance = form.look();
    if (appearance instanceof Appearance.Icon icon) {
      return icon.colour().isEmpty() && thing.looks().isEmpty();
    }
    boolean oneWord =
        appearance instanceof Appearance.Coloured
            ? !isPlain(thing) || !form.wanted()
            : appearance instanceof Appearance.TextStyle
                || appearance instanceof Appearance.Defective;
    return oneWord && (thing.kind().isInput() || thing.kind() == ElementKind.ANY);
  }

  private static boolean isPlain(Thing thing) {
    return PLAIN_KINDS.contains(thing.kind())
        && thing.label().isQuoted()
        && thing.holder().isEmpty();
  }
}
