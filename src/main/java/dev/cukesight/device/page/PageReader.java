package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the page scripts report, frame by frame, into one Screen, and finds its elements
 * again.
 *
 * @param <F> a frame, as its driver knows it
 */
@API(status = INTERNAL)
public final class PageReader<F> {
  private static final int MOST_ELEMENTS = 50_000;
  private static final ObjectMapper JSON = new ObjectMapper();

  private record Tree(
      String mark,
      String address,
      boolean failed,
      boolean awaiting,
      List<String> unawaited,
      List<String> matchedMasks,
      boolean loading,
      boolean expecting,
      boolean animating,
      boolean restless,
      Box viewport,
      List<ScriptNode> nodes) {}

  private record ScriptNode(
      String id,
      int parent,
      Role role,
      String name,
      String text,
      String hints,
      Box box,
      List<Box> lines,
      Set<Trait> traits,
      double opacity,
      double fontSize,
      int passage,
      String cover,
      @Nullable HtmlAttributes markup,
      @Nullable Box frame) {}

  /** A tree, under the name that its page gave it. */
  private record VersionedTree(String name, Tree tree) {}

  /** The iframe that shows a frame. */
  private record IframeHost<F>(F frame, String iframeId) {}

  private final FrameDriver<F> frames;
  private final List<String> masks;
  private final MaskMatches maskMatches;
  private final Map<String, F> frameByDocument = new HashMap<>();
  private final Map<F, IframeHost<F>> mounts = new HashMap<>();
  private final Set<F> revealedIn = new HashSet<>();
  private final Set<F> scrolledThrough = new HashSet<>();
  private boolean awaitsAnAnswer;
  private Map<F, VersionedTree> editions = Map.of();
  private boolean restless;
  private @Nullable Box viewport;

  /** The mask is a list of CSS selectors, or empty. */
  public PageReader(FrameDriver<F> frames, String mask, MaskMatches maskMatches) {
    this.frames = frames;
    this.masks = CssSelectorList.in(mask);
    this.maskMatches = maskMatches;
  }

  /**
   * Takes one look.
   *
   * @param unanswered the addresses of the requests under way, from a driver that knows of them
   * @param leaving one of them is for the next page
   */
  public Screen read(List<String> unanswered, boolean leaving) {
    mounts.clear();
    ScreenAssembler screenAssembler = new ScreenAssembler(leaving);
    Tree top = screenAssembler.add(frames.top(), -1, null);
    editions = screenAssembler.read;
    restless = top.restless();
    awaitsAnAnswer = screenAssembler.elements.stream().anyMatch(e -> e.is(Trait.AWAITS_AN_ANSWER));
    Screen.Activity activity = top.expecting() ? Screen.Activity.EXPECTING : Screen.Activity.IDLE;
    if (top.loading()
        || !screenAssembler.unawaited.containsAll(unanswered)
        || screenAssembler.busy) {
      activity = top.loading() ? Screen.Activity.LOADING : Screen.Activity.BUSY;
    }
    if (top.failed()) {
      throw new StepUndecided(
          "The browser shows its own error page, not the app.",
          "the last page could not be loaded",
          "check that the app is running.");
    }
    return new Screen(
        top.address(),
        top.viewport(),
        activity,
        screenAssembler.marks.toString(),
        screenAssembler.elements);
  }

  /** Why the browser shows its own error page, if it does. */
  public Optional<String> failure() {
    return ask(frames.top(), String.class, "failure", List.of());
  }

  /** As the last look found it. A page made for desktops is zoomed out on a phone. */
  public Box viewport() {
    return viewport != null ? viewport : read(List.of(), false).viewport();
  }

  /** The size of all that scrolling the top frame would show. */
  public Box extent() {
    return ask(frames.top(), Box.class, "extent", List.of()).orElseGet(this::viewport);
  }

  public boolean hasNothingPlannedFor(Duration time) {
    return ask(frames.top(), Boolean.class, "hasNothingPlannedFor", List.of(time.toMillis()))
        .orElse(false);
  }

  /** Takes a picture while spinners and countdown bars stand still. */
  public byte[] withAnimationsPaused(Supplier<byte[]> camera) {
    if (!restless) {
      return camera.get();
    }
    tell(frames.top(), "pose");
    try {
      return camera.get();
    } finally {
      tell(frames.top(), "resume");
    }
  }

  /** What brought the page, where the browser tells its status. */
  public Optional<BrowserServices.Response> response() {
    return ask(frames.top(), BrowserServices.Response.class, "response", List.of());
  }

