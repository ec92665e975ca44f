package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Tells, by their words alone, that two claims cannot both be true of one screen. */
@API(status = INTERNAL)
public final class ContradictoryClaims {
  private static final Set<String> NEGATIONS =
      Set.of("not", "n't", "no", "never", "不", "没", "未", "无");
  private static final Set<String> SILENT = Set.of("a", "an", "any", "the", "do", "does", "有", "被");

  /** With these, a claim and its negation may each be about another thing. */
  private static final Set<String> VAGUE =
      Set.of("some", "one", "another", "other", "something", "些");

  private static final List<Set<String>> CONTRARIES =
      Stream.of(
              "above below",
              "left right",
              "top bottom",
              "before after",
              "dark light",
              "darker lighter",
              "open closed",
              "enabled disabled",
              "visible hidden",
              "visible invisible",
              "checked unchecked",
              "ticked unticked",
              "selected unselected",
              "expanded collapsed",
              "on off",
              "empty full",
              "aligned misaligned",
              "readable unreadable",
              "legible illegible",
              "sharp blurred",
              "sharp blurry",
              "larger smaller",
              "bigger smaller",
              "wider narrower",
              "taller shorter",
              "longer shorter",
              "higher lower",
              "thicker thinner",
              "centred off-centre",
              "centered off-center",
              "even uneven",
              "equal unequal",
              "tidy untidy",
              "active inactive",
              "present absent",
              "上 下",
              "左 右",
              "深 浅",
              "大 小")
          .map(pair -> Set.of(pair.split(" ", -1)))
          .toList();

  private record Gist(List<String> words, long negations, boolean definite) {
    static Gist of(String claim) {
      SentenceTokens tokens = new SentenceTokens(claim);
      List<String> all =
          IntStream.range(0, tokens.size())
              .mapToObj(
                  at ->
                      tokens.isQuoted(at)
                          ? Words.quote(Words.normalise(tokens.literal(at)))
                          : tokens.word(at))
              .toList();
      return new Gist(
          all.stream()
              .filter(word -> !NEGATIONS.contains(word) && !SILENT.contains(word))
              .map(word -> word.equals("has") ? "have" : word.replaceFirst("(?<=\\p{L}{3})s$", ""))
              .toList(),
          all.stream().filter(NEGATIONS::contains).count(),
          !all.contains("a")
              && !all.contains("an")
              && !all.contains("有")
              && all.stream().noneMatch(word -> word.startsWith("show")));
    }
  }

  private ContradictoryClaims() {}

  public static boolean are(String one, String other) {
    Gist first = Gist.of(one);
    Gist second = Gist.of(other);
    if (first.words.size() != second.words.size()
        || first.words.stream().anyMatch(VAGUE::contains)) {
      return false;
    }
    int[] differing =
        IntStream.range(0, first.words.size())
            .filter(at -> !first.words.get(at).equals(second.words.get(at)))
            .toArray();
    if (differing.length == 0) {
      return first.negations + second.negations == 1;
    }
    // Only what is said of the thing counts: "the left button" and "the right button" are two.
    int verb =
        IntStream.range(0, first.words.size())
            .filter(at -> first.words.get(at).matches("is|are|look|是|在|比"))
            .findFirst()
            .orElse(first.words.size());
    return differing.length == 1
        && differing[0] > verb
        && first.negations + second.negations == 0
        && first.definite
        && !isFollowedByANoun(first.words, differing[0])
        && CONTRARIES.contains(
            Set.of(first.words.get(differing[0]), second.words.get(differing[0])));
  }

  private static boolean isFollowedByANoun(List<String> words, int at) {
    return at + 1 < words.size()
        && !words.get(at).matches("above|below|before|after")
        && !words.get(at + 1).matches("than|of|with|to|\\p{IsIdeographic}");
  }
}
