package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.EditDistance;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** The vocabulary as people read it, from the examples in the phrasebooks. */
@API(status = INTERNAL)
public final class StepCatalogue {
  private StepCatalogue() {}

  /** Tables in Markdown, for the manual and the console alike. */
  public static String markdown() {
    StringBuilder text = new StringBuilder();
    Phrasebook.ENGLISH.examples().stream()
        .collect(Collectors.groupingBy(ExampleStep::file, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (file, examples) -> {
              text.append(
                  "### %s\n\n| Step | Meaning |\n|---|---|\n"
                      .formatted(StringUtils.capitalize(file)));
              examples.forEach(
                  each ->
                      text.append("| `%s` | %s |\n".formatted(each.sentence(), each.meaning())));
              text.append('\n');
            });
    text.append("### Chinese\n\n| Step | Meaning |\n|---|---|\n");
    Phrasebook.CHINESE
        .examples()
        .forEach(
            each -> text.append("| `%s` | `%s` |\n".formatted(each.sentence(), each.meaning())));
    return text.toString();
  }

  /** The three examples that are most like a sentence, in its language, one to a line. */
  public static String nearest(String sentence) {
    String start = StringUtils.left(sentence, 200);
    Map<String, String> byShape = new LinkedHashMap<>();
    Phrasebook.of(new SentenceTokens(start))
        .examples()
        .forEach(each -> byShape.putIfAbsent(shapeOf(each.sentence()), each.sentence()));
    return EditDistance.nearest(shapeOf(start), byShape.keySet(), 3).stream()
        .map(byShape::get)
        .collect(joining("\n"));
  }

  private static String shapeOf(String sentence) {
    return QuotedParts.in(sentence).skeleton();
  }
}
