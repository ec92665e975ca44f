package dev.cukesight.device.phone;

import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * Gives each node the id that it had in the last look. A page source has none, so a node is known
 * by where it is in the tree, by what it says, and by what stands beside it.
 */
final class StableIdAssigner {
  /** From the strictest. Nodes pair up by a key when both looks have equally many with it. */
  private record Known(String id, List<String> keys) {}

  private List<Known> known = List.of();
  private int count;

  void assign(List<PlacedNode> drafts) {
    List<List<String>> keys = keysOf(drafts);
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < keys.get(0).size(); i++) {
      int strictness = i;
      Map<String, List<Known>> old =
          known.stream()
              .filter(each -> !taken.contains(each.id()))
              .collect(Collectors.groupingBy(each -> each.keys().get(strictness)));
      drafts.stream()
          .filter(placed -> placed.id.isEmpty())
          .collect(Collectors.groupingBy(placed -> keys.get(placed.index).get(strictness)))
          .forEach(
              (key, alike) -> {
                List<Known> earlier = old.getOrDefault(key, List.of());
                for (int at = 0; earlier.size() == alike.size() && at < alike.size(); at++) {
                  alike.get(at).id = earlier.get(at).id();
                  taken.add(earlier.get(at).id());
                }
              });
    }
    drafts.stream()
        .filter(placed -> placed.id.isEmpty())
        .forEach(placed -> placed.id = "n" + ++count);
    known = drafts.stream().map(placed -> new Known(placed.id, keys.get(placed.index))).toList();
  }

  private static List<List<String>> keysOf(List<PlacedNode> drafts) {
    int[] paths = new int[drafts.size()];
    String[] firstLabels = new String[drafts.size()];
    Arrays.fill(firstLabels, "");
    for (int i = drafts.size() - 1; i >= 0; i--) {
      PlacedNode placed = drafts.get(i);
      firstLabels[i] = labelOf(placed.node).isEmpty() ? firstLabels[i] : labelOf(placed.node);
      if (placed.parent != null && !firstLabels[i].isEmpty()) {
        firstLabels[placed.parent.index] = firstLabels[i];
      }
    }
    List<List<String>> keys = new ArrayList<>();
    String before = "";
    for (PlacedNode placed : drafts) {
      // A navigation bar's identifier is its title, so only an ancestor's class counts.
      int outer = placed.parent == null ? 0 : paths[placed.parent.index];
      paths[placed.index] =
          31 * outer + StringUtils.substringBefore(placed.node.markup(), " ").hashCode();
      String path = outer + "|" + placed.node.markup() + "|";
      Optional<PlacedNode> row =
          placed.selfAndAncestors().filter(each -> each.node.is(Trait.ROW)).findFirst();
      // A row that has scrolled in is not the one that has scrolled out.
      String place = row.isPresent() ? placed.node.box().toString() : "";
      String label = firstLabels[placed.index];
      keys.add(
          List.of(
              path + label + "|" + row.map(each -> firstLabels[each.index]).orElse(before),
              path + label + "|" + place,
              path
                  + (placed.node.role() == Role.DIALOG || placed.node.role() == Role.STATUS
                      ? label
                      : "")
                  + "|"
                  + place));
      before =
          placed.node.role() == Role.FIELD || placed.node.text().isEmpty()
              ? before
              : placed.node.text();
    }
    return keys;
  }

  /** What stays the same when its value changes. */
  private static String labelOf(NativeNode node) {
    return node.role() == Role.FIELD || node.role() == Role.SLIDER || node.role() == Role.CHOOSER
        ? node.name()
        : node.name() + node.text();
  }
}
