package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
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
public record DisplayedValueReader(ScreenIndex screenIndex) {
  private static final Pattern A_WORD_FOR_A_VALUE =
      Pattern.compile(" (total|amount|count|number|value|sum)$");

  /** One for each thing that fits. */
  public List<DisplayedValue> of(Target target) {
    if (target.label().style() == Label.Style.POINTED) {
      return things(target);
    }
    for (Target reading : target.asOneLabel()) {
      List<DisplayedValue> values =
          reading.noun() == ElementKind.ANY || reading.noun().isInput()
              ? labelled(reading, true)
              : List.of();
      if (!values.isEmpty()) {
        return values;
      }
    }
    ElementKind noun = target.noun();
    if (noun == ElementKind.COLUMN) {
      return LabelMatcher.firstOf(
          () -> cells(target),
          () ->
              target.scope().isEmpty() ? List.of() : labelled(target.with(ElementKind.ANY), false));
    }
    if (target.label().isEmpty()) {
      return noun == ElementKind.HEADING && target.ordinal() == 0
          ? mainHeading(target)
          : things(target);
    }
    if (noun == ElementKind.TAG || noun == ElementKind.PROGRESS) {
      Target owner = Target.of(target.label(), ElementKind.ANY).within(target.scope());
      return LabelMatcher.firstOf(
          () -> cells(target),
          () -> things(Target.any(noun).within(Optional.of(new Scope(Scope.Relation.OF, owner)))),
          () ->
              things(
                  Target.any(noun)
                      .within(
                          Optional.of(new Scope(Scope.Relation.OF, owner.with(ElementKind.ICON))))),
          () -> labelled(owner, false),
          () -> things(target));
    }
    if (noun == ElementKind.MESSAGE) {
      List<DisplayedValue> messages =
          new Locator(target.with(ElementKind.FIELD), screenIndex)
              .all().stream()
                  .flatMap(field -> screenIndex.inputs().at(field).stream())
                  .map(this::messagesOf)
                  .toList();
      if (!messages.isEmpty()) {
        return messages;
      }
    }
    boolean isLabelled =
        noun == ElementKind.ANY
            || noun.isInput()
            || noun == ElementKind.CELL
            || noun == ElementKind.ITEM
            || noun == ElementKind.MESSAGE;
    return LabelMatcher.firstOf(
        () -> isLabelled ? labelled(target, false) : List.of(),
        () -> noun == ElementKind.ANY || noun == ElementKind.FIELD ? List.of() : things(target),
        () -> noun == ElementKind.ANY ? sections(target) : List.of(),
        () ->
            noun != ElementKind.ANY || target.label().isQuoted()
                ? List.of()
                : labelled(
                    target.with(
                        new Label(
                            A_WORD_FOR_A_VALUE.matcher(target.label().text()).replaceFirst(""),
                            target.label().style())),
                    true));
  }

