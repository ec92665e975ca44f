package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** The element tree of a device at one moment. */
@API(status = INTERNAL)
public final class Screen {
  /** Whether the device is still working. */
  public enum Activity {
    IDLE,
    /** Nothing moves, but the last action set a timer that has yet to go off. */
    EXPECTING,
    /** An animation is running, or a request that the last action started is unanswered. */
    BUSY,
    /** The page itself has not arrived. */
    LOADING;

    public boolean isAtRest() {
      return this == IDLE || this == EXPECTING;
    }
  }

  private final String address;
  private final Box viewport;
  private final Activity activity;
  private final String inputMark;
  private final List<Element> elements;
  private final Map<Selector, Set<String>> idsBySelector;
  private final int[] subtreeEnds;
  private final Map<Trait, List<Element>> byTrait = new ConcurrentHashMap<>();
  private volatile @Nullable List<Element> largeCanvases;

  /** The elements come in reading order, each after its parent and numbered by its place. */
  public Screen(
      String address, Box viewport, Activity activity, String inputMark, List<Element> elements) {
    this(address, viewport, activity, inputMark, elements, Map.of());
  }

  /** With the ids of the elements that each selector matches, if the device could apply it. */
  public Screen(
      String address,
      Box viewport,
      Activity activity,
      String inputMark,
      List<Element> elements,
      Map<Selector, Set<String>> idsBySelector) {
    this.idsBySelector = idsBySelector;
    this.address = address;
    this.viewport = viewport;
    this.activity = activity;
    this.inputMark = inputMark;
    this.elements = List.copyOf(elements);
    this.subtreeEnds = new int[elements.size()];
    for (int i = elements.size() - 1; i >= 0; i--) {
      subtreeEnds[i] = Math.max(subtreeEnds[i], i + 1);
      int parent = elements.get(i).parent();
      if (parent >= 0) {
        subtreeEnds[parent] = Math.max(subtreeEnds[parent], subtreeEnds[i]);
      }
    }
  }

  public String address() {
    return address;
  }

  public Box viewport() {
    return viewport;
  }

  public Activity activity() {
    return activity;
  }

  /** Changes whenever anyone clicks, types or navigates, a user's own glue included. */
  public String inputMark() {
    return inputMark;
  }

  public List<Element> elements() {
    return elements;
  }

  public Optional<Element> byId(String id) {
    return elements.stream().filter(element -> element.id().equals(id)).findFirst();
  }

  /** The elements that a selector matches; empty if the device did not apply it. */
  public Optional<List<Element>> matching(Selector selector) {
    return Optional.ofNullable(idsBySelector.get(selector))
        .map(ids -> where(element -> ids.contains(element.id())));
  }

  /** The element and all that it holds. */
  public List<Element> subtree(Element root) {
    return elements.subList(root.index(), subtreeEnds[root.index()]);
  }

  public List<Element> childrenOf(Element parent) {
    return IntStream.iterate(
            parent.index() + 1, i -> i < subtreeEnds[parent.index()], i -> subtreeEnds[i])
        .mapToObj(elements::get)
        .toList();
  }

  /** The element's parent's other children. */
  public List<Element> siblingsOf(Element element) {
    List<Element> all = element.parent() < 0 ? List.of() : childrenOf(parentOf(element));
    return all.stream().filter(other -> other.index() != element.index()).toList();
  }

  /** Of elements in reading order, those that hold no other of them. */
  public List<Element> innermost(List<Element> some) {
    return IntStream.range(0, some.size())
        .filter(i -> i + 1 == some.size() || !holds(some.get(i), some.get(i + 1)))
        .mapToObj(some::get)
        .toList();
  }

  public List<Element> innermost(List<Element> some, Predicate<Element> test) {
    return innermost(some.stream().filter(test).toList());
  }

  /** Of elements in reading order, those that no other of them holds. */
  public List<Element> outermost(List<Element> some) {
    List<Element> outer = new ArrayList<>();
    for (Element element : some) {
      if (outer.isEmpty() || !holds(outer.get(outer.size() - 1), element)) {
        outer.add(element);
      }
    }
    return outer;
  }

