package dev.cukesight.studio;

import dev.cukesight.find.Literals;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Words;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Counts the controls in view that a tap would get a sentence for. */
public final class Naming {
  private final StringBuilder log = new StringBuilder();
  private int screens;
  private int controls;
  private int named;
  private int counted;

  /** Reads the screen that the steps lead to. */
  public void add(Rig rig, String... steps) {
    rig.run(
            scenario -> {
              ScreenIndex screenIndex = new ScreenIndex(scenario.observer().settle());
              Literals literals = new Literals(scenario.observer().secrets());
              Set<Element> seen = new HashSet<>();
              screens++;
              log.append("== ").append(String.join("; ", steps)).append('\n');
              for (Spot spot : new Spots(screenIndex).all()) {
                if (!spot.kind().isText() && seen.add(spot.element())) {
                  Wording wording = new Wording(screenIndex, literals, spot);
                  Optional<String> step =
                      (spot.kind() == Spot.Kind.FIELD
                              ? wording.type("x")
                              : spot.kind() == Spot.Kind.SLIDER
                                  ? wording.set("1")
                                  : wording.tap("click"))
                          .map(Step::text);
                  controls++;
                  named += step.isPresent() ? 1 : 0;
                  counted +=
                      step.map(text -> Parser.parse(Sentence.of(text)))
                              .filter(action -> ((Action.Aimed) action).target().isCounted())
                              .isPresent()
                          ? 1
                          : 0;
                  log.append(
                          step.orElse(
                              "NONE %s %s [%s] %s"
                                  .formatted(
                                      spot.element().role(),
                                      Words.quote(spot.text()),
                                      spot.element().hints(),
                                      spot.box())))
                      .append('\n');
                }
              }
            },
            steps)
        .passed();
  }

  /** Prints the figures, writes every sentence to target/naming-NAME.txt, and returns the share. */
  public double report(String name) throws IOException {
    Files.writeString(Path.of("target/naming-" + name + ".txt"), log);
    System.out.printf(
        "%s: %d of %d controls on %d screens get a sentence, %d of them by an ordinal%n",
        name, named, controls, screens, counted);
    return (double) named / controls;
  }
}
