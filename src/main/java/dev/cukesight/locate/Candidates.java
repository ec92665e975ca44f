package dev.cukesight.locate;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The elements that may be a target, in ranks: one of a later rank counts only when the earlier
 * have none.
 */
final class Candidates {
  private static final Pattern TAG =
      Pattern.compile("\\b(tag|chip|badge|pill|ui \\w* ?\\w* ?\\w* ?label)\\b");
  private static final Pattern TAB = Pattern.compile("\\btabs?\\b");
  private static final Pattern TITLE = Pattern.compile("\\b(title|header|heading|text h)\\b");

  private final Target target;
  private final Label label;
  private final Survey survey;
  private final Screen screen;
  private final List<Element> inScope;
  private final boolean wholeLabelsOnly;

  Candidates(Target target, Survey survey, boolean wholeLabelsOnly) {
    this.target = target;
    this.label = target.label();
    this.survey = survey;
    this.screen = survey.screen();
    this.inScope = scopeOf(target, survey);
    this.wholeLabelsOnly = wholeLabelsOnly;
  }

  /**
   * A column's controls are in its heading too, and a table's pages and search field lie outside
   * it.
   */
  private static List<Element> scopeOf(Target target, Survey survey) {
    Optional<Target> place = target.scope().map(Scope::place);
    if (target.noun().isControl()
        && place
            .filter(column -> column.noun() == Noun.COLUMN && column.scope().isEmpty())
            .isPresent()) {
      return survey.regions().named(place.get()).stream()
          .flatMap(
              column ->
                  Stream.concat(
                      survey.screen().subtree(column.root()).stream(), column.elements().stream()))
          .distinct()
          .toList();
    }
    List<Element> inScope = survey.regions().elementsIn(target.scope());
    Optional<Target> table =
        place.filter(
            whole ->
                (whole.noun() == Noun.TABLE || whole.noun() == Noun.LIST)
                    && target.scope().orElseThrow().relation() == Scope.Relation.IN
                    && !inScope.isEmpty());
    if (target.noun() == Noun.PAGE
        && (table.isPresent() || place.filter(results -> results.isJustA(Noun.ITEM)).isPresent())) {
      return survey.screen().elements();
    }
    return table
        .filter(
            whole ->
                target.noun() == Noun.FIELD
                    && inScope.stream().noneMatch(e -> e.role() == Role.FIELD))
        .map(survey.regions()::around)
        .orElse(inScope);
  }

  List<List<Element>> toClick() {
    Noun noun = target.noun();
    if (noun.isInput()) {
      List<List<Element>> inputs =
          inputs(
              input -> isKindOf(input, noun),
              input -> input.noun() == Noun.DROPDOWN ? input.face() : input.control());
      return noun == Noun.FIELD || label.isEmpty() ? inputs : concat(inputs, List.of(controls()));
    }
    if (noun == Noun.ICON) {
      return concat(
          List.of(
              controls().stream().filter(e -> !Labels.isWhole(label, screen.textOf(e))).toList()),
          icons(),
          List.of(controls()));
    }
    if (noun == Noun.COLUMN) {
      return List.of(regions());
    }
    if (label.isEmpty()) {
      return noun.isEntry() || noun == Noun.TAG
          ? toLookAt()
          : noun == Noun.MENU
              ? new Icons(screen).named("menu", inScope)
              : noun.isRegion() && noun != Noun.PAGE ? List.of(regions()) : ofKind();
    }
    List<Element> controls = controls();
    List<Element> texts =
        survey.regions().textsReading(label, inScope, false).stream()
            .filter(run -> screen.lineage(run).noneMatch(e -> e.role() == Role.FIELD))
            .toList();
    List<Element> named = named();
    List<Element> clickableTexts =
        texts.stream()
            .filter(
                run ->
                    screen.lineage(run).anyMatch(Element::isClickable)
                        && named.stream().noneMatch(e -> screen.holds(e, run)))
            .toList();
    List<Element> pressable = Stream.concat(controls.stream(), clickableTexts.stream()).toList();
    Set<Element> ofItsKind =
        noun == Noun.ANY
            ? Set.of()
            : roots().stream().flatMap(root -> screen.subtree(root).stream()).collect(toSet());
    return concat(
        List.of(
            pressable.stream().filter(ofItsKind::contains).toList(),
            noun.isEntry() || noun == Noun.TAG || noun == Noun.HEADING
                ? texts.stream().filter(ofItsKind::contains).toList()
                : List.of(),
            pressable),
        label.isQuoted() || wholeLabelsOnly ? List.of() : icons().subList(0, 1),
        noun == Noun.BUTTON || noun == Noun.LINK
            ? List.of()
            : inputs(input -> true, Input::face).subList(0, 1),
        List.of(
            named.isEmpty() && noun != Noun.PAGE && noun != Noun.BUTTON && noun != Noun.LINK
                ? texts
                : List.of(),
            noun.isEntry() && !wholeLabelsOnly
                ? survey.regions().textsReading(label, inScope, true)
                : List.of(),
            // "The terms link" is the link "Terms of Service". A button with more words may do
            // more.
            !wholeLabelsOnly
                    && !label.isQuoted()
                    && (noun == Noun.LINK
                        || noun == Noun.TAB
                        || noun == Noun.OPTION
                        || noun == Noun.PAGE
                        || noun == Noun.SECTION)
                ? screen.innermost(
                    inScope.stream()
                        .filter(e -> e.isClickable() && Labels.isPart(label, screen.labelOf(e)))
                        .toList())
                : List.of(),
            label.isQuoted() || wholeLabelsOnly ? List.of() : icons().get(1),
            // A term within a sentence may have a tooltip of its own.
            noun != Noun.ANY || wholeLabelsOnly
                ? List.of()
                : where(
                    e ->
                        e.role() == Role.TEXT
                            && Labels.isWhole(label, e.text())
                            && screen.runsIn(screen.elements().get(e.parent())).size() == 1
                            && !screen.elements().get(e.parent()).hints().isEmpty()
                            && screen.lineage(e).noneMatch(box -> box.role().isControl()))));
  }

