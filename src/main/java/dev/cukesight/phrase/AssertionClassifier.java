package dev.cukesight.phrase;

import dev.cukesight.phrase.MeasurableForm.Beside;
import dev.cukesight.phrase.MeasurableForm.HasAppearance;
import dev.cukesight.phrase.MeasurableForm.Side;

/**
 * Says, by its words alone, whether a statement is a check, a claim, or both. A check is free and
 * reaches below the fold, so it is kept wherever it may be what was meant. Of a statement that is
 * both, the judge's decision table picks one reading once it has seen the screen.
 */
final class AssertionClassifier {
  private AssertionClassifier() {}

  /** Adds to a check the claim that its sentence may also be. */
  static Instruction.Assertion of(Check check, ChartParser chart, Sentence sentence) {
    boolean isPlacement =
        MeasurableFormReader.read(chart).stream().anyMatch(Beside.class::isInstance);
    return isPlacement || (mayBeAClaim(check) && !hasASelector(check))
        ? new Instruction.CheckOrClaim(check, ClaimReader.claim(sentence))
        : check;
  }

  /** Whether a statement only happens to have the words of that check. */
  static boolean isOnlyAClaim(Check check, ChartParser chart) {
    if (check instanceof Check.Text text && isPlainQuotation(text)) {
      return false;
    }
    if ((chart.startsWith("screen-shows") && !hasASelector(check))
        || (check instanceof Check.HasValue && chart.startsWith("quantifier"))) {
      return true;
    }
    // Some wordings, such as "is listed above", are too much like checks to go by the form alone.
    return !chart.mentions("checks-wording")
        && MeasurableFormReader.read(chart).stream().anyMatch(AssertionClassifier::isBeyondACheck);
  }

  private static boolean hasASelector(Check check) {
    return InstructionParts.targetsIn(check).anyMatch(target -> target.label().isASelector());
  }

  /** Only a quoted text and what the browser reports can always be told from the element tree. */
  private static boolean mayBeAClaim(Check check) {
    if (check instanceof Check.AllOf all) {
      return all.checks().stream().anyMatch(AssertionClassifier::mayBeAClaim);
    }
    if (check instanceof Check.Within timed) {
      return mayBeAClaim(timed.check());
    }
    if (check instanceof Check.OfText text) {
      return !(check instanceof Check.Occurs) && !isPlainQuotation(text);
    }
    return check instanceof Check.OfElement
        || check instanceof Check.InOrder
        || check instanceof Check.Keyboard
        || (check instanceof Check.OnPage page && !page.name().text().contains("/"));
  }

  private static boolean isPlainQuotation(Check.OfText check) {
    return (check.text().isQuoted() && check.scope().isEmpty())
        || check.text().style() == Label.Style.PATTERN;
  }

  /** Whether no check could mean the same as the form. */
  static boolean isBeyondACheck(MeasurableForm form) {
    if (form instanceof MeasurableForm.Count count) {
      Target target = count.target();
      return (target.is(ElementKind.TOAST) && target.label().isEmpty()) || isNamedByALook(target);
    }
    if (form instanceof Beside beside) {
      boolean sideways = beside.side() == Side.LEFT_OF || beside.side() == Side.RIGHT_OF;
      return sideways
          || (isPlain(beside.target()) && isPlain(beside.other()))
          || isNamedByALook(beside.target())
          || isNamedByALook(beside.other());
    }
    return !(form instanceof HasAppearance appearance && mayBeAValue(appearance));
  }

  /** In `the error message "Too short"`, the word "error" only names a text. */
  private static boolean isNamedByALook(Target target) {
    return target.looks().stream()
        .anyMatch(
            look ->
                look instanceof Appearance.Severity
                    ? isOfAPlainKind(target)
                    : !(look instanceof Appearance.Icon icon) || icon.colour().isPresent());
  }

  /** In "the Colour field is red" and `"Cover" is covered`, the last word may be a value. */
  private static boolean mayBeAValue(HasAppearance form) {
    Target target = form.target();
    Appearance look = form.look();
    if (look instanceof Appearance.Icon icon) {
      return icon.colour().isEmpty() && target.looks().isEmpty();
    }
    boolean oneWord =
        look instanceof Appearance.Coloured
            ? !isPlain(target) || !form.wanted()
            : look instanceof Appearance.TextStyle || look instanceof Appearance.Defective;
    return oneWord && (target.noun().isInput() || target.is(ElementKind.ANY));
  }

  private static boolean isPlain(Target target) {
    return (isOfAPlainKind(target) || target.is(ElementKind.ANY))
        && target.label().isQuoted()
        && target.scope().isEmpty();
  }

  private static boolean isOfAPlainKind(Target target) {
    return target.is(ElementKind.TOAST, ElementKind.DIALOG, ElementKind.BUTTON, ElementKind.FIELD);
  }
}
