package dev.cukesight.find;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Scope.Relation;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Reads what a step's target shows: an input's value, a cell, or the text beside a label. */
@API(status = INTERNAL)
public final class DisplayedValueReader {
  private static final Pattern WORD_FOR_A_VALUE =
      Pattern.compile(" %s$".formatted(Lexicon.of("figures").regex("value-word")));

  private final ScreenIndex index;
  private final Screen screen;
  private @Nullable NavigableMap<Double, List<Element>> runsByMiddle;

  DisplayedValueReader(ScreenIndex index, Screen screen) {
    this.index = index;
    this.screen = screen;
  }

  /** One value for each element that fits the target. */
  public List<DisplayedValue> of(Target target) {
    if (target.label().style() == Label.Style.POINTED) {
      return located(target);
    }
    if (target.is(ElementKind.ELEMENT)) {
      return index.locateAll(target).stream().map(this::ofAllItHolds).toList();
    }
    Ranks<DisplayedValue> ranks = new Ranks<>();
    for (Target reading : target.asOneLabel()) {
      ranks.addIf(
          reading.noun() == ElementKind.ANY || reading.noun().isInput(),
          () -> labelled(reading, true));
    }
    return ranks
        .addAll(asRead(target))
        .add(
            () ->
                new SelectorFinder(target, index)
                    .toInspect().stream().map(this::ofAllItHolds).toList())
        .best();
  }

  private DisplayedValue ofAllItHolds(Element element) {
    return index.inputs().exactlyAt(element).isPresent() || !screen.hasText(element)
        ? of(element)
        : DisplayedValue.of(element, screen.runsIn(element), true);
  }

  public DisplayedValue of(Element element) {
    Optional<InputControl> input = index.inputs().exactlyAt(element);
    if (input.isPresent()) {
      return of(input.get());
    }
    if (element.role() == Role.PROGRESS && !element.text().isEmpty()) {
      return new DisplayedValue(element, List.of(element.text()), List.of(), true);
    }
    Predicate<Element> isOutsideButtons =
        run -> index.boxesBetween(run, element).noneMatch(e -> e.role() == Role.BUTTON);
    return DisplayedValue.of(
        element, Ranks.preferring(screen.runsIn(element), isOutsideButtons), true);
  }

  /** The text of the page's main heading, if it has one. */
  public Stream<String> mainHeadings() {
    return of(Target.any(ElementKind.HEADING)).stream().map(DisplayedValue::text);
  }

  private Ranks<DisplayedValue> asRead(Target target) {
    ElementKind noun = target.noun();
    Label label = target.label();
    if (noun == ElementKind.COLUMN) {
      return Ranks.of(() -> cells(target))
          .addIf(target.scope().isPresent(), () -> labelled(target.with(ElementKind.ANY), false));
    }
    if (label.isEmpty()) {
      return noun == ElementKind.HEADING && target.ordinal() == 0
          ? mainHeading(target)
          : Ranks.of(() -> located(target));
    }
    if (noun.isAny(ElementKind.TAG, ElementKind.PROGRESS)) {
      Target owner = Target.of(label, ElementKind.ANY).within(target.scope());
      return Ranks.of(() -> cells(target))
          .add(() -> belongingTo(owner, noun))
          .add(() -> belongingTo(owner.with(ElementKind.ICON), noun))
          .add(() -> labelled(owner, false))
          .add(() -> located(target));
    }
    boolean hasALabelBeside =
        noun.isInput()
            || noun.isAny(ElementKind.ANY, ElementKind.CELL, ElementKind.ITEM, ElementKind.MESSAGE);
    Label shorter =
        new Label(WORD_FOR_A_VALUE.matcher(label.text()).replaceFirst(""), label.style());
    return new Ranks<DisplayedValue>()
        .addIf(noun == ElementKind.MESSAGE, () -> messagesOfFields(target))
        .addIf(hasALabelBeside, () -> labelled(target, false))
        .addIf(!noun.isAny(ElementKind.ANY, ElementKind.FIELD), () -> located(target))
        .addIf(noun == ElementKind.ANY, () -> sections(target))
        .addIf(
            noun == ElementKind.ANY && !label.isQuoted(),
            () -> labelled(target.with(shorter), true));
  }

  private DisplayedValue of(InputControl input) {
    Element control = input.control();
    if (input.isToggle()) {
      return new DisplayedValue(control, List.of(input.label()), List.of(), true);
    }
    if (input.noun() == ElementKind.DROPDOWN) {
      return DisplayedValue.of(control, index.inputs().valueRuns(input), true);
    }
    boolean empty = control.text().isEmpty();
    boolean drawnElsewhere =
        control.is(Trait.CODE_EDITOR)
            || (empty && input.noun() == ElementKind.FIELD && mayBeAPicker(input));
    return new DisplayedValue(
        control, empty ? List.of() : List.of(control.text()), List.of(), !drawnElsewhere);
  }

