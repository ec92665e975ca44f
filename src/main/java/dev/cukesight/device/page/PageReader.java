package dev.cukesight.device.page;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Selector;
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
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Joins what the page scripts report, frame by frame, into one {@link Screen}.
 *
 * @param <F> a frame, as its driver knows it
 */
@API(status = INTERNAL)
public final class PageReader<F> {
  private static final int MOST_ELEMENTS = 50_000;

  /** What the page scripts report of one frame. */
  private record FrameTree(
      String mark,
      String address,
      boolean failed,
      boolean awaiting,
      List<String> unawaited,
      List<String> matchedMasks,
      List<SelectorMatches> selected,
      boolean loading,
      boolean expecting,
      boolean animating,
      boolean restless,
      Box viewport,
      List<ScriptNode> nodes) {}

  /** A selector that the browser could apply, and the ids of the nodes that it matches. */
  private record SelectorMatches(String css, List<String> ids) {}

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

  /** A tree and its version, by which the scripts can answer that nothing has changed. */
  private record VersionedTree(String version, FrameTree tree) {}

  private final FrameDriver<F> frames;
  private final PageScriptRunner<F> scripts;
  private final List<String> masks;
  private final MaskMatches maskMatches;
  private final Supplier<Set<Selector>> selectors;
  private Map<F, VersionedTree> lastTrees = Map.of();
  private boolean awaitsAnAnswer;
  private boolean hasEndlessAnimation;
  private @Nullable Box viewport;

  PageReader(
      FrameDriver<F> frames,
      String mask,
      MaskMatches maskMatches,
      Supplier<Set<Selector>> selectors) {
    this.selectors = selectors;
    this.frames = frames;
    this.scripts = new PageScriptRunner<>(frames);
    this.masks = CssSelectorList.in(mask);
    this.maskMatches = maskMatches;
  }

  public PageScriptRunner<F> scripts() {
    return scripts;
  }

  public Screen read() {
    scripts.forgetIframes();
    FrameDriver.PendingRequests pending = frames.pendingRequests();
    ScreenAssembler assembler = new ScreenAssembler(pending.leavingThePage());
    FrameTree top = assembler.add(frames.top(), -1, null);
    lastTrees = assembler.trees;
    hasEndlessAnimation = top.restless();
    awaitsAnAnswer = assembler.elements.stream().anyMatch(e -> e.is(Trait.AWAITS_AN_ANSWER));
    if (top.failed()) {
      throw new StepUndecided(
          "The browser shows its own error page, not the app.",
          "the last page could not be loaded",
          "check that the app is running.");
    }
    Screen.Activity activity = top.expecting() ? Screen.Activity.EXPECTING : Screen.Activity.IDLE;
    if (top.loading()) {
      activity = Screen.Activity.LOADING;
    } else if (assembler.busy || !assembler.unawaited.containsAll(pending.addresses())) {
      activity = Screen.Activity.BUSY;
    }
    return new Screen(
        top.address(),
        top.viewport(),
        activity,
        assembler.marks.toString(),
        assembler.elements,
        idsBySelector());
  }

  /** A selector counts only if every frame could apply it. */
  private Map<Selector, Set<String>> idsBySelector() {
    Map<Selector, Set<String>> ids = new HashMap<>();
    for (Selector selector : selectors.get()) {
      List<SelectorMatches> perFrame =
          lastTrees.values().stream()
              .flatMap(frame -> frame.tree().selected().stream())
              .filter(matches -> matches.css().equals(selector.css()))
              .toList();
      if (perFrame.size() == lastTrees.size()) {
        ids.put(selector, perFrame.stream().flatMap(each -> each.ids().stream()).collect(toSet()));
      }
    }
    return ids;
  }

  /**
   * Stops waiting for the requests under way, which are no answer to the next action. A key that
   * follows typing is the exception: the typing may have begun the very search that the key asks
   * for.
   */
  void forgetRequests(boolean isAKeyAfterTyping) {
    frames.forgetRequests();
    if (isAKeyAfterTyping) {
      return;
    }
    // Unaided scripts also wait for images and fonts, which no element's trait reports.
    if (awaitsAnAnswer || frames.scripts() == PageScripts.UNAIDED) {
      scripts.runInEach(lastTrees.keySet(), "forgetRequests");
    }
  }

