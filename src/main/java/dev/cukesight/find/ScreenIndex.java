package dev.cukesight.find;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.OpenDialogs;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.Ocr;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A screen with its finders, whose results are computed once, when first needed. */
@API(status = INTERNAL)
public final class ScreenIndex {
  static final Comparator<Element> READING_ORDER = Comparator.comparingInt(Element::index);

  private final Screen screen;
  private final Map<Element, TextPassage> passages = new HashMap<>();
  private final ElementStateReader states;
  private final DisplayedValueReader values;
  private @Nullable InputFinder inputs;
  private @Nullable Actionability actionability;
  private @Nullable OpenDialogs dialogs;

  private @Nullable List<TableGrid> grids;
  private @Nullable List<ItemList> lists;
  private @Nullable List<Overlay> overlays;

  public ScreenIndex(Screen screen) {
    this.screen = screen;
    this.states = new ElementStateReader(this, screen);
    this.values = new DisplayedValueReader(this, screen);
  }

  /** Uses the frame's overlays, which take into account what the last action brought up. */
  public ScreenIndex(Frame frame) {
    this(frame.screen());
    this.overlays = frame.overlays();
  }

  /** Reads the screen again. Its overlays allow for what the last action brought up. */
  public static ScreenIndex of(ScreenObserver observer) {
    ScreenIndex index = new ScreenIndex(observer.look());
    index.overlays = observer.overlaysOn(index.screen);
    return index;
  }

  public Screen screen() {
    return screen;
  }

  /** The elements in a scope, in reading order; none if the screen has no such part. */
  public List<Element> elementsIn(Optional<Scope> scope) {
    return scope.isEmpty() ? screen.elements() : new ScopeResolver(this).elementsIn(scope.get());
  }

  /** The elements of any kind that a target names. */
  public List<Element> locateAll(Target target) {
    return new Locator(target, this).toInspect().elements();
  }

  public RegionFinder regions() {
    return new RegionFinder(this);
  }

  public TableFinder tables() {
    return new TableFinder(this, screen);
  }

  public IconFinder icons() {
    return new IconFinder(screen);
  }

  public ElementStateReader states() {
    return states;
  }

  RowFinder rows() {
    return new RowFinder(this, screen);
  }

  SectionFinder sections() {
    return new SectionFinder(this, screen);
  }

  public DisplayedValueReader values() {

    return values;
  }

  public InputFinder inputs() {
    inputs = inputs == null ? new InputFinder(this) : inputs;
    return inputs;
  }

  public Actionability actionability() {
    actionability = actionability == null ? new Actionability(this) : actionability;
    return actionability;
  }

  public OverlayFinder overlayFinder() {
    return new OverlayFinder(this, screen, overlays());
  }

  public OpenDialogs dialogs() {
    dialogs = dialogs == null ? OpenDialogs.among(overlays(), screen) : dialogs;
    return dialogs;
  }

  public List<Overlay> overlays() {
    overlays = overlays == null ? OverlayDetector.on(screen) : overlays;
    return overlays;
  }

  List<TableGrid> grids() {
    grids = grids == null ? TableGrid.on(screen) : grids;
    return grids;
  }

  List<ItemList> lists() {
    lists = lists == null ? ItemList.on(screen) : lists;
    return lists;
  }

  /** The bodies of the tables, and then the lists. */
  public Stream<ItemList> tablesAndLists() {
    return Stream.concat(grids().stream().map(TableGrid::body), lists().stream());
  }

  /** The tables and lists that leave room for entries that they have not drawn. */
  public List<ItemList> partlyDrawnLists() {
    return tablesAndLists().filter(list -> list.mayHaveUndrawnEntries(screen)).toList();
  }

  /** The passage that a text run is a part of. */
  public TextPassage passageOf(Element run) {
    if (passages.isEmpty()) {
      for (TextPassage passage : TextPassage.in(screen.elements())) {
        passage.runs().forEach(each -> passages.put(each, passage));
      }
    }
    return requireNonNull(passages.get(run));
  }

  /** Says that the screen has no such part, and how to name a row that has the words elsewhere. */
  public String describeAbsence(Scope scope) {
    Target place = scope.place();
    boolean isInALaterColumn =
        place.is(ElementKind.ROW)
            && LabelMatcher.wholeTexts(place.label(), screen.elements()).stream()
                .anyMatch(run -> rows().gridOf(run).isPresent());
    return scope.describeAbsence()
        + (isInALaterColumn && place.scope().isEmpty()
            ? " (a row goes by its name; for another cell, write: the row containing %s)"
                .formatted(place.label())
            : "");
  }

  /** How many tables have a row that the target names. */
  public long tablesWithRow(Target row) {
    return regions().named(row).stream()
        .flatMap(region -> rows().gridOf(region.root()).stream())
        .map(grid -> grid.body().root())
        .distinct()
        .count();
  }

  /** Why a text that was not found may be on a canvas in the scope; empty if it cannot. */
  public String doubtOfCanvas(Optional<Scope> scope) {
    if (!screen.isMostlyCanvas()) {
      return "";
    }
    List<Element> inScope = elementsIn(scope);
    boolean onTheCanvas =
        inScope.isEmpty()
            || inScope.stream().anyMatch(e -> e.role() == Role.CANVAS || e.is(Trait.RECOGNISED));
    String why = Ocr.missing().orElse("reading its pixels may miss or misread a text");
    return onTheCanvas ? "most of the screen is a canvas, and " + why : "";
  }

  /** An element with its descendants and, for a table row, the cells that span into it. */
  Region regionOf(Element root) {
    List<Element> spanning = TableGrid.cellsSpanningInto(root, screen);
    return new Region(
        root,
        spanning.isEmpty()
            ? screen.subtree(root)
            : Stream.concat(Stream.of(root), spanning.stream())
                .flatMap(e -> screen.subtree(e).stream())
                .toList());
  }

  List<Region> regionsOf(List<Element> roots) {
    return roots.stream().map(this::regionOf).toList();
  }

  Stream<Element> runsInView() {
    return screen.elements().stream().filter(e -> e.isText() && screen.isInView(e));
  }

  /** An element and its ancestors, up to but not including an outer box. */
  Stream<Element> boxesBetween(Element inner, Element outer) {
    return screen.lineage(inner).takeWhile(e -> e.index() > outer.index());
  }

  /** Moves from an element to its parent for as long as the parent passes a test. */
  Element widen(Element element, Predicate<Element> test) {
    return screen.lineage(element).skip(1).takeWhile(test).reduce(element, (inner, outer) -> outer);
  }
}
