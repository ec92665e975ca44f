package dev.cukesight.locate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Layers;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds the parts of a screen that steps name. */
@API(status = INTERNAL)
public final class Regions {
  private static final Pattern OVERLAY =
      Pattern.compile("\\b(modal|dialog|popup|popconfirm|popover|drawer|offcanvas|sheet)\\b");
  private static final Pattern NOTICE =
      Pattern.compile("\\b(alert|banner|notice|callout|ui \\w* ?message)\\b");
  private static final Pattern TOOLTIP = Pattern.compile("\\b(tooltip|popover|popup|tippy)\\b");
  private static final Pattern MENU = Pattern.compile("\\b(menu|submenu|dropdown|listbox)\\b");
  private static final Pattern CARD = Pattern.compile("\\b(card|tile)\\b");
  private static final Map<Noun, Pattern> LANDMARKS =
      Map.of(
          Noun.SIDEBAR,
          Pattern.compile("\\b(sidebar|sider|sidenav|aside|drawer|vertical)\\b"),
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

  private final Survey survey;
  private final Screen screen;

  Regions(Survey survey) {
    this.survey = survey;
    this.screen = survey.screen();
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
    Optional<Box> corner =
        Stream.concat(scope.place().asOneLabel().stream(), Stream.of(scope.place()))
            .filter(place -> !place.label().isQuoted() && place.scope().isEmpty())
            .flatMap(place -> Corners.named(place.label().text(), screen.viewport()).stream())
            .findFirst();
    if (corner.isPresent()) {
      return List.of(
          new Region(
              screen.elements().get(0),
              screen.elements().stream().filter(e -> e.box().shareIn(corner.get()) > .6).toList()));
    }
    return Stream.concat(
            scope.place().asOneLabel().stream()
                .filter(
                    reading -> !textsReading(reading.label(), screen.elements(), false).isEmpty()),
            Stream.of(scope.place()))
        .map(place -> of(scope, place))
        .filter(regions -> !regions.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<Region> of(Scope scope, Target place) {
    if (scope.relation() == Scope.Relation.AMONG) {
      return among(place.label(), elementsIn(place.scope()));
    }
    if (scope.relation() == Scope.Relation.ABOVE || scope.relation() == Scope.Relation.BELOW) {
      // What is under a title or a field belongs to it.
      boolean belongs =
          scope.relation() == Scope.Relation.BELOW
              && place.noun() != Noun.TABLE
              && place.noun() != Noun.LIST
              && place.noun() != Noun.BUTTON;
      return belongs
          ? of(new Scope(Scope.Relation.OF, place), place)
          : new Locator(place, survey)
              .all().stream()
                  .flatMap(
                      anchor -> beyond(anchor, scope.relation() == Scope.Relation.ABOVE).stream())
                  .toList();
    }
    if (place.noun() == Noun.ITEM
        && !place.label().isEmpty()
        && scope.relation() == Scope.Relation.OF) {
      return Labels.firstOf(() -> of(scope, place.with(Noun.ANY)), () -> named(place));
    }
    if (place.noun().isRegion()) {
      return named(place);
    }
    List<Element> around = elementsIn(place.scope());
    if (place.noun() == Noun.TAB && scope.relation() == Scope.Relation.IN) {
      return new Locator(place, survey)
          .all().stream()
              .filter(tab -> new States(survey).isSelected(tab) == Truth.TRUE)
              .map(tab -> whole(screen.elements().get(0)))
              .limit(1)
              .toList();
    }
    if (place.noun() != Noun.ANY && place.noun() != Noun.MESSAGE && place.noun() != Noun.HEADING) {
      return new Locator(place, survey)
          .all().stream().map(anchor -> surrounding(anchor, scope.relation())).toList();
    }
    Label label = place.label();
    List<Element> texts = textsReading(label, around, false);
    Supplier<List<Region>> ofInputs =
        () ->
            survey.inputs().all().stream()
                .filter(
                    input ->
                        !input.noun().isToggle()
                            && around.contains(input.control())
                            && Labels.isWhole(label, input.label()))
                .map(input -> whole(survey.inputs().groupOf(input)))
                .toList();
    Supplier<List<Region>> ofRows =
        () ->
            texts.stream()
                .flatMap(run -> Sections.markedRowOf(run, screen).stream())
                .map(this::whole)
                .toList();
    if (scope.relation() == Scope.Relation.BESIDE) {
      return Labels.firstOf(
          ofRows,
          ofInputs,
          () -> textsReading(label, around, true).stream().map(this::lineOf).toList());
    }
    return picked(
        place,
        Labels.firstOf(
            () -> label.isEmpty() ? List.of() : dialogs(label, false),
            () ->
                texts.stream()
                        .anyMatch(
                            run ->
                                Sections.isHeading(run, screen)
                                    && Sections.markedRowOf(run, screen).isEmpty())
                    ? sections(label, around)
                    : List.of(),
            ofInputs,
            ofRows,
            () -> scope.relation() == Scope.Relation.IN ? sections(label, around) : List.of(),
            () -> entries(label, around)));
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
    return named(table).stream()
        .flatMap(
            region ->
                screen
                    .lineage(region.root())
                    .skip(1)
                    .limit(5)
                    .filter(
                        box ->
                            screen.subtree(box).stream()
                                .anyMatch(
                                    e -> e.role().isControl() && !region.elements().contains(e)))
                    .limit(1))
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
                                && Labels.isAlludedTo(kind, e.hints() + " " + e.name()))
                    .toList())
            .stream()
            .map(this::whole);
    Stream<Region> titled =
        Passage.in(around).stream()
            .filter(
                passage -> passage.text().length() < 40 && Labels.isAlludedTo(kind, passage.text()))
            .map(passage -> under(passage.runs().get(0)));
    return Stream.of(boxes, titled, columns(Target.of(kind, Noun.COLUMN)).stream())
        .flatMap(each -> each)
        .toList();
  }

  /** All that is on a text's line, in the smallest box that has more there. */
  private Region lineOf(Element run) {
    Predicate<Element> onTheLine =
        e -> e.box().sharesLineWith(run.box()) && e.box().height() <= 4 * run.box().height();
    Element row = Sections.rowOf(run, screen);
    return screen
        .lineage(row)
        .limit(4)
        .map(
            box ->
                box.equals(row)
                    ? whole(box)
                    : new Region(row, screen.subtree(box).stream().filter(onTheLine).toList()))
        .filter(
            line ->
                line.elements().stream()
                    .anyMatch(
                        e ->
                            !screen.holds(e, run)
                                && (e.role() != Role.TEXT || e.passage() != run.passage())))
        .findFirst()
        .orElse(whole(row));
  }

  private Region surrounding(Element anchor, Scope.Relation relation) {
    Optional<Input> input = survey.inputs().at(anchor);
    if (input.isPresent()) {
      return whole(survey.inputs().groupOf(input.get()));
    }
    boolean hasMore = screen.subtree(anchor).size() > 2;
    return whole(
        relation == Scope.Relation.IN && hasMore ? anchor : Sections.rowOf(anchor, screen));
  }

  /** The regions that a target of a region's kind names. */
  public List<Region> named(Target target) {
    List<Element> around = elementsIn(target.scope());
    Set<Element> inScope = new HashSet<>(around);
    Label label = target.label();
    List<Region> found =
        switch (target.noun()) {
          case PAGE ->
              label.isEmpty() || Labels.isAlludedTo(label, screen.address() + " " + headingsText())
                  ? List.of(whole(screen.elements().get(0)))
                  : List.<Region>of();
          case DIALOG -> dialogs(label, true);
          case TOAST, ALERT, TOOLTIP ->
              notices(target.noun()).stream()
                  .filter(
                      notice ->
                          label.isEmpty()
                              || Words.contains(screen.textOf(notice), label.text())
                              || Labels.isAlludedTo(
                                  label, notice.hints() + " " + screen.textOf(notice))
                              || (target.noun() == Noun.TOOLTIP && !label.isQuoted()))
                  .map(this::whole)
                  .toList();
          case ROW, ITEM ->
              label.isEmpty()
                  ? listsIn(around, target.noun()).stream()
                      .flatMap(list -> list.entries().stream())
                      .map(this::whole)
                      .toList()
                  : entries(label, around);
          case CARD -> cards(label, around);
          case TABLE ->
              grids(target).stream()
                  .map(
                      grid ->
                          new Region(grid.roots().get(grid.roots().size() - 1), grid.elements()))
                  .toList();
          case LIST ->
              Labels.firstOf(
                  () -> lists(target).stream().map(list -> whole(list.root())).toList(),
                  () ->
                      survey.inputs().all().stream()
                              .anyMatch(
                                  input ->
                                      input.noun() == Noun.DROPDOWN
                                          && (label.isEmpty() || input.answersTo(label)))
                          ? openMenus()
                          : sections(label, around));
          case COLUMN -> Labels.firstOf(() -> columns(target), () -> sections(label, around));
          case HEADINGS ->
              label.isEmpty()
                  ? survey.grids().stream()
                      .flatMap(grid -> grid.headings().stream().limit(1))
                      .map(heading -> whole(screen.elements().get(heading.parent())))
                      .toList()
                  : survey.grids().stream()
                      .flatMap(grid -> grid.headings(label).stream())
                      .map(this::whole)
                      .toList();
          case MENU -> menus(label, around);
          case FORM ->
              Labels.firstOf(
                  () -> sections(label, around),
                  () ->
                      titled(
                          label,
                          around.stream().filter(e -> e.is(Trait.FORM)).map(this::whole).toList()));
          case SECTION -> sections(label, around);
          default -> titled(label, landmarks(target.noun(), around));
        };
    boolean floats =
        target.noun() == Noun.TOOLTIP
            || target.noun() == Noun.MENU
            || target.noun() == Noun.DIALOG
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

  private List<Region> picked(Target target, List<Region> regions) {
    List<Region> shown =
        regions.stream().filter(region -> survey.reach().shows(region.root())).toList();
    int index = target.ordinal() < 0 ? shown.size() - 1 : target.ordinal() - 1;
    return target.ordinal() == 0 || target.noun() == Noun.COLUMN
        ? shown
        : index >= 0 && index < shown.size() ? List.of(shown.get(index)) : List.of();
  }

  private List<Region> dialogs(Label label, boolean loosely) {
    List<Element> dialogs =
        Labels.firstOf(
            () -> Layers.dialogsOn(screen).stream().map(Layer::surface).toList(),
            // A drawer or a small confirmation, which people also call a dialog.
            () ->
                screen.outermost(
                    survey.layers().stream()
                        .filter(
                            layer ->
                                layer.kind() != Layer.Kind.TOAST
                                    && layer.kind() != Layer.Kind.INLINE
                                    && OVERLAY.matcher(layer.hints()).find())
                        .filter(
                            layer ->
                                Layers.isDimmed(screen)
                                    || (!layer.hints().contains("drawer")
                                        && screen.subtree(layer.surface()).stream()
                                            .anyMatch(e -> e.role() == Role.BUTTON)))
                        .map(Layer::surface)
                        .toList()));
    return dialogs.stream()
        .filter(
            dialog ->
                label.isEmpty()
                    || screen.lineage(dialog).anyMatch(e -> Labels.isWhole(label, e.name()))
                    || Passage.in(screen.subtree(dialog)).stream()
                        .limit(2)
                        .anyMatch(
                            passage ->
                                Labels.isWhole(label, passage.text())
                                    || (loosely && Labels.isAlludedTo(label, passage.text())))
                    || (loosely
                        && label.style() == Label.Style.FRAGMENT
                        && Words.contains(screen.textOf(dialog), label.text())))
        .map(this::whole)
        .toList();
  }

  private List<Element> notices(Noun noun) {
    Stream<Element> floating =
        survey.layers().stream()
            .filter(
                layer ->
                    noun == Noun.TOOLTIP
                        ? layer.kind() != Layer.Kind.DIALOG && TOOLTIP.matcher(layer.hints()).find()
                        : layer.kind() == Layer.Kind.TOAST
                            || (layer.kind() == Layer.Kind.UNEXPLAINED
                                && layer.callsItselfAMessage())
                            || layer.kind() == Layer.Kind.INLINE
                            || (noun == Noun.ALERT && layer.kind() == Layer.Kind.DIALOG))
            .map(Layer::surface);
    Stream<Element> marked =
        screen.elements().stream()
            .filter(
                e ->
                    noun == Noun.TOOLTIP
                        ? e.is(Trait.TOOLTIP)
                        : noun == Noun.ALERT
                            && e.role() != Role.TEXT
                            && (e.role() == Role.STATUS
                                || (e.hintsAt(NOTICE) && !e.isClickable() && e.is(Trait.PAINTED))))
            .filter(e -> !screen.runsIn(e).isEmpty());
    return screen.outermost(
        Stream.concat(floating, marked)
            .distinct()
            .sorted(Comparator.comparingInt(Element::index))
            .toList());
  }

  /** The rows or items that have a text. */
  private List<Region> entries(Label label, List<Element> around) {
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
            () -> textsReading(label, around, true),
            () -> label.isQuoted() ? List.of() : textsReading(code, around, true));
    if (texts.isEmpty() && !label.isQuoted() && label.text().contains(" ")) {
      // "Overdue Northwind" names a row by two of its cells.
      Set<Element> inScope = new HashSet<>(around);
      return survey.grids().stream()
          .flatMap(grid -> grid.rows().stream())
          .filter(inScope::contains)
          .filter(
              row ->
                  Stream.of(StringUtils.split(label.text()))
                      .allMatch(word -> Words.contains(screen.textOf(row), word)))
          .map(this::whole)
          .toList();
    }
    Predicate<Element> inARow = run -> Sections.markedRowOf(run, screen).isPresent();
    // A name that is in a table and in a toast is the table's.
    Predicate<Element> inAToast =
        run ->
            survey.layers().stream()
                .anyMatch(
                    layer ->
                        layer.kind() == Layer.Kind.TOAST && screen.holds(layer.surface(), run));
    return Labels.firstOf(
            () -> texts.stream().filter(inARow).toList(),
            () ->
                textsReading(label, around, survey.grids().isEmpty()).stream()
                    .filter(inAToast.negate())
                    .toList())
        .stream()
        .map(run -> whole(Sections.unitOf(run, screen)))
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
                            && e.is(Trait.ENCLOSED)
                            && !screen.runsIn(e).isEmpty()
                            && !e.role().isControl())
                .toList());
    if (label.isEmpty()) {
      return cards.stream().map(this::whole).toList();
    }
    Function<Boolean, List<Region>> holding =
        loosely ->
            textsReading(label, around, loosely).stream()
                .flatMap(run -> cards.stream().filter(card -> screen.holds(card, run)))
                .map(this::whole)
                .toList();
    boolean isATitle =
        textsReading(label, around, false).stream()
            .anyMatch(run -> Sections.isHeading(run, screen));
    return Labels.firstOf(
        () -> isATitle ? sections(label, around) : List.of(),
        () -> holding.apply(false),
        () -> sections(label, around),
        () -> holding.apply(true));
  }

  private List<Region> sections(Label label, List<Element> around) {
    if (label.isEmpty()) {
      return screen
          .outermost(
              around.stream().filter(e -> e.role() == Role.SECTION && !e.is(Trait.ROW)).toList())
          .stream()
          .map(this::whole)
          .toList();
    }
    List<Element> titles = textsReading(label, around, true);
    return Labels.firstOf(
        () ->
            Stream.concat(
                    around.stream()
                        .filter(
                            e ->
                                (e.role() == Role.SECTION
                                        || e.role() == Role.BAR
                                        || e.role() == Role.DIALOG)
                                    && Labels.isWhole(label, e.name()))
                        .map(this::whole),
                    Labels.firstOf(
                            () ->
                                titles.stream()
                                    .filter(run -> Sections.isHeading(run, screen))
                                    .toList(),
                            () ->
                                titles.stream()
                                    .filter(
                                        run ->
                                            screen
                                                .lineage(run)
                                                .noneMatch(e -> e.role().isControl()))
                                    .toList())
                        .stream()
                        .map(this::under))
                .toList(),
        // The title of an accordion's panel is a button.
        () ->
            titles.stream()
                .filter(
                    run ->
                        screen
                            .lineage(run)
                            .anyMatch(e -> e.is(Trait.EXPANDED) || e.is(Trait.COLLAPSED)))
                .map(this::under)
                .toList());
  }

  private Region under(Element title) {
    List<Element> elements = Sections.sectionUnder(title, screen);
    return new Region(elements.get(0), elements);
  }

  /**
   * The tables that a target names: by their name or title or, if there is one, by words that the
   * page has too.
   */
  public List<Grid> grids(Target table) {
    Set<Element> inScope = new HashSet<>(elementsIn(table.scope()));
    List<Grid> grids =
        survey.grids().stream()
            .filter(
                grid ->
                    inScope.contains(grid.roots().get(0))
                        && survey.reach().shows(grid.roots().get(0)))
            .toList();
    return owning(table.label(), grids, grid -> grid.roots().get(0));
  }

  public List<Listing> lists(Target list) {
    List<Element> around = elementsIn(list.scope());
    return Labels.firstOf(
        () -> owning(list.label(), listsIn(around, Noun.LIST), Listing::root),
        () -> owning(list.label(), listsIn(around, Noun.ROW), Listing::root));
  }

  /** The tables, or the lists, among some elements. Rows are looked for in tables first. */
  public List<Listing> listsIn(List<Element> around, Noun noun) {
    Set<Element> inScope = new HashSet<>(around);
    List<Listing> tables =
        survey.grids().stream()
            .map(grid -> new Listing(grid.roots().get(grid.roots().size() - 1), grid.rows()))
            .filter(table -> inScope.contains(table.root()) && survey.reach().shows(table.root()))
            .toList();
    List<Listing> all =
        survey.lists().stream()
            .filter(list -> inScope.contains(list.root()) && survey.reach().shows(list.root()))
            .toList();
    List<Listing> proper = all.stream().filter(list -> !list.isFurniture(screen)).toList();
    List<Element> roots =
        screen.outermost(
            Labels.firstOf(
                    () -> proper,
                    () ->
                        tables.isEmpty() && around.size() < screen.elements().size()
                            ? all
                            : List.of())
                .stream()
                .map(Listing::root)
                .toList());
    List<Listing> lists = all.stream().filter(list -> roots.contains(list.root())).toList();
    return noun == Noun.ROW
        ? Labels.firstOf(() -> tables, () -> lists)
        : noun == Noun.LIST ? lists : Stream.concat(tables.stream(), lists.stream()).toList();
  }

  private <T> List<T> owning(Label label, List<T> candidates, Function<T, Element> root) {
    if (label.isEmpty()) {
      return candidates;
    }
    Set<Element> titled =
        sections(label, screen.elements()).stream()
            .flatMap(section -> section.elements().stream())
            .collect(toSet());
    return Labels.firstOf(
        () ->
            candidates.stream()
                .filter(
                    each ->
                        Labels.isWhole(label, root.apply(each).name())
                            || titled.contains(root.apply(each)))
                .toList(),
        () ->
            candidates.stream()
                .filter(each -> Labels.isAlludedTo(label, root.apply(each).hints()))
                .toList(),
        () ->
            candidates.size() == 1
                    && (Labels.isAlludedTo(
                            label, screen.address() + " " + screen.textOf(screen.elements().get(0)))
                        || !textsReading(label, screen.elements(), false).isEmpty())
                    && Labels.isAlludedTo(
                        new Label(label.text(), Label.Style.WORDS),
                        outside(root.apply(candidates.get(0))))
                ? candidates
                : List.of());
  }

  /** What the page says of itself, and the first line of a table. */
  private String outside(Element root) {
    return screen.address()
        + " "
        + screen.elements().stream()
            .filter(
                e ->
                    !screen.holds(root, e)
                        || screen.lineage(e).anyMatch(cell -> cell.is(Trait.COLUMN_HEADER)))
            .map(Element::text)
            .collect(joining(" "));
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
   * A column's root is its heading, and its elements are its cells, in the rows that are in scope.
   */
  private List<Region> columns(Target column) {
    Set<Element> inScope = new HashSet<>(elementsIn(column.scope()));
    List<Region> columns = new ArrayList<>();
    for (Grid grid : survey.grids()) {
      int index = column.ordinal() < 0 ? grid.headings().size() - 1 : column.ordinal() - 1;
      List<Element> headings =
          column.ordinal() == 0
              ? (column.label().isEmpty()
                  ? grid.headings().stream()
                      .filter(heading -> !screen.runsIn(heading).isEmpty())
                      .toList()
                  : grid.headings(column.label()))
              : grid.headings().stream().skip(Math.max(0, index)).limit(1).toList();
      for (Element heading : headings) {
        List<Element> cells =
            grid.column(heading).stream()
                .filter(inScope::contains)
                .flatMap(cell -> screen.subtree(cell).stream())
                .toList();
        if (inScope.contains(heading) || !cells.isEmpty()) {
          columns.add(new Region(heading, cells));
        }
      }
    }
    return columns;
  }

  /**
   * What has popped up, or else the branch under a title, or else any menu that is always there.
   */
  private List<Region> menus(Label label, List<Element> around) {
    return Labels.firstOf(
        () ->
            label.isLiteral()
                    && !label.isEmpty()
                    && textsReading(label, screen.elements(), false).isEmpty()
                ? List.of()
                : openMenus(),
        () ->
            textsReading(label, screen.elements(), false).stream()
                .flatMap(run -> Sections.markedRowOf(run, screen).stream())
                .map(this::whole)
                .toList(),
        () -> label.isEmpty() ? landmarks(Noun.NAVIGATION, around) : sections(label, around));
  }

  /** The menus and lists of choices that float over the page. */
  public List<Region> openMenus() {
    return survey.layers().stream()
        .filter(
            layer ->
                layer.kind() != Layer.Kind.DIALOG
                    && layer.kind() != Layer.Kind.TOAST
                    && !layer.surface().is(Trait.NAVIGATION)
                    && layer.surface().role() != Role.BAR)
        .filter(
            layer ->
                MENU.matcher(layer.hints()).find()
                    || screen.subtree(layer.surface()).stream()
                        .anyMatch(e -> e.role() == Role.OPTION))
        .filter(
            layer ->
                layer.surface().box().height() < screen.viewport().height() * .95
                    && layer.surface().box().width() < screen.viewport().width() * .95)
        .map(layer -> whole(layer.surface()))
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
        .map(this::whole)
        .toList();
  }

  /** The first run of each passage that is the label, or loosely, when none is, that has it. */
  public List<Element> textsReading(Label label, List<Element> among, boolean loosely) {
    List<Passage> passages =
        Passage.in(among).stream()
            .filter(passage -> !passage.runs().get(0).is(Trait.PLACEHOLDER))
            .toList();
    return Labels.firstOf(
        () ->
            passages.stream()
                .flatMap(
                    passage ->
                        Labels.isWhole(label, passage.text())
                            ? passage.runs().stream().limit(1)
                            : besideACount(label, passage))
                .toList(),
        () ->
            passages.stream()
                .filter(passage -> loosely && Labels.isPart(label, passage.text()))
                .map(passage -> passage.runs().get(0))
                .toList());
  }

  /** "Inbox" in "Inbox 3", where the number is an element of its own. */
  private static Stream<Element> besideACount(Label label, Passage passage) {
    List<Element> worded =
        passage.runs().stream()
            .filter(run -> run.text().codePoints().anyMatch(Character::isLetter))
            .toList();
    return worded.size() == 1
            && Labels.isWhole(label, worded.get(0).text())
            && passage.runs().stream().filter(run -> run.parent() == worded.get(0).parent()).count()
                == 1
        ? worded.stream()
        : Stream.empty();
  }

  private Region whole(Element root) {
    return new Region(root, screen.subtree(root));
  }
}
