package dev.cukesight.phrase;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gives a phrase of the "check" rule its meaning, in any language. */
record CheckReader(TargetReader targets) {
  private static final Set<Noun> WITH_ENTRIES =
      Set.of(Noun.LIST, Noun.TABLE, Noun.COLUMN, Noun.DROPDOWN, Noun.MENU, Noun.BREADCRUMB);

  /** One check or several joined by "and", with the time that they may take. */
  Exact all(Phrase checks) {
    List<Exact> all = new ArrayList<>();
    Optional<Phrase> time = Optional.empty();
    TargetReader reader = targets;
    for (Phrase fact : checks.listed("fact")) {
      Phrase step = fact.part("check");
      Exact check = new CheckReader(reader.inside(fact.optional("scope"))).one(step);
      all.add(check);
      time =
          Stream.of(time, fact.optional("time"), step.optional("time"))
              .flatMap(Optional::stream)
              .findFirst();
      reader = reader.after(check);
    }
    return time.<Exact>map(limit -> new Exact.Within(duration(limit), Exact.AllOf.of(all)))
        .orElseGet(() -> Exact.AllOf.of(all));
  }

  private Exact one(Phrase step) {
    boolean yes = step.affirms();
    return switch (step.name()) {
      case "see" -> each(step, target -> things().presence(target, yes, step));
      case "gone", "closed" ->
          each(
              step,
              target ->
                  yes ? things().absence(target, step) : things().presence(target, true, step));
      case "open" ->
          PresenceReader.isOverlay(target(step))
              ? things().presence(target(step), yes, step)
              : new Exact.HasState(
                  target(step),
                  target(step).noun() == Noun.TAB ? Exact.State.SELECTED : Exact.State.EXPANDED,
                  yes,
                  false);
      case "screen-shows" ->
          new Exact.Text(Label.quoted(step.text("quoted")), yes, Extent.SCREEN, Optional.empty());
      case "holds" -> things().holding(step);
      case "occurs" -> occurrences(step);
      case "count" -> counting(step);
      case "count-where" ->
          new Exact.Count(
              Target.of(values(step).get(0), Noun.ROW)
                  .within(
                      Optional.of(
                          Scope.in(Target.of(targets.label(step.part("attribute")), Noun.COLUMN))))
                  .within(
                      step.optional("holder")
                          .map(targets::target)
                          .filter(place -> !place.isJustA(Noun.PAGE))
                          .map(Scope::in)),
              amount(step.part("amount")),
              Optional.empty(),
              "");
      case "count-marked" ->
          new Exact.Count(
              entriesOf(target(step)).with(values(step).get(0)),
              step.optional("amount").map(CheckReader::amount).orElse(Amount.exactly(0)),
              Optional.empty(),
              "");
      case "state" -> each(step, target -> state(target, step));
      case "value" -> value(step);
      case "placed-at" ->
          new Exact.Reads(target(step), Comparison.SHOWS, values(step).get(0), yes, false);
      case "attribute" ->
          new Exact.Reads(
              Target.of(targets.label(step.part("attribute")), Noun.ANY)
                  .within(Optional.of(new Scope(Scope.Relation.OF, target(step)))),
              Comparison.EQUALS,
              values(step).get(0),
              yes,
              step.has("each"));
      case "headed" ->
          new Exact.Reads(
              Target.any(Noun.HEADING).within(Optional.of(Scope.in(target(step)))),
              Comparison.EQUALS,
              values(step).get(0),
              affirmed(step),
              false);
      case "chosen" ->
          Exact.AllOf.of(
              values(step).stream().<Exact>map(value -> chosen(value, target(step), yes)).toList());
      case "before", "after" -> order(step);
      case "in-order" -> inOrder(step);
      case "sorted" -> new Exact.Sorted(columnOf(step, targets), orderOf(step), yes);
      case "url", "title" ->
          new Exact.AddressIs(
              step.is("title"), comparison(step), values(step).get(0).text(), affirmed(step));
      case "on-page" -> place(target(step), yes);
      case "status" -> new Exact.StatusIs(step.part("number").number(), yes);
      case "response" -> new Exact.ResponseHas(step.text("quoted"), yes);
      case "console" -> new Exact.NoConsoleErrors();
      case "downloaded" -> new Exact.Downloaded(step.text("value"));
      case "keyboard" -> new Exact.Keyboard(yes);
      case "no-keyboard" -> new Exact.Keyboard(!yes);
      case "new-tab" -> new Exact.NewTab();
      case "alert" -> new Exact.AlertSays(step.text("quoted"));
      default ->
          throw new IllegalStateException("The phrasebook names an unknown check: " + step.name());
    };
  }

