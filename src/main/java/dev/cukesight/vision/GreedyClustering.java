package dev.cukesight.vision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;

/** Joins parts into wholes. A whole that has grown may take in one that was apart from it. */
final class GreedyClustering {
  private GreedyClustering() {}

  static <T> List<T> of(List<T> parts, BiPredicate<T, T> takesIn, BinaryOperator<T> union) {
    List<T> wholes = new ArrayList<>();
    for (T part : parts) {
      T whole = part;
      for (int at = wholes.size() - 1; at >= 0; at--) {
        if (takesIn.test(whole, wholes.get(at))) {
          whole = union.apply(whole, wholes.remove(at));
          at = wholes.size();
        }
      }
      wholes.add(whole);
    }
    return wholes;
  }
}
