package dev.cukesight.device.phone;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Selector;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A phone's tree as a list of elements. As on the web, a text is a run inside its box. */
final class NativeScreenLayout {
  private static final int MOST_NODES = 10_000;

  /** The states of a box that its text shares. */
  private static final Set<Trait> TRAITS_OF_TEXT =
      EnumSet.of(
          Trait.UNSTYLED,
          Trait.UNCONFIRMED,
          Trait.OVERFLOWING,
          Trait.BLOCKED,
          Trait.COVERED,
          Trait.SCROLLED_AWAY,
          Trait.MASKED);

  private final NativeNode display;
  private final MaskedIds masked;
  private final List<PlacedNode> nodes = new ArrayList<>();
  private final List<Element> elements = new ArrayList<>();

  /** The root holds the windows, and has the display's box. */
  NativeScreenLayout(NativeNode root, StableIdAssigner ids, MaskedIds masked) {
    if (root.all().count() > MOST_NODES) {
      throw new StepUndecided(
          "The screen is too large to read.",
          "it has more than %d elements".formatted(MOST_NODES),
          "test it with less data.");
    }
    display = UnlistedAreaFiller.addedTo(root);
    this.masked = masked;
    NativeNode keyboardAlone = display.withChildren(display.where(node -> node.is(Trait.KEYBOARD)));
    Box aboveTheKeyboard =
        ScrollAreaFinder.windowOf(NativeNode.plain("", display.box()), keyboardAlone);
    place(display, null, aboveTheKeyboard, false);
    ids.assign(nodes);
    OcclusionMarker.mark(nodes);
    int[] indexes = new int[nodes.size()];
    for (PlacedNode placed : nodes) {
      indexes[placed.index] = elements.size();
      addElements(placed, placed.parent == null ? -1 : indexes[placed.parent.index]);
    }
  }

  List<Element> elements() {
    return elements;
  }

  List<PlacedNode> nodes() {
    return nodes;
  }

  /** Leaves out the selectors that name no id. */
  Map<Selector, Set<String>> idsMatching(Set<Selector> selectors) {
    Map<Selector, Set<String>> matches = new HashMap<>();
    for (Selector selector : selectors) {
      selector.appId().ifPresent(id -> matches.put(selector, idsOfNodesCalled(id)));
    }
    return matches;
  }

  private Set<String> idsOfNodesCalled(String id) {
    return nodes.stream()
        .filter(placed -> placed.node.id().equals(id))
        .map(placed -> placed.id)
        .collect(toSet());
  }

  PlacedNode root() {
    return nodes.get(0);
  }

  NativeNode display() {
    return display;
  }

  /** The node of an element that is still on the screen. A text run has the node of its box. */
  Optional<PlacedNode> nodeOf(Element element) {
    String id = StringUtils.substringBefore(element.id(), ".");
    boolean isListed = elements.stream().anyMatch(now -> now.id().equals(element.id()));
    return nodes.stream().filter(placed -> isListed && placed.id.equals(id)).findFirst();
  }

  private void place(NativeNode node, @Nullable PlacedNode parent, Box window, boolean inAList) {
    Box box = node.box();
    boolean isKeyboard = node.is(Trait.KEYBOARD);
    PlacedNode placed =
        new PlacedNode(node, parent, nodes.size(), isKeyboard ? display.box() : window);
    nodes.add(placed);
    placed.markIf(
        masked.include(node) || (parent != null && parent.is(Trait.MASKED)), Trait.MASKED);
    double showing = Math.min(box.bottom(), window.bottom()) - Math.max(box.y(), window.y());
    placed.markIf(
        showing < Math.min(box.height() - 2, .8 * window.height()) && !isKeyboard,
        Trait.SCROLLED_AWAY);
    // Android reports only the part of a box that shows, so a box at a list's edge may be cut off.
    boolean atAnEdge =
        Math.abs(box.y() - window.y()) < 1 || Math.abs(box.bottom() - window.bottom()) < 1;
    boolean sticksOut = box.x() < window.x() - 2 || box.right() > window.right() + 2;
    placed.markIf((inAList && atAnEdge) || sticksOut || mayBeShortened(node), Trait.UNCONFIRMED);
    placed.markIf(isAnAppsOwnToast(placed), Trait.PINNED, Trait.PAINTED);
    placed.markIf(node.isASpinner() && showing > 0, Trait.LOADING);
    placed.markIf(display.is(Trait.ILLEGIBLE), Trait.OVERFLOWING);
    boolean scrolls = node.is(Trait.INCOMPLETE) || node.is(Trait.SCROLLS);
    placed.markIf(scrolls && ScrollAreaFinder.isSideways(node), Trait.SIDEWAYS);
    boolean vertical = scrolls && parent != null && !placed.is(Trait.SIDEWAYS);
    Box inside = vertical ? ScrollAreaFinder.windowOf(node, display).within(window) : window;
    for (NativeNode child : node.children()) {
      place(child, placed, inside, inAList || (vertical && node.is(Trait.INCOMPLETE)));
    }
    placed.end = nodes.size();
  }