  private Exact occurrences(Phrase step) {
    Target target = target(step);
    Amount amount = amount(step.part("amount"));
    NotUnderstood.unless(!target.label().isEmpty());
    return target.noun() == Noun.ANY || target.noun() == Noun.MESSAGE
        ? new Exact.Occurs(target.label(), amount, target.scope())
        : new Exact.Count(target, amount, Optional.empty(), "");
  }

  private Exact counting(Phrase step) {
    Optional<Scope> holder =
        step.optional("holder")
            .map(targets::target)
            .filter(place -> !place.isJustA(Noun.PAGE))
            .map(Scope::in);
    Target target =
        targets.target(step.part("target")).within(holder).within(targets.scopeOf(step));
    Amount amount = step.optional("amount").map(CheckReader::amount).orElse(Amount.exactly(0));
    if (!step.has("amount") && !step.has("state") && !target.label().isEmpty()) {
      return things().presence(target, false, step);
    }
    NotUnderstood.unless(
        target.ordinal() == 0
            && step.optional("state").filter(state -> state.name().startsWith("not-")).isEmpty());
    NotUnderstood.unless(
        target.noun() != Noun.MESSAGE
            && target.noun() != Noun.TOAST
            && target.noun() != Noun.SECTION);
    boolean mayBeText =
        step.has("amount")
            && target.scope().isEmpty()
            && (target.noun() == Noun.ANY || target.noun() == Noun.ITEM);
    String words =
        mayBeText && step.part("amount").from() < step.part("target").from()
            ? step.tokens().written(step.part("amount").from(), step.part("target").to())
            : "";
    return new Exact.Count(
        target, amount, step.optional("state").map(state -> state.as(Exact.State.class)), words);
  }

  private static Exact state(Target target, Phrase step) {
    String name = step.part("state").name();
    Exact.State state =
        Exact.State.valueOf(
            name.replaceFirst("^not-", "").replace('-', '_').toUpperCase(Locale.ROOT));
    boolean wanted = step.affirms() != name.startsWith("not-");
    if (state == Exact.State.EMPTY && (target.noun() == Noun.LIST || target.noun() == Noun.TABLE)) {
      Target entries = Target.any(Noun.ITEM).within(Optional.of(Scope.in(target)));
      return new Exact.Count(
          entries,
          wanted ? Amount.exactly(0) : new Amount(1, Integer.MAX_VALUE),
          Optional.empty(),
          "");
    }
    return new Exact.HasState(target, state, wanted, step.has("each"));
  }

  private static Target entriesOf(Target things) {
    NotUnderstood.unless(things.noun().isEntry() && things.label().isEmpty());
    return things;
  }

  private static Exact chosen(Label option, Target holder, boolean wanted) {
    if (holder.label().isEmpty()
        && (holder.noun().isEntry()
            || holder.noun() == Noun.PAGE
            || (holder.noun().isControl() && holder.noun() != Noun.DROPDOWN))) {
      return new Exact.HasState(
          holder.with(option),
          holder.noun() == Noun.ITEM ? Exact.State.ACTIVE : Exact.State.SELECTED,
          wanted,
          false);
    }
    return (holder.noun().isRegion() && holder.noun() != Noun.ITEM) || holder.noun() == Noun.TAB
        ? new Exact.HasState(
            Target.of(option, Noun.ANY).within(Optional.of(Scope.in(holder))),
            Exact.State.SELECTED,
            wanted,
            false)
        : new Exact.Reads(holder, Comparison.HAS_CHOSEN, option, wanted, false);
  }

