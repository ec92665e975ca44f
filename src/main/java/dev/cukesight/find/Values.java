package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/**
 * Finds what the thing that a step names shows: an input's value, a cell, or the text beside a
 * label.
 */
@API(status = INTERNAL)
public record Values(ScreenIndex screenIndex) {
  private static final Pattern A_WORD_FOR_A_VALUE =
      Pattern.compile(" (total|amount|count|number|value|sum)$");

  /** One for each thing that fits. */
  public List<Value> of(Target target) {
    if (target.label().style() == Label.Style.POINTED) {
      return things(target);
    }
    for (Target reading : target.asOneLabel()) {
      List<Value> values =
          reading.noun() == Noun.ANY || reading.noun().isInput()
              ? labelled(reading, true)
              : List.of();
      if (!values.isEmpty()) {
        return values;
      }
    }
    Noun noun = target.noun();
    if (noun == Noun.COLUMN) {
      return Labels.firstOf(
          () -> cells(target),
          () -> target.scope().isEmpty() ? List.of() : labelled(target.with(Noun.ANY), false));
    }
    if (target.label().isEmpty()) {
      return noun == Noun.HEADING && target.ordinal() == 0 ? mainHeading(target) : things(target);
    }
    if (noun == Noun.TAG || noun == Noun.PROGRESS) {
      Target owner = Target.of(target.label(), Noun.ANY).within(target.scope());
      return Labels.firstOf(
          () -> cells(target),
          () -> things(Target.any(noun).within(Optional.of(new Scope(Scope.Relation.OF, owner)))),
          () ->
              things(
                  Target.any(noun)
                      .within(Optional.of(new Scope(Scope.Relation.OF, owner.with(Noun.ICON))))),
          () -> labelled(owner, false),
          () -> things(target));
    }
    if (noun == Noun.MESSAGE) {
      List<Value> messages =
          new Locator(target.with(Noun.FIELD), screenIndex)
              .all().stream()
                  .flatMap(field -> screenIndex.inputs().at(field).stream())
                  .map(this::messagesOf)
                  .toList();
      if (!messages.isEmpty()) {
        return messages;
      }
    }
    boolean isLabelled =
        noun == Noun.ANY
            || noun.isInput()
            || noun == Noun.CELL
            || noun == Noun.ITEM
            || noun == Noun.MESSAGE;
    return Labels.firstOf(
        () -> isLabelled ? labelled(target, false) : List.of(),
        () -> noun == Noun.ANY || noun == Noun.FIELD ? List.of() : things(target),
        () -> noun == Noun.ANY ? sections(target) : List.of(),
        () ->
            noun != Noun.ANY || target.label().isQuoted()
                ? List.of()
                : labelled(
                    target.with(
                        new Label(
                            A_WORD_FOR_A_VALUE.matcher(target.label().text()).replaceFirst(""),
                            target.label().style())),
                    true));
  }

  public Value of(Element element) {
    Screen screen = screenIndex.screen();
    Optional<Input> input =
        screenIndex
            .inputs()
            .at(element)
            .filter(found -> found.control().equals(element) || found.face().equals(element));
    if (input.isPresent()) {
      return of(input.get());
    }
    if (element.role() == Role.PROGRESS && !element.text().isEmpty()) {
      return new Value(element, List.of(element.text()), List.of(), true);
    }
    List<Element> runs = screen.runsIn(element);
    List<Element> besideButtons =
        runs.stream()
            .filter(
                run ->
                    screen
                        .lineage(run)
                        .takeWhile(e -> e.index() > element.index())
                        .noneMatch(e -> e.role() == Role.BUTTON))
            .toList();
    return Value.of(element, besideButtons.isEmpty() ? runs : besideButtons, true);
  }

  private Value of(Input input) {
    Element control = input.control();
    if (input.noun().isToggle()) {
      return new Value(control, List.of(input.label()), List.of(), true);
    }
    if (input.noun() == Noun.DROPDOWN) {
      return Value.of(control, screenIndex.inputs().valueRuns(input), true);
    }
    // A picker that is not known as one keeps its own input empty, and draws the choice over it or
    // beside it.
    Box inside = control.box().grown(-2);
    boolean drawnElsewhere =
        control.text().isEmpty()
            && input.noun() == Noun.FIELD
            && (control.box().width() < 16
                || screenIndex
                    .runsMostlyIn(inside)
                    .anyMatch(
                        e ->
                            !screenIndex.screen().holds(control, e)
                                && !e.is(Trait.COVERED)
                                && !e.is(Trait.BLOCKED) == !control.is(Trait.BLOCKED)
                                && !Words.label(e.text()).equals(Words.label(input.label()))
                                && !Words.label(e.text()).equals(Words.label(control.name()))));
    return new Value(
        control,
        control.text().isEmpty() ? List.of() : List.of(control.text()),
        List.of(),
        !drawnElsewhere && !control.is(Trait.CODE_EDITOR));
  }

