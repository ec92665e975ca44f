package dev.cukesight.studio;

import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.language.Language;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** One line of the feature. A check is written after "Then", and leaves the screen as it is. */
record DraftStep(String text, boolean isCheck) {
  private static final List<String> TEMPLATES = Language.DEFAULT.lines("studio-steps.txt");

  /** Fills in a template of the default language's studio-steps.txt. */
  static DraftStep of(String name, Object... arguments) {
    String line =
        TEMPLATES.stream().filter(each -> each.startsWith(name + " = ")).findFirst().orElseThrow();
    String template = StringUtils.substringAfter(line, " = ");
    return new DraftStep(template.formatted(arguments), name.startsWith("check "));
  }

  /** As a run reads it from the feature. */
  Sentence sentence() {
    return Sentence.of(text)
        .after(isCheck ? Sentence.Keyword.THEN : Sentence.Keyword.GIVEN_OR_WHEN);
  }

  Instruction parse() {
    return SentenceParser.parse(sentence());
  }

  /** As a run parses it, once the values of its references are known. */
  Instruction parse(ScreenTextQuoter quoter) {
    return SentenceParser.parse(quoter.secrets().resolvePlainValues(sentence()));
  }

  /** With references in place of the secrets in its quotations. */
  DraftStep redacted(ScreenTextQuoter quoter) {
    String result = text;
    for (String literal : QuotedParts.in(text).literals()) {
      result =
          result.replace(QuotedParts.quote(literal), QuotedParts.quote(quoter.redacted(literal)));
    }
    return new DraftStep(result, isCheck);
  }
}