  public DisplayedValue of(Element element) {
    Screen screen = screenIndex.screen();
    Optional<InputControl> input =
        screenIndex
            .inputs()
            .at(element)
            .filter(found -> found.control().equals(element) || found.face().equals(element));
    if (input.isPresent()) {
      return of(input.get());
    }
    if (element.role() == Role.PROGRESS && !element.text().isEmpty()) {
      return new DisplayedValue(element, List.of(element.text()), List.of(), true);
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
    return DisplayedValue.of(element, besideButtons.isEmpty() ? runs : besideButtons, true);
  }

  private DisplayedValue of(InputControl input) {
    Element control = input.control();
    if (input.noun().isToggle()) {
      return new DisplayedValue(control, List.of(input.label()), List.of(), true);
    }
    if (input.noun() == ElementKind.DROPDOWN) {
      return DisplayedValue.of(control, screenIndex.inputs().valueRuns(input), true);
    }
    // A picker that is not known as one keeps its own input empty, and draws the choice over it or
    // beside it.
    Box inside = control.box().grown(-2);
    boolean drawnElsewhere =
        control.text().isEmpty()
            && input.noun() == ElementKind.FIELD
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
    return new DisplayedValue(
        control,
        control.text().isEmpty() ? List.of() : List.of(control.text()),
        List.of(),
        !drawnElsewhere && !control.is(Trait.CODE_EDITOR));
  }

  /** The help or error under an input. */
  private DisplayedValue messagesOf(InputControl input) {
    Element group = screenIndex.inputs().groupOf(input);
    return DisplayedValue.of(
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

  private List<DisplayedValue> labelled(Target target, boolean wholeLabelsOnly) {
    List<List<Element>> inputs =
        new RankedCandidates(
                target.noun().isInput() ? target : target.with(ElementKind.ANY), screenIndex, true)
            .ofInputs()
            .toFill();
    Function<List<Element>, List<DisplayedValue>> valuesOf =
        rank ->
            LabelMatcher.firstOf(
                    () -> screenIndex.actionability().actionableAmong(rank),
                    () -> rank.stream().filter(screenIndex.actionability()::isVisible).toList())
                .stream()
                .filter(e -> e.role() != Role.TOGGLE)
                .map(this::of)
                .toList();
    List<DisplayedValue> values =
        LabelMatcher.firstOf(
            () -> target.scope().isPresent() ? cells(target) : List.of(),
            () ->
                inputs.stream()
                    .map(valuesOf)
                    .filter(rank -> !rank.isEmpty())
                    .findFirst()
                    .orElse(List.of()),
            () -> new RadioGroupFinder(screenIndex).chosenIn(target),
            () ->
                target.noun() == ElementKind.DROPDOWN
                    ? List.of()
                    : new LabelledValueFinder(screenIndex).beside(target, false),
            () -> target.noun().isInput() ? List.of() : cells(target),
            () ->
                wholeLabelsOnly
                    ? List.of()
                    : valuesOf.apply(
                        new Locator(
                                (target.noun().isInput() ? target : target.with(ElementKind.FIELD))
                                    .withOrdinal(0),
                                screenIndex)
                            .all()),
            () ->
                wholeLabelsOnly || target.noun().isInput()
                    ? List.of()
                    : new LabelledValueFinder(screenIndex).beside(target, true));
    return target.pick(values);
  }

  private List<DisplayedValue> cells(Target target) {
    Target column =
        (target.noun() == ElementKind.COLUMN ? target : target.withOrdinal(0))
            .with(ElementKind.COLUMN);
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

  private List<DisplayedValue> things(Target target) {
    return new Locator(target, screenIndex).all().stream().map(this::of).toList();
  }

  private List<DisplayedValue> sections(Target target) {
    return screenIndex.regions().named(target.with(ElementKind.SECTION)).stream()
        .map(
            region ->
                DisplayedValue.of(
                    region.root(),
                    region.elements().stream().filter(e -> e.role() == Role.TEXT).toList(),
                    false))
        .toList();
  }

  /** "The heading" is the first of the largest. In a dialog or a card, it is the first text. */
  private List<DisplayedValue> mainHeading(Target target) {
    List<DisplayedValue> headings =
        things(target).stream().filter(heading -> !heading.runs().isEmpty()).toList();
    double largest =
        headings.stream().mapToDouble(heading -> heading.runs().get(0).fontSize()).max().orElse(0);
    return LabelMatcher.firstOf(
        () ->
            headings.stream()
                .filter(heading -> heading.runs().get(0).fontSize() == largest)
                .limit(1)
                .toList(),
        () ->
            target.scope().isEmpty()
                ? List.of()
                : TextPassage.in(screenIndex.scopes().elementsIn(target.scope())).stream()
                    .limit(1)
                    .map(passage -> DisplayedValue.of(passage.runs().get(0), passage.runs(), true))
                    .toList());
  }
}
