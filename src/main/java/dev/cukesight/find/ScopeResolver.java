package dev.cukesight.find;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Scope.Relation;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the elements that "in", "for", "next to" and "under" narrow a step to. */
final class ScopeResolver {
  private final ScreenIndex index;
  private final Screen screen;
  private final NeighbourFinder neighbours;

  ScopeResolver(ScreenIndex index) {
    this.index = index;
    this.screen = index.screen();
    this.neighbours = new NeighbourFinder(index, screen);
  }

  List<Element> elementsIn(Scope scope) {
    return Region.elementsOf(regionsOf(scope)).stream()
        .distinct()
        .sorted(ScreenIndex.READING_ORDER)
        .toList();
  }

  /**
   * A column's controls may be in its heading, and a table's pages and search field lie outside the
   * table.
   */
  List<Element> searchAreaOf(Target target) {
    if (target.scope().isEmpty()) {
      return screen.elements();
    }
    Scope scope = target.scope().get();
    Target place = scope.place();
    if (target.noun().isControl()
        && place.noun() == ElementKind.COLUMN
        && place.scope().isEmpty()) {
      return index.regions().named(place).stream()
          .flatMap(
              column ->
                  Stream.concat(screen.subtree(column.root()).stream(), column.elements().stream()))
          .distinct()
          .toList();
    }
    List<Element> inScope = elementsIn(scope);
    boolean inATable =
        place.noun().isAny(ElementKind.TABLE, ElementKind.LIST)
            && scope.relation() == Relation.IN
            && !inScope.isEmpty();
    if (target.noun() == ElementKind.PAGE && (inATable || place.isOnlyKind(ElementKind.ITEM))) {
      return screen.elements();
    }
    boolean meansItsSearchField =
        inATable
            && target.noun() == ElementKind.FIELD
            && inScope.stream().noneMatch(e -> e.role() == Role.FIELD);
    return meansItsSearchField ? neighbours.withItsControls(index.regions().named(place)) : inScope;
  }

  private List<Region> regionsOf(Scope scope) {
    Target place = scope.place();
    if (place.label().style() == Label.Style.POINTED) {
      return index.regionsOf(screen.byId(place.label().text()).stream().toList());
    }
    boolean isInside = scope.relation() == Relation.IN || scope.relation() == Relation.OF;
    Supplier<List<Region>> selected =
        () -> index.regionsOf(new SelectorFinder(place, index).places());
    if (place.is(ElementKind.ELEMENT)) {
      // What belongs to a field, such as its error, lies around it.
      boolean isAField =
          index.locateAll(place).stream().anyMatch(e -> index.inputs().exactlyAt(e).isPresent());
      return isInside && !isAField ? selected.get() : regionsOf(scope.relation(), place);
    }
    Ranks<Region> ranks = new Ranks<>();
    Stream.concat(place.asOneLabel().stream(), Stream.of(place))
        .forEach(
            reading -> ranks.add(() -> new CornerRegions(index).named(reading).stream().toList()));
    for (Target reading : place.asOneLabel()) {
      ranks.addIf(
          !LabelMatcher.wholeTexts(reading.label(), screen.elements()).isEmpty(),
          () -> regionsOf(scope.relation(), reading));
    }
    return ranks.add(() -> regionsOf(scope.relation(), place)).addIf(isInside, selected).best();
  }

  private List<Region> regionsOf(Relation relation, Target place) {
    return switch (relation) {
      case IN, OF, BESIDE -> around(place, relation);
      case LEFT_OF, RIGHT_OF -> onOneSide(place, relation == Relation.LEFT_OF);
      case ABOVE -> neighbours.above(index.locateAll(place));
      case BELOW -> below(place);
      case AMONG -> among(place.label(), index.elementsIn(place.scope()));
    };
  }

  private List<Region> below(Target place) {
    if (place.noun().isAny(ElementKind.TABLE, ElementKind.LIST, ElementKind.BUTTON)) {
      return neighbours.below(index.locateAll(place));
    }
    // The content under a title or a field belongs to that title or field.
    return new Ranks<Region>()
        .addIf(
            place.noun() == ElementKind.ANY && !place.label().isEmpty(),
            () -> index.tables().columns(place.with(ElementKind.COLUMN)))
        .add(() -> around(place, Relation.OF))
        .best();
  }

