package dev.cukesight.studio;

import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PickableElement;
import dev.cukesight.draft.PickableElementFinder;
import dev.cukesight.draft.StepGenerator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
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
public final class ControlNamingSurvey {
  private final StringBuilder log = new StringBuilder();
  private int screens;
  private int controls;
  private int named;
  private int counted;

  /** Reads the screen that the steps lead to. */
  public void add(Rig rig, String... steps) {
    rig.run(
            scenario -> {
              ScreenIndex screenIndex = new ScreenIndex(scenario.observer().waiter().settle());
              ScreenTextQuoter quoter = new ScreenTextQuoter(scenario.observer().secrets());
              Set<Element> seen = new HashSet<>();
              screens++;
              log.append("== ").append(String.join("; ", steps)).append('\n');
              for (PickableElement spot : new PickableElementFinder(screenIndex).all()) {
                if (!spot.kind().isText() && seen.add(spot.element())) {
                  StepGenerator generator = new StepGenerator(spot, quoter);
                  Optional<String> step =
                      (spot.takesAValue() ? generator.enter("1") : generator.tap("click"))
                          .map(DraftStep::text);
                  controls++;
                  named += step.isPresent() ? 1 : 0;
                  counted +=
                      step.map(text -> SentenceParser.parse(Sentence.of(text)))
                              .filter(action -> ((Action.Targeted) action).target().hasOrdinal())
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
