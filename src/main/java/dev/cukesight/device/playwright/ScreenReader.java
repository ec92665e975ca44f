package dev.cukesight.device.playwright;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.store.Resources;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Turns what the page scripts report, frame by frame, into one Screen. */
final class ScreenReader {
  /** Runs in every frame before the app's own scripts. */
  static final String SCRIPT =
      Stream.of("semantics.js", "sight.js", "looks.js", "walk.js", "page.js", "touch.js")
          .map(name -> Resources.text(ScreenReader.class, name))
          .collect(joining("\n", "(() => {\n", "\n})();"));

  private static final String API = "window[Symbol.for('cukesight')]";
  private static final int MOST_ELEMENTS = 50_000;
  private static final ObjectMapper JSON = new ObjectMapper();

  private record Tree(
      String mark,
      boolean loading,
      boolean expecting,
      boolean animating,
      boolean restless,
      Box viewport,
      List<Node> nodes) {}

  private record Node(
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
      @Nullable Box frame) {}

  private final Page page;
  private final String mask;
  private boolean restless;
  private final Map<String, Frame> frameByDocument = new HashMap<>();

  ScreenReader(Page page, String mask) {
    this.page = page;
    this.mask = "[data-cukesight-mask]" + (mask.isEmpty() ? "" : ", " + mask);
  }

  Screen read(boolean awaitingRequests) {
    Assembly assembly = new Assembly();
    Tree top = assembly.add(page.mainFrame(), -1, null);
    restless = top.restless();
    Screen.Activity activity = top.expecting() ? Screen.Activity.EXPECTING : Screen.Activity.IDLE;
    if (top.loading() || awaitingRequests || assembly.busy) {
      activity = top.loading() ? Screen.Activity.LOADING : Screen.Activity.BUSY;
    }
    return new Screen(
        page.url(), top.viewport(), activity, assembly.marks.toString(), assembly.elements);
  }

  /** Takes a picture while spinners and countdown bars stand still. */
  byte[] posed(Supplier<byte[]> camera) {
    if (!restless) {
      return camera.get();
    }
    page.evaluate(API + "?.pose()");
    try {
      return camera.get();
    } finally {
      page.evaluate(API + "?.resume()");
    }
  }

  /** Calls a function of the page scripts on the node behind an element. */
  Optional<JSHandle> call(String function, Element element) {
    return Optional.ofNullable(frameByDocument.get(StringUtils.substringBefore(element.id(), ":")))
        .filter(frame -> !frame.isDetached())
        .map(
            frame ->
                frame.evaluateHandle("id => %s.%s(id)".formatted(API, function), element.id()));
  }

  void callInEveryFrame(String function) {
    loadedFrames().forEach(frame -> frame.evaluate("%s?.%s()".formatted(API, function)));
  }

  /** With no element, the function runs in the top frame, and is given an empty id. */
  JSHandle callOn(Optional<Element> element, String function, Object... arguments) {
    String id = element.map(Element::id).orElse("");
    return frameByDocument
        .getOrDefault(StringUtils.substringBefore(id, ":"), page.mainFrame())
        .evaluateHandle(
            "all => %s.%s(...all)".formatted(API, function),
            Stream.concat(Stream.of(id), Stream.of(arguments)).toList());
  }

  private List<Frame> loadedFrames() {
    return page.frames().stream().filter(frame -> !frame.url().isEmpty()).toList();
  }

  private Tree treeOf(Frame frame) {
    Object json =
        frame.evaluate(
            "all => %s?.observe(...all) ?? 'unscripted'".formatted(API),
            List.of(MOST_ELEMENTS, mask));
    if ("bad mask".equals(json)) {
      throw new StepUndecided(
          "Could not tell what to mask.",
          "cukesight.mask is not a list of CSS selectors",
          "write it like this: cukesight.mask=.balance, #clock");
    }
    if ("unscripted".equals(json)) {
      frame.evaluate(SCRIPT); // A first, blank document gets no init script.
      return treeOf(frame);
    }
    if ("too many".equals(json)) {
      throw new StepUndecided(
          "The page is too large to read.",
          "it shows more than %d elements".formatted(MOST_ELEMENTS),
          "test it with less data, or with the list split into pages.");
    }
    try {
      return JSON.readValue(String.valueOf(json), Tree.class);
    } catch (JsonProcessingException e) {
      throw new StepUndecided(
          "Could not read the page.",
          e.getOriginalMessage(),
          "check whether the page replaces JSON.stringify.");
    }
  }

  /** Grafts each frame's nodes under its iframe, in the top frame's coordinates. */
  private final class Assembly {
    private final List<Element> elements = new ArrayList<>();
    private final StringBuilder marks = new StringBuilder();
    private Box viewport = new Box(0, 0, 0, 0);
    private int passages;
    private boolean busy;

    Tree add(Frame frame, int parent, @Nullable Box window) {
      Tree tree = treeOf(frame);
      frameByDocument.put(StringUtils.substringBefore(tree.mark(), ":"), frame);
      if (window == null) {
        viewport = tree.viewport();
      }
      marks.append(tree.mark());
      busy |= tree.animating() || tree.loading();
      int firstPassage = passages;
      passages += tree.nodes().stream().mapToInt(Node::passage).max().orElse(0) + 1;
      Set<Trait> inherited =
          EnumSet.of(Trait.COVERED, Trait.BLOCKED, Trait.SCROLLED_AWAY, Trait.MASKED);
      inherited.retainAll(parent < 0 ? Set.of() : elements.get(parent).traits());
      UnaryOperator<Box> place = box -> window == null ? box : box.moved(window.x(), window.y());
      List<Integer> indexes = new ArrayList<>();
      for (Node node : tree.nodes()) {
        Set<Trait> traits = EnumSet.copyOf(inherited);
        Box box = place.apply(node.box());
        if (box.shareIn(viewport) > .95) {
          traits.remove(Trait.SCROLLED_AWAY);
        }
        traits.addAll(node.traits());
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
                node.cover()));
        if (node.frame() != null) {
          addFrame(elements.get(index), place.apply(node.frame()));
        }
      }
      return tree;
    }

    private void addFrame(Element iframe, Box window) {
      Optional<Frame> content =
          call("element", iframe)
              .map(JSHandle::asElement)
              .map(ElementHandle::contentFrame)
              .filter(loadedFrames()::contains);
      if (content.isPresent()) {
        add(content.get(), iframe.index(), window);
      } else {
        busy = true;
      }
    }
  }
}
