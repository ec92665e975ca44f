package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apiguardian.api.API;

/** Ranks names by spelling, for "did you mean". */
@API(status = INTERNAL)
public final class EditDistance {
  private EditDistance() {}

  public static List<String> nearest(String typed, Collection<String> known, int howMany) {
    return known.stream()
        .distinct()
        .map(name -> Map.entry(name, between(typed, name)))
        .sorted(Map.Entry.comparingByValue())
        .limit(howMany)
        .map(Map.Entry::getKey)
        .toList();
  }

  public static boolean areAnagrams(String one, String other) {
    return Arrays.equals(one.chars().sorted().toArray(), other.chars().sorted().toArray());
  }

  /** The number of single-letter edits between two texts, letter case aside. */
  public static int between(String one, String other) {
    return LevenshteinDistance.getDefaultInstance()
        .apply(one.toLowerCase(Locale.ROOT), other.toLowerCase(Locale.ROOT));
  }
}