  /** An unrecognised picker keeps its own input empty, and draws the choice over or beside it. */
  private boolean mayBeAPicker(InputControl input) {
    Element control = input.control();
    List<String> labels = List.of(Words.label(input.label()), Words.label(control.name()));
    return control.box().width() < 16
        || runsMostlyIn(control.box().grown(-2))
            .filter(run -> !screen.holds(control, run) && !run.is(Trait.COVERED))
            .filter(run -> run.is(Trait.BLOCKED) == control.is(Trait.BLOCKED))
            .anyMatch(run -> !labels.contains(Words.label(run.text())));
  }

  private Stream<Element> runsMostlyIn(Box box) {
    if (runsByMiddle == null) {
      runsByMiddle =
          screen.where(Element::isText).stream()
              .collect(groupingBy(run -> run.box().centreY(), TreeMap::new, toList()));
    }
    return runsByMiddle
        .subMap(box.y(), true, Math.max(box.y(), box.bottom()), true)
        .values()
        .stream()
        .flatMap(List::stream)
        .filter(run -> run.box().shareIn(box) > .5);
  }

  private List<DisplayedValue> messagesOfFields(Target target) {
    return index.locateAll(target.with(ElementKind.FIELD)).stream()
        .flatMap(field -> index.inputs().at(field).stream())
        .map(this::messageOf)
        .toList();
  }

  /** The help or error text under an input. */
  private DisplayedValue messageOf(InputControl input) {
    Element group = index.inputs().groupOf(input);
    List<Element> runs =
        screen.runsIn(group).stream()
            .filter(run -> !screen.holds(input.face(), run) && !input.hasInCaption(run))
            .toList();
    return DisplayedValue.of(group, runs, false);
  }

  private List<DisplayedValue> labelled(Target target, boolean wholeLabelsOnly) {
    boolean isInput = target.noun().isInput();
    LabelledValueFinder texts = new LabelledValueFinder(index);
    RankedCandidates candidates =
        new RankedCandidates(isInput ? target : target.with(ElementKind.ANY), index, true);
    Target field = (isInput ? target : target.with(ElementKind.FIELD)).withOrdinal(0);
    Ranks<DisplayedValue> ranks =
        new Ranks<DisplayedValue>()
            .addIf(target.scope().isPresent(), () -> cells(target))
            .add(() -> ofInputs(candidates.inputs().toFill()))
            .add(() -> new RadioGroupFinder(index).chosenIn(target))
            .addIf(target.noun() != ElementKind.DROPDOWN, () -> texts.beside(target, false))
            .addIf(!isInput, () -> cells(target))
            .addIf(!wholeLabelsOnly, () -> ofInputs(Ranks.of(() -> index.locateAll(field))))
            .addIf(!wholeLabelsOnly && !isInput, () -> texts.beside(target, true));
    return target.pick(ranks.best());
  }

  private List<DisplayedValue> ofInputs(Ranks<Element> inputs) {
    return inputs
        .narrow(index.actionability()::actionableOrElseVisible)
        .narrow(rank -> rank.stream().filter(e -> e.role() != Role.TOGGLE).toList())
        .best()
        .stream()
        .map(this::of)
        .toList();
  }

  private List<DisplayedValue> cells(Target target) {
    Target column =
        (target.noun() == ElementKind.COLUMN ? target : target.withOrdinal(0))
            .with(ElementKind.COLUMN);
    return index.regions().named(column).stream()
        .filter(region -> region.root().is(Trait.CELL))
        .flatMap(region -> screen.outermost(region.elements()).stream())
        .map(this::ofCell)
        .toList();
  }

  private DisplayedValue ofCell(Element cell) {
    return index
        .inputs()
        .in(cell)
        .filter(input -> !input.isToggle())
        .findFirst()
        .map(this::of)
        .orElseGet(() -> of(cell));
  }

  private List<DisplayedValue> located(Target target) {
    return index.locateAll(target).stream().map(this::of).toList();
  }

  private List<DisplayedValue> belongingTo(Target owner, ElementKind kind) {
    return located(Target.any(kind).within(Optional.of(new Scope(Relation.OF, owner))));
  }

  private List<DisplayedValue> sections(Target target) {
    return index.regions().named(target.with(ElementKind.SECTION)).stream()
        .map(section -> section.narrowed(Element::isText))
        .map(section -> DisplayedValue.of(section.root(), section.elements(), false))
        .toList();
  }

  /** "The heading" is the first of the largest headings, or else a scope's first text. */
  private Ranks<DisplayedValue> mainHeading(Target target) {
    Optional<DisplayedValue> largest =
        located(target).stream()
            .filter(heading -> !heading.runs().isEmpty())
            .min(Comparator.comparingDouble(heading -> -heading.runs().get(0).fontSize()));
    return Ranks.of(() -> largest.stream().toList())
        .addIf(target.scope().isPresent(), () -> firstTextIn(target.scope()));
  }

  private List<DisplayedValue> firstTextIn(Optional<Scope> scope) {
    return TextPassage.in(index.elementsIn(scope)).stream()
        .limit(1)
        .map(text -> DisplayedValue.of(text.first(), text.runs(), true))
        .toList();
  }
}
