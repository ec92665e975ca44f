package dev.cukesight.find;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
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
final class RankedCandidates {
  private final Target target;
  private final Label label;
  private final ScreenIndex screenIndex;
  private final Screen screen;
  private final List<Element> inScope;
  private final boolean wholeLabelsOnly;

  RankedCandidates(Target target, ScreenIndex screenIndex, boolean wholeLabelsOnly) {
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
            .filter(column -> column.noun() == ElementKind.COLUMN && column.scope().isEmpty())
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
                (whole.noun() == ElementKind.TABLE || whole.noun() == ElementKind.LIST)
                    && target.scope().orElseThrow().relation() == Scope.Relation.IN
                    && !inScope.isEmpty());
    if (target.noun() == ElementKind.PAGE
        && (table.isPresent()
            || place.filter(results -> results.isOnlyKind(ElementKind.ITEM)).isPresent())) {
      return screenIndex.screen().elements();
    }
    return table
        .filter(
            whole ->
                target.noun() == ElementKind.FIELD
                    && inScope.stream().noneMatch(e -> e.role() == Role.FIELD))
        .map(screenIndex.scopes()::around)
        .orElse(inScope);
  }

  List<List<Element>> toClick() {
    ElementKind noun = target.noun();
    if (noun.isInput()) {
      List<List<Element>> inputs =
          ofInputs()
              .inputs(
                  input -> InputCandidates.isKindOf(input, noun),
                  input -> input.noun() == ElementKind.DROPDOWN ? input.face() : input.control());
      return noun == ElementKind.FIELD || label.isEmpty()
          ? inputs
          : LabelMatcher.concat(inputs, List.of(controls()));
    }
    if (noun == ElementKind.ICON) {
      List<Element> controls = controls();
      return LabelMatcher.concat(
          List.of(
              controls.stream()
                  .filter(e -> !LabelMatcher.matchesWhole(label, screen.textOf(e)))
                  .toList()),
          icons(),
          List.of(controls));
    }
    if (noun == ElementKind.COLUMN) {
      return List.of(roots());
    }
    if (label.isEmpty()) {
      return noun.isEntry() || noun == ElementKind.TAG
          ? toInspect()
          : noun == ElementKind.MENU
              ? new IconFinder(screen).named("menu", inScope)
              : List.of(roots());
    }
    List<Element> named = named();
    List<Element> controls = controlsAmong(named);
    List<List<Element>> icons =
        (label.isQuoted() && !isAGlyph()) || wholeLabelsOnly
            ? List.of(List.of(), List.of())
            : icons();
    List<Element> texts =
        LabelMatcher.matchingTexts(label, inScope, false).stream()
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
        noun == ElementKind.ANY
            ? Set.of()
            : roots().stream().flatMap(root -> screen.subtree(root).stream()).collect(toSet());
    return LabelMatcher.concat(
        List.of(
            pressable.stream().filter(ofItsKind::contains).toList(),
            noun.isEntry() || noun == ElementKind.TAG || noun == ElementKind.HEADING
                ? texts.stream().filter(ofItsKind::contains).toList()
                : List.of(),
            pressable,
            screen.innermost(
                where(
                    e ->
                        e.isClickable()
                            && e.role() != Role.CANVAS
                            && !wholeLabelsOnly
                            && LabelMatcher.matchesAfterCount(label, screen.textOf(e))))),
        icons.subList(0, 1),
        noun == ElementKind.BUTTON || noun == ElementKind.LINK
            ? List.of()
            : ofInputs().inputs(input -> true, InputControl::face).subList(0, 1),
        List.of(
            named.isEmpty()
                    && noun != ElementKind.PAGE
                    && noun != ElementKind.BUTTON
                    && noun != ElementKind.LINK
                ? texts
                : List.of(),
            noun.isEntry() && !wholeLabelsOnly
                ? LabelMatcher.matchingTexts(label, inScope, true)
                : List.of(),
            // "The terms link" is the link "Terms of Service". A button with more words may do
            // more.
            !wholeLabelsOnly
                    && !label.isQuoted()
                    && (noun == ElementKind.LINK
                        || noun == ElementKind.TAB
                        || noun == ElementKind.OPTION
                        || noun == ElementKind.PAGE
                        || noun == ElementKind.SECTION)
                ? screen.innermost(
                    inScope.stream()
                        .filter(
                            e ->
                                e.isClickable()
                                    && LabelMatcher.matchesPart(label, screen.labelOf(e)))
                        .toList())
                : List.of(),
            icons.get(1),
            // A term within a sentence may have a tooltip of its own.
            noun != ElementKind.ANY || wholeLabelsOnly
                ? List.of()
                : where(
                    e ->
                        e.role() == Role.TEXT
                            && !e.isAGuess()
                            && LabelMatcher.matchesWhole(label, e.text())
                            && screen.runsIn(screen.elements().get(e.parent())).size() == 1
                            && !screen.elements().get(e.parent()).hints().isEmpty()
                            && screen.lineage(e).noneMatch(box -> box.role().isControl()))));
  }

  List<List<Element>> toInspect() {
    ElementKind noun = target.noun();
    if (noun.isInput()) {
      List<List<Element>> own =
          ofInputs().inputs(input -> input.noun() == noun, InputControl::control);
      List<List<Element>> akin =
          ofInputs().inputs(input -> InputCandidates.isKindOf(input, noun), InputControl::control);
      return label.isEmpty()
          ? List.of(own.get(0), akin.get(0))
          : LabelMatcher.concat(
              own.subList(0, 2),
              akin,
              noun == ElementKind.DROPDOWN ? List.of(controls()) : List.of());
    }
    if (noun.isRegion() && noun != ElementKind.PAGE) {
      return List.of(roots());
    }
    if (noun == ElementKind.ANY) {
      return LabelMatcher.concat(
          ofInputs().inputs(input -> true, InputControl::control).subList(0, 2), toClick());
    }
    if (noun.isControl() || noun == ElementKind.PAGE) {
      return toClick();
    }
    List<Element> all = roots();
    return List.of(
        all.stream()
            .filter(
                e ->
                    label.isEmpty()
                        || LabelMatcher.namesElement(label, e, screen)
                        || TextPassage.in(screen.runsIn(e)).stream()
                            .anyMatch(passage -> LabelMatcher.matchesWhole(label, passage.text())))
            .toList(),
        noun == ElementKind.MESSAGE ? LabelMatcher.matchingTexts(label, inScope, false) : List.of(),
        all.stream()
            .filter(
                e ->
                    !wholeLabelsOnly
                        && noun != ElementKind.TAG
                        && LabelMatcher.matchesPart(label, screen.labelOf(e)))
            .toList());
  }

  private List<Element> roots() {
    return new KindCandidates(target, screenIndex, inScope).all();
  }

  private List<List<Element>> icons() {
    return new IconFinder(screen)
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
    return screen.innermost(
        where(e -> e.isClickable() && LabelMatcher.namesElement(label, e, screen)));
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
