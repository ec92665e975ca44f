package dev.cukesight.gherkin;

import static org.apiguardian.api.API.Status.INTERNAL;

import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableCell;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the placeholders that Gherkin leaves in a step as they are, for want of a column. */
@API(status = INTERNAL)
public final class OutlinePlaceholders {
  /** Not a comparison, an e-mail address, or a tag with attributes or a slash at either end. */
  private static final Pattern NAME = Pattern.compile("<(?![\\s/!?])([^<>=@\\n]+)(?<![\\s/])>");

  private OutlinePlaceholders() {}

  /** The names in angle brackets, but for markup whose closing tag follows. */
  public static List<String> namesIn(String text) {
    return NAME.matcher(text)
        .results()
        .map(found -> found.group(1))
        .filter(name -> !text.contains("</" + name + ">"))
        .toList();
  }

  /** As with a space inside the brackets, or one of them left out. */
  static boolean hasMistypedBrackets(String column, String text) {
    return !column.isEmpty()
        && !text.contains("</" + column + ">")
        && Pattern.compile(
                "[<＜]\\h*%1$s\\h*([>＞\"”]|$)|(^|[\"“])%1$s[>＞]".formatted(Pattern.quote(column)),
                Pattern.MULTILINE)
            .matcher(text.replace("<" + column + ">", "_"))
            .find();
  }

  /** All of a step in which Gherkin fills placeholders in. */
  static String textOf(Step step) {
    return Stream.of(
            Stream.of(step.getText()),
            step.getDataTable().stream()
                .flatMap(table -> table.getRows().stream())
                .flatMap(row -> row.getCells().stream())
                .map(TableCell::getValue),
            step.getDocString().stream().map(docString -> docString.getContent()))
        .flatMap(parts -> parts)
        .collect(Collectors.joining("\n"));
  }
}
