package dev.cukesight.repl;

import dev.cukesight.gherkin.TypedStep;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.StepTemplate;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Completes a command, a label inside quotes, or a wording up to its next value.
 *
 * @param wordings steps with examples or {@code <parameters>} in the places of their values
 * @param labels what the screen has now
 */
record StepCompleter(
    List<String> commands, Supplier<List<String>> wordings, Supplier<List<String>> labels) {
  private static final String VALUE = "\"\"";
  private static final Pattern PLACE = Pattern.compile(" \"\\d+\" ");

  /** QuotedParts writes a straight quote that is never closed as a double prime. */
  private static final String OPENERS = "″“「";

  private static final String CLOSERS = "\"”」";

  Completion complete(String line) {
    if (line.startsWith("/")) {
      return startingWith(line, line, commands.stream());
    }
    String text = line.substring(startOfTheSentence(line));
    String shape = shapeOf(text);
    int opener = StringUtils.indexOfAny(shape, OPENERS);
    if (opener >= 0) {
      String closer = String.valueOf(CLOSERS.charAt(OPENERS.indexOf(shape.charAt(opener))));
      Stream<String> closed =
          labels.get().stream().map(label -> label.replace(closer, "\\" + closer) + closer);
      return startingWith(
          line, text.substring(text.length() - (shape.length() - opener - 1)), closed);
    }
    int done = shape.contains(VALUE) ? shape.lastIndexOf(VALUE) + VALUE.length() : 0;
    Stream<String> continuations =
        wordings.get().stream()
            .map(
                wording ->
                    shapeOf(
                        StepTemplate.PARAMETER
                            .matcher(wording)
                            .replaceAll("\"x\"")
                            .replace("\"\"x\"\"", "\"x\"")))
            .filter(wording -> wording.regionMatches(true, 0, shape, 0, done))
            .map(wording -> wording.substring(done).replaceFirst(VALUE + ".*", "\""))
            .filter(rest -> !rest.isEmpty());
    return startingWith(line, shape.substring(done), continuations);
  }

  private static int startOfTheSentence(String line) {
    // The added letter keeps the space that the line may end with.
    return Math.min(
        line.length(), line.length() + 1 - TypedStep.read(line + "x").sentence().text().length());
  }

  /** With an empty pair of quotes for each value. */
  private static String shapeOf(String sentence) {
    return PLACE.matcher(QuotedParts.in(sentence).skeleton()).replaceAll(VALUE);
  }

  private static Completion startingWith(String line, String typed, Stream<String> all) {
    return new Completion(
        line.length() - typed.length(),
        all.filter(choice -> choice.regionMatches(true, 0, typed, 0, typed.length()))
            .distinct()
            .toList());
  }
}
