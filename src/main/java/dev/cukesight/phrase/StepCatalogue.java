package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Phrasebook.ExampleStep;
import dev.cukesight.settings.EditDistance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** The vocabulary as people read it, from the examples in the phrasebooks. */
@API(status = INTERNAL)
public final class StepCatalogue {
  private StepCatalogue() {}

  /** Tables in Markdown: one for each kind of step, and then one for each further language. */
  public static String markdown() {
    Map<String, String> rowsByHeading = new LinkedHashMap<>();
    for (Phrasebook book : Phrasebook.all()) {
      boolean isTranslation = book != Phrasebook.DEFAULT;
      String row = isTranslation ? "| `%s` | `%s` |\n" : "| `%s` | %s |\n";
      for (ExampleStep step : book.examples()) {
        String heading =
            isTranslation ? book.language().name() : StringUtils.capitalize(step.file());
        rowsByHeading.merge(
            heading, row.formatted(step.sentence(), step.meaning()), String::concat);
      }
    }
    return rowsByHeading.entrySet().stream()
        .map(
            table ->
                "### " + table.getKey() + "\n\n| Step | Meaning |\n|---|---|\n" + table.getValue())
        .collect(joining("\n"));
  }

  /** The examples of every language. */
  public static List<String> examples() {
    return Phrasebook.all().stream()
        .flatMap(book -> book.examples().stream())
        .map(ExampleStep::sentence)
        .toList();
  }

  /** The three examples that are most like a sentence, in its language, one to a line. */
  public static String nearest(String sentence) {
    String start = StringUtils.left(sentence, 200);
    Map<String, String> byShape = new LinkedHashMap<>();
    for (ExampleStep step : new SentenceTokens(start).phrasebook().examples()) {
      byShape.putIfAbsent(QuotedParts.in(step.sentence()).skeleton(), step.sentence());
    }
    return EditDistance.nearest(QuotedParts.in(start).skeleton(), byShape.keySet(), 3).stream()
        .map(byShape::get)
        .collect(joining("\n"));
  }
}
