package dev.cukesight.find;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Layer;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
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
public final class Regions {
  private static final Pattern CARD = Pattern.compile("\\b(card|tile)\\b");
  private static final Map<Noun, Pattern> LANDMARKS =
      Map.of(
          Noun.SIDEBAR,
          Pattern.compile("\\b(sidebar|sidenav|aside|drawer)\\b"),
          Noun.HEADER,
          Pattern.compile("\\b(topbar|top bar|app bar|navbar|toolbar)\\b"),
          Noun.FOOTER,
          Pattern.compile("^(\\w+ )?footer\\b"),
          Noun.NAVIGATION,
          Pattern.compile("\\b(nav|navbar|navigation|menu)\\b"),
          Noun.CALENDAR,
          Pattern.compile("\\b(calendar|datepicker|date picker|picker panel)\\b"),
          Noun.BREADCRUMB,
          Pattern.compile("\\bbreadcrumbs?\\b"),
          Noun.PAGINATION,
          Pattern.compile("\\b(pagination|pager|paginate|paging)\\b"));

  /** Its root stands for it; a section under a title may have no box of its own. */
  public record Region(Element root, List<Element> elements) {}

  private final ScreenIndex screenIndex;
  private final Screen screen;

  Regions(ScreenIndex screenIndex) {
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
              label.isEmpty() || Labels.isAlludedTo(label, screen.address() + " " + headingsText())
                  ? List.of(screenIndex.whole(screen.elements().get(0)))
                  : List.<Region>of();
          case DIALOG -> screenIndex.popups().dialogs(label, true);
          case TOAST, ALERT, TOOLTIP ->
              screenIndex.popups().notices(target.noun()).stream()
                  .filter(
                      notice ->
                          label.isEmpty()
                              || Words.contains(screen.textOf(notice), label.text())
                              || Labels.isAlludedTo(
                                  label, notice.hints() + " " + screen.textOf(notice))
                              || (target.noun() == Noun.TOOLTIP && !label.isQuoted()))
                  .map(screenIndex::whole)
                  .toList();
          case ROW, ITEM ->
              label.isEmpty()
                  ? screenIndex.tables().listsIn(around, target.noun()).stream()
                      .flatMap(list -> list.entries().stream())
                      .map(screenIndex::whole)
                      .toList()
                  : entries(label, around);
          case CARD -> cards(label, around);
          case TABLE ->
              screenIndex.tables().grids(target).stream()
                  .map(grid -> new Region(grid.body().root(), grid.elements()))
                  .toList();
          case LIST ->
              Labels.firstOf(
                  () ->
                      screenIndex.tables().lists(target).stream()
                          .map(list -> screenIndex.whole(list.root()))
                          .toList(),
                  () ->
                      screenIndex.inputs().all().stream()
                              .anyMatch(
                                  input ->
                                      input.noun() == Noun.DROPDOWN
                                          && (label.isEmpty() || input.answersTo(label)))
                          ? screenIndex.popups().openMenus()
                          : Sections.called(label, around, screenIndex));
          case COLUMN ->
              Labels.firstOf(
                  () -> screenIndex.tables().columns(target),
                  () -> Sections.called(label, around, screenIndex));
          case HEADINGS ->
              label.isEmpty()
                  ? screenIndex.grids().stream()
                      .flatMap(grid -> grid.headings().stream().limit(1))
                      .map(heading -> screenIndex.whole(screen.elements().get(heading.parent())))
                      .toList()
                  : screenIndex.grids().stream()
                      .flatMap(grid -> grid.headings(label).stream())
                      .map(screenIndex::whole)
                      .toList();
          case MENU -> menus(label, around);
          case FORM ->
              Labels.firstOf(
                  () -> Sections.called(label, around, screenIndex),
                  () ->
                      titled(
                          label,
                          around.stream()
                              .filter(e -> e.is(Trait.FORM))
                              .map(screenIndex::whole)
                              .toList()));
          case SECTION -> Sections.called(label, around, screenIndex);
          case SIDEBAR ->
              titled(
                  label,
                  Labels.firstOf(
                      () -> landmarks(Noun.SIDEBAR, around), () -> columnsOfLinks(around)));
          case HEADER ->
              titled(
                  label,
                  Labels.firstOf(() -> landmarks(Noun.HEADER, around), () -> barsAtTheTop(around)));
          default -> titled(label, landmarks(target.noun(), around));
        };
    boolean floats =
        target.noun() == Noun.TOOLTIP
            || target.noun() == Noun.MENU