  List<List<Element>> toTypeInto() {
    List<List<Element>> fields = inputs(Input::takesText, Input::control);
    return label.isEmpty() && target.ordinal() == 0
        ? concat(List.of(fields.get(0).stream().filter(e -> e.is(Trait.FOCUSED)).toList()), fields)
        : fields;
  }

  List<List<Element>> toTick() {
    if (target.noun().isEntry()) {
      Set<Element> inEntry =
          survey.regions().named(target).stream()
              .flatMap(region -> region.elements().stream())
              .collect(toSet());
      List<Element> toggles =
          survey.inputs().all().stream()
              .filter(
                  input ->
                      input.noun().isToggle()
                          && input.noun() != Noun.SWITCH
                          && inEntry.contains(input.control()))
              .map(Input::control)
              .toList();
      return label.isEmpty()
          ? List.of(toggles)
          : concat(
              inputs(input -> input.noun().isToggle(), Input::control).subList(0, 1),
              List.of(toggles),
              inputs(input -> input.noun().isToggle(), Input::control));
    }
    Predicate<Input> toggle = input -> input.noun().isToggle();
    List<List<Element>> ofItsKind =
        target.noun().isToggle()
            ? inputs(input -> input.noun() == target.noun(), Input::control).subList(0, 1)
            : List.of();
    return concat(ofItsKind, inputs(toggle, Input::control));
  }

  List<List<Element>> toFill() {
    Noun noun = target.noun();
    List<List<Element>> exact = inputs(input -> input.noun() == noun, Input::control);
    List<List<Element>> values =
        inputs(
            input -> !input.noun().isToggle() && (!noun.isInput() || isKindOf(input, noun)),
            Input::control);
    List<List<Element>> toggles =
        label.isEmpty() && !noun.isToggle()
            ? List.of()
            : inputs(input -> input.noun().isToggle() && input.noun() != Noun.RADIO, Input::control)
                .subList(0, 2);
    return label.isEmpty() && !noun.isInput()
        ? List.of()
        : concat(
            exact.subList(0, 2),
            values.subList(0, 2),
            noun == Noun.ANY || noun.isToggle() ? toggles : List.of(),
            values.subList(2, 3));
  }

