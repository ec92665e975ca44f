package dev.cukesight.find;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Lists of candidates, the best first. A later list counts only if the earlier lists have nothing
 * usable, and is not computed until then.
 */
final class Ranks<T> {
  private final List<Supplier<List<T>>> ranks = new ArrayList<>();

  static <T> Ranks<T> of(Supplier<List<T>> best) {
    return new Ranks<T>().add(best);
  }

  /** The candidates that pass a test, or all of them if none does. */
  static <T> List<T> preferring(List<T> candidates, Predicate<T> test) {
    List<T> preferred = candidates.stream().filter(test).toList();
    return preferred.isEmpty() ? candidates : preferred;
  }

  Ranks<T> add(Supplier<List<T>> rank) {
    ranks.add(rank);
    return this;
  }

  Ranks<T> addIf(boolean applies, Supplier<List<T>> rank) {
    return applies ? add(rank) : this;
  }

  Ranks<T> addAll(Ranks<T> later) {
    ranks.addAll(later.ranks);
    return this;
  }

  /** A copy that has a selection from each rank. */
  Ranks<T> narrow(UnaryOperator<List<T>> selection) {
    Ranks<T> narrowed = new Ranks<>();
    ranks.forEach(rank -> narrowed.add(() -> selection.apply(rank.get())));
    return narrowed;
  }

  /** The first rank that has a candidate; empty if none has. */
  List<T> best() {
    return ranks.stream()
        .map(Supplier::get)
        .filter(rank -> !rank.isEmpty())
        .findFirst()
        .orElse(List.of());
  }
}