  /** Why the browser shows its own error page, if it does. */
  public Optional<String> failure() {
    return scripts.callInTop(String.class, "failure");
  }

  /** The top frame's text, which stands for the body of its response. */
  public String text() {
    return scripts.callInTop(String.class, "pageText").orElse("");
  }

  /** Whether the top frame already had content when the page scripts got there. */
  public boolean cameLate() {
    return scripts.callInTop(Boolean.class, "cameLate").orElse(false);
  }

  /** The viewport at the last read. A page made for desktops is zoomed out on a phone. */
  public Box viewport() {
    return viewport != null ? viewport : read().viewport();
  }

  /** The size of all that scrolling the top frame would show. */
  public Box extent() {
    return scripts.callInTop(Box.class, "extent").orElseGet(this::viewport);
  }

  public boolean hasNoTimerDueWithin(Duration time) {
    return scripts.callInTop(Boolean.class, "hasNoTimerDueWithin", time.toMillis()).orElse(false);
  }

  public Set<String> responsiveElements() {
    return scripts
        .callInTop(String[].class, "responsiveIds")
        .map(ids -> Set.copyOf(List.of(ids)))
        .orElse(Set.of());
  }

  /** Takes a screenshot while spinners, countdown bars and the caret stand still. */
  public byte[] withAnimationsPaused(Supplier<byte[]> screenshot) {
    if (!hasEndlessAnimation) {
      return screenshot.get();
    }
    scripts.callInTop(Object.class, "pauseAnimations");
    try {
      return screenshot.get();
    } finally {
      scripts.callInTop(Object.class, "resumeAnimations");
    }
  }

  /** The response that brought the page, if the browser tells its status. */
  public Optional<BrowserServices.Response> response() {
    return scripts.callInTop(BrowserServices.Response.class, "response");
  }

  private VersionedTree treeOf(F frame) {
    VersionedTree known = lastTrees.get(frame);
    String knownVersion = known == null ? "" : known.version();
    List<String> css = selectors.get().stream().map(Selector::css).distinct().toList();
    String json =
        scripts.evaluate(frame, "observe", List.of(MOST_ELEMENTS, masks, css, knownVersion));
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
    return PageScriptRunner.parse(json.substring(json.indexOf(' ') + 1), FrameTree.class)
        .map(tree -> new VersionedTree(StringUtils.substringBefore(json, " "), tree))
        .orElseGet(() -> treeOf(frame));
  }

  /** Puts each frame's nodes under its iframe, in the top frame's coordinates. */
  private final class ScreenAssembler {
    private final List<Element> elements = new ArrayList<>();
    private final StringBuilder marks = new StringBuilder();
    private final Map<F, VersionedTree> trees = new HashMap<>();
    private final Set<String> unawaited = new HashSet<>();
    private final boolean leavingThePage;
    private int passages;
    private boolean busy;

    ScreenAssembler(boolean leavingThePage) {
      this.leavingThePage = leavingThePage;
    }

    FrameTree add(F frame, int parent, @Nullable Box window) {
      VersionedTree versioned = treeOf(frame);
      trees.put(frame, versioned);
      FrameTree tree = versioned.tree();
      scripts.noteDocument(StringUtils.substringBefore(tree.mark(), ":"), frame);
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
        if (leavingThePage && elements.isEmpty()) {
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
          addIframe(frame, elements.get(index), place.apply(node.frame()));
        }
      }
      return tree;
    }

    private void addIframe(F outer, Element iframe, Box window) {
      Optional<F> content = frames.contentOf(outer, iframe.id());
      if (content.isPresent()) {
        scripts.noteIframe(outer, iframe.id(), content.get());
        add(content.get(), iframe.index(), window);
      } else {
        busy = true;
        iframe.traits().add(Trait.PARTLY_UNREAD);
      }
    }
  }
}
