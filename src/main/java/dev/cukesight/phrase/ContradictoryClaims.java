package dev.cukesight.phrase;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/** Tells, by their words alone, that two claims cannot both be true of one screen. */
@API(status = INTERNAL)
public final class ContradictoryClaims {
  private static final Lexicon WORDS = Lexicon.of("contradictions");
  private static final Map<String, Pattern> PATTERNS =
      WORDS.names().stream().collect(Collectors.toMap(name -> name, WORDS::pattern));
  private static final Pattern ENDING = WORDS.pattern("ending");

  /** A claim's words, without negations, articles and endings. */
  private record Normalised(List<String> words, long negations, boolean definite) {
    static Normalised of(String claim) {
      SentenceTokens tokens = new SentenceTokens(claim);
      List<String> all =
          IntStream.range(0, tokens.size())
              .mapToObj(
                  at ->
                      tokens.isQuoted(at)
                          ? Words.quote(Words.normalise(tokens.literal(at)))
                          : tokens.word(at))
              .toList();
      return new Normalised(
          all.stream()
              .filter(word -> !is("negation", word) && !is("ignored", word))
              .map(word -> ENDING.matcher(word).replaceFirst(""))
              .toList(),
          all.stream().filter(word -> is("negation", word)).count(),
          all.stream().noneMatch(word -> is("indefinite", word)));
    }
  }

  private ContradictoryClaims() {}

  public static boolean are(String one, String other) {
    Normalised first = Normalised.of(one);
    Normalised second = Normalised.of(other);
    List<String> words = first.words;
    if (words.size() != second.words.size() || words.stream().anyMatch(word -> is("vague", word))) {
      return false;
    }
    int[] differing =
        IntStream.range(0, words.size())
            .filter(at -> !words.get(at).equals(second.words.get(at)))
            .toArray();
    if (differing.length == 0) {
      return first.negations + second.negations == 1;
    }
    int at = differing[0];
    // Only what is said of the subject counts: "the left button" and "the right button" are two.
    boolean afterTheVerb = words.subList(0, at).stream().anyMatch(word -> is("verb", word));
    boolean beforeANoun =
        at + 1 < words.size()
            && !is("preposition", words.get(at))
            && !is("no-noun", words.get(at + 1));
    return differing.length == 1
        && afterTheVerb
        && !beforeANoun
        && first.negations + second.negations == 0
        && first.definite
        && areContraries(words.get(at), second.words.get(at));
  }

  private static boolean areContraries(String one, String other) {
    return is("contraries", one + " " + other) || is("contraries", other + " " + one);
  }

  private static boolean is(String entry, String word) {
    return requireNonNull(PATTERNS.get(entry)).matcher(word).matches();
  }
}
