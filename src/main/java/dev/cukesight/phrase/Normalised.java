package dev.cukesight.phrase;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A sentence reduced to the words that a phrasebook is written in: one case, one tense, one word
 * for each meaning, and no subject or filler.
 *
 * @param byPerson it began with "I", "the user" or the like
 * @param hadArticle it began with "the", and so with a noun
 */
record Normalised(List<String> words, Quotes quotes, boolean byPerson, boolean hadArticle) {
  private static final int LONGEST_REWRITE = 3;

  static Normalised of(List<String> written, Quotes quotes, Phrasebook book) {
    List<String> words = rewritten(written, book);
    boolean byPerson = false;
    for (int length = subjectLength(words, book); length > 0; length = subjectLength(words, book)) {
      byPerson =
          book.match("subject", String.join(" ", words.subList(0, length)))
              .orElseThrow()
              .name()
              .equals("person");
      words = words.subList(length, words.size());
    }
    return new Normalised(words, quotes, byPerson, prefixLength("article", written, book) > 0);
  }

  String text() {
    return String.join(" ", words);
  }

  boolean startsWith(String rule, Phrasebook book) {
    return prefixLength(rule, words, book) > 0;
  }

  private static int subjectLength(List<String> words, Phrasebook book) {
    return prefixLength("subject", words, book);
  }

  private static int prefixLength(String rule, List<String> words, Phrasebook book) {
    int length = Math.min(LONGEST_REWRITE, words.size());
    while (length > 0 && book.match(rule, String.join(" ", words.subList(0, length))).isEmpty()) {
      length--;
    }
    return length;
  }

  private static List<String> rewritten(List<String> words, Phrasebook book) {
    List<String> result = new ArrayList<>();
    for (int at = 0; at < words.size(); ) {
      int length = Math.min(LONGEST_REWRITE, words.size() - at);
      while (length > 1
          && book.rewrite(String.join(" ", words.subList(at, at + length))).isEmpty()) {
        length--;
      }
      String run = String.join(" ", words.subList(at, at + length));
      result.addAll(List.of(StringUtils.split(book.rewrite(run).orElse(run))));
      at += length;
    }
    return result;
  }
}