  List<List<Element>> toLookAt() {
    Noun noun = target.noun();
    if (noun.isInput()) {
      List<List<Element>> own = inputs(input -> input.noun() == noun, Input::control);
      List<List<Element>> akin = inputs(input -> isKindOf(input, noun), Input::control);
      return label.isEmpty()
          ? List.of(own.get(0), akin.get(0))
          : concat(
              own.subList(0, 2), akin, noun == Noun.DROPDOWN ? List.of(controls()) : List.of());
    }
    if (noun.isRegion() && noun != Noun.PAGE) {
      return List.of(regions());
    }
    if (noun == Noun.ANY) {
      return concat(inputs(input -> true, Input::control).subList(0, 2), toClick());
    }
    if (noun.isControl() || noun == Noun.PAGE) {
      return toClick();
    }
    List<Element> all = roots();
    return List.of(
        all.stream()
            .filter(
                e ->
                    label.isEmpty()
                        || answersToLabel(e)
                        || Passage.in(screen.runsIn(e)).stream()
                            .anyMatch(passage -> Labels.isWhole(label, passage.text())))
            .toList(),
        noun == Noun.MESSAGE ? survey.regions().textsReading(label, inScope, false) : List.of(),
        all.stream()
            .filter(
                e ->
                    !wholeLabelsOnly && noun != Noun.TAG && Labels.isPart(label, screen.labelOf(e)))
            .toList());
  }

  private List<List<Element>> ofKind() {
    return target.noun() == Noun.ICON ? icons() : List.of(roots());
  }

  /** The things of the target's kind, whatever their labels. */
  private List<Element> roots() {
    Noun noun = target.noun();
    Predicate<Element> worded = e -> e.role() != Role.TEXT && !screen.runsIn(e).isEmpty();
    return switch (noun) {
      case BUTTON ->
          screen.outermost(
              where(
                  e ->
                      e.role() == Role.BUTTON
                          || (e.role() == Role.LINK
                              && e.hints().matches(".*\\b(btn|button)\\b.*"))));
      case LINK -> where(e -> e.role() == Role.LINK);
      case TAB ->
          Labels.firstOf(
              () -> where(e -> e.role() == Role.TAB),
              () ->
                  screen.innermost(
                      where(
                          e ->
                              e.isClickable()
                                  && worded.test(e)
                                  && screen
                                      .lineage(e)
                                      .limit(3)
                                      .anyMatch(box -> box.hintsAt(TAB)))));
      case OPTION ->
          Labels.firstOf(
              () -> screen.innermost(where(e -> e.role() == Role.OPTION)),
              () ->
                  survey
                      .regions()
                      .listsIn(
                          survey.regions().elementsIn(Optional.of(Scope.in(Target.any(Noun.MENU)))),
                          Noun.LIST)
                      .stream()
                      .flatMap(list -> list.entries().stream())
                      .toList(),
              () -> where(e -> e.is(Trait.RADIO)));
      case IMAGE ->
          where(e -> e.role() == Role.IMAGE && (!label.isEmpty() || e.box().width() > 32));
      case HEADING ->
          Labels.firstOf(
              () ->
                  where(
                      e ->
                          e.role() == Role.HEADING
                              && worded.test(e)
                              && (label.isEmpty()
                                  || answersToLabel(e)
                                  || Labels.isPart(label, screen.textOf(e)))),
              () -> screen.innermost(where(e -> e.hintsAt(TITLE) && worded.test(e))));
      case TAG ->
          screen.outermost(
              where(
                  e ->
                      worded.test(e)
                          && e.box().height() < 48
                          && !e.hints().contains("group")
                          && (e.hintsAt(TAG) || isRemovable(e))
                          && Passage.in(screen.runsIn(e)).stream()
                                  .filter(
                                      passage ->
                                          passage
                                              .text()
                                              .codePoints()
                                              .anyMatch(Character::isLetterOrDigit))
                                  .count()
                              == 1));
      case PROGRESS ->
          Labels.firstOf(
              () -> where(e -> e.role() == Role.PROGRESS),
              () -> screen.outermost(where(e -> e.hints().contains("progress") && worded.test(e))));
      case CELL -> where(e -> e.is(Trait.CELL) && !e.is(Trait.COLUMN_HEADER));
      case PAGE ->
          survey.regions().named(Target.any(Noun.PAGINATION)).stream()
              .flatMap(region -> Passage.in(region.elements()).stream())
              .filter(passage -> !label.isEmpty() || StringUtils.isNumeric(passage.text()))
              .map(passage -> passage.runs().get(0))
              .flatMap(run -> screen.lineage(run).limit(4).filter(Element::isClickable).limit(1))
              .toList();
      case MESSAGE, ANY, ICON -> List.of();
      default -> regions();
    };
  }

