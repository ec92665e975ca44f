package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.Input;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.Secrets;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Lists things on a screen for a model, with the screen's words as data. */
final class Inventory {
  static final int MOST_THINGS = 150;
  private static final int LONGEST_LABEL = 80;

  private Inventory() {}

  static String of(List<Element> things, Screen screen, Secrets secrets, boolean numbered) {
    ScreenIndex screenIndex = new ScreenIndex(screen);
    return IntStream.range(0, things.size())
        .mapToObj(
            i -> (numbered ? (i + 1) + ". " : "- ") + describe(things.get(i), screenIndex, secrets))
        .collect(joining("\n"));
  }

  private static String describe(Element thing, ScreenIndex screenIndex, Secrets secrets) {
    Screen screen = screenIndex.screen();
    Optional<Input> input = screenIndex.inputs().at(thing);
    String label = input.map(Input::label).orElseGet(() -> screen.labelOf(thing));
    String kind =
        input
            .map(found -> found.noun().word())
            .orElse(thing.is(Trait.ROW) ? "row" : thing.role().word());
    String markup =
        Words.hasLetters(label)
            ? ""
            : screen.subtree(thing).stream()
                .map(Element::hints)
                .map(secrets::redactMarkup)
                .collect(joining(" "))
                .strip();
    return kind
        + (label.isEmpty()
            ? ""
            : " " + Prompt.quote(StringUtils.left(secrets.redact(label), LONGEST_LABEL)))
        + (markup.isEmpty()
            ? ""
            : " markup " + Prompt.quote(StringUtils.left(markup, LONGEST_LABEL)))
        + (thing.is(Trait.NATIVE_LIST)
            ? " options "
                + Prompt.quote(StringUtils.left(secrets.redact(thing.text()), 4 * LONGEST_LABEL))
            : "")
        + (thing.is(Trait.SELECTED) ? " (selected)" : "")
        + (screen.isDisabled(thing) ? " (disabled)" : "")
        + (screen.isInView(thing)
            ? " at %d,%d"
                .formatted(Math.round(thing.box().centreX()), Math.round(thing.box().centreY()))
            : " (out of view)");
  }
}
