package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Structures that platforms do not name, known by their shape. */
@API(status = INTERNAL)
public final class StructureDetector {
  private StructureDetector() {}

  /** A list's children that say something are its rows. */
  public static NativeNode withRows(NativeNode list) {
    return list.withChildren(
        list.children().stream()
            .map(
                child ->
                    child.with(Trait.ROW, child.all().anyMatch(inner -> !inner.text().isEmpty())))
            .toList());
  }

  /** The first text of a bar that is not in a control. */
  public static NativeNode withATitle(NativeNode bar) {
    return plainTextsIn(bar)
        .findFirst()
        .map(title -> bar.replacing(title, title.withRole(Role.HEADING)))
        .orElse(bar);
  }

  private static Stream<NativeNode> plainTextsIn(NativeNode node) {
    return node.children().stream()
        .filter(child -> !child.isClickable())
        .flatMap(child -> child.text().isEmpty() ? plainTextsIn(child) : Stream.of(child));
  }

  /** Labelled boxes side by side, of which one is selected and the others can be tapped. */
  static NativeNode withTabs(NativeNode parent) {
    List<NativeNode> selected =
        parent.children().stream().filter(child -> child.is(Trait.SELECTED)).toList();
    List<NativeNode> inLine =
        parent.children().stream()
            .filter(
                child ->
                    selected.size() == 1
                        && child.hasLabelOrText()
                        && child.box().sharesLineWith(selected.get(0).box()))
            .toList();
    boolean tabs =
        areSideBySide(inLine)
            && inLine.stream()
                .allMatch(
                    child ->
                        child.role() != Role.TOGGLE
                            && (child.is(Trait.SELECTED) || child.isClickable()));
    return tabs
        ? parent.withChildren(
            parent.children().stream()
                .map(child -> inLine.contains(child) ? asATab(child) : child)
                .toList())
        : parent;
  }

  private static NativeNode asATab(NativeNode node) {
    return node.withRole(Role.TAB).with(Trait.UNSELECTED, !node.is(Trait.SELECTED));
  }

  static NativeNode asTabs(NativeNode bar) {
    return bar.withChildren(
        bar.children().stream()
            .map(
                child ->
                    child.isClickable() || child.is(Trait.SELECTED) ? asATab(child) : asTabs(child))
            .toList());
  }

  static boolean areSideBySide(List<NativeNode> nodes) {
    return nodes.size() > 1
        && IntStream.range(1, nodes.size())
            .allMatch(
                i ->
                    nodes.get(i).box().sharesLineWith(nodes.get(0).box())
                        && nodes.get(i).box().centreX() > nodes.get(i - 1).box().right());
  }
}