  /** A small box of one text and a cross. */
  private boolean isRemovable(Element box) {
    return box.box().width() < 240
        && box.is(Trait.PAINTED)
        && Passage.in(screen.runsIn(box)).size() <= 2
        && !new Icons(screen).named("close", screen.subtree(box)).get(1).isEmpty();
  }

  private List<Element> regions() {
    return survey.regions().named(target).stream().map(Regions.Region::root).toList();
  }

  private List<List<Element>> icons() {
    return new Icons(screen).named(label.text(), inScope);
  }

  private List<Element> named() {
    return screen.innermost(where(e -> e.isClickable() && answersToLabel(e)));
  }

  /** What can be pressed and has the label. The label of an input leaves the click to its input. */
  private List<Element> controls() {
    List<Element> named = named();
    boolean labelsAnInput =
        named.stream().anyMatch(e -> e.role() == Role.TOGGLE || e.role() == Role.FIELD);
    return named.stream()
        .filter(e -> e.role() != Role.FIELD && (e.role().isControl() || !labelsAnInput))
        .toList();
  }

  /** Three ranks: by name, by the text beside it, and by a part of either. */
  private List<List<Element>> inputs(Predicate<Input> fits, Function<Input, Element> handle) {
    // "The dialog" may stand for its only input, but nothing stands for the only one on the page.
    boolean standsForAnInput = label.isEmpty() && !target.noun().isInput();
    Set<Element> within =
        new HashSet<>(
            !standsForAnInput
                ? inScope
                : target.noun().isRegion() && target.noun() != Noun.PAGE
                    ? survey.regions().elementsIn(Optional.of(Scope.in(target)))
                    : List.of());
    List<Input> inputs =
        survey.inputs().all().stream()
            .filter(input -> within.contains(input.control()) && fits.test(input))
            .toList();
    Function<Predicate<Input>, List<Element>> rank =
        test -> inputs.stream().filter(test).map(handle).toList();
    return List.of(
        rank.apply(
            input ->
                label.isEmpty()
                    || input.names().stream().anyMatch(name -> Labels.isWhole(label, name))),
        rank.apply(
            input ->
                input.captions().stream()
                    .anyMatch(caption -> Labels.isWhole(label, caption.text()))),
        rank.apply(
            input ->
                !wholeLabelsOnly
                    && (Stream.concat(
                                input.names().stream(),
                                input.captions().stream().map(Passage::text))
                            .anyMatch(text -> Labels.isPart(label, text))
                        || isSearchField(input)
                        || selectsAllRows(input))));
  }

  private boolean selectsAllRows(Input input) {
    return Words.normalise(label.text()).matches("select[ -]all( rows)?|(table )?header|全选|表头")
        && input.noun() == Noun.CHECKBOX
        && screen.lineage(input.control()).anyMatch(e -> e.is(Trait.COLUMN_HEADER));
  }

  /** A search field often has only an icon. */
  private boolean isSearchField(Input input) {
    return !label.isQuoted()
        && Words.normalise(label.text()).matches("search|搜索")
        && input.noun() == Noun.FIELD
        && screen.subtree(survey.inputs().groupOf(input)).stream()
            .anyMatch(e -> e.hints().matches(".*\\b(search|magnify)\\b.*"));
  }

  /** People say "field" of anything that they fill in, and "checkbox" of a switch. */
  private static boolean isKindOf(Input input, Noun noun) {
    return noun.isToggle()
        ? input.noun().isToggle()
        : noun == Noun.FIELD
            ? !input.noun().isToggle()
            : noun == Noun.DROPDOWN
                ? input.noun() == Noun.DROPDOWN || input.noun() == Noun.FIELD
                : input.noun() == noun;
  }

  private boolean answersToLabel(Element element) {
    String text = element.role() == Role.FIELD ? "" : screen.textOf(element);
    return Labels.isWhole(label, element.name())
        || Labels.isWhole(label, text)
        || (text.isEmpty()
            && screen.subtree(element).stream()
                .anyMatch(
                    e -> Labels.isWhole(label, e.is(Trait.PLACEHOLDER) ? e.text() : e.name())));
  }

  private List<Element> where(Predicate<Element> test) {
    return inScope.stream().filter(test).toList();
  }

  @SafeVarargs
  private static List<List<Element>> concat(List<List<Element>>... parts) {
    List<List<Element>> ranks = new ArrayList<>();
    for (List<List<Element>> part : parts) {
      ranks.addAll(part);
    }
    return ranks;
  }
}