  private Exact value(Phrase step) {
    Target target = target(step);
    List<Label> values = values(step);
    // A page or a dialog that "has the text" has more text besides.
    boolean hasMoreText =
        target.noun().isRegion()
            && !target.noun().isEntry()
            && target.noun() != Noun.COLUMN
            && target.noun() != Noun.LIST
            && values.size() == 1
            && values.get(0).isQuoted()
            && (target.noun() != Noun.PAGE || target.label().isEmpty());
    if ((comparison(step) == Comparison.CONTAINS
            || (comparison(step) == Comparison.EQUALS && hasMoreText))
        && !step.has("each")
        && (target.noun().isRegion() || target.noun() == Noun.MESSAGE)
        && target.scope().filter(scope -> target.noun() == Noun.COLUMN).isEmpty()) {
      return Exact.AllOf.of(
          values.stream()
              .map(
                  text -> things().holding(target, Target.of(text, Noun.ANY), step, affirmed(step)))
              .toList());
    }
    if (values.size() > 1 && comparison(step) == Comparison.CONTAINS) {
      return Exact.AllOf.of(
          values.stream()
              .<Exact>map(
                  part ->
                      new Exact.Reads(
                          target, Comparison.CONTAINS, part, affirmed(step), step.has("each")))
              .toList());
    }
    if (values.size() > 1) {
      NotUnderstood.unless(
          affirmed(step) && comparison(step) == Comparison.EQUALS && !step.has("each"));
      // "Is docked to the edge and runs the full height" lists no entries.
      NotUnderstood.unless(
          !values.stream()
                  .allMatch(
                      value ->
                          value.style() == Label.Style.WORDS
                              && StringUtils.countMatches(value.text(), ' ') >= 2)
              || target.noun() == Noun.LIST);
      boolean areEntries = WITH_ENTRIES.contains(target.noun()) || target.label().isEmpty();
      return new Exact.Rows(
          target,
          areEntries ? Exact.Coverage.EXACTLY : Exact.Coverage.ANY_ORDER,
          values.stream().map(value -> List.of(value.text())).toList());
    }
    Label value = values.get(0);
    if (target.label().text().equalsIgnoreCase("address")
        && !target.label().isQuoted()
        && target.scope().isEmpty()
        && value.text().matches("[/#?].*|\\S+\\.html?\\S*")) {
      return new Exact.AddressIs(false, comparison(step), value.text(), affirmed(step));
    }
    if ((target.noun() == Noun.TABLE || target.noun() == Noun.LIST || target.noun() == Noun.COLUMN)
        && (comparison(step) == Comparison.STARTS_WITH || comparison(step) == Comparison.ENDS_WITH)
        && !step.has("each")) {
      Target entry =
          Target.any(target.noun() == Noun.COLUMN ? Noun.CELL : Noun.ITEM)
              .withOrdinal(comparison(step) == Comparison.STARTS_WITH ? 1 : -1);
      return new Exact.Reads(
          entry.within(Optional.of(Scope.in(target))),
          Comparison.SHOWS,
          value,
          affirmed(step),
          false);
    }
    // Of a button, "is green" is about its looks, whatever its label is.
    NotUnderstood.unless(
        value.style() != Label.Style.WORDS
            || target.noun().isInput()
            || Set.of(Noun.ANY, Noun.CELL, Noun.COLUMN).contains(target.noun())
            || step.tokens().isChinese());
    if (target.noun().isMessage()
        && target.label().isEmpty()
        && target.ordinal() == 0
        && comparison(step) == Comparison.EQUALS) {
      return things().presence(target.with(value), affirmed(step), step);
    }
    return new Exact.Reads(target, comparison(step), value, affirmed(step), step.has("each"));
  }

