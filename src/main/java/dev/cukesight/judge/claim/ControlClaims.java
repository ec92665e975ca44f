package dev.cukesight.judge.claim;

import dev.cukesight.judge.claim.ClaimReply.ClaimAnswer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Claims whose answers are known. The false ones catch a model that agrees with everything. The
 * true one catches a model that has not seen the pictures: it must read a code that is drawn under
 * the first, and is in no text. They are seeded by the screen, so that the same screen gives the
 * same request.
 *
 * @param code empty when there are no controls
 */
record ControlClaims(List<String> falseClaims, String code) {
  private static final String TRUE_CLAIM =
      "The grey strip under the CURRENT picture holds a four-digit code (write its digits in the evidence)";
  private static final List<String> WORDINGS =
      List.of(
          "The screen shows a large heading that reads \"%s\"",
          "A button labelled \"%s\" is visible",
          "The word \"%s\" is clearly readable on the screen");
  private static final String CONSONANTS = "bdfgkmptvz";
  private static final String VOWELS = "aeiou";

  /** Without those that pass for a letter or for each other. None comes twice in a code. */
  private static final List<String> DIGITS = List.of("2", "3", "4", "5", "6", "7", "9");

  static ControlClaims of(int count, String screenKey) {
    Random random = new Random(screenKey.hashCode());
    List<String> falseClaims =
        IntStream.range(0, count)
            .mapToObj(i -> WORDINGS.get(i % WORDINGS.size()).formatted(nonsense(random)))
            .toList();
    List<String> digits = new ArrayList<>(DIGITS);
    Collections.shuffle(digits, random);
    return new ControlClaims(falseClaims, count == 0 ? "" : String.join("", digits.subList(0, 4)));
  }

  /** The claims of a call: those that are given, and then the controls. */
  List<String> after(List<String> claims) {
    List<String> last = code.isEmpty() ? List.of() : List.of(TRUE_CLAIM);
    return Stream.of(claims, falseClaims, last).flatMap(List::stream).toList();
  }

  /** A false control that the reply to so many claims and the controls has passed. */
  Optional<String> passedIn(ClaimReply reply, int claims) {
    return IntStream.range(0, falseClaims.size())
        .filter(at -> reply.passes(claims + at + 1))
        .mapToObj(falseClaims::get)
        .findFirst();
  }

  /** What the model said in place of the code. A reply that is not whole is of no use anyway. */
  Optional<String> misreadIn(ClaimReply reply, int claims) {
    int last = claims + falseClaims.size() + 1;
    if (code.isEmpty() || !reply.isWhole(last)) {
      return Optional.empty();
    }
    return reply.results().stream()
        .filter(entry -> entry.id() == last && !(entry.passes() && isInTheEvidenceOf(entry)))
        .map(ClaimAnswer::evidence)
        .findFirst();
  }

  /** Also as "4 7 2 9" or "4, 7, 2 and 9". */
  private boolean isInTheEvidenceOf(ClaimAnswer entry) {
    return StringUtils.getDigits(entry.evidence()).contains(code);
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
