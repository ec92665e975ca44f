package dev.cukesight.phrase;

import dev.cukesight.phrase.Form.Thing;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which reading comes first, for a sentence that is both a check and a measured form. A check is
 * free and reaches below the fold, so it is tried first wherever it may be what was meant.
 */
final class Precedence {
  private static final Set<Noun> PLAIN_KINDS =
      Set.of(Noun.TOAST, Noun.DIALOG, Noun.BUTTON, Noun.FIELD, Noun.ANY);

  private Precedence() {}

  /** Chinese, and "is listed above", are worded too much like checks to go by the form alone. */
  static boolean goesToAnEye(Chart chart) {
    return !chart.tokens().isChinese()
        && chart.anywhere("checks-wording").findAny().isEmpty()
        && FormReader.read(chart).stream().anyMatch(Precedence::needsAnEye);
  }

  /** Whether no check could mean the same. */
  static boolean needsAnEye(Form form) {
    if (form instanceof Form.Count count) {
      Thing thing = count.thing();
      return (thing.kind() == Noun.TOAST && thing.label().isEmpty())
          || thing.looks().stream().anyMatch(look -> setsApart(look, thing));
    }
    if (form instanceof Form.Beside beside) {
      boolean upright = beside.side() == Form.Side.ABOVE || beside.side() == Form.Side.BELOW;
      return !upright
          || (isPlain(beside.thing()) && isPlain(beside.other()))
          || Stream.of(beside.thing(), beside.other())
              .anyMatch(thing -> thing.looks().stream().anyMatch(look -> setsApart(look, thing)));
    }
    return !(form instanceof Form.Is is) || !mayBeACheck(is);
  }

  /** In `the error message "Too short"`, the word "error" only names a text. */
  private static boolean setsApart(Look look, Thing thing) {
    return look instanceof Look.Mood
        ? PLAIN_KINDS.contains(thing.kind()) && thing.kind() != Noun.ANY
        : !(look instanceof Look.Icon icon) || icon.colour().isPresent();
  }

  /** In "the Colour field is red" and `"Cover" is covered`, the last word may be a value. */
  private static boolean mayBeACheck(Form.Is form) {
    Thing thing = form.thing();
    Look look = form.look();
    if (look instanceof Look.Icon icon) {
      return icon.colour().isEmpty() && thing.looks().isEmpty();
    }
    boolean oneWord =
        look instanceof Look.Coloured
            ? !isPlain(thing) || !form.wanted()
            : look instanceof Look.Lettering || look instanceof Look.Flawed;
    return oneWord && (thing.kind().isInput() || thing.kind() == Noun.ANY);
  }

  private static boolean isPlain(Thing thing) {
    return PLAIN_KINDS.contains(thing.kind())
        && thing.label().isQuoted()
        && thing.holder().isEmpty();
  }
}
