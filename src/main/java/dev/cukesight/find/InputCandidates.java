package dev.cukesight.find;

import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The inputs that may be a target, ranked from the best match to the loosest. */
record InputCandidates(
    Target target, ScreenIndex index, List<Element> inScope, boolean wholeLabelsOnly) {
  private static final Lexicon WORDS = Lexicon.of("inputs");
  private static final Pattern EDITOR = WORDS.pattern("editor");
  private static final Pattern SELECT_ALL = WORDS.pattern("select-all");
  private static final Pattern SEARCH = WORDS.pattern("search-field");
  private static final Pattern SEARCH_MARKUP = Pattern.compile("\\b(search|magnify)\\b");

  /** Inputs by what the label matches: a name, a caption, or a part of either. */
  record Matches(List<Element> byName, List<Element> byCaption, List<Element> byPart) {
    Ranks<Element> byWholeLabel() {
      return Ranks.of(this::byName).add(this::byCaption);
    }

    Ranks<Element> all() {
      return byWholeLabel().add(this::byPart);
    }
  }

  Ranks<Element> toOpen() {
    return matching(
            this::passesForTheKind,
            input -> input.noun() == ElementKind.DROPDOWN ? input.face() : input.control())
        .all();
  }

  Ranks<Element> toInspect() {
    Matches exact = controls(this::isOfTheKind);
    Matches similar = controls(this::passesForTheKind);
    return label().isEmpty()
        ? Ranks.of(exact::byName).add(similar::byName)
        : exact.byWholeLabel().addAll(similar.all());
  }

  Ranks<Element> toTypeInto() {
    Matches fields = controls(InputControl::takesText);
    boolean meansTheFocusedField = label().isEmpty() && target.ordinal() == 0;
    // Beside an editor of rich text or code, nobody calls a plain text area "the editor".
    return new Ranks<Element>()
        .addIf(meansTheEditor(), () -> fields.byPart().stream().filter(this::isRich).toList())
        .addIf(
            meansTheFocusedField,
            () -> fields.byName().stream().filter(e -> e.is(Trait.FOCUSED)).toList())
        .addAll(fields.all());
  }

  Ranks<Element> toTick() {
    Matches toggles = controls(InputControl::isToggle);
    if (!target.noun().isEntry()) {
      return new Ranks<Element>()
          .addIf(target.noun().isToggle(), () -> controls(this::isOfTheKind).byName())
          .addAll(toggles.all());
    }
    return label().isEmpty()
        ? Ranks.of(this::togglesOfTheEntry)
        : Ranks.of(toggles::byName).add(this::togglesOfTheEntry).addAll(toggles.all());
  }

  Ranks<Element> toFill() {
    ElementKind noun = target.noun();
    if (label().isEmpty() && !noun.isInput()) {
      return new Ranks<>();
    }
    Matches similar =
        controls(input -> !input.isToggle() && (!noun.isInput() || passesForTheKind(input)));
    Ranks<Element> ranks =
        controls(this::isOfTheKind).byWholeLabel().addAll(similar.byWholeLabel());
    if (noun == ElementKind.ANY || noun.isToggle()) {
      ranks.addAll(
          controls(input -> input.noun().isAny(ElementKind.CHECKBOX, ElementKind.SWITCH))
              .byWholeLabel());
    }
    // 'I change "Misc" to "Training"' names a field by its value.
    return ranks
        .add(similar::byPart)
        .addIf(!wholeLabelsOnly && label().isQuoted(), this::fieldsWithTheLabelAsValue);
  }

  Matches controls(Predicate<InputControl> fits) {
    return matching(fits, InputControl::control);
  }

  Matches matching(Predicate<InputControl> fits, Function<InputControl, Element> elementOf) {
    Label label = label();
    List<InputControl> inputs = index.inputs().among(searchArea()).filter(fits).toList();
    Function<Predicate<InputControl>, List<Element>> where =
        test -> inputs.stream().filter(test).map(elementOf).toList();
    return new Matches(
        where.apply(
            input -> label.isEmpty() || LabelMatcher.matchesAny(label, input.names().stream())),
        where.apply(input -> LabelMatcher.matchesAPassage(label, input.captions())),
        where.apply(input -> !wholeLabelsOnly && matchesLoosely(input)));
  }

  /** Whether the target's words are no label, but say what the input is for. */
  boolean hasThePurposeNamed(InputControl input) {
    return isSearchField(input)
        || selectsAllRows(input)
        || (meansTheEditor() && input.control().is(Trait.EDITOR));
  }

  private Label label() {
    return target.label();
  }

  /** "The dialog" may stand for its only input, but no word stands for the page's only input. */
  private List<Element> searchArea() {
    ElementKind noun = target.noun();
    if (!label().isEmpty() || noun.isInput()) {
      return inScope;
    }
    return noun.isRegion() && noun != ElementKind.PAGE
        ? index.elementsIn(Optional.of(Scope.in(target)))
        : List.of();
  }

  private List<Element> togglesOfTheEntry() {
    return index
        .inputs()
        .among(Region.elementsOf(index.regions().named(target)))
        .filter(input -> input.noun().isAny(ElementKind.CHECKBOX, ElementKind.RADIO))
        .map(InputControl::control)
        .toList();
  }

  private List<Element> fieldsWithTheLabelAsValue() {
    return inScope.stream()
        .filter(e -> e.role() == Role.FIELD && LabelMatcher.matchesWhole(label(), e.text()))
        .toList();
  }

  private boolean matchesLoosely(InputControl input) {
    return input.allLabels().anyMatch(text -> LabelMatcher.matchesPart(label(), text))
        || hasThePurposeNamed(input);
  }

  private boolean isRich(Element editor) {
    return !index.screen().descendants(editor).stream().allMatch(Element::isText);
  }

  private boolean meansTheEditor() {
    return !label().isQuoted() && EDITOR.matcher(label().text()).matches();
  }

  private boolean selectsAllRows(InputControl input) {
    return input.noun() == ElementKind.CHECKBOX
        && SELECT_ALL.matcher(Words.normalise(label().text())).matches()
        && index.screen().isInside(input.control(), Trait.COLUMN_HEADER);
  }

  /** A search field often has an icon and no label. */
  private boolean isSearchField(InputControl input) {
    return input.noun() == ElementKind.FIELD
        && !label().isQuoted()
        && SEARCH.matcher(Words.normalise(label().text())).matches()
        && (input.control().is(Trait.SEARCH)
            || index
                .screen()
                .hasPart(index.inputs().groupOf(input), e -> e.hintsAt(SEARCH_MARKUP)));
  }

  private boolean isOfTheKind(InputControl input) {
    return input.noun() == target.noun();
  }

  /** People say "field" of anything that they fill in, and "checkbox" of a switch. */
  private boolean passesForTheKind(InputControl input) {
    return switch (target.noun()) {
      case CHECKBOX, RADIO, SWITCH -> input.isToggle();
      case FIELD -> !input.isToggle();
      case DROPDOWN -> input.noun().isAny(ElementKind.DROPDOWN, ElementKind.FIELD);
      default -> isOfTheKind(input);
    };
  }
}
