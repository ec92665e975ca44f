package dev.cukesight.find;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds the parts of a screen that steps name. */
@API(status = INTERNAL)
public final class RegionFinder {
  private static final Pattern CARD = Pattern.compile("\\b(card|tile)\\b");
  private static final Map<ElementKind, Pattern> LANDMARKS =
      Map.of(
          ElementKind.SIDEBAR,
          Pattern.compile("\\b(sidebar|sidenav|aside|drawer)\\b"),
          ElementKind.HEADER,
          Pattern.compile("\\b(topbar|top bar|app bar|navbar|toolbar)\\b"),
          ElementKind.FOOTER,
          Pattern.compile("^(\\w+ )?footer\\b"),
          ElementKind.NAVIGATION,
          Pattern.compile("\\b(nav|navbar|navigation|menu)\\b"),
          ElementKind.CALENDAR,
          Pattern.compile("\\b(calendar|datepicker|date picker|picker panel)\\b"),
          ElementKind.BREADCRUMB,
          Pattern.compile("\\bbreadcrumbs?\\b"),
          ElementKind.PAGINATION,
          Pattern.compile("\\b(pagination|pager|paginate|paging)\\b"));

  /** Its root stands for it; a section under a title may have no box of its own. */
  public record Region(Element root, List<Element> elements) {}

  private final ScreenIndex screenIndex;
  private final Screen screen;

  RegionFinder(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
  }

  /** The regions that a target of a region's kind names. */
  public List<Region> named(Target target) {
    List<Element> around = screenIndex.scopes().elementsIn(target.scope());
    Set<Element> inScope = new HashSet<>(around);
    Label label = target.label();
    List<Region> found =
        switch (target.noun()) {
          case PAGE ->
              label.isEmpty()
                      || LabelMatcher.hasAllWordsIn(label, screen.address() + " " + headingsText())
                  ? List.of(screenIndex.regionOf(screen.elements().get(0)))
                  : List.<Region>of();
          case DIALOG -> screenIndex.overlayFinder().dialogs(label, true);
          case TOAST, ALERT, TOOLTIP ->
              screenIndex.overlayFinder().notices(target.noun()).stream()
                  .filter(
                      notice ->
                          label.isEmpty()
                              || Words.contains(screen.textOf(notice), label.text())
                              || LabelMatcher.hasAllWordsIn(
                                  label, notice.hints() + " " + screen.textOf(notice))
                              || (target.noun() == ElementKind.TOOLTIP && !label.isQuoted()))
                  .map(screenIndex::regionOf)
                  .toList();
          case ROW, ITEM ->
              label.isEmpty()
                  ? screenIndex.tables().listsIn(around, target.noun()).stream()
                      .flatMap(list -> list.entries().stream())
                      .map(screenIndex::regionOf)
                      .toList()
                  : entries(label, around);
          case CARD -> cards(label, around);
          case TABLE ->
              screenIndex.tables().grids(target).stream()
                  .map(grid -> new Region(grid.body().root(), grid.elements()))
                  .toList();
          case LIST ->
              LabelMatcher.firstOf(
                  () ->
                      screenIndex.tables().lists(target).stream()
                          .map(list -> screenIndex.regionOf(list.root()))
                          .toList(),
                  () ->
                      screenIndex.inputs().all().stream()
                              .anyMatch(
                                  input ->
                                      input.noun() == ElementKind.DROPDOWN
                                          && (label.isEmpty() || input.hasLabel(label)))
                          ? screenIndex.overlayFinder().openMenus()
                          : SectionFinder.named(label, around, screenIndex));
          case COLUMN ->
              LabelMatcher.firstOf(
                  () -> screenIndex.tables().columns(target),
                  () -> SectionFinder.named(label, around, screenIndex));
          case HEADINGS ->
              label.isEmpty()
                  ? screenIndex.grids().stream()
                      .flatMap(grid -> grid.headings().stream().limit(1))
                      .map(heading -> screenIndex.regionOf(screen.elements().get(heading.parent())))
                      .toList()
                  : screenIndex.grids().stream()
                      .flatMap(grid -> grid.headings(label).stream())
                      .map(screenIndex::regionOf)
                      .toList();
          case MENU -> menus(label, around);
          case FORM ->
              LabelMatcher.firstOf(
                  () -> SectionFinder.named(label, around, screenIndex),
                  () ->
                      titled(
                          label,
                          around.stream()
                              .filter(e -> e.is(Trait.FORM))
                              .map(screenIndex::regionOf)
                              .toList()));
          case SECTION -> SectionFinder.named(label, around, screenIndex);
          case SIDEBAR ->
              titled(
                  label,
                  LabelMatcher.firstOf(
                      () -> landmarks(ElementKind.SIDEBAR, around), () -> columnsOfLinks(around)));
          case HEADER ->
              titled(
                  label,
                  LabelMatcher.firstOf(
                      () -> landmarks(ElementKind.HEADER, around), () -> barsAtTheTop(around)));
          default -> titled(label, landmarks(target.noun(), around));
        };
    boolean floats =
        target.noun() == ElementKind.TOOLTIP
            || target.noun() == ElementKind.MENU

            // Unquoted words after "in" may be no place at all, as in "shown in full".
            || (target.noun() == ElementKind.DIALOG
                && target
                    .scope()
                    .filter(
                        scope ->
                            scope.relation() == Scope.Relation.IN
                                && scope.place().noun() == ElementKind.ANY
                                && !scope.place().label().isQuoted())
                    .isEmpty())
            || (target.noun() == ElementKind.LIST && target.scope().isEmpty());
    return picked(
        target,
        found.stream()
            .filter(
                region ->
                    (floats && !around.isEmpty())
                        || target.noun() == ElementKind.COLUMN
                        || inScope.contains(region.root())
                        || (target.noun().isEntry()
                            && !label.isEmpty()
                            && target
                                .scope()
                                .filter(scope -> scope.place().noun() == ElementKind.COLUMN)
                                .isPresent()))
            .distinct()
            .toList());
  }

