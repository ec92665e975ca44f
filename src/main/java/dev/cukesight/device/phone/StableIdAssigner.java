package dev.cukesight.device.phone;

import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * Gives each node the id that it had at the last read. A page source has no ids, so a node is known
 * by its place in the tree, its label, and its neighbours.
 */
final class StableIdAssigner {
  /** The keys go from the strictest. Nodes pair up by a key that both reads have equally often. */
  private record KnownNode(String id, List<String> keys) {}

  private List<KnownNode> known = List.of();
  private int count;

  void assign(List<PlacedNode> nodes) {
    List<List<String>> keys = keysOf(nodes);
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < keys.get(0).size(); i++) {
      int level = i;
      Map<String, List<KnownNode>> old =
          known.stream()
              .filter(each -> !taken.contains(each.id()))
              .collect(groupingBy(each -> each.keys().get(level)));
      Map<String, List<PlacedNode>> fresh =
          nodes.stream()
              .filter(placed -> placed.id.isEmpty())
              .collect(groupingBy(placed -> keys.get(placed.index).get(level)));
      fresh.forEach(
          (key, alike) -> {
            List<KnownNode> earlier = old.getOrDefault(key, List.of());
            for (int at = 0; earlier.size() == alike.size() && at < alike.size(); at++) {
              alike.get(at).id = earlier.get(at).id();
              taken.add(earlier.get(at).id());
            }
          });
    }
    nodes.stream().filter(placed -> placed.id.isEmpty()).forEach(added -> added.id = "n" + ++count);
    known = nodes.stream().map(placed -> new KnownNode(placed.id, keys.get(placed.index))).toList();
  }

  private static List<List<String>> keysOf(List<PlacedNode> nodes) {
    int[] paths = new int[nodes.size()];
    List<List<String>> keys = new ArrayList<>();
    String textBefore = "";
    for (PlacedNode placed : nodes) {
      NativeNode node = placed.node;
      // A navigation bar's identifier is its title, so only an ancestor's class counts.
      int outer = placed.parent == null ? 0 : paths[placed.parent.index];
      paths[placed.index] = 31 * outer + StringUtils.substringBefore(node.markup(), " ").hashCode();
      String path = outer + "|" + node.markup() + "|";
      Optional<PlacedNode> row = placed.closest(each -> each.is(Trait.ROW));
      // A row that has scrolled in is not the one that has scrolled out.
      String place = row.isPresent() ? node.box().toString() : "";
      String label = firstLabelIn(node);
      keys.add(
          List.of(
              path + label + "|" + row.map(each -> firstLabelIn(each.node)).orElse(textBefore),
              path + label + "|" + place,
              path + (node.is(Role.DIALOG) || node.is(Role.STATUS) ? label : "") + "|" + place));
      textBefore = node.hasText() && !node.is(Role.FIELD) ? node.text() : textBefore;
    }
    return keys;
  }

  /** A control's value is no part of its label, as the value may change. */
  private static String firstLabelIn(NativeNode node) {
    boolean hasAValue = node.is(Role.FIELD) || node.is(Role.SLIDER) || node.is(Role.CHOOSER);
    String label = hasAValue ? node.name() : node.name() + node.text();
    for (int at = 0; label.isEmpty() && at < node.children().size(); at++) {
      label = firstLabelIn(node.children().get(at));
    }
    return label;
  }
}
