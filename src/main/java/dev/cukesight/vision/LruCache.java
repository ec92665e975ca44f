package dev.cukesight.vision;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The results that were last used, for any thread. */
final class LruCache<T> {
  private final Map<String, T> results = new LinkedHashMap<>(16, .75f, true);
  private final int most;

  LruCache(int most) {
    this.most = most;
  }

  synchronized Optional<T> get(String key) {
    return Optional.ofNullable(results.get(key));
  }

  /** The work is done outside the lock, so two threads may both do it. */
  T get(String key, Supplier<T> work) {
    T result = get(key).orElseGet(work);
    put(key, result);
    return result;
  }

  synchronized void put(String key, T result) {
    results.put(key, result);
    if (results.size() > most) {
      results.remove(results.keySet().iterator().next());
    }
  }
}