  List<Region> picked(Target target, List<Region> regions) {
    List<Region> shown =
        regions.stream()
            .filter(region -> screenIndex.actionability().isVisible(region.root()))
            .toList();
    return target.noun() == ElementKind.COLUMN ? shown : target.pick(shown);
  }

  /** The rows or items that have a text. */
  List<Region> entries(Label label, List<Element> around) {
    // In "ticket T-43", the row has only the number.
    Label code =
        new Label(
            label
                .text()
                .replaceFirst(
                    "^(\\p{Ll}+ |\\p{IsIdeographic}+ ?)(number |no\\. )?(?=\\S*\\d\\S*$)", ""),
            label.style());
    List<Element> texts =
        LabelMatcher.firstOf(
            () -> LabelMatcher.matchingTexts(label, around, true),
            () -> label.isQuoted() ? List.of() : LabelMatcher.matchingTexts(code, around, true));
    if (texts.isEmpty() && !label.isQuoted() && label.text().contains(" ")) {
      // "Overdue Northwind" names a row by two of its cells.
      Set<Element> inScope = new HashSet<>(around);
      return screenIndex.grids().stream()
          .flatMap(grid -> grid.rows().stream())
          .filter(inScope::contains)
          .filter(
              row ->
                  Stream.of(StringUtils.split(label.text()))
                      .allMatch(word -> Words.contains(screen.textOf(row), word)))
          .map(screenIndex::regionOf)
          .toList();
    }
    Predicate<Element> inARow = run -> SectionFinder.markedRowOf(run, screen).isPresent();
    // A name that is in a table and in a toast is the table's.
    Predicate<Element> inAToast = run -> screenIndex.overlayFinder().isIn(Overlay.Kind.TOAST, run);
    List<Element> inTables =
        texts.stream().filter(run -> screenIndex.gridOf(run).isPresent()).toList();
    // A step that names the column, or asks what a row contains, leaves no doubt.
    if (label.style() != Label.Style.FRAGMENT
        && inTables.stream()
            .flatMap(run -> SectionFinder.markedRowOf(run, screen).stream())
            .limit(1)
            .anyMatch(around::contains)) {
      return texts.stream()
          .flatMap(run -> screenIndex.rowsNamedBy(run).stream())
          .distinct()
          .map(screenIndex::regionOf)
          .toList();
    }
    return LabelMatcher.firstOf(
            () -> texts.stream().filter(inARow).toList(),
            () ->
                LabelMatcher.matchingTexts(label, around, screenIndex.grids().isEmpty()).stream()
                    .filter(inAToast.negate())
                    .toList())
        .stream()
        .map(run -> screenIndex.regionOf(SectionFinder.rowOrCardOf(run, screen)))
        .distinct()
        .toList();
  }

  private List<Region> cards(Label label, List<Element> around) {
    List<Element> cards =
        screen.innermost(
            around.stream()
                .filter(
                    e ->
                        e.hintsAt(CARD)
                            && !e.hints().matches(".*\\b(header|footer|body|content|title)\\b.*")
                            && e.is(Trait.ENCLOSED)
                            && !screen.runsIn(e).isEmpty()
                            && !e.role().isControl())
                .toList());
    if (label.isEmpty()) {
      return cards.stream().map(screenIndex::regionOf).toList();
    }
    Function<Boolean, List<Region>> holding =
        loosely ->
            LabelMatcher.matchingTexts(label, around, loosely).stream()
                .flatMap(run -> cards.stream().filter(card -> screen.holds(card, run)))
                .map(screenIndex::regionOf)
                .toList();
    boolean isATitle =
        LabelMatcher.matchingTexts(label, around, false).stream()
            .anyMatch(run -> SectionFinder.isHeading(run, screen));
    return LabelMatcher.firstOf(
        () ->
            isATitle && holding.apply(false).size() != 1
                ? SectionFinder.named(label, around, screenIndex)
                : List.of(),
        () -> holding.apply(false),
        () -> SectionFinder.named(label, around, screenIndex),
        () -> holding.apply(true));
  }

