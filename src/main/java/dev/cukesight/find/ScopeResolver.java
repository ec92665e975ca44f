package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.RegionFinder.Region;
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
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the elements that "in", "for", "next to" and "under" narrow a step to. */
@API(status = INTERNAL)
public final class ScopeResolver {

  private final ScreenIndex screenIndex;
  private final Screen screen;

  ScopeResolver(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
  }

  /** The elements in scope, in reading order; none when the screen has no such part. */
  public List<Element> elementsIn(Optional<Scope> scope) {
    if (scope.isEmpty()) {
      return screen.elements();
    }
    return of(scope.get()).stream()
        .flatMap(region -> region.elements().stream())
        .distinct()
        .sorted(Comparator.comparingInt(Element::index))
        .toList();
  }

  private List<Region> of(Scope scope) {
    if (scope.place().label().style() == Label.Style.POINTED) {
      return screen.byId(scope.place().label().text()).map(screenIndex::regionOf).stream().toList();
    }
    Optional<Target> corner =
        Stream.concat(scope.place().asOneLabel().stream(), Stream.of(scope.place()))
            .filter(
                place ->
                    !place.label().isQuoted()
                        && (place.noun() == ElementKind.ANY || place.scope().isEmpty())
                        && CornerRegions.named(place.label().text(), screen.viewport()).isPresent())
            .findFirst();
    if (corner.isPresent()) {
      return List.of(cornerOf(corner.get()));
    }
    return Stream.concat(
            scope.place().asOneLabel().stream()
                .filter(
                    reading ->
                        !LabelMatcher.matchingTexts(reading.label(), screen.elements(), false)
                            .isEmpty()),
            Stream.of(scope.place()))
        .map(place -> of(scope, place))
        .filter(regions -> !regions.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<Region> of(Scope scope, Target place) {
    if (scope.relation() == Scope.Relation.LEFT_OF || scope.relation() == Scope.Relation.RIGHT_OF) {
      return onOneSide(place, scope.relation() == Scope.Relation.LEFT_OF);
    }
    if (scope.relation() == Scope.Relation.AMONG) {
      return among(place.label(), elementsIn(place.scope()));
    }
    if (scope.relation() == Scope.Relation.ABOVE || scope.relation() == Scope.Relation.BELOW) {
      // What is under a title or a field belongs to it.
      boolean belongs =
          scope.relation() == Scope.Relation.BELOW
              && place.noun() != ElementKind.TABLE
              && place.noun() != ElementKind.LIST
              && place.noun() != ElementKind.BUTTON;
      return belongs
          ? LabelMatcher.firstOf(
              () ->
                  place.noun() == ElementKind.ANY && !place.label().isEmpty()
                      ? screenIndex.tables().columns(place.with(ElementKind.COLUMN))
                      : List.of(),
              () -> of(new Scope(Scope.Relation.OF, place), place))
          : new Locator(place, screenIndex)
              .all().stream()
                  .flatMap(
                      anchor -> beyond(anchor, scope.relation() == Scope.Relation.ABOVE).stream())
                  .toList();
    }
    if (place.noun() == ElementKind.ITEM
        && !place.label().isEmpty()
        && scope.relation() == Scope.Relation.OF) {
      return LabelMatcher.firstOf(
          () -> of(scope, place.with(ElementKind.ANY)), () -> screenIndex.regions().named(place));
    }
    if (place.noun().isRegion()) {
      return screenIndex.regions().named(place);
    }
    List<Element> around = elementsIn(place.scope());
    if (place.noun() == ElementKind.TAB && scope.relation() == Scope.Relation.IN) {
      return new Locator(place, screenIndex)
          .all().stream()
              .filter(tab -> new ElementStateReader(screenIndex).isSelected(tab) == Truth.TRUE)
              .map(tab -> screenIndex.regionOf(screen.elements().get(0)))
              .limit(1)
              .toList();
    }
    if (place.noun() != ElementKind.ANY
        && place.noun() != ElementKind.MESSAGE
        && place.noun() != ElementKind.HEADING) {
      // A "box" is a field, or else a part of the page.
      return LabelMatcher.firstOf(
          () ->
              new Locator(place, screenIndex)
                  .all().stream().map(anchor -> surrounding(anchor, scope.relation())).toList(),
          () ->
              place.noun() == ElementKind.FIELD
                      && place.label().isQuoted()
                      && !place.label().isEmpty()
                      && scope.relation() == Scope.Relation.IN
                  ? SectionFinder.named(place.label(), around, screenIndex)
                  : List.of());
    }
    Label label = place.label();
    if (place.noun() == ElementKind.HEADING && label.isEmpty()) {
      return new DisplayedValueReader(screenIndex)
          .of(place).stream()
              .map(
                  heading ->
                      scope.relation() == Scope.Relation.IN
                          ? screenIndex.regionOf(heading.element())
                          : lineOf(heading.runs().get(0)))
              .toList();
    }
    List<Element> texts = LabelMatcher.matchingTexts(label, around, false);
    if (texts.stream().anyMatch(run -> run.is(Trait.RECOGNISED))) {
      // A canvas has lines, but nothing that is known as a row or a section.
      return scope.relation() == Scope.Relation.BESIDE
          ? texts.stream().map(this::lineOf).toList()
          : List.of();
    }
    Supplier<List<Region>> ofInputs =
        () -> {
          Set<Element> inScope = new HashSet<>(around);
          return screenIndex.inputs().all().stream()
              .filter(
                  input ->
                      !input.noun().isToggle()
                          && inScope.contains(input.control())
                          && LabelMatcher.matchesWhole(label, input.label()))
              .map(input -> screenIndex.regionOf(screenIndex.inputs().groupOf(input)))
              .toList();
        };
    Supplier<List<Region>> ofRows =
        () ->
            texts.stream()
                .flatMap(
                    run ->
                        scope.relation() == Scope.Relation.BESIDE
                            ? SectionFinder.markedRowOf(run, screen).stream()
                            : screenIndex.rowsNamedBy(run).stream())
                .map(screenIndex::regionOf)
                .toList();
    if (scope.relation() == Scope.Relation.BESIDE) {
      return LabelMatcher.firstOf(
          ofRows,
          ofInputs,
          () ->
              LabelMatcher.matchingTexts(label, around, true).stream().map(this::lineOf).toList());
    }
    return screenIndex
        .regions()
        .picked(
            place,
            LabelMatcher.firstOf(
                () ->
                    label.isEmpty() ? List.of() : screenIndex.overlayFinder().dialogs(label, false),
                () ->
                    texts.stream()
                            .anyMatch(
                                run ->
                                    SectionFinder.isHeading(run, screen)
                                        && SectionFinder.markedRowOf(run, screen).isEmpty())
                        ? SectionFinder.named(label, around, screenIndex)
                        : List.of(),
                ofInputs,
                ofRows,
                () ->
                    scope.relation() == Scope.Relation.IN
                            && texts.stream().allMatch(run -> screenIndex.gridOf(run).isEmpty())
                        ? SectionFinder.named(label, around, screenIndex)
                        : List.of(),
                () -> screenIndex.regions().entries(label, around)));
  }

  /**
   * The page's top and bottom are those of all that it shows, and its corners those of the
   * viewport.
   */
  private Region cornerOf(Target corner) {
    List<Element> around = elementsIn(corner.scope());
    boolean ofTheViewport =
        corner.scope().isEmpty()
            && corner.label().text().matches(".*(left|right|[左右]).*")
            && !corner.label().text().matches("(left|right).*");
    Box whole =
        ofTheViewport || around.isEmpty()
            ? screen.viewport()
            : Box.around(
                around.stream()
                    .filter(
                        e ->
                            (e.role() == Role.TEXT && !e.is(Trait.CLIPPED))
                                || e.equals(around.get(0)))
                    .map(Element::box)
                    .toList());
    Box part = CornerRegions.named(corner.label().text(), whole).orElseThrow();
    return new Region(
        screen.elements().get(0), around.stream().filter(e -> e.box().shareIn(part) > .6).toList());
  }

  /** What is next to a thing, less what is on its other side. */
  private List<Region> onOneSide(Target place, boolean left) {
    List<Element> anchors = new Locator(place, screenIndex).all();
    List<Region> regions = new ArrayList<>();
    for (Region region : of(new Scope(Scope.Relation.BESIDE, place), place)) {
      List<Element> own =
          place.noun().isRegion()
              ? List.of()
              : anchors.stream()
                  .filter(anchor -> anchor.box().within(region.root().box()).area() > 0)
                  .toList();
      regions.add(
          new Region(
              region.root(),
              region.elements().stream()
                  .filter(
                      e ->
                          own.stream()
                              .noneMatch(
                                  anchor ->
                                      left
                                          ? e.box().x() > anchor.box().x()
                                          : e.box().right() < anchor.box().right()))
                  .toList()));
    }
    return regions;
  }

  /**
   * What lies above or below a thing, in the smallest box around it that has any text or control
   * there.
   */
  private Optional<Region> beyond(Element anchor, boolean above) {
    Predicate<Element> isThere =
        e ->
            above
                ? e.box().bottom() <= anchor.box().y() + 2
                : e.box().y() >= anchor.box().bottom() - 2;
    return screen
        .lineage(anchor)
        .skip(1)
        .map(box -> new Region(box, screen.subtree(box).stream().filter(isThere).toList()))
        .filter(
            region ->
                region.elements().stream()
                    .anyMatch(e -> e.role() == Role.TEXT || e.role().isControl()))
        .findFirst();
  }

  /** A table with its own search field, pages and buttons, which lie outside it. */
  List<Element> around(Target table) {
    return screenIndex.regions().named(table).stream()
        .flatMap(
            region -> {
              Set<Element> own = new HashSet<>(region.elements());
              return screen
                  .lineage(region.root())
                  .skip(1)
                  .limit(5)
                  .filter(
                      box ->
                          screen.subtree(box).stream()
                              .anyMatch(e -> e.role().isControl() && !own.contains(e)))
                  .limit(1);
            })
        .flatMap(box -> screen.subtree(box).stream())
        .toList();
  }

  /** The boxes, sections, groups and columns that go by a word. */
  private List<Region> among(Label kind, List<Element> around) {
    Stream<Region> boxes =
        screen
            .outermost(
                around.stream()
                    .filter(
                        e ->
                            e.role() != Role.TEXT
                                && e.box().height() < screen.viewport().height()
                                && LabelMatcher.hasAllWordsIn(kind, e.hints() + " " + e.name()))
                    .toList())
            .stream()
            .map(screenIndex::regionOf);
    Stream<Region> titled =
        TextPassage.in(around).stream()
            .filter(
                passage ->
                    passage.text().length() < 40
                        && LabelMatcher.hasAllWordsIn(kind, passage.text()))
            .map(passage -> SectionFinder.under(passage.runs().get(0), screenIndex));
    return Stream.of(
            boxes,
            titled,
            screenIndex.tables().columns(Target.of(kind, ElementKind.COLUMN)).stream())
        .flatMap(each -> each)
        .toList();
  }

  /** All that is on a text's line, in the smallest box that has more there. */
  private Region lineOf(Element run) {
    Predicate<Element> onTheLine =
        e -> e.box().sharesLineWith(run.box()) && e.box().height() <= 4 * run.box().height();
    if (run.is(Trait.RECOGNISED)) {
      Element canvas = screen.elements().get(run.parent());
      return new Region(canvas, screen.runsIn(canvas).stream().filter(onTheLine).toList());
    }
    Element row = SectionFinder.rowOf(run, screen);
    return screen
        .lineage(row)
        .limit(4)
        .map(
            box ->
                box.equals(row)
                    ? screenIndex.regionOf(box)
                    : new Region(row, screen.subtree(box).stream().filter(onTheLine).toList()))
        .filter(
            line ->
                line.elements().stream()
                    .anyMatch(
                        e ->
                            !screen.holds(e, run)
                                && (e.role() != Role.TEXT || e.passage() != run.passage())))
        .findFirst()
        .orElse(screenIndex.regionOf(row));
  }

  private Region surrounding(Element anchor, Scope.Relation relation) {
    Optional<InputControl> input = screenIndex.inputs().at(anchor);
    if (input.isPresent()) {
      return screenIndex.regionOf(screenIndex.inputs().groupOf(input.get()));
    }
    boolean hasMore = screen.subtree(anchor).size() > 2;
    return screenIndex.regionOf(
        relation == Scope.Relation.IN && hasMore ? anchor : SectionFinder.rowOf(anchor, screen));
  }
}
