package dev.cukesight.phrase;

import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Words stand apart, and a label without quotes begins with a capital letter. */
final class English implements Language {
  static final English INSTANCE = new English();
  private static final int MOST_LABELS = 2;
  private static final int MOST_LOWER_CASE_WORDS = 3;

  private final Phrasebook book = new Phrasebook("en");

  private English() {}

  @Override
  public Phrasebook book() {
    return book;
  }

  @Override
  public Normalised normalise(Quotes sentence) {
    String plain = StringUtils.stripEnd(Words.normalise(sentence.skeleton()), ".:! ");
    return Normalised.of(List.of(StringUtils.split(plain, " ,:")), sentence, book);
  }

  @Override
  public Stream<Quotes> withLabelsQuoted(Quotes sentence) {
    List<String> words =
        List.of(
            StringUtils.split(
                StringUtils.stripEnd(sentence.skeleton().replace('\u00a0', ' '), ". ")));
    return quoteFrom(1, words, sentence.literals(), MOST_LABELS);
  }

  /**
   * A label runs on through capitalised words and then, as in "Add to cart", through as few others
   * as will do.
   */
  private Stream<Quotes> quoteFrom(
      int from, List<String> words, List<String> literals, int labelsLeft) {
    if (labelsLeft == 0) {
      return Stream.empty();
    }
    return IntStream.range(from, words.size())
        .filter(at -> isCapitalised(words.get(at)))
        .limit(2 * MOST_LABELS)
        .boxed()
        .flatMap(
            start -> {
              int capitals =
                  start
                      + (int) words.stream().skip(start).takeWhile(English::isCapitalised).count();
              return IntStream.rangeClosed(
                      capitals, Math.min(words.size(), capitals + MOST_LOWER_CASE_WORDS))
                  .boxed()
                  .takeWhile(end -> end == capitals || mayContinueALabel(words.get(end - 1)))
                  .flatMap(
                      end -> {
                        List<String> quoted =
                            Stream.of(
                                    words.subList(0, start),
                                    List.of("\"" + literals.size() + "\""),
                                    words.subList(end, words.size()))
                                .flatMap(List::stream)
                                .toList();
                        List<String> more =
                            Stream.concat(literals.stream(), Stream.of(labelOf(words, start, end)))
                                .toList();
                        return Stream.concat(
                            Stream.of(new Quotes(String.join(" ", quoted), more)),
                            quoteFrom(start + 1, quoted, more, labelsLeft - 1));
                      });
            })
        // A guess that takes fewer words for labels leaves more to be accounted for by the grammar.
        .sorted(Comparator.comparingInt(guess -> -StringUtils.split(guess.skeleton()).length));
  }

  /**
   * A label must not swallow a word that changes what the sentence asks, such as "not" or "can".
   */
  private boolean mayContinueALabel(String word) {
    String meaning = book.rewrite(Words.normalise(word)).orElse(word);
    return !word.startsWith("\"")
        && (word.equals("the") || !meaning.matches("|not|be|be not|never"));
  }

  /** The label in "Mei's row" is "Mei". */
  private static String labelOf(List<String> words, int start, int end) {
    String label = String.join(" ", words.subList(start, end));
    return end < words.size() && words.get(end).equals("row")
        ? label.replaceFirst("['’]s$", "")
        : label;
  }

  private static boolean isCapitalised(String word) {
    return Character.isUpperCase(word.charAt(0)) && !word.equals("I");
  }
}
