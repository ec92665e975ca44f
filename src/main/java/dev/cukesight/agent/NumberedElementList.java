package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.UsableElementFinder;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A screen's usable elements, numbered for a model, with the screen's words as data. */
final class NumberedElementList {
  private static final int MOST_ELEMENTS = 400;
  private static final int LONGEST_TEXT = 80;
  private static final Box NOWHERE = new Box(-1000, -1000, 0, 0);
  private static final Map<Trait, String> STATES =
      new EnumMap<>(
          Map.of(
              Trait.SELECTED,
              "selected",
              Trait.EXPANDED,
              "expanded",
              Trait.COLLAPSED,
              "collapsed",
              Trait.FOCUSED,
              "focused",
              Trait.READ_ONLY,
              "read-only"));

  private final Frame frame;
  private final ScreenIndex screenIndex;
  private final ElementNamer names;
  private final ScenarioSecrets secrets;
  private final List<Element> elements;
  private final int leftOut;

  NumberedElementList(Frame frame, ScenarioSecrets secrets) {
    this.frame = frame;
    this.screenIndex = new ScreenIndex(frame);
    this.names = new ElementNamer(screenIndex);
    this.secrets = secrets;
    List<Element> all = new UsableElementFinder(screenIndex).all();
    Screen screen = frame.screen();
    elements =
        all.stream()
            .sorted(
                Comparator.<Element>comparingInt(
                        e -> screen.isInView(e) ? 0 : e.isClickable() ? 1 : 2)
                    .thenComparingDouble(
                        e -> Math.abs(e.box().centreY() - screen.viewport().centreY())))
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
    return names.kindOf(element) + quoted(" ", names.nameOf(element), element, LONGEST_TEXT);
  }

  List<Prompt.Part> asPromptParts() {
    Screen screen = frame.screen();
    Map<String, Long> counts =
        elements.stream()
            .collect(Collectors.groupingBy(this::kindAndNameOf, Collectors.counting()));
    String lines =
        IntStream.range(0, elements.size())
            .mapToObj(
                at ->
                    (at + 1)
                        + ". "
                        + lineOf(
                            elements.get(at),
                            counts.getOrDefault(kindAndNameOf(elements.get(at)), 0L) > 1))
            .collect(joining("\n"));
    return List.of(
        new Prompt.Text(
            "Address: "
                + Prompt.quote(secrets.redact(screen.address()))
                + "\nElements:\n"
                + lines
                + (leftOut == 0
                    ? ""
                    : "\n%d more are far out of view, and are listed once they are scrolled to."
                        .formatted(leftOut))
                + "\nThe screen, %d by %d:"
                    .formatted(
                        Math.round(screen.viewport().width()),
                        Math.round(screen.viewport().height()))),
        new Prompt.Image(frame.screenshot(), false),
        new Prompt.Text("The same, with the numbers of its controls:"),
        new Prompt.Image(
            frame
                .screenshot()
                .numbered(
                    elements.stream()
                        .map(
                            e ->
                                isInView(e) && e.role() != Role.TEXT && !e.is(Trait.ROW)
                                    ? e.box()
                                    : NOWHERE)
                        .toList()),
            false));
  }

  private String lineOf(Element element, boolean hasTwins) {
    Screen screen = frame.screen();
    String name = names.nameOf(element);
    boolean holdsAValue =
        screenIndex
            .inputs()
            .at(element)
            .filter(input -> input.control().equals(element) && !input.noun().isToggle())
            .isPresent();
    return kindAndNameOf(element)
        + quoted(
            " named ", element.name().equals(name) ? "" : element.name(), element, LONGEST_TEXT)
        + quoted(
            " markup ",
            Words.hasLetters(name) || element.role() == Role.TEXT
                ? ""
                : secrets.redactMarkup(SavedElementDescription.markupOf(element, screen)),
            element,
            LONGEST_TEXT)
        + quoted(
            " value ",
            holdsAValue ? new DisplayedValueReader(screenIndex).of(element).text() : "",
            element,
            3 * LONGEST_TEXT)
        + quoted(
            " options ",
            element.is(Trait.NATIVE_LIST) ? element.text() : "",
            element,
            6 * LONGEST_TEXT)
        + quoted(
            " near ",
            hasTwins && element.role() != Role.TEXT
                ? String.join(" ", names.contextOf(element))
                : "",
            element,
            LONGEST_TEXT / 2)
        + STATES.entrySet().stream()
            .filter(state -> element.is(state.getKey()))
            .map(state -> " (" + state.getValue() + ")")
            .collect(joining())
        + (screen.isDisabled(element) ? " (disabled)" : "")
        + (isInView(element)
            ? " at %d,%d"
                .formatted(Math.round(element.box().centreX()), Math.round(element.box().centreY()))
            : " (out of view)");
  }

  private boolean isInView(Element element) {
    return frame.screen().isInView(element)
        && !(element.is(Trait.SCROLLED_AWAY) && element.is(Trait.BLOCKED));
  }

  /** A secret is redacted before the text is cut, as a part of one would not be known. */
  private String quoted(String lead, String text, Element owner, int longest) {
    return text.isEmpty() || owner.is(Trait.MASKED)
        ? ""
        : lead + Prompt.quote(StringUtils.abbreviate(secrets.redact(text), "…", longest));
  }
}