  /** Has the frames of the last look stop waiting for what they have asked for so far. */
  public void forgetRequests() {
    tell(frames.top(), "forgetRequests");
    tellThoseStillThere(mounts.keySet(), "forgetRequests");
  }

  /** Whether the last look found a request or a poll under way. */
  public boolean awaitsAnAnswer() {
    return awaitsAnAnswer;
  }

  /** With no element, the top frame. Empty when the element's frame has gone. */
  public Optional<F> frameOf(Optional<Element> element) {
    return element.isEmpty()
        ? Optional.of(frames.top())
        : Optional.ofNullable(
                frameByDocument.get(StringUtils.substringBefore(element.get().id(), ":")))
            .filter(frames::isAttached);
  }

  /**
   * Calls a function of the page scripts with an element's id, or with an empty id in the top
   * frame.
   *
   * @return empty if it answers null, or the frame has gone
   */
  public <T> Optional<T> call(
      Optional<Element> element, Class<T> answer, String function, Object... arguments) {
    List<Object> all =
        Stream.concat(Stream.of(element.map(Element::id).orElse("")), Stream.of(arguments))
            .toList();
    return frameOf(element).flatMap(frame -> ask(frame, answer, function, all));
  }

  public <T> Optional<T> call(
      Element element, Class<T> answer, String function, Object... arguments) {
    return call(Optional.of(element), answer, function, arguments);
  }

  /** Whether such a function answers true. */
  public boolean holds(Element element, String function, Object... arguments) {
    return call(element, Boolean.class, function, arguments).orElse(false);
  }

  /** For a function with no answer. False if the frame has gone. */
  public boolean run(Optional<Element> element, String function, Object... arguments) {
    Optional<F> frame = frameOf(element);
    call(element, Object.class, function, arguments);
    return frame.isPresent();
  }

  boolean reveal(Element element) {
    frameOf(Optional.of(element)).ifPresent(revealedIn::add);
    return run(Optional.of(element), "reveal");
  }

  boolean scrollThrough(Element area) {
    frameOf(Optional.of(area)).ifPresent(scrolledThrough::add);
    return holds(area, "scrollThrough");
  }

  void endScrollingThrough() {
    tellThoseStillThere(scrolledThrough, "endScrollingThrough");
    scrolledThrough.clear();
  }

  void scrollBack() {
    tellThoseStillThere(revealedIn, "scrollBack");
    revealedIn.clear();
  }

  /** Carries an aim within an element's frame out to the top frame. */
  public Optional<ClickArea> fromTheTop(Element element, ClickArea inner) {
    return frameOf(Optional.of(element)).flatMap(frame -> outOf(frame, inner));
  }

  boolean isStale(RuntimeException error) {
    return frames.isStale(error);
  }

  private Optional<ClickArea> outOf(F frame, ClickArea inner) {
    IframeHost<F> iframeHost = mounts.get(frame);
    if (iframeHost == null) {
      return Optional.of(inner).filter(aim -> frame.equals(frames.top()));
    }
    Box box = inner.box();
    return ask(
            iframeHost.frame(),
            ClickArea.class,
            "aimThrough",
            List.of(iframeHost.iframeId(), box.x(), box.y(), box.width(), box.height()))
        .flatMap(
            outer ->
                outOf(
                    iframeHost.frame(),
                    new ClickArea(outer.box(), inner.clear() && outer.clear())));
  }

  private void tellThoseStillThere(Set<F> some, String function) {
    for (F frame : some) {
      try {
        if (frames.isAttached(frame)) {
          tell(frame, function);
        }
      } catch (RuntimeException e) {
        if (!frames.isStale(e)) {
          throw e;
        }
      }
    }
  }

  private void tell(F frame, String function) {
    ask(frame, Object.class, function, List.of());
  }

  private <T> Optional<T> ask(F frame, Class<T> answer, String function, List<?> arguments) {
    return Optional.ofNullable(
        parse(
            evaluate(
                frame, "call", Stream.concat(Stream.of(function), arguments.stream()).toList()),
            answer));
  }

  private String evaluate(F frame, String entry, List<?> arguments) {
    String function = "all => %s?.%s(...all) ?? 'unscripted'".formatted(PageScripts.HANDLE, entry);
    String answer = frames.evaluate(frame, function, arguments);
    // A first, blank document gets no init script, and some drivers have none at all.
    return answer.equals("unscripted")
        ? frames.evaluate(
            frame,
            "all => { %s return (%s)(all); }".formatted(frames.scripts().source(), function),
            arguments)
        : answer;
  }

