package dev.cukesight.device.harmony;

import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;

/**
 * What lies over a page: ArkUI's dialogs, sheets, menus and toasts, and those that an app builds.
 */
record ArkUiOverlays(Box display) {
  static boolean isAnOverlay(LayoutDumpNode widget) {
    return widget.is(
        "Dialog",
        "AlertDialog",
        "ActionSheet",
        "SheetWrapper",
        "ModalPage",
        "MenuWrapper",
        "Popup",
        "Toast");
  }

  /** ArkUI's overlays fill their window, and draw in a part of it. */
  NativeNode shaped(LayoutDumpNode widget, NativeNode node) {
    return switch (widget.type()) {
      case "Dialog", "AlertDialog", "ActionSheet" -> withAPanel(node, Role.DIALOG);
      case "SheetPage" -> node.asOverlay(Role.DIALOG);
      case "dialog", "alertDialog" -> withItsCard(node);
      case "ModalPage" ->
          holdsADialog(node) ? node : node.withRole(Role.DIALOG).with(Trait.PINNED, true);
      case "Menu" -> node.asOverlay(Role.POPUP);
      case "Popup" -> withAPanel(node, Role.POPUP);
      case "Toast" ->
          NativeNode.plain("toast", node.box())
              .asOverlay(Role.STATUS)
              .with(Trait.CLICK_THROUGH, true)
              .withChildren(
                  node.children().isEmpty()
                      ? List.of(
                          NativeNode.plain("", node.box()).withText(widget.attributes().text()))
                      : node.children());
      default -> node;
    };
  }

  /**
   * Siblings, in the order of drawing. A tint over the whole display blocks what came before it,
   * and what it holds, or what comes next, is a dialog or a drawer.
   */
  List<NativeNode> stacked(List<NativeNode> siblings) {
    List<NativeNode> stacked = new ArrayList<>(siblings);
    for (int at = 1; at < stacked.size(); at++) {
      NativeNode layer = stacked.get(at);
      if (isAnOpenMenu(layer)) {
        stacked.subList(0, at).replaceAll(ArkUiOverlays::blocked);
      } else if (isAScrim(layer)
          && stacked.subList(0, at).stream().anyMatch(NativeNode::hasLabelOrText)) {
        stacked.subList(0, at).replaceAll(ArkUiOverlays::blocked);
        int front = layer.hasLabelOrText() || at + 1 == stacked.size() ? at : at + 1;
        if (stacked.get(front).hasLabelOrText() && !holdsADialog(stacked.get(front))) {
          stacked.set(front, withItsCard(stacked.get(front)));
        }
      }
    }
    return stacked;
  }

  /** A second window that draws one card and nothing else. uitest leaves out the page behind it. */
  NativeNode asALoneCard(NativeNode window) {
    NativeNode card = panelIn(window);
    return card.is(Trait.PAINTED) && !fills(card) && !holdsADialog(window)
        ? withAPanel(window, Role.DIALOG)
        : window;
  }

  /** A touch beside it only closes it. It may have a window to itself. */
  private static boolean isAnOpenMenu(NativeNode node) {
    return node.markup().startsWith("MenuWrapper")
        ? node.hasLabelOrText()
        : node.markup().equals("root")
            && node.children().stream().anyMatch(ArkUiOverlays::isAnOpenMenu);
  }

  private boolean isAScrim(NativeNode node) {
    return fills(node)
        && !node.is(Trait.PAINTED)
        && ((node.is(Trait.TRANSLUCENT) && !node.is(Trait.CLICK_THROUGH))
            || (!node.children().isEmpty() && isAScrim(node.children().get(0))));
  }

  /** The card counts as opaque only if the tree says so: it may be a picture with clear parts. */
  private NativeNode withItsCard(NativeNode layer) {
    List<NativeNode> parts = layer.children().stream().filter(NativeNode::hasLabelOrText).toList();
    return fills(layer) && parts.size() == 1
        ? layer.replacing(parts.get(0), withItsCard(parts.get(0)))
        : layer.asOverlay(Role.DIALOG).with(Trait.TRANSLUCENT, !layer.is(Trait.PAINTED));
  }

  /** ArkUI's own panels are frosted, and name no colour. A custom one may be clear. */
  private NativeNode withAPanel(NativeNode overlay, Role role) {
    NativeNode panel = panelIn(overlay);
    return overlay
        .replacing(
            panel,
            fills(panel) ? panel.withRole(role).with(Trait.PINNED, true) : panel.asOverlay(role))
        .with(Trait.CLICKABLE, false);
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
    return node.all().anyMatch(inner -> inner.role() == Role.DIALOG);
  }

  private static NativeNode blocked(NativeNode node) {
    return node.with(Trait.BLOCKED, true)
        .withChildren(node.children().stream().map(ArkUiOverlays::blocked).toList());
  }
}
