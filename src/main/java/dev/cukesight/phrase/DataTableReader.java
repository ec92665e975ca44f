package dev.cukesight.phrase;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Reads a step whose table or doc string holds texts to see, fields to fill in, or rows. */
record DataTableReader(TargetReader targets, Sentence sentence) {
  private static final Pattern DESCRIPTION = Pattern.compile("(a|an|no) .*");

  Instruction read(MatchedPhrase heading) {
    List<List<String>> rows = sentence.rows();
    if (heading.is("fields")) {
      return pairs(
          (label, value) ->
              new Action.Fill(
                  value,
                  Target.of(label, ElementKind.ANY)
                      .within(
                          targets
                              .optional(heading, "target")
                              .filter(form -> !form.isOnlyKind(ElementKind.FORM))
                              .map(Scope::in))),
          ActionReader::inTurn);
    }
    if (heading.is("values")) {
      return pairs(
          (label, value) ->
              new Check.HasValue(
                  Target.of(label, ElementKind.ANY),
                  ValueComparison.EQUALS,
                  Label.quoted(value),
                  true,
                  false),
          Check.AllOf::of);
    }
    if (heading.is("text")) {
      NotUnderstood.unless(rows.isEmpty());
      return new Action.Type(sentence.docString(), targets.in(heading, "target"));
    }
    Target holder = targets.optional(heading, "target").orElse(Target.any(ElementKind.PAGE));
    boolean isList =
        Set.of(
                ElementKind.LIST,
                ElementKind.TABLE,
                ElementKind.COLUMN,
                ElementKind.DROPDOWN,
                ElementKind.MENU)
            .contains(holder.noun());
    if (rows.isEmpty() && isList && heading.affirms()) {
      return new Check.Rows(
          holder,
          coverage(heading),
          sentence
              .docString()
              .lines()
              .filter(StringUtils::isNotBlank)
              .map(line -> List.of(line.strip()))
              .toList());
    }
    if (!rows.isEmpty()
        && (isList || heading.has("noun") || rows.get(0).size() > 1)
        && heading.affirms()) {
      Target entries =
          heading
              .optional("noun")
              .filter(noun -> !isList)
              .map(noun -> Target.any(noun.as(ElementKind.class)))
              .orElse(isList ? holder : Target.any(ElementKind.TABLE));
      return new Check.Rows(
          isList || holder.isOnlyKind(ElementKind.PAGE)
              ? entries
              : entries.within(Optional.of(Scope.in(holder))),
          coverage(heading),
          rows);
    }
    return texts(heading, holder);
  }

  private Check.RowMatching coverage(MatchedPhrase heading) {
    Check.RowMatching said =
        heading.all("coverage").stream()
            .map(word -> word.as(Check.RowMatching.class))
            .max(Comparator.naturalOrder())

            // Whoever sees "the following issues" may see others too.
            .orElse(
                heading.has("target")
                        || heading.has("ordered")
                        || sentence.rows().stream().anyMatch(row -> row.size() > 1)
                    ? Check.RowMatching.EXACTLY
                    : Check.RowMatching.CONTAINS);
    if (said != Check.RowMatching.CONTAINS) {
      return said;
    }
    if (heading.has("only")) {
      return heading.has("ordered") ? Check.RowMatching.EXACTLY : Check.RowMatching.ANY_ORDER;
    }
    return heading.has("ordered") ? Check.RowMatching.CONTAINS_IN_ORDER : said;
  }

  private Instruction texts(MatchedPhrase heading, Target holder) {
    List<List<String>> rows = sentence.rows();
    NotUnderstood.unless(
        rows.stream()
            .allMatch(row -> row.size() == 1 && !DESCRIPTION.matcher(row.get(0)).matches()));
    ValueComparison comparison =
        coverage(heading) == Check.RowMatching.STARTS_WITH
            ? ValueComparison.STARTS_WITH
            : heading.has("only") ? ValueComparison.EQUALS : ValueComparison.CONTAINS;
    if (holder.noun() == ElementKind.FIELD && rows.isEmpty()) {
      return new Check.HasValue(
          holder, comparison, Label.quoted(sentence.docString()), heading.affirms(), false);
    }
    // Finding the texts would not prove that they are the first, or all there is.
    NotUnderstood.unless(comparison == ValueComparison.CONTAINS);
    // Under "the page shows", rows are claims.
    NotUnderstood.unless(
        holder.noun().isRegion()
            && !(holder.isOnlyKind(ElementKind.PAGE)
                && heading.has("target")
                && !coverage(heading).isAnywhere()
                && !rows.isEmpty()));
    Optional<Scope> scope =
        Optional.of(holder).filter(place -> !place.isOnlyKind(ElementKind.PAGE)).map(Scope::in);
    List<Label> texts =
        (rows.isEmpty()
                ? sentence.docString().lines().filter(StringUtils::isNotBlank)
                : rows.stream().map(row -> row.get(0)))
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

  /** Labels and values in two columns, or in two rows when there are more than two. */
  private <T> Instruction pairs(
      BiFunction<String, String, T> one, Function<List<T>, Instruction> all) {
    List<List<String>> table = sentence.rows();
    List<List<String>> rows =
        table.size() == 2 && table.get(0).size() > 2
            ? IntStream.range(0, table.get(0).size())
                .mapToObj(at -> List.of(table.get(0).get(at), table.get(1).get(at)))
                .toList()
            : table;
    boolean headed =
        !rows.isEmpty()
            && new ChartParser(String.join(" ", rows.get(0)))
                .matchWhole("column-names")
                .isPresent();
    List<List<String>> pairs = rows.subList(headed ? 1 : 0, rows.size());
    if (pairs.isEmpty()
        || pairs.stream().anyMatch(row -> row.size() != 2 || row.get(0).isBlank())) {
      return Instruction.Unreadable.because(
          "This step needs a table of two columns.",
          "",
          "give a field's label and its value in each row.");
    }
    return all.apply(pairs.stream().map(row -> one.apply(row.get(0), row.get(1))).toList());
  }
}