  private List<Region> around(Target place, Relation relation) {
    ElementKind noun = place.noun();
    Label label = place.label();
    boolean inside = relation == Relation.IN;
    if (noun.isRegion()) {
      return new Ranks<Region>()
          .addIf(
              noun == ElementKind.ITEM && !label.isEmpty() && relation == Relation.OF,
              () -> around(place.with(ElementKind.ANY), relation))
          .add(() -> index.regions().named(place))
          .best();
    }
    if (noun == ElementKind.TAB && inside) {
      boolean isOpen =
          index.locateAll(place).stream()
              .anyMatch(tab -> index.states().isSelected(tab) == Truth.TRUE);
      return isOpen ? List.of(index.regionOf(screen.root())) : List.of();
    }
    if (noun == ElementKind.HEADING && label.isEmpty()) {
      return index.values().of(place).stream()
          .map(
              heading ->
                  inside
                      ? index.regionOf(heading.element())
                      : neighbours.lineOf(heading.runs().get(0)))
          .toList();
    }
    if (noun.isAny(ElementKind.ANY, ElementKind.MESSAGE, ElementKind.HEADING)) {
      return aroundText(place, relation);
    }
    // A "box" is a field, or else a part of the page.
    boolean mayBeASection =
        noun == ElementKind.FIELD && inside && label.isQuoted() && !label.isEmpty();
    return Ranks.of(
            () -> index.locateAll(place).stream().map(e -> neighbours.around(e, inside)).toList())
        .addIf(mayBeASection, () -> index.sections().named(label, index.elementsIn(place.scope())))
        .best();
  }

  private List<Region> aroundText(Target place, Relation relation) {
    Label label = place.label();
    List<Element> inScope = index.elementsIn(place.scope());
    List<Element> texts = LabelMatcher.wholeTexts(label, inScope);
    RowFinder rows = index.rows();
    // A canvas has lines, but nothing that is known to be a row or a section.
    boolean onACanvas = texts.stream().anyMatch(run -> run.is(Trait.RECOGNISED));
    if (relation == Relation.BESIDE) {
      return new Ranks<Region>()
          .addIf(!onACanvas, () -> rows.markedRowsOf(texts))
          .addIf(!onACanvas, () -> inputGroups(label, inScope))
          .add(
              () ->
                  LabelMatcher.wholeOrPartTexts(label, inScope).stream()
                      .map(neighbours::lineOf)
                      .toList())
          .best();
    }
    if (onACanvas) {
      return List.of();
    }
    boolean isATitle =
        texts.stream()
            .anyMatch(e -> screen.isInside(e, Role.HEADING) && !screen.isInside(e, Trait.ROW));
    boolean mayBeASection =
        relation == Relation.IN && texts.stream().allMatch(run -> rows.gridOf(run).isEmpty());
    Ranks<Region> ranks =
        new Ranks<Region>()
            .addIf(!label.isEmpty(), () -> index.overlayFinder().dialogs(label, false))
            .addIf(isATitle, () -> index.sections().named(label, inScope))
            .add(() -> inputGroups(label, inScope))
            .add(() -> rows.namedBy(texts))
            .addIf(mayBeASection, () -> index.sections().named(label, inScope))
            .add(() -> rows.named(label, inScope));
    return index.regions().visibleAndPicked(place, ranks.best());
  }

  private List<Region> inputGroups(Label label, List<Element> inScope) {
    return index
        .inputs()
        .among(inScope)
        .filter(input -> !input.isToggle() && LabelMatcher.matchesWhole(label, input.label()))
        .map(input -> index.regionOf(index.inputs().groupOf(input)))
        .toList();
  }

  private List<Region> onOneSide(Target place, boolean left) {
    List<Element> anchors = place.noun().isRegion() ? List.of() : index.locateAll(place);
    return around(place, Relation.BESIDE).stream()
        .map(region -> neighbours.onOneSide(region, anchors, left))
        .toList();
  }

  /** The boxes, sections and columns that have a word in their classes, name or title. */
  private List<Region> among(Label kind, List<Element> inScope) {
    Predicate<Element> hasTheWord =
        e ->
            !e.isText()
                && e.box().height() < screen.viewport().height()
                && LabelMatcher.hasAllWordsIn(kind, e.hints() + " " + e.name());
    List<Region> regions = new ArrayList<>(index.regionsOf(screen.outermost(inScope, hasTheWord)));
    TextPassage.in(inScope).stream()
        .filter(
            title -> title.text().length() < 40 && LabelMatcher.hasAllWordsIn(kind, title.text()))
        .forEach(title -> regions.add(index.sections().under(title.first())));
    regions.addAll(index.tables().columns(Target.of(kind, ElementKind.COLUMN)));
    return regions;
  }
}
