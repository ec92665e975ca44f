package dev.cukesight.judge.measure;

import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.function.ToDoubleFunction;

/** Whether words are bold, underlined or crossed out. A line has to be in the pixels too. */
final class TextStyleMeasure {
  private TextStyleMeasure() {}

  static Truth has(VisibleMatch match, Appearance.TextStyle style) {
    return Truth.agreed(match.words().stream().map(run -> is(run, style, match.frame())).toList());
  }

  private static Truth is(Element run, Appearance.TextStyle style, Frame frame) {
    if (style == Appearance.TextStyle.BOLD) {
      return Truth.fromBounds(run.is(Trait.BOLD), run.is(Trait.MEDIUM));
    }
    boolean under = style == Appearance.TextStyle.UNDERLINED;
    boolean declared = run.is(under ? Trait.UNDERLINED : Trait.STRUCK);
    if (run.lines().isEmpty()) {
      return Truth.fromBounds(false, declared);
    }
    // An underline leaves gaps for descenders, and a border may draw one a little lower.
    Box line = run.lines().get(0);
    Box band = new Box(line.x(), line.y(), line.width(), line.height() + (under ? 8 : 0));
    ToDoubleFunction<Box> ruleIn =
        box -> frame.textColoursIn(box).longestRule(under ? .5 : .35, under ? 1 : .72);
    double rule = ruleIn.applyAsDouble(band);
    if (declared) {
      // A line may be declared and too faint to find.
      return Truth.fromBounds(rule >= (under ? .7 : .9), true);
    }
    // A line that runs on past the words is a box's. Ideographs have strokes as wide as a
    // character.
    boolean endsWithTheWords =
        ruleIn.applyAsDouble(new Box(band.x() - 16, band.y(), band.width() + 32, band.height()))
                * (band.width() + 32)
            <= band.width() + 6;
    return Truth.fromBounds(
        rule >= .97 && endsWithTheWords && run.text().length() >= 3,
        rule >= .93 && (endsWithTheWords || !under));
  }
}
