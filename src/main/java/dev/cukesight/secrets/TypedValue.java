package dev.cukesight.secrets;

import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A value that a step would type.
 *
 * @param label what the step calls the field; empty if it does not say
 */
record TypedValue(String value, String label) {
  private static final Lexicon WORDS = Lexicon.of("plain-fields");
  private static final Pattern PLAIN_LABEL =
      Pattern.compile(
          "(?:%s%s?(?![a-z])\\P{L}*)+"
              .formatted(WORDS.regex("label"), WORDS.regex("plural ending")));
  private static final int LONGEST_LABEL = 60;

  /** A very short text, an e-mail address, a date or a price. */
  private static final Pattern NO_PASSWORD =
      Pattern.compile(
          ".{0,3}|[\\w.+-]+@[\\w.-]+\\.[a-z]{2,}|\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}|[-+−]?\\p{Sc}?\\d+[.,:]\\d\\d");

  private static final Pattern PASSWORD_SHAPE =
      Pattern.compile("(?=.*[\\d!@#$%&*+=?^_~])(?!/|\\w+://)\\S{6,}");

  static Stream<TypedValue> of(Sentence sentence, Instruction instruction) {
    if (instruction.asAction().isPresent()) {
      Action action = instruction.asAction().get();
      List<TypedValue> typed = action.parts().stream().flatMap(TypedValue::typedBy).toList();
      return typed.isEmpty() && !action.isExact() ? givenIn(sentence) : typed.stream();
    }
    boolean mayTypeAnything =
        instruction instanceof Instruction.Goal
            || instruction instanceof Instruction.Unreadable
            || (instruction instanceof Instruction.Assertion
                && sentence.keyword() == Sentence.Keyword.GIVEN_OR_WHEN);
    return mayTypeAnything ? givenIn(sentence) : Stream.empty();
  }

  private static Stream<TypedValue> typedBy(Action part) {
    if (part instanceof Action.Type type) {
      return Stream.of(into(type.target(), type.text()));
    }
    return part instanceof Action.Fill fill
        ? Stream.of(into(fill.target(), fill.value()))
        : Stream.empty();
  }

  /** A model or a team's Java may type anything in a step, but most of that is labels and names. */
  private static Stream<TypedValue> givenIn(Sentence sentence) {
    QuotedParts quotes = QuotedParts.in(sentence.text());
    boolean speaksOfAPassword =
        StepPasswordFinder.mayBeIn(Sentence.of(quotes.skeleton()))
            || quotes.literals().stream().anyMatch(StepPasswordFinder::isALabel);
    return Stream.concat(
            quotes.literals().stream(), sentence.table().stream().flatMap(List::stream))
        .map(text -> new TypedValue(text, ""))
        .filter(
            typed ->
                typed.looksLikeAPassword()
                    || (speaksOfAPassword && !StepPasswordFinder.isALabel(typed.value)));
  }

  boolean looksLikeAPassword() {
    return PASSWORD_SHAPE.matcher(value).matches();
  }

  boolean mayBeAPassword(NonPasswordFields seen) {
    return !NO_PASSWORD.matcher(value).matches()
        && !seen.haveShown(value)
        && !seen.include(label)
        && !(label.length() <= LONGEST_LABEL && PLAIN_LABEL.matcher(Words.label(label)).matches());
  }

  private static TypedValue into(Target field, String value) {
    return new TypedValue(
        value, StringUtils.defaultIfEmpty(field.label().text(), field.description()));
  }
}
