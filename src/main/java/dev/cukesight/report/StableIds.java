package dev.cukesight.report;

import dev.cukesight.store.Digests;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names for a report's links, which stay the same from run to run. */
final class StableIds {
  private final Map<String, Integer> uses = new HashMap<>();

  static String of(List<String> parts) {
    return Digests.of(parts).substring(0, 12);
  }

  /** Headings with the same name are told apart by their order. */
  String next(String kind, String... parts) {
    return unique(kind + "-" + of(List.of(parts)));
  }

  /** The page's script finds the whole from the id of a part. */
  String nextPartOf(String whole, String name) {
    return unique(whole + "-" + of(List.of(name)).substring(0, 6));
  }

  private String unique(String id) {
    int use = uses.merge(id, 1, Integer::sum);
    return use == 1 ? id : id + "x" + use;
  }
}
