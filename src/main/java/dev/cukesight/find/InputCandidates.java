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
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The inputs that may be a target, in ranks. */
record InputCandidates(
    Target target,
    Label label,
    ScreenIndex screenIndex,
    Screen screen,
    List<Element> inScope,
    boolean wholeLabelsOnly) {

  List<List<Element>> toTypeInto() {
    List<List<Element>> fields = inputs(InputControl::takesText, InputControl::control);
    if (isTheEditor()) {
      // Beside an editor of rich text or code, nobody calls a plain box that.
      return LabelMatcher.concat(
          List.of(
              fields.get(2).stream()
                  .filter(
                      e ->
                          screen.subtree(e).stream()
                              .skip(1)
                              .anyMatch(part -> part.role() != Role.TEXT))
                  .toList()),
          fields);
    }
    return label.isEmpty() && target.ordinal() == 0
        ? LabelMatcher.concat(
            List.of(fields.get(0).stream().filter(e -> e.is(Trait.FOCUSED)).toList()), fields)
        : fields;
  }

  List<List<Element>> toTick() {
    if (target.noun().isEntry()) {
      Set<Element> inEntry =
          screenIndex.regions().named(target).stream()
              .flatMap(region -> region.elements().stream())
              .collect(toSet());
      List<Element> toggles =
          screenIndex.inputs().all().stream()
              .filter(
                  input ->
                      input.noun().isToggle()
                          && input.noun() != ElementKind.SWITCH
                          && inEntry.contains(input.control()))
              .map(InputControl::control)
              .toList();
      return label.isEmpty()
          ? List.of(toggles)
          : LabelMatcher.concat(
              inputs(input -> input.noun().isToggle(), InputControl::control).subList(0, 1),
              List.of(toggles),
              inputs(input -> input.noun().isToggle(), InputControl::control));
    }
    Predicate<InputControl> toggle = input -> input.noun().isToggle();
    List<List<Element>> ofItsKind =
        target.noun().isToggle()
            ? inputs(input -> input.noun() == target.noun(), InputControl::control).subList(0, 1)
            : List.of();
    return LabelMatcher.concat(ofItsKind, inputs(toggle, InputControl::control));
  }

  List<List<Element>> toFill() {
    ElementKind noun = target.noun();
    List<List<Element>> exact = inputs(input -> input.noun() == noun, InputControl::control);
    List<List<Element>> values =
        inputs(
            input -> !input.noun().isToggle() && (!noun.isInput() || isKindOf(input, noun)),
            InputControl::control);
    List<List<Element>> toggles =
        label.isEmpty() && !noun.isToggle()
            ? List.of()
            : inputs(
                    input -> input.noun().isToggle() && input.noun() != ElementKind.RADIO,
                    InputControl::control)
                .subList(0, 2);
    return label.isEmpty() && !noun.isInput()
        ? List.of()
        : LabelMatcher.concat(
            exact.subList(0, 2),
            values.subList(0, 2),
            noun == ElementKind.ANY || noun.isToggle() ? toggles : List.of(),
            values.subList(2, 3),
            List.of(holdingTheLabel()));
  }

  /** 'I change "Misc" to "Training"' names a field by what it holds. */
  private List<Element> holdingTheLabel() {
    return wholeLabelsOnly || !label.isQuoted()
        ? List.of()
        : inScope.stream()
            .filter(e -> e.role() == Role.FIELD && LabelMatcher.matchesWhole(label, e.text()))
            .toList();
  }

  /** Three ranks: by name, by the text beside it, and by a part of either. */
  List<List<Element>> inputs(Predicate<InputControl> fits, Function<InputControl, Element> handle) {
    // "The dialog" may stand for its only input, but nothing stands for the only one on the page.
    boolean standsForAnInput = label.isEmpty() && !target.noun().isInput();
    Set<Element> within =
        new HashSet<>(
            !standsForAnInput
                ? inScope
                : target.noun().isRegion() && target.noun() != ElementKind.PAGE
                    ? screenIndex.scopes().elementsIn(Optional.of(Scope.in(target)))
                    : List.of());
    List<InputControl> inputs =
        screenIndex.inputs().all().stream()
            .filter(input -> within.contains(input.control()) && fits.test(input))
            .toList();
    Function<Predicate<InputControl>, List<Element>> rank =
        test -> inputs.stream().filter(test).map(handle).toList();
    return List.of(
        rank.apply(
            input ->
                label.isEmpty()
                    || input.names().stream()
                        .anyMatch(name -> LabelMatcher.matchesWhole(label, name))),
        rank.apply(
            input ->
                input.captions().stream()
                    .anyMatch(caption -> LabelMatcher.matchesWhole(label, caption.text()))),
        rank.apply(
            input ->
                !wholeLabelsOnly
                    && (Stream.concat(
                                input.names().stream(),
                                input.captions().stream().map(TextPassage::text))
                            .anyMatch(text -> LabelMatcher.matchesPart(label, text))
                        || isOfTheKindNamed(input))));
  }

  /** Whether the label is no label, but says what the input is for. */
  boolean isOfTheKindNamed(InputControl input) {
    return isSearchField(input)
        || selectsAllRows(input)
        || (isTheEditor() && input.control().is(Trait.EDITOR));
  }

  private boolean isTheEditor() {
    return !label.isQuoted() && label.text().equals("editor");
  }

  private boolean selectsAllRows(InputControl input) {
    return Words.normalise(label.text()).matches("select[ -]all( rows)?|(table )?header|全选|表头")
        && input.noun() == ElementKind.CHECKBOX
        && screen.lineage(input.control()).anyMatch(e -> e.is(Trait.COLUMN_HEADER));
  }

  /** A search field often has only an icon. */
  private boolean isSearchField(InputControl input) {
    return !label.isQuoted()
        && Words.normalise(label.text()).matches("search|搜索")
        && input.noun() == ElementKind.FIELD
        && (input.control().is(Trait.SEARCH)
            || screen.subtree(screenIndex.inputs().groupOf(input)).stream()
                .anyMatch(e -> e.hints().matches(".*\\b(search|magnify)\\b.*")));
  }

  /** People say "field" of anything that they fill in, and "checkbox" of a switch. */
  static boolean isKindOf(InputControl input, ElementKind noun) {
    return noun.isToggle()
        ? input.noun().isToggle()
        : noun == ElementKind.FIELD
            ? !input.noun().isToggle()
            : noun == ElementKind.DROPDOWN
                ? input.noun() == ElementKind.DROPDOWN || input.noun() == ElementKind.FIELD
                : input.noun() == noun;
  }
}
