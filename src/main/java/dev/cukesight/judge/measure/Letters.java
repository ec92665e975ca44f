package dev.cukesight.judge.measure;

import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Look;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;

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
        .filter(run -> run.text().codePoints().anyMatch(Character::isLetterOrDigit))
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
    double rule =
        frame
            .glyphsIn(new Box(line.x(), line.y(), line.width(), line.height() + (under ? 4 : 0)))
            .longestRule(under ? .6 : .35, under ? 1 : .72);
    return Truth.banded(declared && rule >= (under ? .7 : .9), declared || rule >= .95);
  }
}
