package dev.cukesight.device.phone;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A phone's tree as a list of elements, in the shape that the web's have: text is a run in its box.
 */
final class NativeScreenLayout {
  private static final int MOST_NODES = 10_000;

  /** The states of a box that its text shares. */
  private static final Set<Trait> OF_TEXT =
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

  /**
   * @param root holds the windows, and has the display's box
   */
  NativeScreenLayout(NativeNode root, StableIdAssigner ids, MaskedIds masked) {
    if (root.all().count() > MOST_NODES) {
      throw new StepUndecided(
          "The screen is too large to read.",
          "it has more than %d elements".formatted(MOST_NODES),
          "test it with less data.");
    }
    display = UnlistedAreaFiller.addedTo(root);
    this.masked = masked;
    Box aboveTheKeyboard =
        ScrollAreaFinder.windowOf(NativeNode.plain("", display.box()), keyboardAlone());
    place(display, null, aboveTheKeyboard, false);
    ids.assign(nodes);
    OcclusionMarker.mark(nodes);
    int[] indexes = new int[nodes.size()];
    for (PlacedNode placed : nodes) {
      indexes[placed.index] = elements.size();
      add(placed, placed.parent == null ? -1 : indexes[placed.parent.index]);
    }
  }

  List<Element> elements() {
    return elements;
  }

  List<PlacedNode> nodes() {
    return nodes;
  }

  NativeNode display() {
    return display;
  }

  /** For a text run, that of its box. */
  Optional<PlacedNode> nodeOf(Element element) {
    String id = StringUtils.substringBefore(element.id(), ".");
    return nodes.stream()
        .filter(placed -> placed.id.equals(id))
        .findFirst()
        .filter(placed -> elements.stream().anyMatch(now -> now.id().equals(element.id())));
  }

  private NativeNode keyboardAlone() {
    return display.withChildren(display.all().filter(node -> node.is(Trait.KEYBOARD)).toList());
  }

  private void place(NativeNode node, @Nullable PlacedNode parent, Box window, boolean cut) {
    Box box = node.box();
    PlacedNode placed =
        new PlacedNode(
            node, parent, nodes.size(), node.is(Trait.KEYBOARD) ? display.box() : window);
    nodes.add(placed);
    if (masked.include(node) || (parent != null && parent.traits.contains(Trait.MASKED))) {
      placed.traits.add(Trait.MASKED);
    }
    double showing = Math.min(box.bottom(), window.bottom()) - Math.max(box.y(), window.y());
    if (showing < Math.min(box.height() - 2, .8 * window.height()) && !node.is(Trait.KEYBOARD)) {
      placed.traits.add(Trait.SCROLLED_AWAY);
    }
    // Android gives the part of a box that shows, so one at a list's edge may be the rest of a
    // larger one.
    boolean atAnEdge =
        cut && (Math.abs(box.y() - window.y()) < 1 || Math.abs(box.bottom() - window.bottom()) < 1);
    if (atAnEdge
        || box.x() < window.x() - 2
        || box.right() > window.right() + 2
        || mayBeShortened(node)) {
      placed.traits.add(Trait.UNCONFIRMED);
    }
    // An app's own toast is marked by nothing but its id.
    if (node.id().matches("(?i).*(toast|snack).*")
        && !node.isClickable()
        && node.hasLabelOrText()
        && placed.selfAndAncestors().noneMatch(outer -> outer.traits.contains(Trait.PINNED))
        && display.box().shareIn(box) < .25) {
      placed.traits.addAll(Set.of(Trait.PINNED, Trait.PAINTED));
    }
    if (node.isASpinner() && showing > 0) {
      placed.traits.add(Trait.LOADING);
    }
    if (display.is(Trait.ILLEGIBLE)) {
      placed.traits.add(Trait.OVERFLOWING);
    }
    boolean scrolls = node.is(Trait.INCOMPLETE) || node.is(Trait.SCROLLS);
    if (scrolls && ScrollAreaFinder.isSideways(node)) {
      placed.traits.add(Trait.SIDEWAYS);
    }
    boolean upright = scrolls && parent != null && !placed.traits.contains(Trait.SIDEWAYS);
    Box inside = upright ? ScrollAreaFinder.windowOf(node, display).within(window) : window;
    node.children()
        .forEach(
            child -> place(child, placed, inside, cut || (upright && node.is(Trait.INCOMPLETE))));
    placed.end = nodes.size();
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

  private void add(PlacedNode placed, int parent) {
    NativeNode node = placed.node;
    Role role = node.role() == Role.TEXT ? Role.OTHER : node.role();
    boolean holdsAValue =
        role == Role.FIELD
            || role == Role.SLIDER
            || role == Role.PROGRESS
            || node.is(Trait.NATIVE_LIST);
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
            tidy(node.name()),
            holdsAValue ? node.text() : "",
            hints,
            node.box(),
            List.of(),
            traits,
            1,
            16,
            index,
            placed.cover));
    boolean hint = role == Role.FIELD && node.text().isEmpty();
    String text =
        role == Role.SLIDER || role == Role.PROGRESS
            ? ""
            : tidy(hint ? node.placeholder() : node.text());
    // An icon font's glyph is no text.
    if (Words.normalise(text).isEmpty()) {
      return;
    }
    Set<Trait> ofText = EnumSet.copyOf(placed.traits);
    ofText.retainAll(OF_TEXT);
    if (hint) {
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
            placed.cover));
  }

  private static String tidy(String text) {
    return text.replaceAll("[\\s\\p{Z}]+", " ").strip();
  }
}