  public List<Element> outermost(List<Element> some, Predicate<Element> test) {
    return outermost(some.stream().filter(test).toList());
  }

  public boolean holds(Element outer, Element inner) {
    return inner.index() >= outer.index() && inner.index() < subtreeEnds[outer.index()];
  }

  /** The element, its parent, and so on to the root. */
  public Stream<Element> lineage(Element element) {
    return IntStream.iterate(element.index(), i -> i >= 0, i -> elements.get(i).parent())
        .mapToObj(elements::get);
  }

  /** The text runs in an element, less the hints of empty fields. */
  public List<Element> runsIn(Element element) {
    return subtree(element).stream().filter(e -> e.isText() && !e.is(Trait.PLACEHOLDER)).toList();
  }

  public String textOf(Element element) {
    return TextPassage.join(runsIn(element));
  }

  /** What a person would call the element: its text, or else its name. */
  public String labelOf(Element element) {
    String text = element.role() == Role.FIELD ? "" : textOf(element);
    return element.name().isEmpty() || Words.hasLetters(text) ? text : element.name();
  }

  public boolean isDisabled(Element element) {
    return isInside(element, Trait.DISABLED);
  }

  public boolean isInView(Element element) {
    return element.box().within(viewport).area() > 0
        && !(element.is(Trait.SCROLLED_AWAY) && element.isText());
  }

  /** Whether the element is a text, a control or an image that scrolling would show. */
  public boolean isOutOfView(Element element) {
    return element.is(Trait.SCROLLED_AWAY)
        && !(element.is(Trait.PINNED) && element.is(Trait.CROPPED))
        && (element.isText()
            || ((element.role() == Role.IMAGE || element.isControl())
                && element.box().height() < viewport.height()));
  }

  public boolean hasMoreOutOfView() {
    return !isListedWhole() || elements.stream().anyMatch(this::isOutOfView);
  }

  /** False while scrolling a phone could show what its tree leaves out. */
  public boolean isListedWhole() {
    return !hasAny(e -> e.is(Trait.INCOMPLETE) && !e.isAny(Trait.TRANSLUCENT, Trait.BLOCKED));
  }

  /** Whether scrolling a phone, or putting its keyboard away, may show what the tree leaves out. */
  public boolean canBeExplored() {
    return elements.stream().anyMatch(this::canBeExplored);
  }

  public boolean canBeExplored(Element part) {
    return part.is(Trait.INCOMPLETE)
        && !part.isAny(Trait.SIDEWAYS, Trait.BLOCKED, Trait.TRANSLUCENT);
  }

  /** An installed app's tree says little of how things are drawn. */
  public boolean isNativeApp() {
    return !elements.isEmpty() && elements.get(0).is(Trait.UNSTYLED);
  }

  /**
   * An app may draw a dialog as plain boxes. Then the tree has nothing near the top, or a second
   * screen that lies over the first.
   */
  public boolean mayHideADialog() {
    Predicate<Element> isStatusBar = e -> e.hints().equals("status bar");
    List<Element> runs = where(e -> e.isText() && isInView(e) && !isInside(e, isStatusBar));
    return runs.stream().allMatch(run -> run.box().y() > viewport.height() / 5)
        || hasAny(e -> isAScreenOver(runs.get(0), e));
  }

  private boolean isAScreenOver(Element run, Element element) {
    return viewport.shareIn(element.box()) > .85
        && element.index() > run.index()
        && !element.isAny(Trait.INCOMPLETE, Trait.SCROLLS)
        && (element.isClickable() || hasText(element))
        && run.box().shareIn(element.box()) > .9;
  }

  /** Whether any of its elements has the trait. */
  public boolean has(Trait trait) {
    return !with(trait).isEmpty();
  }

  public List<Element> with(Trait trait) {
    return byTrait.computeIfAbsent(trait, wanted -> where(element -> element.is(wanted)));
  }

  public boolean isPartlyUnread() {
    return has(Trait.PARTLY_UNREAD);
  }

  public boolean showsAKeyboard() {
    return has(Trait.KEYBOARD);
  }

  /** Whether a canvas fills most of the viewport, so that the tree says little about what shows. */
  public boolean isMostlyCanvas() {
    return !largeCanvases().isEmpty();
  }

