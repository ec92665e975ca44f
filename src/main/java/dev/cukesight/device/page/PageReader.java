package dev.cukesight.device.page;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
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
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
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

  /**
   * What the page scripts report of one frame.
   *
   * @param traits those of the page as a whole
   * @param tree null if it is still the version that was asked about
   */
  private record Report(
      String version,
      String mark,
      String address,
      boolean failed,
      Work activity,
      List<String> matchedMasks,
      List<SelectorMatches> selected,
      boolean expecting,
      boolean restless,
      boolean focusInAFrame,
      Box viewport,
      Set<Trait> traits,
      FrameTree.@Nullable Encoded tree) {}

  /**
   * What a frame is still doing.
   *
   * @param unawaited the addresses of requests that are no answer to anything
   */
  private record Work(boolean loading, boolean busy, List<String> unawaited) {}

  /** A selector that the browser could apply, and the ids of the nodes that it matches. */
  private record SelectorMatches(String css, List<String> ids) {}

  private record KnownFrame(String version, FrameTree tree, List<SelectorMatches> selected) {}

  /** All that a screen has beside its trees. */
  private record State(
      String address,
      Box viewport,
      Screen.Activity activity,
      String inputMark,
      List<Set<Trait>> pageTraits,
      Map<Selector, Set<String>> idsBySelector) {}

  private final FrameDriver<F> frames;
  private final PageScriptRunner<F> scripts;
  private final List<String> masks;
  private final MaskMatches maskMatches;
  private final Supplier<Set<Selector>> selectors;
  private Map<F, KnownFrame> lastTrees = Map.of();
  private @Nullable Screen lastScreen;
  private @Nullable State lastState;
  private boolean readsWhole;
  private boolean awaitsAnAnswer;
  private boolean hasEndlessAnimation;
  private boolean hasFocusInAFrame;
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
    Report top = assembler.add(frames.top(), -1, null);
    lastTrees = assembler.trees;
    readsWhole = false;
    hasEndlessAnimation = top.restless();
    hasFocusInAFrame = top.focusInAFrame();
    awaitsAnAnswer =
        assembler.pageTraits.stream().anyMatch(page -> page.contains(Trait.AWAITS_AN_ANSWER));
    if (top.failed()) {
      throw new StepUndecided(
          "The browser shows its own error page, not the app.",
          "the last page could not be loaded",
          "check that the app is running.");
    }
    Screen.Activity activity = top.expecting() ? Screen.Activity.EXPECTING : Screen.Activity.IDLE;
    if (top.activity().loading()) {
      activity = Screen.Activity.LOADING;
    } else if (assembler.busy || !assembler.unawaited.containsAll(pending.addresses())) {
      activity = Screen.Activity.BUSY;
    }
    State state =
        new State(
            top.address(),
            top.viewport(),
            activity,
            assembler.marks.toString(),
            assembler.pageTraits,
            idsBySelector());
    // The same screen keeps what has been worked out about it.
    if (lastScreen == null || assembler.hasNewTree || !state.equals(lastState)) {
      lastState = state;
      lastScreen =
          new Screen(
              top.address(),
              top.viewport(),
              activity,
              state.inputMark(),
              assembler.elements,
              state.idsBySelector());
    }
    return lastScreen;
  }

  /** Whether the top frame is loading, animating or waiting for a request. It reads no tree. */
  public boolean isWorking() {
    Optional<Work> work = scripts.callInTop(Work.class, "activity");
    return work.filter(
            now ->
                now.loading()
                    || now.busy()
                    || !now.unawaited().containsAll(frames.pendingRequests().addresses()))
        .isPresent();
  }

  /** Has the next read take no part of a large page from an earlier one. */
  public void readWholeNext() {
    readsWhole = true;
  }

  /** A selector counts only if every frame could apply it. */
  private Map<Selector, Set<String>> idsBySelector() {
    Map<Selector, Set<String>> ids = new HashMap<>();
    for (Selector selector : selectors.get()) {
      List<SelectorMatches> perFrame =
          lastTrees.values().stream()
              .flatMap(frame -> frame.selected().stream())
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

  /** How many elements the last read listed. */
  public int size() {
    return lastScreen == null ? 0 : lastScreen.elements().size();
  }

  /** As of the last read. */
  public boolean hasFocusInAFrame() {
    return hasFocusInAFrame;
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

  private Report reportOf(F frame, String knownVersion) {
    List<String> css = selectors.get().stream().map(Selector::css).distinct().toList();
    String json =
        scripts.evaluate(
            frame, "observe", List.of(MOST_ELEMENTS, masks, css, knownVersion, readsWhole));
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
    return PageScriptRunner.parse(json, Report.class).orElseGet(() -> reportOf(frame, ""));
  }

  /** Puts each frame's nodes under its iframe, in the top frame's coordinates. */
  private final class ScreenAssembler {
    private final List<Element> elements = new ArrayList<>();
    private final StringBuilder marks = new StringBuilder();
    private final Map<F, KnownFrame> trees = new HashMap<>();
    private final Set<String> unawaited = new HashSet<>();
    private final List<Set<Trait>> pageTraits = new ArrayList<>();
    private final boolean leavingThePage;
    private int passages;
    private boolean busy;
    private boolean hasNewTree;

    ScreenAssembler(boolean leavingThePage) {
      this.leavingThePage = leavingThePage;
    }

    Report add(F frame, int parent, @Nullable Box window) {
      KnownFrame known =
          lastTrees.getOrDefault(frame, new KnownFrame("", FrameTree.EMPTY, List.of()));
      Report report = reportOf(frame, known.version());
      String document = StringUtils.substringBefore(report.mark(), ":");
      FrameTree tree =
          report.tree() == null ? known.tree() : known.tree().next(report.tree(), document + ":");
      hasNewTree |= report.tree() != null;
      trees.put(frame, new KnownFrame(report.version(), tree, report.selected()));
      scripts.noteDocument(document, frame);
      if (window == null) {
        viewport = report.viewport();
      }
      marks.append(report.mark());
      unawaited.addAll(report.activity().unawaited());
      masks.forEach(mask -> maskMatches.note(mask, report.matchedMasks().contains(mask)));
      busy |= report.activity().loading() || report.activity().busy();
      Set<Trait> ofThePage = new HashSet<>(report.traits());
      if (leavingThePage && window == null) {
        ofThePage.add(Trait.AWAITS_AN_ANSWER);
      }
      pageTraits.add(ofThePage);
      int root = elements.size();
      addElements(frame, tree, parent, window);
      if (root < elements.size()) {
        addTraits(root, ofThePage);
      }
      return report;
    }

    private void addElements(F frame, FrameTree tree, int parent, @Nullable Box window) {
      List<Element> own = tree.elements();
      if (window == null && tree.iframes().isEmpty()) {
        elements.addAll(own);
        return;
      }
      int firstPassage = passages;
      passages += own.stream().mapToInt(Element::passage).max().orElse(0) + 1;
      Set<Trait> inherited =
          EnumSet.of(Trait.COVERED, Trait.BLOCKED, Trait.SCROLLED_AWAY, Trait.MASKED);
      inherited.retainAll(parent < 0 ? Set.of() : elements.get(parent).traits());
      Box origin = window == null ? new Box(0, 0, 0, 0) : window;
      int[] indexes = new int[own.size()];
      for (Element element : own) {
        int index = elements.size();
        indexes[element.index()] = index;
        int outer = element.parent() < 0 ? parent : indexes[element.parent()];
        elements.add(
            element.placed(index, outer, firstPassage + element.passage(), origin.x(), origin.y()));
        if (!inherited.isEmpty()) {
          Set<Trait> traits = EnumSet.copyOf(inherited);
          if (elements.get(index).box().shareIn(viewport()) > .95) {
            traits.remove(Trait.SCROLLED_AWAY);
          }
          addTraits(index, traits);
        }
        Box content = tree.iframes().get(element.index());
        if (content != null) {
          addIframe(frame, elements.get(index), content.moved(origin.x(), origin.y()));
        }
      }
    }

    private void addTraits(int index, Set<Trait> more) {
      Set<Trait> traits = EnumSet.noneOf(Trait.class);
      traits.addAll(elements.get(index).traits());
      traits.addAll(more);
      elements.set(index, elements.get(index).withTraits(traits));
    }

    private void addIframe(F outer, Element iframe, Box window) {
      Optional<F> content = frames.contentOf(outer, iframe.id());
      if (content.isPresent()) {
        scripts.noteIframe(outer, iframe.id(), content.get());
        add(content.get(), iframe.index(), window);
      } else {
        busy = true;
        addTraits(iframe.index(), Set.of(Trait.PARTLY_UNREAD));
      }
    }
  }
}
