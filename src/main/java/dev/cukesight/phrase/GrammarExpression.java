package dev.cukesight.phrase;

import java.util.List;
import java.util.Set;

/** An expression of a phrasebook. language/en/words.phrasebook explains the notation. */
sealed interface GrammarExpression {
  /** Whether the word stands in the expression itself, as opposed to a rule that it refers to. */
  boolean mentions(String word);

  Opening opening();

  default GrammarExpression or(GrammarExpression other) {
    return new Choice(List.of(this, other));
  }

  /**
   * One word with all its spellings. In a script with no spaces, the word has a token for each
   * letter.
   *
   * @param anyCase a capital letter does not suggest that the word is part of a label
   */
  record Word(List<Set<String>> tokens, boolean anyCase, Opening opening)
      implements GrammarExpression {
    Word(List<Set<String>> tokens, boolean anyCase) {
      this(tokens, anyCase, new Opening(tokens.get(0), false, false));
    }

    @Override
    public boolean mentions(String word) {
      return tokens.get(0).contains(word);
    }
  }

  /** A reference to a rule, whose match is kept under the slot's name. */
  record Slot(String name, String rule) implements GrammarExpression {
    @Override
    public Opening opening() {
      return Opening.OF_A_SLOT;
    }

    @Override
    public boolean mentions(String word) {
      return false;
    }
  }

  record Sequence(List<GrammarExpression> items, Opening opening) implements GrammarExpression {
    Sequence(List<GrammarExpression> items) {
      this(items, Opening.ofSequence(items));
    }

    @Override
    public boolean mentions(String word) {
      return items.stream().anyMatch(item -> item.mentions(word));
    }
  }

  record Choice(List<GrammarExpression> options, Opening opening) implements GrammarExpression {
    Choice(List<GrammarExpression> options) {
      this(options, Opening.ofChoice(options));
    }

    @Override
    public boolean mentions(String word) {
      return options.stream().anyMatch(option -> option.mentions(word));
    }
  }
}
