package dev.cukesight.phrase;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Reads the checks of what a thing says, holds or has selected. */
record ValueReader(TargetReader targets) {
  static final Set<Noun> WITH_ENTRIES =
      Set.of(Noun.LIST, Noun.TABLE, Noun.COLUMN, Noun.DROPDOWN, Noun.MENU, Noun.BREADCRUMB);

  Exact value(Phrase step) {
    Target target = targets.in(step, "target");
    List<Label> values = targets.values(step);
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

  Exact placedAt(Phrase step) {
    return new Exact.Reads(
        targets.in(step, "target"),
        Comparison.SHOWS,
        targets.values(step).get(0),
        step.affirms(),
        false);
  }

  Exact attribute(Phrase step) {
    return new Exact.Reads(
        Target.of(targets.label(step.part("attribute")), Noun.ANY)
            .within(Optional.of(new Scope(Scope.Relation.OF, targets.in(step, "target")))),
        Comparison.EQUALS,
        targets.values(step).get(0),
        step.affirms(),
        step.has("each"));
  }

  Exact heading(Phrase step) {
    return new Exact.Reads(
        Target.any(Noun.HEADING).within(Optional.of(Scope.in(targets.in(step, "target")))),
        Comparison.EQUALS,
        targets.values(step).get(0),
        affirmed(step),
        false);
  }

  Exact choice(Phrase step) {
    return Exact.AllOf.of(
        targets.values(step).stream()
            .<Exact>map(value -> chosen(value, targets.in(step, "target"), step.affirms()))
            .toList());
  }

  Exact address(Phrase step) {
    return new Exact.AddressIs(
        step.is("title"), comparison(step), targets.values(step).get(0).text(), affirmed(step));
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

  private static Comparison comparison(Phrase step) {
    return step.part("comparison").as(Comparison.class);
  }

  private static boolean affirmed(Phrase step) {
    return step.affirms() == step.part("comparison").affirms();
  }

  private PresenceReader things() {
    return new PresenceReader(targets);
  }
}