            // Unquoted words after "in" may be no place at all, as in "shown in full".
            || (target.noun() == Noun.DIALOG
                && target
                    .scope()
                    .filter(
                        scope ->
                            scope.relation() == Scope.Relation.IN
                                && scope.place().noun() == Noun.ANY
                                && !scope.place().label().isQuoted())
                    .isEmpty())
            || (target.noun() == Noun.LIST && target.scope().isEmpty());
    return picked(
        target,
        found.stream()
            .filter(
                region ->
                    (floats && !around.isEmpty())
                        || target.noun() == Noun.COLUMN
                        || inScope.contains(region.root())
                        || (target.noun().isEntry()
                            && !label.isEmpty()
                            && target
                                .scope()
                                .filter(scope -> scope.place().noun() == Noun.COLUMN)
                                .isPresent()))
            .distinct()
            .toList());
  }

  List<Region> picked(Target target, List<Region> regions) {
    List<Region> shown =
        regions.stream().filter(region -> screenIndex.reach().shows(region.root())).toList();
    return target.noun() == Noun.COLUMN ? shown : target.pick(shown);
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
        Labels.firstOf(
            () -> Labels.textsReading(label, around, true),
            () -> label.isQuoted() ? List.of() : Labels.textsReading(code, around, true));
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
          .map(screenIndex::whole)
          .toList();
    }
    Predicate<Element> inARow = run -> Sections.markedRowOf(run, screen).isPresent();
    // A name that is in a table and in a toast is the table's.
    Predicate<Element> inAToast = run -> screenIndex.popups().isIn(Layer.Kind.TOAST, run);
    List<Element> inTables =
        texts.stream().filter(run -> screenIndex.gridOf(run).isPresent()).toList();
    // A step that names the column, or asks what a row contains, leaves no doubt.
    if (label.style() != Label.Style.FRAGMENT
        && inTables.stream()
            .flatMap(run -> Sections.markedRowOf(run, screen).stream())
            .limit(1)
            .anyMatch(around::contains)) {
      return texts.stream()
          .flatMap(run -> screenIndex.rowsNamedBy(run).stream())
          .distinct()
          .map(screenIndex::whole)
          .toList();
    }
    return Labels.firstOf(
            () -> texts.stream().filter(inARow).toList(),
            () ->
                Labels.textsReading(label, around, screenIndex.grids().isEmpty()).stream()
                    .filter(inAToast.negate())
                    .toList())
        .stream()
        .map(run -> screenIndex.whole(Sections.unitOf(run, screen)))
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
      return cards.stream().map(screenIndex::whole).toList();
    }
    Function<Boolean, List<Region>> holding =
        loosely ->
            Labels.textsReading(label, around, loosely).stream()
                .flatMap(run -> cards.stream().filter(card -> screen.holds(card, run)))
                .map(screenIndex::whole)
                .toList();
    boolean isATitle =
        Labels.textsReading(label, around, false).stream()
            .anyMatch(run -> Sections.isHeading(run, screen));
    return Labels.firstOf(
        () ->
            isATitle && holding.apply(false).size() != 1
                ? Sections.called(label, around, screenIndex)
                : List.of(),
        () -> holding.apply(false),
        () -> Sections.called(label, around, screenIndex),
        () -> holding.apply(true));
  }

  private List<Region> titled(Label label, List<Region> regions) {
    return regions.stream()
        .filter(
            region ->
                label.isEmpty()
                    || Labels.isWhole(label, region.root().name())
                    || Labels.isAlludedTo(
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
    return Labels.firstOf(
        () ->
            label.isAName()
                    && !label.isEmpty()
                    && Labels.textsReading(label, screen.elements(), false).isEmpty()
                ? List.of()
                : screenIndex.popups().openMenus(),
        () ->
            around.stream()
                .filter(
                    e ->
                        label.isEmpty()
                            && e.role() == Role.POPUP
                            && !e.is(Trait.TOOLTIP)
                            && screen.lineage(e).noneMatch(outer -> outer.role() == Role.BAR))
                .map(screenIndex::whole)
                .toList(),
        () ->
            Labels.textsReading(label, screen.elements(), false).stream()
                .flatMap(run -> Sections.markedRowOf(run, screen).stream())
                .map(screenIndex::whole)
                .toList(),
        () ->
            label.isEmpty()
                ? landmarks(Noun.NAVIGATION, around)
                : Sections.called(label, around, screenIndex));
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
        .map(screenIndex::whole)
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
        .map(screenIndex::whole)
        .toList();
  }

  private List<Region> landmarks(Noun noun, List<Element> around) {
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
                ? noun != Noun.SIDEBAR || e.box().width() < screen.viewport().width() / 3
                : (noun == Noun.SIDEBAR || noun == Noun.NAVIGATION || noun == Noun.CALENDAR)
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
        .map(screenIndex::whole)
        .toList();
  }
}
