package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import org.apiguardian.api.API;

/** Which of the masks that the settings name have matched an element. Any thread may use it. */
@API(status = INTERNAL)
public final class MaskMatches {
  private final Set<String> sought = new ConcurrentSkipListSet<>();
  private final Set<String> matched = ConcurrentHashMap.newKeySet();

  /** Notes that a mask, as the settings write it, was looked for on a screen. */
  public void note(String mask, boolean hasMatched) {
    sought.add(mask);
    if (hasMatched) {
      matched.add(mask);
    }
  }

  public void addAll(MaskMatches others) {
    sought.addAll(others.sought);
    matched.addAll(others.matched);
  }

  public List<String> unmatched() {
    return sought.stream().filter(mask -> !matched.contains(mask)).toList();
  }
}
