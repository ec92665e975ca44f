package dev.cukesight.phrase;

import java.util.List;
import java.util.Set;

/** An expression of a phrasebook. en/words.phrasebook explains how they are written. */
sealed interface GrammarExpression {
  /**
   * One word, or for Chinese several characters, each with the spellings that it may have.
   *
   * @param anyCase a capital letter does not suggest that it is part of a label
   */
  record Word(List<Set<String>> tokens, boolean anyCase) implements GrammarExpression {}

  /** A rule, whose match is kept under the slot's name. */
  record Slot(String name, String rule) implements GrammarExpression {}

  record Sequence(List<GrammarExpression> items) implements GrammarExpression {}

  record Choice(List<GrammarExpression> options) implements GrammarExpression {}
}
