package dev.cukesight.studio;

import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;

/** One line of the feature. A check is written after "Then", and leaves the screen as it is. */
record DraftStep(String text, boolean isCheck) {
  static DraftStep action(String text) {
    return new DraftStep(text, false);
  }

  static DraftStep check(String text) {
    return new DraftStep(text, true);
  }

  /** As a run reads it from the feature. */
  Sentence sentence() {
    return Sentence.of(text)
        .after(isCheck ? Sentence.Keyword.THEN : Sentence.Keyword.GIVEN_OR_WHEN);
  }

  /** With names in place of the secrets in its quotations. */
  DraftStep redacted(ScreenTextQuoter quoter) {
    String result = text;
    for (String literal : QuotedParts.in(text).literals()) {
      result =
          result.replace(QuotedParts.quote(literal), QuotedParts.quote(quoter.redacted(literal)));
    }
    return new DraftStep(result, isCheck);
  }
}
