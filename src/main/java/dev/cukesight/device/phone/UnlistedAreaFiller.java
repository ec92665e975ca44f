package dev.cukesight.device.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a person sees and a phone's tree leaves out: the page behind a dialog, a canvas, the status
 * bar.
 */
final class UnlistedAreaFiller {
  private static final double TALLEST_STATUS_BAR = 60;

  private UnlistedAreaFiller() {}

  static NativeNode addedTo(NativeNode root) {
    Box all = root.box();
    // The battery's "100%" is nothing that the app shows.
    List<NativeNode> windows =
        new ArrayList<>(
            root.children().stream()
                .map(window -> window.isTheStatusBar() ? window.withChildren(List.of()) : window)
                .toList());
    List<NativeNode> own =
        windows.stream()
            .filter(window -> !window.isTheStatusBar() && window.role() != Role.STATUS)
            .toList();
    List<NativeNode> labels =
        own.stream()
            .flatMap(NativeNode::all)
            .filter(node -> !(node.text() + node.name()).isEmpty())
            .toList();
    Optional<NativeNode> dialog =
        root.all()
            .filter(node -> node.role() == Role.DIALOG || node.role() == Role.POPUP)
            .findFirst();
    if (dialog.isPresent()
        && all.shareIn(dialog.get().box()) < .85
        && labels.stream().allMatch(dialog.get()::holds)) {
      windows.add(
          0,
          NativeNode.plain("behind", all)
              .with(Trait.INCOMPLETE, true)
              .with(Trait.PINNED, true)
              .with(Trait.TRANSLUCENT, true));
    } else if (labels.isEmpty()
        && root.all().noneMatch(node -> node.role() == Role.CANVAS || node.role() == Role.FIELD)) {
      windows.add(0, NativeNode.plain("", all).withRole(Role.CANVAS));
    }
    double top =
        own.stream()
            .flatMap(NativeNode::all)
            .filter(node -> node.isClickable() || node.role() == Role.BAR || !node.text().isEmpty())
            .filter(node -> node.box().bottom() > 0)
            .mapToDouble(node -> node.box().y())
            .reduce(TALLEST_STATUS_BAR, Math::min);
    if (!labels.isEmpty()
        && top >= 18
        && all.height() > all.width()
        && root.all().noneMatch(NativeNode::isTheStatusBar)) {
      windows.add(NativeNode.plain(NativeNode.STATUS_BAR, new Box(0, 0, all.width(), top)));
    }
    return root.withChildren(windows);
  }
}
