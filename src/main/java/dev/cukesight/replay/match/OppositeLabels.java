package dev.cukesight.replay.match;

import static dev.cukesight.replay.format.TextLists.concat;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Tells whether one label says no to another, or is its known contrary. */
@API(status = INTERNAL)
public final class OppositeLabels {
  private static final Lexicon WORDS = Lexicon.of("label-meanings");
  private static final Pattern NEGATION = WORDS.pattern("negation");
  private static final List<String> NEGATING_PREFIXES = WORDS.words("negating prefix");
  private static final List<List<String>> CONTRARIES =
      WORDS.words("contraries").stream().map(set -> List.of(StringUtils.split(set))).toList();

  private OppositeLabels() {}

  public static boolean areOpposites(String one, String other) {
    Set<String> first = wordsOf(one);
    Set<String> second = wordsOf(other);
    return negates(one) != negates(other)
        || CONTRARIES.stream()
            .anyMatch(set -> onlyOneHas(set, first, second) && onlyOneHas(set, second, first))
        || negatesAWord(first, second)
        || negatesAWord(second, first);
  }

  static boolean negates(String label) {
    return NEGATION.matcher(Words.normalise(label)).find();
  }

  private static boolean onlyOneHas(List<String> words, Set<String> one, Set<String> other) {
    return words.stream().anyMatch(word -> one.contains(word) && !other.contains(word));
  }

  private static boolean negatesAWord(Set<String> one, Set<String> other) {
    return NEGATING_PREFIXES.stream()
        .anyMatch(prefix -> other.stream().anyMatch(word -> one.contains(prefix + word)));
  }

  /** The words as written count too, since "like" is canonically "heart" and "dislike" is not. */
  private static Set<String> wordsOf(String label) {
    List<String> written = List.of(Words.label(label).split(" ", -1));
    return Set.copyOf(concat(CanonicalLabel.of(label).words(), written));
  }
}
