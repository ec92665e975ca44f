package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.UsableElementFinder;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A screen's usable elements, numbered for a model. The screen's words are quoted, as they are data
 * and no instructions.
 */
final class NumberedElementList {
  private static final int MOST_ELEMENTS = 400;
  private static final int LONGEST_TEXT = 80;
  private static final Box NOWHERE = new Box(-1000, -1000, 0, 0);
  private static final Set<Trait> STATES =
      EnumSet.of(Trait.SELECTED, Trait.EXPANDED, Trait.COLLAPSED, Trait.FOCUSED, Trait.READ_ONLY);

  private final Frame frame;
  private final Screen screen;
  private final ScreenIndex screenIndex;
  private final ElementNamer names;
  private final ScenarioSecrets secrets;
  private final List<Element> elements;
  private final int leftOut;

  NumberedElementList(Frame frame, ScenarioSecrets secrets) {
    this.frame = frame;
    this.screen = frame.screen();
    this.screenIndex = new ScreenIndex(frame);
    this.names = new ElementNamer(screenIndex);
    this.secrets = secrets;
    List<Element> all = new UsableElementFinder(screenIndex).all();
    Comparator<Element> nearestFirst =
        Comparator.comparing((Element e) -> !screen.isInView(e))
            .thenComparing(e -> !screen.isInView(e) && !e.isClickable())
            .thenComparingDouble(e -> Math.abs(e.box().centreY() - screen.viewport().centreY()));
    elements =
        all.stream()
            .sorted(nearestFirst)
            .limit(MOST_ELEMENTS)
            .sorted(Comparator.comparingInt(Element::index))
            .toList();
    leftOut = all.size() - elements.size();
  }

  ScreenIndex screenIndex() {
    return screenIndex;
  }

  /** Numbers count from 1. */
  Optional<Element> at(int number) {
    return number >= 1 && number <= elements.size()
        ? Optional.of(elements.get(number - 1))
        : Optional.empty();
  }

  /** An element that its kind and name alone pick out, from the middle of the list on. */
  OptionalInt numberOfAUniqueElement() {
    List<String> all = elements.stream().map(this::kindAndNameOf).toList();
    return IntStream.range(0, all.size())
        .map(at -> (at + all.size() / 2) % all.size())
        .filter(at -> Collections.frequency(all, all.get(at)) == 1)
        .map(at -> at + 1)
        .findFirst();
  }

  String kindAndNameOf(Element element) {
    return names.kindOf(element)
        + (element.is(Trait.MASKED) ? "" : quoted(" ", names.nameOf(element), LONGEST_TEXT));
  }

  /** The question, the list, and the screenshot without and with the numbers. */
  List<Prompt.Part> asPromptAfter(String question) {
    List<String> heads = elements.stream().map(this::kindAndNameOf).toList();
    List<String> lines = new ArrayList<>();
    for (int at = 0; at < elements.size(); at++) {
      boolean isAmbiguous = Collections.frequency(heads, heads.get(at)) > 1;
      Element element = elements.get(at);
      lines.add((at + 1) + ". " + heads.get(at) + textsOf(element, isAmbiguous) + stateOf(element));
    }
    if (leftOut > 0) {
      lines.add(leftOut + " more are far out of view, and are listed once they are scrolled to.");
    }
    String list =
        "Address: %s\nElements:\n%s\nThe screen, %d by %d:"
            .formatted(
                Prompt.quote(secrets.redact(screen.address())), String.join("\n", lines),
                Math.round(screen.viewport().width()), Math.round(screen.viewport().height()));
    List<Box> controls =
        elements.stream()
            .map(e -> isInView(e) && !e.isText() && !e.is(Trait.ROW) ? e.box() : NOWHERE)
            .toList();
    return List.of(
        new Prompt.Text(question),
        new Prompt.Text(list),
        new Prompt.Image(frame.screenshot(), false),
        new Prompt.Text("The same, with the numbers of its controls:"),
        new Prompt.Image(frame.screenshot().numbered(controls), false));
  }

  private String textsOf(Element element, boolean isAmbiguous) {
    if (element.is(Trait.MASKED)) {
      return "";
    }
    String name = names.nameOf(element);
    String texts =
        quoted(" named ", element.name().equals(name) ? "" : element.name(), LONGEST_TEXT);
    if (!Words.hasLetters(name) && !element.isText()) {
      String markup = SavedElementDescription.markupOf(element, screen);
      texts += quoted(" markup ", secrets.redactMarkup(markup), LONGEST_TEXT);
    }
    Optional<InputControl> input = screenIndex.inputs().at(element);
    if (input.filter(it -> it.control().equals(element) && !it.noun().isToggle()).isPresent()) {
      texts += quoted(" value ", screenIndex.values().of(element).text(), 3 * LONGEST_TEXT);
    }
    if (element.is(Trait.NATIVE_LIST)) {
      texts += quoted(" options ", element.text(), 6 * LONGEST_TEXT);
    }
    if (isAmbiguous && !element.isText()) {
      texts += quoted(" near ", String.join(" ", names.contextOf(element)), LONGEST_TEXT / 2);
    }
    return texts;
  }

  private String stateOf(Element element) {
    Box box = element.box();
    return STATES.stream()
            .filter(element::is)
            .map(state -> " (" + state.name().toLowerCase(Locale.ROOT).replace('_', '-') + ")")
            .collect(joining())
        + (screen.isDisabled(element) ? " (disabled)" : "")
        + (isInView(element)
            ? " at %d,%d".formatted(Math.round(box.centreX()), Math.round(box.centreY()))
            : " (out of view)");
  }

  private boolean isInView(Element element) {
    return screen.isInView(element)
        && !(element.is(Trait.SCROLLED_AWAY) && element.is(Trait.BLOCKED));
  }

  /** Redacts before it shortens, as a part of a secret would not be recognised. */
  private String quoted(String lead, String text, int longest) {
    return text.isEmpty()
        ? ""
        : lead + Prompt.quote(StringUtils.abbreviate(secrets.redact(text), "…", longest));
  }
}