  private Exact order(Phrase step) {
    Target first = target(step);
    Target second = targets.in(step, "other");
    NotUnderstood.unless(!first.label().isEmpty() && !second.label().isEmpty());
    List<Label> texts =
        step.is("before") == step.affirms()
            ? List.of(first.label(), second.label())
            : List.of(second.label(), first.label());
    return new Exact.InOrder(texts, second.scope().or(first::scope));
  }

  private Exact inOrder(Phrase step) {
    Optional<Target> holder =
        targets.optional(step, "target").filter(place -> !place.isJustA(Noun.PAGE));
    return holder
        .filter(
            place ->
                step.has("target")
                    && (WITH_ENTRIES.contains(place.noun())
                        || (place.label().isEmpty()
                            && (place.noun().isControl() || place.noun().isEntry()))))
        .<Exact>map(
            list ->
                new Exact.Rows(
                    list,
                    Exact.Coverage.EXACTLY,
                    values(step).stream().map(value -> List.of(value.text())).toList()))
        .orElseGet(() -> new Exact.InOrder(values(step), holder.map(Scope::in)));
  }

  static Exact place(Target target, boolean wanted) {
    if (target.noun() == Noun.ITEM && !target.label().isEmpty()) {
      return new Exact.HasState(target, Exact.State.ACTIVE, wanted, false);
    }
    if (target.noun() == Noun.TAB
        || (target.noun() == Noun.PAGE && target.label().text().matches("\\d+"))) {
      return new Exact.HasState(target, Exact.State.SELECTED, wanted, false);
    }
    NotUnderstood.unless(
        ActionReader.isAddress(target)
            || (target.noun() == Noun.PAGE && !target.label().isEmpty()));
    return new Exact.OnPage(target.label(), wanted);
  }

  /** What is sorted: the column that is named, or else the list itself. */
  static Target columnOf(Phrase step, TargetReader targets) {
    Optional<Target> sorted = targets.optional(step, "target");
    Optional<Scope> table =
        sorted
            .filter(what -> what.noun() == Noun.TABLE && !what.isJustA(Noun.TABLE))
            .map(Scope::in);
    return step.optional("column")
        .map(column -> targets.target(column).with(Noun.COLUMN).within(table))
        .or(() -> sorted)
        .orElseThrow(NotUnderstood::new);
  }

  static Order orderOf(Phrase step) {
    return step.optional("order").map(order -> order.as(Order.class)).orElse(Order.EITHER);
  }

  static Duration duration(Phrase time) {
    double count =
        time.optional("decimal")
            .map(decimal -> Double.parseDouble(decimal.text()))
            .orElseGet(() -> (double) time.optional("number").map(Phrase::number).orElse(1));
    return Duration.ofMillis(Math.round(count * Integer.parseInt(time.name())));
  }

  private static Amount amount(Phrase amount) {
    int number = amount.parts().get(0).number();
    return switch (amount.name()) {
      case "at-least" -> new Amount(number, Integer.MAX_VALUE);
      case "more-than" -> new Amount(number + 1, Integer.MAX_VALUE);
      case "at-most" -> new Amount(0, number);
      case "fewer-than" -> new Amount(0, number - 1);
      default -> Amount.exactly(number);
    };
  }

  private static Comparison comparison(Phrase step) {
    return step.part("comparison").as(Comparison.class);
  }

  private static boolean affirmed(Phrase step) {
    return step.affirms() == step.part("comparison").affirms();
  }

  private List<Label> values(Phrase step) {
    return step
        .optional("values")
        .map(values -> values.listed("label"))
        .orElseGet(() -> step.all("value"))
        .stream()
        .map(targets::label)
        .toList();
  }

  private Exact each(Phrase step, Function<Target, Exact> check) {
    List<Target> listed = step.has("targets") ? targets.listed(step) : List.of(target(step));
    return Exact.AllOf.of(listed.stream().map(check).toList());
  }

  private Target target(Phrase step) {
    return targets.in(step, "target");
  }

  private PresenceReader things() {
    return new PresenceReader(targets);
  }
}
