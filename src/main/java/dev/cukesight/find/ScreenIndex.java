package dev.cukesight.find;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Layers;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Scope;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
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
  private @Nullable Inputs inputs;
  private @Nullable Reach reach;
  private @Nullable List<Grid> grids;
  private @Nullable List<Listing> lists;
  private @Nullable List<Layer> layers;
  private @Nullable NavigableMap<Double, List<Element>> runsByMiddle;
  private final Map<Element, Passage> passages = new HashMap<>();
  private final Map<Integer, States.Peers> peers = new HashMap<>();

  public ScreenIndex(Screen screen) {
    this.screen = screen;
  }

  /** With the frame's own layers, which know what the last action brought up. */
  public ScreenIndex(Frame frame) {
    this(frame.screen());
    this.layers = frame.layers();
  }

  /** Takes a new look, with layers that know what the last action brought up. */
  public static ScreenIndex of(Observer observer) {
    ScreenIndex index = new ScreenIndex(observer.look());
    index.layers = observer.layersOn(index.screen);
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

  public Regions regions() {
    return new Regions(this);
  }

  public Scopes scopes() {
    return new Scopes(this);
  }

  public Popups popups() {
    return new Popups(this);
  }

  public Tables tables() {
    return new Tables(this);
  }

  Regions.Region whole(Element root) {
    List<Element> spanning = Grid.cellsSpanningInto(root, screen);
    return new Regions.Region(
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
                            Sections.markedRowOf(run, screen).stream(),
                            grid.rowsSpannedBy(run).stream())
                        .toList())
        .orElseGet(() -> Sections.markedRowOf(run, screen).stream().toList());
  }

  Optional<Grid> gridOf(Element element) {
    return grids().stream().filter(grid -> screen.holds(grid.body().root(), element)).findFirst();
  }

  States.Peers peersUnder(int parent) {
    return peers.computeIfAbsent(
        parent, at -> States.Peers.under(screen.elements().get(at), screen));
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

  public Inputs inputs() {
    inputs = inputs == null ? new Inputs(screen) : inputs;
    return inputs;
  }

  public Reach reach() {
    reach = reach == null ? new Reach(screen, layers()) : reach;
    return reach;
  }

  public List<Grid> grids() {
    grids = grids == null ? Grid.on(screen) : grids;
    return grids;
  }

  public List<Listing> lists() {
    lists = lists == null ? Listing.on(screen) : lists;
    return lists;
  }

  /** The tables and lists that leave room for entries that they have not drawn. */
  public List<Listing> partlyDrawnLists() {
    return Stream.concat(grids().stream().map(Grid::body), lists().stream())
        .filter(list -> list.mayHaveUndrawnEntries(screen))
        .toList();
  }

  public List<Layer> layers() {
    layers = layers == null ? Layers.on(screen) : layers;
    return layers;
  }

  /** The passage that a text run is a part of. */
  public Passage passageOf(Element run) {
    if (passages.isEmpty()) {
      Passage.in(screen.elements())
          .forEach(passage -> passage.runs().forEach(each -> passages.put(each, passage)));
    }
    return requireNonNull(passages.get(run));
  }
}
