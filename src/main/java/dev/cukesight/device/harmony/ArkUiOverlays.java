package dev.cukesight.device.harmony;

import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;

/** Marks what lies over a page: ArkUI's dialogs, sheets, menus and toasts, and an app's own. */
record ArkUiOverlays(Box display) {
  static boolean isAnOverlay(LayoutDumpNode widget) {
    return widget.is(
        "Dialog|AlertDialog|ActionSheet|SheetWrapper|ModalPage|MenuWrapper|Popup|Toast");
  }

  /** Finds the part that an overlay draws, as ArkUI's overlays fill their whole window. */
  NativeNode shaped(LayoutDumpNode widget, NativeNode node) {
    return switch (widget.type()) {
      case "Dialog", "AlertDialog", "ActionSheet" -> withAPanel(node, Role.DIALOG);
      case "SheetPage" -> node.asOverlay(Role.DIALOG);
      case "dialog", "alertDialog" -> withItsCard(node);
      case "ModalPage" -> holdsADialog(node) ? node : node.withRole(Role.DIALOG).with(Trait.PINNED);
      case "Menu" -> node.asOverlay(Role.POPUP);
      case "Popup" -> withAPanel(node, Role.POPUP);
      case "Toast" -> toast(node, widget.attributes().text());
      default -> node;
    };
  }

  private static NativeNode toast(NativeNode node, String text) {
    NativeNode ownText = NativeNode.plain("", node.box()).withText(text);
    return NativeNode.plain("toast", node.box())
        .asOverlay(Role.STATUS)
        .with(Trait.CLICK_THROUGH)
        .withChildren(node.children().isEmpty() ? List.of(ownText) : node.children());
  }

  /**
   * Marks siblings, given in the order of drawing. A tint over the whole display blocks the
   * siblings before it. Its content, or else the next sibling, is a dialog or a drawer.
   */
  List<NativeNode> stacked(List<NativeNode> siblings) {
    List<NativeNode> stacked = new ArrayList<>(siblings);
    for (int at = 1; at < stacked.size(); at++) {
      NativeNode layer = stacked.get(at);
      List<NativeNode> behind = stacked.subList(0, at);
      if (isAnOpenMenu(layer)) {
        behind.replaceAll(ArkUiOverlays::blocked);
      } else if (isABackdrop(layer) && behind.stream().anyMatch(NativeNode::hasLabelOrText)) {
        behind.replaceAll(ArkUiOverlays::blocked);
        int front = layer.hasLabelOrText() || at + 1 == stacked.size() ? at : at + 1;
        if (stacked.get(front).hasLabelOrText() && !holdsADialog(stacked.get(front))) {
          stacked.set(front, withItsCard(stacked.get(front)));
        }
      }
    }
    return stacked;
  }

  /** A second window with only one card is a dialog. uitest omits the page behind it. */
  NativeNode asALoneCard(NativeNode window) {
    NativeNode card = panelIn(window);
    boolean isLone = card.is(Trait.PAINTED) && !fills(card) && !holdsADialog(window);
    return isLone ? withAPanel(window, Role.DIALOG) : window;
  }

  /** A touch beside an open menu only closes it. The menu may have a window to itself. */
  private static boolean isAnOpenMenu(NativeNode node) {
    return node.markup().startsWith("MenuWrapper")
        ? node.hasLabelOrText()
        : node.markup().equals("root")
            && node.children().stream().anyMatch(ArkUiOverlays::isAnOpenMenu);
  }

  private boolean isABackdrop(NativeNode node) {
    return fills(node)
        && !node.is(Trait.PAINTED)
        && ((node.is(Trait.TRANSLUCENT) && !node.is(Trait.CLICK_THROUGH))
            || (!node.children().isEmpty() && isABackdrop(node.children().get(0))));
  }

  /** The card counts as opaque only if the tree says so: it may be a picture with clear parts. */
  private NativeNode withItsCard(NativeNode layer) {
    List<NativeNode> parts = layer.keepChildren(NativeNode::hasLabelOrText).children();
    return fills(layer) && parts.size() == 1
        ? layer.replacing(parts.get(0), withItsCard(parts.get(0)))
        : layer.asOverlay(Role.DIALOG).with(Trait.TRANSLUCENT, !layer.is(Trait.PAINTED));
  }

  /** ArkUI's own panels are frosted, and name no colour. A custom one may be clear. */
  private NativeNode withAPanel(NativeNode overlay, Role role) {
    NativeNode panel = panelIn(overlay);
    NativeNode marked =
        fills(panel) ? panel.withRole(role).with(Trait.PINNED) : panel.asOverlay(role);
    return overlay.replacing(panel, marked).with(Trait.CLICKABLE, false);
  }

  /** The first box that is painted, or is shorter than the wrappers around it. */
  private static NativeNode panelIn(NativeNode overlay) {
    NativeNode panel = overlay;
    while (panel.children().size() == 1
        && !panel.is(Trait.PAINTED)
        && panel.box().height() > overlay.box().height() * .95) {
      panel = panel.children().get(0);
    }
    return panel;
  }

  private boolean fills(NativeNode node) {
    return node.box().width() > display.width() * .95
        && node.box().height() > display.height() * .8;
  }

  private static boolean holdsADialog(NativeNode node) {
    return node.any(inner -> inner.is(Role.DIALOG));
  }

  private static NativeNode blocked(NativeNode node) {
    return node.with(Trait.BLOCKED).mapChildren(ArkUiOverlays::blocked);
  }
}
