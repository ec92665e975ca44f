package dev.cukesight.judge.claim;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Claims that are certainly false, to catch a model that agrees with everything. They are seeded by
 * the screen, so that the same screen gives the same request.
 */
final class ControlClaims {
  private static final List<String> WORDINGS =
      List.of(
          "The screen shows a large heading that reads \"%s\"",
          "A button labelled \"%s\" is visible",
          "The word \"%s\" is clearly readable on the screen");
  private static final String CONSONANTS = "bdfgkmptvz";
  private static final String VOWELS = "aeiou";

  private ControlClaims() {}

  static List<String> of(int count, String screenKey) {
    Random random = new Random(screenKey.hashCode());
    return IntStream.range(0, count)
        .mapToObj(i -> WORDINGS.get(i % WORDINGS.size()).formatted(nonsense(random)))
        .toList();
  }

  private static String nonsense(Random random) {
    StringBuilder word = new StringBuilder();
    for (int syllable = 0; syllable < 4; syllable++) {
      word.append(CONSONANTS.charAt(random.nextInt(CONSONANTS.length())))
          .append(VOWELS.charAt(random.nextInt(VOWELS.length())));
    }
    return StringUtils.capitalize(word.append('x').toString());
  }
}
