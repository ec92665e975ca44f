package dev.cukesight.vision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;

/**
 * Joins parts into clusters. A cluster that has grown may take in another that was too far before.
 */
final class GreedyClustering {
  private GreedyClustering() {}

  static <T> List<T> of(List<T> parts, BiPredicate<T, T> takesIn, BinaryOperator<T> union) {
    List<T> clusters = new ArrayList<>();
    for (T part : parts) {
      T cluster = part;
      for (int at = clusters.size() - 1; at >= 0; at--) {
        if (takesIn.test(cluster, clusters.get(at))) {
          cluster = union.apply(cluster, clusters.remove(at));
          at = clusters.size();
        }
      }
      clusters.add(cluster);
    }
    return clusters;
  }
}
