package dev.cukesight.draft;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.replay.format.VolatileText;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * A date, a time, a count or a serial number that a step took from the screen, where the next run
 * will probably find another.
 *
 * @param quotation the quoted text of the step that holds it
 * @param parts those of the quotation that may differ, in lower case
 */
@API(status = INTERNAL)
public record ChangingValue(DraftStep step, String quotation, List<String> parts) {
  private static final Pattern ITEM_NUMBER = Pattern.compile("(?<=#)\\d+\\b");

  /** As in "Issues 10" or "Inbox (3)". */
  private static final Pattern COUNT_IN_A_LABEL =
      Pattern.compile(ITEM_NUMBER + "|(?<=\\p{L} \\(?)\\d+(?=\\)?$)");

  /** What the scenario itself has typed or opened will be the same next time. */
  public static Optional<ChangingValue> in(DraftStep step, List<DraftStep> earlier) {
    List<String> entered =
        Stream.concat(earlier.stream(), Stream.of(step))
            .flatMap(each -> each.parse().asAction().stream())
            .flatMap(action -> action.parts().stream())
            .flatMap(action -> action.enteredText().stream())
            .map(Words::label)
            .toList();
    if (step.parse() instanceof Action.Open) {
      return Optional.empty();
    }
    return QuotedParts.in(step.text()).literals().stream()
        .map(
            quotation ->
                new ChangingValue(
                    step,
                    quotation,
                    partsOf(quotation, step)
                        .filter(part -> entered.stream().noneMatch(text -> text.contains(part)))
                        .toList()))
        .filter(found -> !found.parts.isEmpty())
        .findFirst();
  }

  private static Stream<String> partsOf(String quotation, DraftStep step) {
    List<String> parts = VolatileText.partsOf(quotation);
    Pattern others = step.isCheck() ? ITEM_NUMBER : COUNT_IN_A_LABEL;
    return parts.isEmpty()
        ? others.matcher(quotation).results().map(MatchResult::group)
        : parts.stream();
  }

  public String warning() {
    return Words.quote(quotation) + " has a number, date or time that may differ next time.";
  }

  /** For a check of a text: the same check, with any value allowed in those parts. */
  public Optional<DraftStep> allowingAnyValue() {
    boolean isAPlainCheck = step.equals(DraftStep.of("check text", QuotedParts.quote(quotation)));
    StringBuilder pattern = new StringBuilder();
    int from = 0;
    for (String part : parts) {
      Matcher found = Pattern.compile("(?iu)" + Pattern.quote(part)).matcher(quotation);
      if (!found.find(from)) {
        return Optional.empty();
      }
      pattern.append(escaped(quotation.substring(from, found.start())));
      pattern.append(Words.hasLetters(part) ? ".+" : escaped(part).replaceAll("\\d+", "\\\\d+"));
      from = found.end();
    }
    String whole = pattern + escaped(quotation.substring(from));
    // A pattern with no word of its own would match almost any screen.
    return isAPlainCheck && Words.hasLetters(whole.replace("\\d", "")) && !quotation.contains("${")
        ? Optional.of(DraftStep.of("check pattern", '"' + whole + '"'))
        : Optional.empty();
  }

  private static String escaped(String text) {
    return text.replaceAll("[\\\\.\\[\\]{}()*+?^$|\"]", "\\\\$0");
  }
}
