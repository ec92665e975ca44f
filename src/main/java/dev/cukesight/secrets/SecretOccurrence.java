package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Where a secret stands in a text, and what is to take its place. */
@API(status = INTERNAL)
public record SecretOccurrence(int from, int to, String replacement) {
  /** Sorts occurrences, and joins those that overlap so that no part of either is left. */
  static List<SecretOccurrence> merged(Stream<SecretOccurrence> all) {
    List<SecretOccurrence> merged = new ArrayList<>();
    for (SecretOccurrence next :
        all.sorted(
                Comparator.comparingInt(SecretOccurrence::from)
                    .thenComparingInt(each -> -each.to)
                    .thenComparing(each -> each.replacement.equals(KnownSecrets.MASK)))
            .toList()) {
      int last = merged.size() - 1;
      if (last < 0 || merged.get(last).to <= next.from) {
        merged.add(next);
      } else if (merged.get(last).to < next.to) {
        merged.set(
            last,
            new SecretOccurrence(merged.get(last).from, next.to, merged.get(last).replacement));
      }
    }
    return merged;
  }

  /** The occurrences are in order, and do not overlap. */
  public static String replaced(String text, List<SecretOccurrence> occurrences) {
    if (occurrences.isEmpty()) {
      return text;
    }
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (SecretOccurrence occurrence : occurrences) {
      result.append(text, done, occurrence.from).append(occurrence.replacement);
      done = occurrence.to;
    }
    return result.append(text, done, text.length()).toString();
  }
}
