package dev.cukesight.find;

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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The elements that may be a target, in ranks: one of a later rank counts only when the earlier
 * have none.
 */
final class Candidates {
  private final Target target;
  private final Label label;
  private final ScreenIndex screenIndex;
  private final Screen screen;
  private final List<Element> inScope;
  private final boolean wholeLabelsOnly;

  Candidates(Target target, ScreenIndex screenIndex, boolean wholeLabelsOnly) {
    this.target = target;
    this.label = target.label();
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
    // What a dropdown shows names the dropdown, and is no folder or row.
    boolean isAnEntry = target.noun().isEntry() && !label.isEmpty();
    this.inScope =
        scopeOf(target, screenIndex).stream()
            .filter(
                e ->
                    !isAnEntry
                        || screen.lineage(e).limit(2).noneMatch(list -> list.is(Trait.NATIVE_LIST)))
            .toList();
    this.wholeLabelsOnly = wholeLabelsOnly;
  }

  /**
   * A column's controls are in its heading too, and a table's pages and search field lie outside
   * it.
   */
  private static List<Element> scopeOf(Target target, ScreenIndex screenIndex) {
    Optional<Target> place = target.scope().map(Scope::place);
    if (target.noun().isControl()
        && place
            .filter(column -> column.noun() == Noun.COLUMN && column.scope().isEmpty())
            .isPresent()) {
      return screenIndex.regions().named(place.get()).stream()
          .flatMap(
              column ->
                  Stream.concat(
                      screenIndex.screen().subtree(column.root()).stream(),
                      column.elements().stream()))
          .distinct()
          .toList();
    }
    List<Element> inScope = screenIndex.scopes().elementsIn(target.scope());
    Optional<Target> table =
        place.filter(
            whole ->
                (whole.noun() == Noun.TABLE || whole.noun() == Noun.LIST)
                    && target.scope().orElseThrow().relation() == Scope.Relation.IN
                    && !inScope.isEmpty());
    if (target.noun() == Noun.PAGE
        && (table.isPresent() || place.filter(results -> results.isJustA(Noun.ITEM)).isPresent())) {
      return screenIndex.screen().elements();
    }
    return table
        .filter(
            whole ->
                target.noun() == Noun.FIELD
                    && inScope.stream().noneMatch(e -> e.role() == Role.FIELD))
        .map(screenIndex.scopes()::around)
        .orElse(inScope);
  }

  List<List<Element>> toClick() {
    Noun noun = target.noun();
    if (noun.isInput()) {
      List<List<Element>> inputs =
          ofInputs()
              .inputs(
                  input -> InputCandidates.isKindOf(input, noun),
                  input -> input.noun() == Noun.DROPDOWN ? input.face() : input.control());
      return noun == Noun.FIELD || label.isEmpty()
          ? inputs
          : Labels.concat(inputs, List.of(controls()));
    }
    if (noun == Noun.ICON) {
      List<Element> controls = controls();
      return Labels.concat(
          List.of(controls.stream().filter(e -> !Labels.isWhole(label, screen.textOf(e))).toList()),
          icons(),
          List.of(controls));
    }
    if (noun == Noun.COLUMN) {
      return List.of(roots());
    }
    if (label.isEmpty()) {
      return noun.isEntry() || noun == Noun.TAG
          ? toLookAt()
          : noun == Noun.MENU ? new Icons(screen).named("menu", inScope) : List.of(roots());
    }
    List<Element> named = named();
    List<Element> controls = controlsAmong(named);
    List<List<Element>> icons =
        (label.isQuoted() && !isAGlyph()) || wholeLabelsOnly
            ? List.of(List.of(), List.of())
            : icons();
    List<Element> texts =
        Labels.textsReading(label, inScope, false).stream()
            .filter(run -> screen.lineage(run).noneMatch(e -> e.role() == Role.FIELD))
            .toList();
    List<Element> clickableTexts =
        texts.stream()
            .filter(
                run ->
                    (run.is(Trait.RECOGNISED) || screen.lineage(run).anyMatch(Element::isClickable))
                        && named.stream().noneMatch(e -> screen.holds(e, run)))
            .toList();
    List<Element> pressable = Stream.concat(controls.stream(), clickableTexts.stream()).toList();
    Set<Element> ofItsKind =
        noun == Noun.ANY
            ? Set.of()
            : roots().stream().flatMap(root -> screen.subtree(root).stream()).collect(toSet());
    return Labels.concat(
        List.of(
            pressable.stream().filter(ofItsKind::contains).toList(),
            noun.isEntry() || noun == Noun.TAG || noun == Noun.HEADING
                ? texts.stream().filter(ofItsKind::contains).toList()
                : List.of(),
            pressable,
            screen.innermost(
                where(
                    e ->
                        e.isClickable()
                            && e.role() != Role.CANVAS
                            && !wholeLabelsOnly
                            && Labels.isCounted(label, screen.textOf(e))))),
        icons.subList(0, 1),
        noun == Noun.BUTTON || noun == Noun.LINK
            ? List.of()
            : ofInputs().inputs(input -> true, Input::face).subList(0, 1),
        List.of(
            named.isEmpty() && noun != Noun.PAGE && noun != Noun.BUTTON && noun != Noun.LINK
                ? texts
                : List.of(),
            noun.isEntry() && !wholeLabelsOnly
                ? Labels.textsReading(label, inScope, true)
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
            icons.get(1),
            // A term within a sentence may have a tooltip of its own.
            noun != Noun.ANY || wholeLabelsOnly
                ? List.of()
                : where(
                    e ->
                        e.role() == Role.TEXT
                            && !e.isAGuess()
                            && Labels.isWhole(label, e.text())
                            && screen.runsIn(screen.elements().get(e.parent())).size() == 1
                            && !screen.elements().get(e.parent()).hints().isEmpty()
                            && screen.lineage(e).noneMatch(box -> box.role().isControl()))));
  }