  private VersionedTree treeOf(F frame) {
    VersionedTree known = editions.get(frame);
    String json =
        evaluate(
            frame, "observe", List.of(MOST_ELEMENTS, masks, known == null ? "" : known.name()));
    if (known != null && "same".equals(json)) {
      return known;
    }
    if ("bad mask".equals(json)) {
      throw new StepUndecided(
          "Could not tell what to mask.",
          "cukesight.mask is not a list of CSS selectors",
          "write it like this: cukesight.mask=.balance, #clock");
    }
    if ("too many".equals(json)) {
      throw new StepUndecided(
          "The page is too large to read.",
          "it shows more than %d elements".formatted(MOST_ELEMENTS),
          "test it with less data, or with the list split into pages.");
    }
    Tree tree = parse(json.substring(json.indexOf(' ') + 1), Tree.class);
    return tree != null
        ? new VersionedTree(StringUtils.substringBefore(json, " "), tree)
        : treeOf(frame);
  }

  private static <T> @Nullable T parse(String json, Class<T> type) {
    try {
      return JSON.readValue(json, type);
    } catch (JsonProcessingException e) {
      throw new StepUndecided(
          "Could not read the page.",
          e.getOriginalMessage(),
          "check whether the page replaces JSON.stringify.");
    }
  }

  /** Grafts each frame's nodes under its iframe, in the top frame's coordinates. */
  private final class ScreenAssembler {
    private final List<Element> elements = new ArrayList<>();
    private final StringBuilder marks = new StringBuilder();
    private final Map<F, VersionedTree> read = new HashMap<>();
    private final Set<String> unawaited = new HashSet<>();
    private final boolean leaving;
    private int passages;
    private boolean busy;

    ScreenAssembler(boolean leaving) {
      this.leaving = leaving;
    }

    Tree add(F frame, int parent, @Nullable Box window) {
      VersionedTree versionedTree = treeOf(frame);
      read.put(frame, versionedTree);
      Tree tree = versionedTree.tree();
      frameByDocument.put(StringUtils.substringBefore(tree.mark(), ":"), frame);
      if (window == null) {
        viewport = tree.viewport();
      }
      marks.append(tree.mark());
      unawaited.addAll(tree.unawaited());
      masks.forEach(mask -> maskMatches.note(mask, tree.matchedMasks().contains(mask)));
      busy |= tree.animating() || tree.loading() || tree.awaiting();
      int firstPassage = passages;
      passages += tree.nodes().stream().mapToInt(ScriptNode::passage).max().orElse(0) + 1;
      Set<Trait> inherited =
          EnumSet.of(Trait.COVERED, Trait.BLOCKED, Trait.SCROLLED_AWAY, Trait.MASKED);
      inherited.retainAll(parent < 0 ? Set.of() : elements.get(parent).traits());
      UnaryOperator<Box> place = box -> window == null ? box : box.moved(window.x(), window.y());
      List<Integer> indexes = new ArrayList<>();
      for (ScriptNode node : tree.nodes()) {
        Set<Trait> traits = EnumSet.copyOf(inherited);
        Box box = place.apply(node.box());
        if (box.shareIn(viewport()) > .95) {
          traits.remove(Trait.SCROLLED_AWAY);
        }
        traits.addAll(node.traits());
        if (leaving && elements.isEmpty()) {
          traits.add(Trait.AWAITS_AN_ANSWER);
        }
        int index = elements.size();
        indexes.add(index);
        elements.add(
            new Element(
                node.id(),
                index,
                node.parent() < 0 ? parent : indexes.get(node.parent()),
                node.role(),
                node.name(),
                node.text(),
                node.hints(),
                box,
                node.lines().stream().map(place).toList(),
                traits,
                node.opacity(),
                node.fontSize(),
                firstPassage + node.passage(),
                node.cover(),
                Objects.requireNonNullElse(node.markup(), HtmlAttributes.NONE)));
        if (node.frame() != null) {
          addFrame(frame, elements.get(index), place.apply(node.frame()));
        }
      }
      return tree;
    }

    private void addFrame(F outer, Element iframe, Box window) {
      Optional<F> content = frames.contentOf(outer, iframe.id());
      if (content.isPresent()) {
        mounts.put(content.get(), new IframeHost<>(outer, iframe.id()));
        add(content.get(), iframe.index(), window);
      } else {
        busy = true;
        iframe.traits().add(Trait.PARTLY_UNREAD);
      }
    }
  }
}
