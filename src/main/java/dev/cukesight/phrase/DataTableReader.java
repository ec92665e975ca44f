package dev.cukesight.phrase;

import dev.cukesight.phrase.Check.RowMatching;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a step whose table or doc string holds texts to see, fields to fill in, or rows. */
record DataTableReader(TargetReader targets, Sentence sentence, MatchedPhrase heading) {
  private static final Pattern DESCRIPTION = ClaimReader.WORDS.pattern("description");

  static boolean isList(Target target) {
    return target.is(
        ElementKind.LIST,
        ElementKind.TABLE,
        ElementKind.COLUMN,
        ElementKind.DROPDOWN,
        ElementKind.MENU);
  }

  Instruction read() {
    return switch (heading.name()) {
      case "fields" -> pairs(this::fill, ActionReader::inTurn);
      case "values" -> pairs(DataTableReader::hasValue, Check.AllOf::of);
      case "text" -> {
        NotUnderstood.unless(sentence.rows().isEmpty());
        yield new Action.Type(sentence.docString(), targets.in(heading, "target"));
      }
      default -> contents(targets.optional(heading, "target").orElse(Target.any(ElementKind.PAGE)));
    };
  }

  private Action fill(String label, String value) {
    Optional<Target> form =
        targets.optional(heading, "target").filter(named -> !named.isOnlyKind(ElementKind.FORM));
    return new Action.Fill(value, Target.of(label, ElementKind.ANY).within(form.map(Scope::in)));
  }

  private static Check hasValue(String label, String value) {
    Target field = Target.of(label, ElementKind.ANY);
    return new Check.HasValue(field, ValueComparison.EQUALS, Label.quoted(value), true, false);
  }

  private Check contents(Target holder) {
    List<List<String>> rows = sentence.rows();
    Optional<Scope> scope =
        Optional.of(holder).filter(place -> !place.isOnlyKind(ElementKind.PAGE)).map(Scope::in);
    if (heading.affirms() && isList(holder)) {
      List<List<String>> entries =
          rows.isEmpty() ? lines().map(line -> List.of(line.strip())).toList() : rows;
      return new Check.Rows(holder, matching(), entries);
    }
    if (heading.affirms() && !rows.isEmpty() && (heading.has("noun") || rows.get(0).size() > 1)) {
      ElementKind kind =
          heading
              .optional("noun")
              .map(noun -> noun.as(ElementKind.class))
              .orElse(ElementKind.TABLE);
      return new Check.Rows(Target.any(kind).within(scope), matching(), rows);
    }
    return texts(holder, scope);
  }

  private RowMatching matching() {
    // Whoever sees "the following issues" may see others too.
    boolean isComplete =
        heading.has("target")
            || heading.has("ordered")
            || sentence.rows().stream().anyMatch(row -> row.size() > 1);
    RowMatching said =
        heading.all("coverage").stream()
            .map(word -> word.as(RowMatching.class))
            .max(Comparator.naturalOrder())
            .orElse(isComplete ? RowMatching.EXACTLY : RowMatching.CONTAINS);
    if (said != RowMatching.CONTAINS) {
      return said;
    }
    if (heading.has("only")) {
      return heading.has("ordered") ? RowMatching.EXACTLY : RowMatching.ANY_ORDER;
    }
    return heading.has("ordered") ? RowMatching.CONTAINS_IN_ORDER : said;
  }

  private Check texts(Target holder, Optional<Scope> scope) {
    List<List<String>> rows = sentence.rows();
    NotUnderstood.unless(
        rows.stream()
            .allMatch(row -> row.size() == 1 && !DESCRIPTION.matcher(row.get(0)).matches()));
    if (holder.is(ElementKind.FIELD) && rows.isEmpty()) {
      return new Check.HasValue(
          holder, comparison(), Label.quoted(sentence.docString()), heading.affirms(), false);
    }
    // Finding the texts would not prove that they are the first, or all there is.
    NotUnderstood.unless(comparison() == ValueComparison.CONTAINS && holder.noun().isRegion());
    // Under "the page shows", rows are claims.
    NotUnderstood.unless(
        scope.isPresent() || !heading.has("target") || matching().isAnywhere() || rows.isEmpty());
    List<Label> texts =
        (rows.isEmpty() ? lines() : rows.stream().map(row -> row.get(0)))
            .map(Label::quoted)
            .toList();
    if (heading.affirms() && texts.size() > 1 && (rows.isEmpty() || heading.has("ordered"))) {
      return new Check.InOrder(texts, scope);
    }
    return Check.AllOf.of(
        texts.stream()
            .<Check>map(text -> new Check.Text(text, heading.affirms(), ScreenOrPage.PAGE, scope))
            .toList());
  }

  private ValueComparison comparison() {
    if (matching() == RowMatching.STARTS_WITH) {
      return ValueComparison.STARTS_WITH;
    }
    return heading.has("only") ? ValueComparison.EQUALS : ValueComparison.CONTAINS;
  }

  private Stream<String> lines() {
    return sentence.docString().lines().filter(StringUtils::isNotBlank);
  }

  /** Reads labels and values in two columns, or in two rows when there are more than two. */
  private <T> Instruction pairs(
      BiFunction<String, String, T> one, Function<List<T>, Instruction> all) {
    List<List<String>> table = sentence.rows();
    List<List<String>> rows =
        table.size() == 2 && table.get(0).size() > 2
            ? IntStream.range(0, table.get(0).size())
                .mapToObj(at -> List.of(table.get(0).get(at), table.get(1).get(at)))
                .toList()
            : table;
    List<List<String>> pairs = withoutHeader(rows);
    if (pairs.isEmpty()
        || pairs.stream().anyMatch(row -> row.size() != 2 || row.get(0).isBlank())) {
      return Instruction.Unreadable.because(
          "This step needs a table of two columns.",
          "",
          "give a field's label and its value in each row.");
    }
    return all.apply(pairs.stream().map(row -> one.apply(row.get(0), row.get(1))).toList());
  }

  /** Drops a first row that only names the columns, such as "field | value". */
  static List<List<String>> withoutHeader(List<List<String>> rows) {
    boolean headed =
        !rows.isEmpty()
            && new ChartParser(String.join(" ", rows.get(0)))
                .matchWhole("column-names")
                .isPresent();
    return rows.subList(headed ? 1 : 0, rows.size());
  }
}