  /** A toast that the app draws itself is marked by nothing but its id. */
  private boolean isAnAppsOwnToast(PlacedNode placed) {
    return placed.node.id().matches("(?i).*(toast|snack).*")
        && !placed.node.isClickable()
        && placed.node.hasLabelOrText()
        && placed.selfAndAncestors().noneMatch(outer -> outer.is(Trait.PINNED))
        && display.box().shareIn(placed.node.box()) < .25;
  }

  /**
   * The tree has the whole of a text that the screen ends with an ellipsis. Letters are 4.5 by 12
   * points at least, and ideographs twice as wide.
   */
  private static boolean mayBeShortened(NativeNode node) {
    double lines = Math.max(1, Math.floor(node.box().height() / 12));
    double letter = lines == 1 ? Math.max(4.5, .3 * node.box().height()) : 4.5;
    int letters = node.text().codePoints().map(sign -> Character.isIdeographic(sign) ? 2 : 1).sum();
    return letters * letter > lines * node.box().width() + letter;
  }

  private void addElements(PlacedNode placed, int parent) {
    NativeNode node = placed.node;
    Role role = node.is(Role.TEXT) ? Role.OTHER : node.role();
    boolean isAGauge = role == Role.SLIDER || role == Role.PROGRESS;
    boolean holdsAValue = isAGauge || role == Role.FIELD || node.is(Trait.NATIVE_LIST);
    String hints = TestIdLabels.wordsOf(node.markup()) + (role == Role.POPUP ? " menu" : "");
    int index = elements.size();
    Set<Trait> traits = EnumSet.copyOf(placed.traits);
    traits.remove(Trait.UNCONFIRMED);
    elements.add(
        new Element(
            placed.id,
            index,
            parent,
            role,
            singleSpaced(node.name()),
            holdsAValue ? node.text() : "",
            hints,
            node.box(),
            List.of(),
            traits,
            1,
            16,
            index,
            placed.cover,
            HtmlAttributes.NONE));
    boolean showsAHint = role == Role.FIELD && !node.hasText();
    String text = singleSpaced(showsAHint ? node.placeholder() : node.text());
    // An icon font's glyph is no text.
    if (isAGauge || Words.normalise(text).isEmpty()) {
      return;
    }
    Set<Trait> ofText = EnumSet.copyOf(placed.traits);
    ofText.retainAll(TRAITS_OF_TEXT);
    if (showsAHint) {
      ofText.add(Trait.PLACEHOLDER);
    }
    double fontSize = role.isControl() ? 16 : Math.min(34, Math.round(node.box().height() / 1.3));
    elements.add(
        new Element(
            placed.id + "." + text.hashCode(),
            index + 1,
            index,
            Role.TEXT,
            "",
            text,
            "",
            node.box(),
            List.of(),
            ofText,
            1,
            fontSize,
            index + 1,
            placed.cover,
            HtmlAttributes.NONE));
  }

  private static String singleSpaced(String text) {
    return text.replaceAll("[\\s\\p{Z}]+", " ").strip();
  }
}
