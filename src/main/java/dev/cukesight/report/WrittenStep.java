package dev.cukesight.report;

import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.phrase.Sentence;
import io.cucumber.messages.types.DocString;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableCell;
import io.cucumber.messages.types.TableRow;
import java.util.List;
import java.util.regex.Pattern;

/** A step as it stands in its feature. */
record WrittenStep(String keyword, Sentence sentence, int line) {
  private static final Pattern PIECE =
      Pattern.compile("(\"[^\"]*\"|“[^”]*”|「[^」]*」|<[^<>]+>)|(?s:.)[^\"“「<]*");

  /** A stretch of the text. A value is in quotes, or is an outline's placeholder. */
  record Piece(String text, boolean value) {}

  static WrittenStep of(Step step) {
    List<List<String>> table =
        step.getDataTable().stream()
            .flatMap(data -> data.getRows().stream())
            .map(WrittenStep::cellsOf)
            .toList();
    String docString = step.getDocString().map(DocString::getContent).orElse("");
    Sentence sentence = new Sentence(step.getText(), table, docString, Sentence.Keyword.NONE);
    return new WrittenStep(
        step.getKeyword(), sentence, CucumberMessages.lineOf(step.getLocation()));
  }

  static List<String> cellsOf(TableRow row) {
    return row.getCells().stream().map(TableCell::getValue).toList();
  }

  List<Piece> pieces() {
    return PIECE
        .matcher(sentence.text())
        .results()
        .map(found -> new Piece(found.group(), found.start(1) >= 0))
        .toList();
  }
}
