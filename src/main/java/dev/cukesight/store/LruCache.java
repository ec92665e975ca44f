package dev.cukesight.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** Keeps the results that were used last. Any thread may use it. */
@API(status = INTERNAL)
public final class LruCache<K, T> {
  private final Map<K, T> results = new LinkedHashMap<>(16, .75f, true);
  private final int capacity;

  public LruCache(int capacity) {
    this.capacity = capacity;
  }

  public synchronized Optional<T> get(K key) {
    return Optional.ofNullable(results.get(key));
  }

  /** The work is done outside the lock, so two threads may both do it. */
  public T get(K key, Supplier<T> work) {
    T result = get(key).orElseGet(work);
    put(key, result);
    return result;
  }

  public synchronized void put(K key, T result) {
    results.put(key, result);
    if (results.size() > capacity) {
      results.remove(results.keySet().iterator().next());
    }
  }
}
