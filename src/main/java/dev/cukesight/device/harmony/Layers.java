package dev.cukesight.device.harmony;

import dev.cukesight.device.phone.Node;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;

/**
 * What lies over a page: ArkUI's dialogs, sheets, menus and toasts, and those that an app builds.
 */
record Layers(Box display) {
  static boolean isAnOverlay(Widget widget) {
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
  Node shaped(Widget widget, Node node) {
    return switch (widget.type()) {
      case "Dialog", "AlertDialog", "ActionSheet" -> withAPanel(node, Role.DIALOG);
      case "SheetPage" -> node.asASurface(Role.DIALOG);
      case "dialog", "alertDialog" -> withItsCard(node);
      case "ModalPage" -> holdsADialog(node) ? node : node.as(Role.DIALOG).with(Trait.PINNED, true);
      case "Menu" -> node.asASurface(Role.POPUP);
      case "Popup" -> withAPanel(node, Role.POPUP);
      case "Toast" ->
          Node.plain("toast", node.box())
              .asASurface(Role.STATUS)
              .with(Trait.CLICK_THROUGH, true)
              .holding(
                  node.children().isEmpty()
                      ? List.of(Node.plain("", node.box()).saying(widget.attributes().text()))
                      : node.children());
      default -> node;
    };
  }

  /**
   * Siblings, in the order of drawing. A tint over the whole display blocks what came before it,
   * and what it holds, or what comes next, is a dialog or a drawer.
   */
  List<Node> stacked(List<Node> siblings) {
    List<Node> stacked = new ArrayList<>(siblings);
    for (int at = 1; at < stacked.size(); at++) {
      Node layer = stacked.get(at);
      if (isAnOpenMenu(layer)) {
        stacked.subList(0, at).replaceAll(Layers::blocked);
      } else if (isAScrim(layer) && stacked.subList(0, at).stream().anyMatch(Node::saysSomething)) {
        stacked.subList(0, at).replaceAll(Layers::blocked);
        int front = layer.saysSomething() || at + 1 == stacked.size() ? at : at + 1;
        if (stacked.get(front).saysSomething() && !holdsADialog(stacked.get(front))) {
          stacked.set(front, withItsCard(stacked.get(front)));
        }
      }
    }
    return stacked;
  }

  /** A second window that draws one card and nothing else. uitest leaves out the page behind it. */
  Node asALoneCard(Node window) {
    Node card = panelIn(window);
    return card.is(Trait.PAINTED) && !fills(card) && !holdsADialog(window)
        ? withAPanel(window, Role.DIALOG)
        : window;
  }

  /** A touch beside it only closes it. It may have a window to itself. */
  private static boolean isAnOpenMenu(Node node) {
    return node.markup().startsWith("MenuWrapper")
        ? node.saysSomething()
        : node.markup().equals("root") && node.children().stream().anyMatch(Layers::isAnOpenMenu);
  }

  private boolean isAScrim(Node node) {
    return fills(node)
        && !node.is(Trait.PAINTED)
        && ((node.is(Trait.TRANSLUCENT) && !node.is(Trait.CLICK_THROUGH))
            || (!node.children().isEmpty() && isAScrim(node.children().get(0))));
  }

  /** The card counts as opaque only if the tree says so: it may be a picture with clear parts. */
  private Node withItsCard(Node layer) {
    List<Node> parts = layer.children().stream().filter(Node::saysSomething).toList();
    return fills(layer) && parts.size() == 1
        ? layer.replacing(parts.get(0), withItsCard(parts.get(0)))
        : layer.asASurface(Role.DIALOG).with(Trait.TRANSLUCENT, !layer.is(Trait.PAINTED));
  }

  /** ArkUI's own panels are frosted, and name no colour. A custom one may be clear. */
  private Node withAPanel(Node overlay, Role role) {
    Node panel = panelIn(overlay);
    return overlay
        .replacing(
            panel, fills(panel) ? panel.as(role).with(Trait.PINNED, true) : panel.asASurface(role))
        .with(Trait.CLICKABLE, false);
  }

  /** The first box that is painted, or is shorter than the wrappers around it. */
  private static Node panelIn(Node overlay) {
    Node panel = overlay;
    while (panel.children().size() == 1
        && !panel.is(Trait.PAINTED)
        && panel.box().height() > overlay.box().height() * .95) {
      panel = panel.children().get(0);
    }
    return panel;
  }

  private boolean fills(Node node) {
    return node.box().width() > display.width() * .95
        && node.box().height() > display.height() * .8;
  }

  private static boolean holdsADialog(Node node) {
    return node.all().anyMatch(inner -> inner.role() == Role.DIALOG);
  }

  private static Node blocked(Node node) {
    return node.with(Trait.BLOCKED, true)
        .holding(node.children().stream().map(Layers::blocked).toList());
  }
}
