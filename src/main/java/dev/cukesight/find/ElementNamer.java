package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** What an element is and what it is called, for a reader, a model or a saved file. */
@API(status = INTERNAL)
public record ElementNamer(ScreenIndex screenIndex) {
  private static final int DEEPEST_CONTEXT = 8;

  public String kindOf(Element element) {
    return inputOf(element)
        .map(input -> input.noun().word())
        .orElse(
            element.is(Trait.ROW) && !element.role().isControl()
                ? "row"
                : element.is(Trait.CELL)
                    ? "cell"
                    : element.role() == Role.OTHER && element.isClickable()
                        ? "clickable"
                        : element.role().word());
  }

  /** An input's label, a text's whole passage, and else what the element says or is named. */
  public String nameOf(Element element) {
    Screen screen = screenIndex.screen();
    if (element.role() == Role.TEXT) {
      return screenIndex.passageOf(element).text();
    }
    return inputOf(element)
        .map(InputControl::label)
        .orElseGet(
            () -> {
              String label = screen.labelOf(element);
              return !label.isEmpty()
                  ? label
                  : screen.subtree(element).stream()
                      .map(Element::name)
                      .filter(name -> !name.isEmpty())
                      .findFirst()
                      .orElse("");
            });
  }

  public String describe(Element element) {
    String name = nameOf(element);
    return name.isEmpty()
        ? "an unnamed " + kindOf(element)
        : "the " + kindOf(element) + " " + Words.quote(name);
  }

  /** Every text that names it. */
  public Stream<String> allNamesOf(Element element) {
    Screen screen = screenIndex.screen();
    Element control =
        screen
            .lineage(element)
            .limit(4)
            .filter(e -> e.role().isControl())
            .findFirst()
            .orElse(element);
    return Stream.of(
            Stream.of(nameOf(element), control.role() == Role.FIELD ? "" : screen.textOf(control)),
            screen.subtree(control).stream().flatMap(Element::names),
            screenIndex.inputs().at(element).stream()
                .flatMap(
                    input ->
                        Stream.concat(
                            input.names().stream(),
                            input.captions().stream().map(TextPassage::text))))
        .flatMap(names -> names)
        .filter(name -> !name.isEmpty());
  }

  /** The texts of the row, card or other smallest box around it that says more than it does. */
  public List<String> contextOf(Element element) {
    return passagesAround(element).stream().map(TextPassage::text).toList();
  }

  /**
   * The same, and each part of them that has an element of its own, as a name beside a date has.
   */
  public List<String> wordsAround(Element element) {
    return passagesAround(element).stream()
        .flatMap(
            passage ->
                Stream.concat(
                    Stream.of(passage.text()), passage.runs().stream().map(Element::text)))
        .filter(Words::hasLettersOrDigits)
        .distinct()
        .toList();
  }

  private List<TextPassage> passagesAround(Element element) {
    Screen screen = screenIndex.screen();
    Function<Element, List<TextPassage>> othersIn =
        box ->
            TextPassage.in(
                screen.subtree(box).stream()
                    .filter(
                        e ->
                            e.role() == Role.TEXT
                                && !e.is(Trait.PLACEHOLDER)
                                && !screen.holds(element, e)
                                && Words.hasLettersOrDigits(e.text())
                                && screen
                                    .lineage(e)
                                    .takeWhile(inner -> inner.index() > box.index())
                                    .noneMatch(
                                        inner ->
                                            inner.role() == Role.BUTTON
                                                || inner.role() == Role.FIELD))
                    .limit(40)
                    .toList());
    return Stream.concat(
            screen.lineage(element).skip(1).filter(e -> e.is(Trait.ROW)),
            screen.lineage(element).skip(1).limit(DEEPEST_CONTEXT))
        .map(othersIn)
        .filter(texts -> !texts.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private Optional<InputControl> inputOf(Element element) {
    return screenIndex
        .inputs()
        .at(element)
        .filter(input -> input.control().equals(element) || input.face().equals(element));
  }
}
