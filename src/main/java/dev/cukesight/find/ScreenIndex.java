package dev.cukesight.find;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Scope;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.Ocr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A screen with the structures that steps name in it, each worked out once, when first needed. */
@API(status = INTERNAL)
public final class ScreenIndex {
  private final Screen screen;
  private @Nullable InputFinder inputs;
  private @Nullable Actionability actionability;
  private @Nullable List<TableGrid> grids;
  private @Nullable List<ItemList> lists;
  private @Nullable List<Overlay> overlays;
  private @Nullable NavigableMap<Double, List<Element>> runsByMiddle;
  private final Map<Element, TextPassage> passages = new HashMap<>();
  private final Map<Integer, ElementStateReader.Peers> peers = new HashMap<>();

  public ScreenIndex(Screen screen) {
    this.screen = screen;
  }

  /** With the frame's own layers, which know what the last action brought up. */
  public ScreenIndex(Frame frame) {
    this(frame.screen());
    this.overlays = frame.overlays();
  }

  /** Takes a new look, with layers that know what the last action brought up. */
  public static ScreenIndex of(ScreenObserver observer) {
    ScreenIndex index = new ScreenIndex(observer.look());
    index.overlays = observer.overlaysOn(index.screen);
    return index;
  }

  public Screen screen() {
    return screen;
  }

  /** Why a text that was not found may yet be drawn on a canvas in that part; empty when not. */
  public String doubtOfCanvas(Optional<Scope> scope) {
    if (!screen.isMostlyCanvas()) {
      return "";
    }
    List<Element> inScope = scopes().elementsIn(scope);
    return inScope.isEmpty()
            || inScope.stream().anyMatch(e -> e.role() == Role.CANVAS || e.is(Trait.RECOGNISED))
        ? "most of the screen is a canvas, "
            + Ocr.missing()
                .map(why -> "and " + why)
                .orElse("and reading its pixels may miss or misread a text")
        : "";
  }

  public RegionFinder regions() {
    return new RegionFinder(this);
  }

  public ScopeResolver scopes() {
    return new ScopeResolver(this);
  }

  public OverlayFinder overlayFinder() {
    return new OverlayFinder(this);
  }

  public TableFinder tables() {
    return new TableFinder(this);
  }

  RegionFinder.Region regionOf(Element root) {
    List<Element> spanning = TableGrid.cellsSpanningInto(root, screen);
    return new RegionFinder.Region(
        root,
        spanning.isEmpty()
            ? screen.subtree(root)
            : Stream.concat(
                    screen.subtree(root).stream(),
                    spanning.stream().flatMap(cell -> screen.subtree(cell).stream()))
                .toList());
  }

  /**
   * The marked rows that a text names: its own and those that its cell spans, unless it names
   * something else.
   */
  List<Element> rowsNamedBy(Element run) {
    return gridOf(run)
        .map(
            grid ->
                !grid.mayNameItsRow(run)
                    ? List.<Element>of()
                    : Stream.concat(
                            SectionFinder.markedRowOf(run, screen).stream(),
                            grid.rowsSpannedBy(run).stream())
                        .toList())
        .orElseGet(() -> SectionFinder.markedRowOf(run, screen).stream().toList());
  }

  Optional<TableGrid> gridOf(Element element) {
    return grids().stream().filter(grid -> screen.holds(grid.body().root(), element)).findFirst();
  }

  ElementStateReader.Peers peersUnder(int parent) {
    return peers.computeIfAbsent(
        parent, at -> ElementStateReader.Peers.under(screen.elements().get(at), screen));
  }

  /** The text runs of which more than half lies in a box. */
  Stream<Element> runsMostlyIn(Box box) {
    if (runsByMiddle == null) {
      runsByMiddle =
          screen.elements().stream()
              .filter(e -> e.role() == Role.TEXT)
              .collect(
                  Collectors.groupingBy(
                      run -> run.box().centreY(), TreeMap::new, Collectors.toList()));
    }
    return runsByMiddle
        .subMap(box.y(), true, Math.max(box.y(), box.bottom()), true)
        .values()
        .stream()
        .flatMap(List::stream)
        .filter(run -> run.box().shareIn(box) > .5);
  }

  public InputFinder inputs() {
    inputs = inputs == null ? new InputFinder(screen) : inputs;
    return inputs;
  }

  public Actionability actionability() {
    actionability = actionability == null ? new Actionability(screen, overlays()) : actionability;
    return actionability;
  }

  public List<TableGrid> grids() {
    grids = grids == null ? TableGrid.on(screen) : grids;
    return grids;
  }

  public List<ItemList> lists() {
    lists = lists == null ? ItemList.on(screen) : lists;
    return lists;
  }

  /** The tables and lists that leave room for entries that they have not drawn. */
  public List<ItemList> partlyDrawnLists() {
    return Stream.concat(grids().stream().map(TableGrid::body), lists().stream())
        .filter(list -> list.mayHaveUndrawnEntries(screen))
        .toList();
  }

  public List<Overlay> overlays() {
    overlays = overlays == null ? OverlayDetector.on(screen) : overlays;
    return overlays;
  }

  /** The passage that a text run is a part of. */
  public TextPassage passageOf(Element run) {
    if (passages.isEmpty()) {
      TextPassage.in(screen.elements())
          .forEach(passage -> passage.runs().forEach(each -> passages.put(each, passage)));
    }
    return requireNonNull(passages.get(run));
  }
}
