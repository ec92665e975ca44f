package dev.cukesight.phrase;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How a match of an expression can begin, by which the parser passes over most of a phrasebook.
 *
 * @param words the first tokens that the expression itself spells out
 * @param atASlot whether it can begin with a slot, and so with any word
 * @param mayBeEmpty whether it can match no token at all
 */
record Opening(Set<String> words, boolean atASlot, boolean mayBeEmpty) {
  static final Opening OF_A_SLOT = new Opening(Set.of(), true, false);

  static Opening ofChoice(List<GrammarExpression> options) {
    return ofAny(options, false);
  }

  static Opening ofSequence(List<GrammarExpression> items) {
    return ofAny(items, true);
  }

  /** Of a sequence, the items count up to the first that cannot be empty. */
  private static Opening ofAny(List<GrammarExpression> parts, boolean inSequence) {
    Set<String> words = new HashSet<>();
    boolean mayBeEmpty = inSequence;
    for (GrammarExpression part : parts) {
      Opening opening = part.opening();
      if (opening.atASlot) {
        return OF_A_SLOT;
      }
      if (inSequence && !opening.mayBeEmpty && words.isEmpty()) {
        return opening;
      }
      words.addAll(opening.words);
      if (inSequence && !opening.mayBeEmpty) {
        return new Opening(words, false, false);
      }
      mayBeEmpty |= opening.mayBeEmpty;
    }
    return new Opening(words, false, mayBeEmpty);
  }

  /** False only where no match can begin with one of these words. */
  boolean allowsOneOf(String[] firstWords) {
    if (atASlot || mayBeEmpty) {
      return true;
    }
    for (String word : firstWords) {
      if (words.contains(word)) {
        return true;
      }
    }
    return false;
  }
}