  private List<Region> titled(Label label, List<Region> regions) {
    return regions.stream()
        .filter(
            region ->
                label.isEmpty()
                    || LabelMatcher.matchesWhole(label, region.root().name())
                    || LabelMatcher.hasAllWordsIn(
                        label,
                        region.root().hints()
                            + " "
                            + screen.textOf(region.root())
                            + " "
                            + headingsText()))
        .toList();
  }

  private String headingsText() {
    return screen.elements().stream()
        .filter(e -> e.role() == Role.HEADING)
        .map(screen::textOf)
        .collect(joining(" "));
  }

  /**
   * What has popped up, or else the branch under a title, or else any menu that is always there.
   */
  private List<Region> menus(Label label, List<Element> around) {
    return LabelMatcher.firstOf(
        () ->
            label.isAName()
                    && !label.isEmpty()
                    && LabelMatcher.matchingTexts(label, screen.elements(), false).isEmpty()
                ? List.of()
                : screenIndex.overlayFinder().openMenus(),
        () ->
            around.stream()
                .filter(
                    e ->
                        label.isEmpty()
                            && e.role() == Role.POPUP
                            && !e.is(Trait.TOOLTIP)
                            && screen.lineage(e).noneMatch(outer -> outer.role() == Role.BAR))
                .map(screenIndex::regionOf)
                .toList(),
        () ->
            LabelMatcher.matchingTexts(label, screen.elements(), false).stream()
                .flatMap(run -> SectionFinder.markedRowOf(run, screen).stream())
                .map(screenIndex::regionOf)
                .toList(),
        () ->
            label.isEmpty()
                ? landmarks(ElementKind.NAVIGATION, around)
                : SectionFinder.named(label, around, screenIndex));
  }

  /** Whatever the markup says, a narrow column of links along one side is a sidebar. */
  private List<Region> columnsOfLinks(List<Element> around) {
    Box viewport = screen.viewport();
    return screen
        .outermost(
            around.stream()
                .filter(
                    e ->
                        e.box().width() < viewport.width() / 4
                            && e.box().height() > Math.min(e.box().width(), viewport.height() / 4)
                            && (e.box().x() < viewport.width() / 16
                                || e.box().right() > viewport.width() * 15 / 16)
                            && screen
                                .lineage(e)
                                .noneMatch(
                                    outer ->
                                        outer.is(Trait.ROW)
                                            || outer.role() == Role.POPUP
                                            || outer.role() == Role.DIALOG)
                            && screen.subtree(e).stream()
                                    .filter(
                                        inner ->
                                            inner.isClickable()
                                                && Words.hasLetters(screen.textOf(inner)))
                                    .map(link -> link.box().y())
                                    .distinct()
                                    .count()
                                >= 3)
                .toList())
        .stream()
        .map(screenIndex::regionOf)
        .toList();
  }

  /** Whatever the markup says, a painted strip along the top of the screen is its header. */
  private List<Region> barsAtTheTop(List<Element> around) {
    Box viewport = screen.viewport();
    return screen
        .outermost(
            around.stream()
                .filter(
                    e ->
                        e.is(Trait.PAINTED)
                            && Math.abs(e.box().y()) < 2
                            && e.box().width() > viewport.width() * .9
                            && e.box().height() < viewport.height() / 5
                            && !screen.runsIn(e).isEmpty())
                .toList())
        .stream()
        .map(screenIndex::regionOf)
        .toList();
  }

  private List<Region> landmarks(ElementKind noun, List<Element> around) {
    Pattern hints = requireNonNull(LANDMARKS.get(noun));
    Predicate<Element> declared =
        e ->
            switch (noun) {
              case SIDEBAR ->
                  e.is(Trait.SIDEBAR)
                      || (e.is(Trait.NAVIGATION) && e.box().height() > 2 * e.box().width());
              case HEADER -> e.is(Trait.HEADER);
              case FOOTER ->
                  e.is(Trait.FOOTER) && screen.lineage(e).noneMatch(outer -> outer.is(Trait.TABLE));
              case NAVIGATION -> e.is(Trait.NAVIGATION);
              default -> hints.matcher(Words.normalise(e.name())).find();
            };
    Predicate<Element> shaped =
        e ->
            e.box().height() < screen.viewport().height() / 2
                ? noun != ElementKind.SIDEBAR || e.box().width() < screen.viewport().width() / 3
                : (noun == ElementKind.SIDEBAR
                        || noun == ElementKind.NAVIGATION
                        || noun == ElementKind.CALENDAR)
                    && e.box().width() < screen.viewport().width() * .9;
    return screen
        .outermost(
            around.stream()
                .filter(
                    e ->
                        e.role() != Role.TEXT
                            && !e.role().isControl()
                            && (declared.test(e) || (e.hintsAt(hints) && shaped.test(e))))
                .toList())
        .stream()
        .map(screenIndex::regionOf)
        .toList();
  }
}
