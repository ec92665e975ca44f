package dev.cukesight.phrase;

import dev.cukesight.evidence.Problem;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a step whose table holds texts to see, fields to fill in, or the rows of a list. */
final class TableReader {
  private static final Pattern DESCRIPTION = Pattern.compile("(a|an|no) .*");

  private TableReader() {}

  /** Empty when the heading is of another kind, or the rows are claims. */
  static Optional<Instruction> read(Normalised heading, List<List<String>> rows) {
    Phrasebook book = English.INSTANCE.book();
    return book.match("table", heading.text())
        .filter(kind -> !rows.isEmpty())
        .flatMap(
            kind -> {
              if (kind.name().equals("fields")) {
                boolean headed =
                    book.match("column", Words.normalise(String.join(" ", rows.get(0))))
                        .isPresent();
                return fields(rows.subList(headed ? 1 : 0, rows.size()));
              }
              List<String> cells = rows.stream().map(row -> row.get(0)).toList();
              if (rows.get(0).size() != 1
                  || (kind.name().equals("texts")
                      && cells.stream().anyMatch(DESCRIPTION.asMatchPredicate()))) {
                return Optional.empty();
              }
              return Optional.of(
                  kind.name().equals("list")
                      ? new Instruction.ListShows(cells)
                      : new Instruction.AllOf(
                          cells.stream()
                              .<Instruction.Exact>map(
                                  text ->
                                      new Instruction.Check(
                                          text, true, Extent.PAGE, Scope.ANYWHERE))
                              .toList()));
            });
  }

  private static Optional<Instruction> fields(List<List<String>> rows) {
    if (rows.isEmpty() || rows.stream().anyMatch(row -> row.size() != 2 || row.get(0).isBlank())) {
      return Optional.of(
          new Instruction.Unreadable(
              new Problem(
                  "This step needs a table of two columns.",
                  "",
                  "give a field's label and its value in each row.")));
    }
    return Optional.of(
        new Instruction.Sequence(
            rows.stream()
                .<Instruction.Action>map(
                    row ->
                        new Instruction.Type(
                            row.get(1), new Target(row.get(0), Optional.empty(), Scope.ANYWHERE)))
                .toList()));
  }
}