  /** The help or error under an input. */
  private Value messagesOf(Input input) {
    Element group = screenIndex.inputs().groupOf(input);
    return Value.of(
        group,
        screenIndex.screen().runsIn(group).stream()
            .filter(
                run ->
                    !screenIndex.screen().holds(input.face(), run)
                        && input.captions().stream()
                            .noneMatch(caption -> caption.runs().contains(run)))
            .toList(),
        false);
  }

  private List<Value> labelled(Target target, boolean wholeLabelsOnly) {
    List<List<Element>> inputs =
        new Candidates(target.noun().isInput() ? target : target.with(Noun.ANY), screenIndex, true)
            .ofInputs()
            .toFill();
    Function<List<Element>, List<Value>> valuesOf =
        rank ->
            Labels.firstOf(
                    () -> screenIndex.reach().among(rank),
                    () -> rank.stream().filter(screenIndex.reach()::shows).toList())
                .stream()
                .filter(e -> e.role() != Role.TOGGLE)
                .map(this::of)
                .toList();
    List<Value> values =
        Labels.firstOf(
            () -> target.scope().isPresent() ? cells(target) : List.of(),
            () ->
                inputs.stream()
                    .map(valuesOf)
                    .filter(rank -> !rank.isEmpty())
                    .findFirst()
                    .orElse(List.of()),
            () -> new RadioGroups(screenIndex).chosenIn(target),
            () ->
                target.noun() == Noun.DROPDOWN
                    ? List.of()
                    : new LabelledTexts(screenIndex).beside(target, false),
            () -> target.noun().isInput() ? List.of() : cells(target),
            () ->
                wholeLabelsOnly
                    ? List.of()
                    : valuesOf.apply(
                        new Locator(
                                (target.noun().isInput() ? target : target.with(Noun.FIELD))
                                    .withOrdinal(0),
                                screenIndex)
                            .all()),
            () ->
                wholeLabelsOnly || target.noun().isInput()
                    ? List.of()
                    : new LabelledTexts(screenIndex).beside(target, true));
    return target.pick(values);
  }

  private List<Value> cells(Target target) {
    Target column =
        (target.noun() == Noun.COLUMN ? target : target.withOrdinal(0)).with(Noun.COLUMN);
    return screenIndex.regions().named(column).stream()
        .filter(region -> region.root().is(Trait.CELL))
        .flatMap(region -> screenIndex.screen().outermost(region.elements()).stream())
        .map(
            cell ->
                screenIndex
                    .inputs()
                    .in(cell)
                    .filter(input -> !input.noun().isToggle())
                    .findFirst()
                    .map(this::of)
                    .orElseGet(() -> of(cell)))
        .toList();
  }

  private List<Value> things(Target target) {
    return new Locator(target, screenIndex).all().stream().map(this::of).toList();
  }

  private List<Value> sections(Target target) {
    return screenIndex.regions().named(target.with(Noun.SECTION)).stream()
        .map(
            region ->
                Value.of(
                    region.root(),
                    region.elements().stream().filter(e -> e.role() == Role.TEXT).toList(),
                    false))
        .toList();
  }

  /** "The heading" is the first of the largest. In a dialog or a card, it is the first text. */
  private List<Value> mainHeading(Target target) {
    List<Value> headings =
        things(target).stream().filter(heading -> !heading.runs().isEmpty()).toList();
    double largest =
        headings.stream().mapToDouble(heading -> heading.runs().get(0).fontSize()).max().orElse(0);
    return Labels.firstOf(
        () ->
            headings.stream()
                .filter(heading -> heading.runs().get(0).fontSize() == largest)
                .limit(1)
                .toList(),
        () ->
            target.scope().isEmpty()
                ? List.of()
                : Passage.in(screenIndex.scopes().elementsIn(target.scope())).stream()
                    .limit(1)
                    .map(passage -> Value.of(passage.runs().get(0), passage.runs(), true))
                    .toList());
  }
}
