package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Scope.Relation;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** Finds the parts of a screen that steps name, with the finder for each kind of part. */
@API(status = INTERNAL)
public record RegionFinder(ScreenIndex index) {
  /** The regions that a target of a region's kind names. */
  public List<Region> named(Target target) {
    List<Element> inScope = index.elementsIn(target.scope());
    Set<Element> roots = new HashSet<>(inScope);
    boolean mayLieOutside = isInColumns(target) || (floats(target) && !inScope.isEmpty());
    return visibleAndPicked(
        target,
        find(target, inScope).stream()
            .filter(region -> mayLieOutside || roots.contains(region.root()))
            .distinct()
            .toList());
  }

  List<Region> visibleAndPicked(Target target, List<Region> regions) {
    List<Region> visible =
        regions.stream().filter(region -> index.actionability().isVisible(region.root())).toList();
    return target.noun() == ElementKind.COLUMN ? visible : target.pick(visible);
  }

  private List<Region> find(Target target, List<Element> inScope) {
    Label label = target.label();
    ElementKind noun = target.noun();
    LandmarkFinder landmarks = new LandmarkFinder(index, inScope);
    Supplier<List<Region>> sections = () -> index.sections().named(label, inScope);
    return switch (noun) {
      case PAGE -> landmarks.page(label);
      case DIALOG -> index.overlayFinder().dialogs(label, true);
      case TOAST, ALERT, TOOLTIP -> index.overlayFinder().notices(noun, label);
      case ROW, ITEM ->
          label.isEmpty()
              ? index.regionsOf(index.tables().entriesIn(inScope, noun))
              : index.rows().named(label, inScope);
      case CARD -> index.sections().cards(label, inScope);
      case TABLE ->
          index.tables().grids(target).stream()
              .map(grid -> new Region(grid.body().root(), grid.elements()))
              .toList();
      case LIST ->
          Ranks.of(() -> lists(target))
              .add(namesADropdown(label) ? index.overlayFinder()::openMenus : sections)
              .best();
      case COLUMN -> Ranks.of(() -> index.tables().columns(target)).add(sections).best();
      case HEADINGS -> index.regionsOf(index.tables().headings(label));
      case MENU ->
          menus(label, inScope)
              .add(
                  label.isEmpty() ? () -> landmarks.named(ElementKind.NAVIGATION, label) : sections)
              .best();
      case FORM -> Ranks.of(sections).add(() -> landmarks.forms(label)).best();
      case SECTION -> sections.get();
      default -> landmarks.named(noun, label);
    };
  }

  private List<Region> lists(Target target) {
    return index.tables().lists(target).stream().map(list -> index.regionOf(list.root())).toList();
  }

  private boolean namesADropdown(Label label) {
    return index.inputs().all().stream()
        .anyMatch(
            input ->
                input.noun() == ElementKind.DROPDOWN && (label.isEmpty() || input.hasLabel(label)));
  }

  /** The menus that are open, or else the branch of a menu under a title. */
  private Ranks<Region> menus(Label label, List<Element> inScope) {
    List<Element> titles = LabelMatcher.wholeTexts(label, index.screen().elements());
    boolean namesAnotherMenu = label.isAName() && !label.isEmpty() && titles.isEmpty();
    return new Ranks<Region>()
        .addIf(!namesAnotherMenu, index.overlayFinder()::openMenus)
        .addIf(
            label.isEmpty(), () -> index.regionsOf(inScope.stream().filter(this::isAMenu).toList()))
        .add(() -> index.rows().markedRowsOf(titles));
  }

  private boolean isAMenu(Element element) {
    return element.role() == Role.POPUP
        && !element.is(Trait.TOOLTIP)
        && !index.screen().isInside(element, Role.BAR);
  }

  /** A column's heading lies outside a row, and a row lies outside the column that names it. */
  private static boolean isInColumns(Target target) {
    return target.noun() == ElementKind.COLUMN
        || (target.noun().isEntry()
            && !target.label().isEmpty()
            && target.holder().filter(place -> place.is(ElementKind.COLUMN)).isPresent());
  }

  /** An overlay lies outside the element that it belongs to. */
  private static boolean floats(Target target) {
    return switch (target.noun()) {
      case TOOLTIP, MENU -> true;
      case DIALOG -> target.scope().filter(RegionFinder::mayBeNoPlace).isEmpty();
      case LIST -> target.scope().isEmpty();
      default -> false;
    };
  }

  /** Unquoted words after "in" may be no place at all, as in "shown in full". */
  private static boolean mayBeNoPlace(Scope scope) {
    return scope.relation() == Relation.IN
        && scope.place().noun() == ElementKind.ANY
        && !scope.place().label().isQuoted();
  }
}
