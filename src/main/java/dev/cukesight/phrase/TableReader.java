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
record TableReader(TargetReader targets, Sentence sentence) {
  private static final Pattern DESCRIPTION = Pattern.compile("(a|an|no) .*");

  Instruction read(Phrase heading) {
    List<List<String>> rows = sentence.rows();
    if (heading.is("fields")) {
      return pairs(
          (label, value) ->
              new Action.Fill(
                  value,
                  Target.of(label, Noun.ANY)
                      .within(
                          targets
                              .optional(heading, "target")
                              .filter(form -> !form.isJustA(Noun.FORM))
                              .map(Scope::in))),
          ActionReader::inTurn);
    }
    if (heading.is("values")) {
      return pairs(
          (label, value) ->
              new Exact.Reads(
                  Target.of(label, Noun.ANY), Comparison.EQUALS, Label.quoted(value), true, false),
          Exact.AllOf::of);
    }
    if (heading.is("text")) {
      NotUnderstood.unless(rows.isEmpty());
      return new Action.Type(sentence.docString(), targets.in(heading, "target"));
    }
    Target holder = targets.optional(heading, "target").orElse(Target.any(Noun.PAGE));
    boolean isList =
        Set.of(Noun.LIST, Noun.TABLE, Noun.COLUMN, Noun.DROPDOWN, Noun.MENU)
            .contains(holder.noun());
    if (rows.isEmpty() && isList && heading.affirms()) {
      return new Exact.Rows(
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
              .map(noun -> Target.any(noun.as(Noun.class)))
              .orElse(isList ? holder : Target.any(Noun.TABLE));
      return new Exact.Rows(
          isList || holder.isJustA(Noun.PAGE)
              ? entries
              : entries.within(Optional.of(Scope.in(holder))),
          coverage(heading),
          rows);
    }
    return texts(heading, holder);
  }

  private Exact.Coverage coverage(Phrase heading) {
    Exact.Coverage said =
        heading.all("coverage").stream()
            .map(word -> word.as(Exact.Coverage.class))
            .max(Comparator.naturalOrder())

            // Whoever sees "the following issues" may see others too.
            .orElse(
                heading.has("target")
                        || heading.has("ordered")
                        || sentence.rows().stream().anyMatch(row -> row.size() > 1)
                    ? Exact.Coverage.EXACTLY
                    : Exact.Coverage.CONTAINS);
    if (said != Exact.Coverage.CONTAINS) {
      return said;
    }
    if (heading.has("only")) {
      return heading.has("ordered") ? Exact.Coverage.EXACTLY : Exact.Coverage.ANY_ORDER;
    }
    return heading.has("ordered") ? Exact.Coverage.CONTAINS_IN_ORDER : said;
  }

  private Instruction texts(Phrase heading, Target holder) {
    List<List<String>> rows = sentence.rows();
    NotUnderstood.unless(
        rows.stream()
            .allMatch(row -> row.size() == 1 && !DESCRIPTION.matcher(row.get(0)).matches()));
    Comparison comparison =
        coverage(heading) == Exact.Coverage.STARTS_WITH
            ? Comparison.STARTS_WITH
            : heading.has("only") ? Comparison.EQUALS : Comparison.CONTAINS;
    if (holder.noun() == Noun.FIELD && rows.isEmpty()) {
      return new Exact.Reads(
          holder, comparison, Label.quoted(sentence.docString()), heading.affirms(), false);
    }
    // Finding the texts would not prove that they are the first, or all there is.
    NotUnderstood.unless(comparison == Comparison.CONTAINS);
    // Under "the page shows", rows are claims.
    NotUnderstood.unless(
        holder.noun().isRegion()
            && !(holder.isJustA(Noun.PAGE)
                && heading.has("target")
                && !coverage(heading).isAnywhere()
                && !rows.isEmpty()));
    Optional<Scope> scope =
        Optional.of(holder).filter(place -> !place.isJustA(Noun.PAGE)).map(Scope::in);
    List<Label> texts =
        (rows.isEmpty()
                ? sentence.docString().lines().filter(StringUtils::isNotBlank)
                : rows.stream().map(row -> row.get(0)))
            .map(Label::quoted)
            .toList();
    if (heading.affirms() && texts.size() > 1 && (rows.isEmpty() || heading.has("ordered"))) {
      return new Exact.InOrder(texts, scope);
    }
    return Exact.AllOf.of(
        texts.stream()
            .<Exact>map(text -> new Exact.Text(text, heading.affirms(), Extent.PAGE, scope))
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
            && new Chart(String.join(" ", rows.get(0))).whole("column-names").isPresent();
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