  List<List<Element>> toLookAt() {
    Noun noun = target.noun();
    if (noun.isInput()) {
      List<List<Element>> own = ofInputs().inputs(input -> input.noun() == noun, Input::control);
      List<List<Element>> akin =
          ofInputs().inputs(input -> InputCandidates.isKindOf(input, noun), Input::control);
      return label.isEmpty()
          ? List.of(own.get(0), akin.get(0))
          : Labels.concat(
              own.subList(0, 2), akin, noun == Noun.DROPDOWN ? List.of(controls()) : List.of());
    }
    if (noun.isRegion() && noun != Noun.PAGE) {
      return List.of(roots());
    }
    if (noun == Noun.ANY) {
      return Labels.concat(
          ofInputs().inputs(input -> true, Input::control).subList(0, 2), toClick());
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
                        || Labels.names(label, e, screen)
                        || Passage.in(screen.runsIn(e)).stream()
                            .anyMatch(passage -> Labels.isWhole(label, passage.text())))
            .toList(),
        noun == Noun.MESSAGE ? Labels.textsReading(label, inScope, false) : List.of(),
        all.stream()
            .filter(
                e ->
                    !wholeLabelsOnly && noun != Noun.TAG && Labels.isPart(label, screen.labelOf(e)))
            .toList());
  }

  private List<Element> roots() {
    return new Kinds(target, screenIndex, inScope).all();
  }

  private List<List<Element>> icons() {
    return new Icons(screen)
        .named(
            label.text().matches("\\.\\.\\.|[…⋮⋯]")
                ? "more"
                : label.text().matches("[×✕]") ? "close" : label.text(),
            inScope);
  }

  /** A sign such as "+", which apps mostly draw as an icon. */
  private boolean isAGlyph() {
    return !Words.hasLettersOrDigits(label.text()) || label.text().equalsIgnoreCase("x");
  }

  private List<Element> named() {
    return screen.innermost(where(e -> e.isClickable() && Labels.names(label, e, screen)));
  }

  /** What can be pressed and has the label. The label of an input leaves the click to its input. */
  private List<Element> controls() {
    return controlsAmong(named());
  }

  private static List<Element> controlsAmong(List<Element> named) {
    boolean labelsAnInput =
        named.stream().anyMatch(e -> e.role() == Role.TOGGLE || e.role() == Role.FIELD);
    return named.stream()
        .filter(e -> e.role() != Role.FIELD && (e.role().isControl() || !labelsAnInput))
        .toList();
  }

  private List<Element> where(Predicate<Element> test) {
    return inScope.stream().filter(test).toList();
  }

  InputCandidates ofInputs() {
    return new InputCandidates(
        target, target.label(), screenIndex, screen, inScope, wholeLabelsOnly);
  }
}
