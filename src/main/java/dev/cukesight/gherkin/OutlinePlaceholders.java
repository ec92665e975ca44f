package dev.cukesight.gherkin;

import static org.apiguardian.api.API.Status.INTERNAL;

import io.cucumber.messages.types.DataTable;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableCell;
import io.cucumber.messages.types.TableRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Finds the placeholders that Gherkin leaves in a step as they are, for want of a column. */
@API(status = INTERNAL)
public final class OutlinePlaceholders {
  /** Not a comparison, an e-mail address, or a tag with attributes or a slash at either end. */
  private static final Pattern NAME = Pattern.compile("<(?![\\s/!?])([^<>=@\\n]+)(?<![\\s/])>");

  private final int headerLine;
  private final List<String> columns;

  OutlinePlaceholders(TableRow header) {
    headerLine = CucumberMessages.lineOf(header.getLocation());
    columns = header.getCells().stream().map(TableCell::getValue).toList();
  }

  /** The names in angle brackets, except for markup whose closing tag follows. */
  public static List<String> namesIn(String text) {
    return NAME.matcher(text)
        .results()
        .map(found -> found.group(1))
        .filter(name -> !text.contains("</" + name + ">"))
        .toList();
  }

  Optional<GherkinFault> firstFault(List<Step> background, List<Step> steps) {
    for (String column : columns) {
      if (!column.isEmpty() && Collections.frequency(columns, column) > 1) {
        return fault(
            headerLine,
            "Two columns are called \"%s\", so the values of the second would be lost."
                .formatted(column),
            "give each column its own name.");
      }
    }
    for (Step step : background) {
      for (String name : namesIn(textOf(step))) {
        if (columns.contains(name)) {
          return fault(
              CucumberMessages.lineOf(step.getLocation()),
              "Nothing fills <%s>, as examples do not reach a Background.".formatted(name),
              "move the step into the outline.");
        }
      }
    }
    return steps.stream().flatMap(step -> firstFaultIn(step).stream()).findFirst();
  }

  private Optional<GherkinFault> firstFaultIn(Step step) {
    String text = textOf(step);
    int line = CucumberMessages.lineOf(step.getLocation());
    for (String name : namesIn(text)) {
      if (!columns.contains(name)) {
        return fault(
            line,
            "Nothing fills <%s>, as the examples have only the columns %s."
                .formatted(name, columns),
            "correct the name. If it is meant as text, put that text into a column.");
      }
    }
    for (String column : columns) {
      if (hasMistypedBrackets(column, text)) {
        return fault(
            line,
            "The column \"%s\" is not filled in here, as its brackets have a slip."
                .formatted(column),
            "write <%s>.".formatted(column));
      }
    }
    return Optional.empty();
  }

  private static Optional<GherkinFault> fault(int line, String cause, String remedy) {
    return Optional.of(new GherkinFault(line, cause, remedy));
  }

  /** A space inside the brackets, or a missing bracket. */
  private static boolean hasMistypedBrackets(String column, String text) {
    return !column.isEmpty()
        && !text.contains("</" + column + ">")
        && Pattern.compile(
                "[<＜]\\h*%1$s\\h*([>＞\"”]|$)|(^|[\"“])%1$s[>＞]".formatted(Pattern.quote(column)),
                Pattern.MULTILINE)
            .matcher(text.replace("<" + column + ">", "_"))
            .find();
  }

  /** All of a step in which Gherkin fills placeholders in. */
  private static String textOf(Step step) {
    List<String> parts = new ArrayList<>(List.of(step.getText()));
    for (TableRow row : step.getDataTable().map(DataTable::getRows).orElse(List.of())) {
      row.getCells().forEach(cell -> parts.add(cell.getValue()));
    }
    step.getDocString().ifPresent(docString -> parts.add(docString.getContent()));
    return String.join("\n", parts);
  }
}