  public List<Element> largeCanvases() {
    if (largeCanvases == null) {
      largeCanvases = where(e -> e.role() == Role.CANVAS && viewport.shareIn(e.box()) > .5);
    }
    return largeCanvases;
  }

  /** With more children, already numbered, in front of those that an element has. */
  public Screen with(Element parent, List<Element> children) {
    IntUnaryOperator place = index -> index > parent.index() ? index + children.size() : index;
    List<Element> all = new ArrayList<>(elements);
    all.replaceAll(e -> e.at(place.applyAsInt(e.index()), place.applyAsInt(e.parent())));
    all.addAll(parent.index() + 1, children);
    return withElements(all);
  }

  public Screen withElements(List<Element> others) {
    return with(address, others);
  }

  public Screen with(String otherAddress, List<Element> others) {
    return new Screen(otherAddress, viewport, activity, inputMark, others, idsBySelector);
  }

  /**
   * Whether the text and controls of two screens are the same and in the same place. What a page
   * keeps changing of its own accord does not count.
   */
  public boolean looksLike(Screen other) {
    if (equals(other)) {
      return true;
    }
    List<Element> mine = where(Screen::countsForTheLook);
    List<Element> theirs = other.where(Screen::countsForTheLook);
    return mine.size() == theirs.size()
        && IntStream.range(0, mine.size()).allMatch(i -> mine.get(i).looksLike(theirs.get(i)));
  }

  private static boolean countsForTheLook(Element e) {
    return e.isContent() && !e.is(Trait.LOOPING);
  }

  public Screen reworded(UnaryOperator<String> rewrite, UnaryOperator<String> rewriteHints) {
    List<Element> all = elements.stream().map(e -> e.reworded(rewrite, rewriteHints)).toList();
    return with(rewrite.apply(address), all);
  }

  public Element root() {
    return elements.get(0);
  }

  public Element parentOf(Element element) {
    return elements.get(element.parent());
  }

  /** The element's parent, grandparent and so on, up to a number of levels. */
  public Stream<Element> ancestors(Element element, int levels) {
    return lineage(element).skip(1).limit(levels);
  }

  /** The elements that pass a test, in reading order. */
  public List<Element> where(Predicate<Element> test) {
    // Loops, as finders ask this of thousands of elements many times.
    List<Element> found = new ArrayList<>();
    for (Element element : elements) {
      if (test.test(element)) {
        found.add(element);
      }
    }
    return Collections.unmodifiableList(found);
  }

  public boolean hasAny(Predicate<Element> test) {
    return elements.stream().anyMatch(test);
  }

  /** The element itself or its nearest ancestor that passes a test, as in the DOM. */
  public Optional<Element> closest(Element element, Predicate<Element> test) {
    return lineage(element).filter(test).findFirst();
  }

  /** Whether the element or an ancestor passes a test. */
  public boolean isInside(Element element, Predicate<Element> test) {
    return isInside(element, Integer.MAX_VALUE, test);
  }

  /** The same, for only the first levels of the element's lineage. */
  public boolean isInside(Element element, int levels, Predicate<Element> test) {
    int at = element.index();
    for (int level = 0; level < levels && at >= 0; level++) {
      if (test.test(elements.get(at))) {
        return true;
      }
      at = elements.get(at).parent();
    }
    return false;
  }

  public boolean isInside(Element element, Role... roles) {
    return isInside(element, e -> e.isAny(roles));
  }

  public boolean isInside(Element element, Trait... traits) {
    return isInside(element, e -> e.isAny(traits));
  }

  /** Whether the element or a descendant passes a test. */
  public boolean hasPart(Element element, Predicate<Element> test) {
    return subtree(element).stream().anyMatch(test);
  }

  /** The elements under a root, without the root. */
  public List<Element> descendants(Element root) {
    return elements.subList(root.index() + 1, subtreeEnds[root.index()]);
  }

  public boolean hasText(Element element) {
    return hasPart(element, e -> e.isText() && !e.is(Trait.PLACEHOLDER));
  }

  public List<TextPassage> passagesIn(Element element) {
    return TextPassage.in(runsIn(element));
  }
}
