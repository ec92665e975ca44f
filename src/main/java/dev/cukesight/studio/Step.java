package dev.cukesight.studio;

import dev.cukesight.find.Literals;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.phrase.Sentence;

/** One line of the feature. A check is written after "Then", and leaves the screen as it is. */
record Step(String text, boolean isCheck) {
  static Step action(String text) {
    return new Step(text, false);
  }

  static Step check(String text) {
    return new Step(text, true);
  }

  /** As a run reads it from the feature. */
  Sentence sentence() {
    return Sentence.of(text)
        .after(isCheck ? Sentence.Keyword.THEN : Sentence.Keyword.GIVEN_OR_WHEN);
  }

  /** With names in place of the secrets in its quotations. */
  Step redacted(Literals literals) {
    String result = text;
    for (String literal : Quotes.in(text).literals()) {
      result = result.replace(Quotes.quote(literal), Quotes.quote(literals.redacted(literal)));
    }
    return new Step(result, isCheck);
  }
}
