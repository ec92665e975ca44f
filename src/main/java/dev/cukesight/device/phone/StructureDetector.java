package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Recognises rows, titles and tabs by their shape, as platforms do not mark them. */
@API(status = INTERNAL)
public final class StructureDetector {
  private StructureDetector() {}

  /** Marks a list's children that have text as its rows. */
  public static NativeNode withRows(NativeNode list) {
    return list.mapChildren(child -> child.with(Trait.ROW, child.any(NativeNode::hasText)));
  }

  /** Marks a bar's first text that is in no control as a heading. */
  public static NativeNode withATitle(NativeNode bar) {
    return plainTextsIn(bar)
        .findFirst()
        .map(title -> bar.replacing(title, title.withRole(Role.HEADING)))
        .orElse(bar);
  }

  private static Stream<NativeNode> plainTextsIn(NativeNode node) {
    return node.children().stream()
        .filter(child -> !child.isClickable())
        .flatMap(child -> child.hasText() ? Stream.of(child) : plainTextsIn(child));
  }

  /** Marks labelled boxes side by side as tabs, if one is selected and the others can be tapped. */
  static NativeNode withTabs(NativeNode parent) {
    List<NativeNode> selected = parent.keepChildren(child -> child.is(Trait.SELECTED)).children();
    if (selected.size() != 1) {
      return parent;
    }
    Box line = selected.get(0).box();
    List<NativeNode> inLine =
        parent.children().stream()
            .filter(child -> child.hasLabelOrText() && child.box().sharesLineWith(line))
            .toList();
    boolean tabs =
        areSideBySide(inLine)
            && inLine.stream().allMatch(child -> !child.is(Role.TOGGLE) && mayBeATab(child));
    return tabs
        ? parent.mapChildren(child -> inLine.contains(child) ? asATab(child) : child)
        : parent;
  }

  static NativeNode asTabs(NativeNode bar) {
    return bar.mapChildren(child -> mayBeATab(child) ? asATab(child) : asTabs(child));
  }

  private static boolean mayBeATab(NativeNode node) {
    return node.isClickable() || node.is(Trait.SELECTED);
  }

  private static NativeNode asATab(NativeNode node) {
    return node.withRole(Role.TAB).with(Trait.UNSELECTED, !node.is(Trait.SELECTED));
  }

  static boolean areSideBySide(List<NativeNode> nodes) {
    for (int i = 1; i < nodes.size(); i++) {
      Box box = nodes.get(i).box();
      if (!box.sharesLineWith(nodes.get(0).box())
          || box.centreX() <= nodes.get(i - 1).box().right()) {
        return false;
      }
    }
    return nodes.size() > 1;
  }
}
