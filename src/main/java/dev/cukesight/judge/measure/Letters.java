package dev.cukesight.judge.measure;

import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Look;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Whether words are bold, underlined or crossed out. A line has to be in the pixels too. */
final class Letters {
  private Letters() {}

  static Truth are(Sighting thing, Look.Lettering lettering) {
    return Truth.agreed(
        wordsOf(thing).stream().map(run -> is(run, lettering, thing.frame())).toList());
  }

  /** The runs that can be read and say something. */
  static List<Element> wordsOf(Sighting thing) {
    return thing.runs().stream()
        .filter(run -> Words.hasLettersOrDigits(run.text()))
        .filter(run -> thing.frame().canRead(List.of(run)) != Truth.FALSE)
        .toList();
  }

  private static Truth is(Element run, Look.Lettering lettering, Frame frame) {
    if (lettering == Look.Lettering.BOLD) {
      return Truth.banded(run.is(Trait.BOLD), run.is(Trait.MEDIUM));
    }
    boolean under = lettering == Look.Lettering.UNDERLINED;
    boolean declared = run.is(under ? Trait.UNDERLINED : Trait.STRUCK);
    if (run.lines().isEmpty()) {
      return Truth.banded(false, declared);
    }
    // An underline leaves gaps for descenders, and a border may draw one a little lower.
    Box line = run.lines().get(0);
    Box band = new Box(line.x(), line.y(), line.width(), line.height() + (under ? 8 : 0));
    ToDoubleFunction<Box> ruleIn =
        box -> frame.glyphsIn(box).longestRule(under ? .5 : .35, under ? 1 : .72);
    double rule = ruleIn.applyAsDouble(band);
    if (declared) {
      // A line may be declared and too faint to find.
      return Truth.banded(rule >= (under ? .7 : .9), true);
    }
    // A line that runs on past the words is a box's. Chinese has strokes as wide as a character.
    boolean endsWithThem =
        ruleIn.applyAsDouble(new Box(band.x() - 16, band.y(), band.width() + 32, band.height()))
                * (band.width() + 32)
            <= band.width() + 6;
    return Truth.banded(
        rule >= .97 && endsWithThem && run.text().length() >= 3,
        rule >= .93 && (endsWithThem || !under));
  }
}
