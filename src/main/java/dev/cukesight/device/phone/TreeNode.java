package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Searches in a tree. Each includes the node itself, and goes in reading order.
 *
 * @param <T> the implementing type
 */
@API(status = INTERNAL)
public interface TreeNode<T extends TreeNode<T>> {
  List<T> children();

  default Stream<T> all() {
    List<T> all = new ArrayList<>();
    collectInto(all);
    return all.stream();
  }

  default List<T> where(Predicate<T> test) {
    return all().filter(test).toList();
  }

  default boolean any(Predicate<T> test) {
    return all().anyMatch(test);
  }

  default Optional<T> first(Predicate<T> test) {
    return all().filter(test).findFirst();
  }

  /** The last match, which is the innermost or the one drawn in front. */
  default Optional<T> last(Predicate<T> test) {
    return all().filter(test).reduce((earlier, later) -> later);
  }

  @SuppressWarnings("unchecked")
  private void collectInto(List<T> all) {
    all.add((T) this);
    for (TreeNode<T> child : children()) {
      child.collectInto(all);
    }
  }
}
