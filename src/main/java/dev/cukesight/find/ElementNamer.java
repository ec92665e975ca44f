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
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Says what an element is and what it is called, for a reader, a model or a saved file. */
@API(status = INTERNAL)
public record ElementNamer(ScreenIndex index) {
  private static final int DEEPEST_CONTEXT = 8;
  private static final int MOST_CONTEXT_RUNS = 40;

  public String kindOf(Element element) {
    Optional<InputControl> input = index.inputs().exactlyAt(element);
    if (input.isPresent()) {
      return input.get().noun().word();
    }
    if (element.is(Trait.ROW) && !element.isControl()) {
      return "row";
    }
    if (element.is(Trait.CELL)) {
      return "cell";
    }
    return element.role() == Role.OTHER && element.isClickable()
        ? "clickable"
        : element.role().word();
  }

  /** An input's label, a run's whole passage, or else the element's text or name. */
  public String nameOf(Element element) {
    if (element.isText()) {
      return index.passageOf(element).text();
    }
    Optional<InputControl> input = index.inputs().exactlyAt(element);
    if (input.isPresent()) {
      return input.get().label();
    }
    Stream<String> partNames = index.screen().subtree(element).stream().map(Element::name);
    return Stream.concat(Stream.of(index.screen().labelOf(element)), partNames)
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("");
  }

  public String describe(Element element) {
    String name = nameOf(element);
    return name.isEmpty()
        ? "an unnamed " + kindOf(element)
        : "the " + kindOf(element) + " " + Words.quote(name);
  }

  /** Every text that names the element. */
  public Stream<String> allNamesOf(Element element) {
    Screen screen = index.screen();
    Element control =
        screen.lineage(element).limit(4).filter(Element::isControl).findFirst().orElse(element);
    return Stream.of(
            Stream.of(nameOf(element), control.role() == Role.FIELD ? "" : screen.textOf(control)),
            screen.subtree(control).stream().flatMap(Element::names),
            index.inputs().at(element).stream().flatMap(InputControl::allLabels))
        .flatMap(names -> names)
        .filter(name -> !name.isEmpty());
  }

  /** The other texts of the element's row, or of the smallest box around it that has any. */
  public List<String> contextOf(Element element) {
    return passagesAround(element).stream().map(TextPassage::text).toList();
  }

  /** The texts of {@link #contextOf}, and each of their runs, such as a name beside a date. */
  public List<String> wordsAround(Element element) {
    return passagesAround(element).stream()
        .flatMap(
            text -> Stream.concat(Stream.of(text.text()), text.runs().stream().map(Element::text)))
        .filter(Words::hasLettersOrDigits)
        .distinct()
        .toList();
  }

  private List<TextPassage> passagesAround(Element element) {
    List<Element> ancestors = index.screen().lineage(element).skip(1).toList();
    return Stream.concat(
            ancestors.stream().filter(e -> e.is(Trait.ROW)),
            ancestors.stream().limit(DEEPEST_CONTEXT))
        .map(box -> TextPassage.in(otherRunsIn(box, element)))
        .filter(texts -> !texts.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<Element> otherRunsIn(Element box, Element element) {
    return index.screen().runsIn(box).stream()
        .filter(run -> !index.screen().holds(element, run) && Words.hasLettersOrDigits(run.text()))
        .filter(
            run -> index.boxesBetween(run, box).noneMatch(e -> e.isAny(Role.BUTTON, Role.FIELD)))
        .limit(MOST_CONTEXT_RUNS)
        .toList();
  }
}
