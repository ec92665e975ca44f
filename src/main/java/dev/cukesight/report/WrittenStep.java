package dev.cukesight.report;

import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioFileReader;
import io.cucumber.messages.types.DocString;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableCell;
import io.cucumber.messages.types.TableRow;
import java.util.List;
import java.util.regex.Pattern;

/** A step's words, with its table or doc string. */
record WrittenStep(
    String keyword, String text, List<List<String>> table, String docString, long line) {
  private static final Pattern PIECE =
      Pattern.compile("(\"[^\"]*\"|“[^”]*”|「[^」]*」|<[^<>]+>)|(?s:.)[^\"“「<]*");

  /** A stretch of the text. A value is in quotes, or is an outline's placeholder. */
  record Piece(String text, boolean value) {}

  static WrittenStep of(Step step) {
    return new WrittenStep(
        step.getKeyword(),
        step.getText(),
        step.getDataTable().stream()
            .flatMap(table -> table.getRows().stream())
            .map(WrittenStep::cellsOf)
            .toList(),
        step.getDocString().map(DocString::getContent).orElse(""),
        step.getLocation().getLine());
  }

  /** With an outline's values filled in. */
  static WrittenStep of(PickleStep step, String keyword, long line) {
    Sentence sentence = ScenarioFileReader.sentenceOf(step);
    return new WrittenStep(keyword, sentence.text(), sentence.table(), sentence.docString(), line);
  }

  static List<String> cellsOf(TableRow row) {
    return row.getCells().stream().map(TableCell::getValue).toList();
  }

  List<Piece> pieces() {
    return PIECE
        .matcher(text)
        .results()
        .map(found -> new Piece(found.group(), found.start(1) >= 0))
        .toList();
  }

  Sentence sentence() {
    return new Sentence(text, table, docString, Sentence.Keyword.NONE);
  }
}
