package dev.cukesight.device.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Adds what a phone's tree omits: the page behind a dialog, a canvas, the status bar. */
final class UnlistedAreaFiller {
  private static final double TALLEST_STATUS_BAR = 60;

  private UnlistedAreaFiller() {}

  static NativeNode addedTo(NativeNode root) {
    Box all = root.box();
    List<NativeNode> windows = new ArrayList<>(root.children());
    // The battery's "100%" is nothing that the app shows.
    windows.replaceAll(window -> window.isTheStatusBar() ? window.withChildren(List.of()) : window);
    NativeNode app =
        root.keepChildren(window -> !window.isTheStatusBar() && !window.is(Role.STATUS));
    List<NativeNode> labels = app.where(NativeNode::hasOwnLabelOrText);
    Optional<NativeNode> dialog = root.first(NativeNode::isADialogOrPopup);
    if (dialog.isPresent()
        && all.shareIn(dialog.get().box()) < .85
        && labels.stream().allMatch(dialog.get()::holds)) {
      windows.add(
          0,
          NativeNode.plain("behind", all).with(Trait.INCOMPLETE, Trait.PINNED, Trait.TRANSLUCENT));
    } else if (labels.isEmpty() && !root.any(node -> node.is(Role.CANVAS) || node.is(Role.FIELD))) {
      windows.add(0, NativeNode.plain("", all).withRole(Role.CANVAS));
    }
    double top =
        app.all()
            .filter(node -> node.isClickable() || node.is(Role.BAR) || node.hasText())
            .filter(node -> node.box().bottom() > 0)
            .mapToDouble(node -> node.box().y())
            .reduce(TALLEST_STATUS_BAR, Math::min);
    boolean portrait = all.height() > all.width();
    if (!labels.isEmpty() && top >= 18 && portrait && !root.any(NativeNode::isTheStatusBar)) {
      windows.add(NativeNode.plain(NativeNode.STATUS_BAR, new Box(0, 0, all.width(), top)));
    }
    return root.withChildren(windows);
  }
}
