package dev.cukesight.phrase;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Reads the checks of what a thing says, holds or has selected. */
record ValueCheckReader(TargetReader targets) {
  static final Set<ElementKind> WITH_ENTRIES =
      Set.of(
          ElementKind.LIST,
          ElementKind.TABLE,
          ElementKind.COLUMN,
          ElementKind.DROPDOWN,
          ElementKind.MENU,
          ElementKind.BREADCRUMB);

  Check value(MatchedPhrase step) {
    Target target = targets.in(step, "target");
    List<Label> values = targets.values(step);
    // A page or a dialog that "has the text" has more text besides.
    boolean hasMoreText =
        target.noun().isRegion()
            && !target.noun().isEntry()
            && target.noun() != ElementKind.COLUMN
            && target.noun() != ElementKind.LIST
            && values.size() == 1
            && values.get(0).isQuoted()
            && (target.noun() != ElementKind.PAGE || target.label().isEmpty());
    if ((comparison(step) == ValueComparison.CONTAINS
            || (comparison(step) == ValueComparison.EQUALS && hasMoreText))
        && !step.has("each")
        && (target.noun().isRegion() || target.noun() == ElementKind.MESSAGE)
        && target.scope().filter(scope -> target.noun() == ElementKind.COLUMN).isEmpty()) {
      return Check.AllOf.of(
          values.stream()
              .map(
                  text ->
                      things()
                          .holding(target, Target.of(text, ElementKind.ANY), step, affirmed(step)))
              .toList());
    }
    if (values.size() > 1 && comparison(step) == ValueComparison.CONTAINS) {
      return Check.AllOf.of(
          values.stream()
              .<Check>map(
                  part ->
                      new Check.HasValue(
                          target, ValueComparison.CONTAINS, part, affirmed(step), step.has("each")))
              .toList());
    }
    if (values.size() > 1) {
      NotUnderstood.unless(
          affirmed(step) && comparison(step) == ValueComparison.EQUALS && !step.has("each"));
      // "Is docked to the edge and runs the full height" lists no entries.
      NotUnderstood.unless(
          !values.stream()
                  .allMatch(
                      value ->
                          value.style() == Label.Style.WORDS
                              && StringUtils.countMatches(value.text(), ' ') >= 2)
              || target.noun() == ElementKind.LIST);
      boolean areEntries = WITH_ENTRIES.contains(target.noun()) || target.label().isEmpty();
      return new Check.Rows(
          target,
          areEntries ? Check.RowMatching.EXACTLY : Check.RowMatching.ANY_ORDER,
          values.stream().map(value -> List.of(value.text())).toList());
    }
    Label value = values.get(0);
    if (target.label().text().equalsIgnoreCase("address")
        && !target.label().isQuoted()
        && target.scope().isEmpty()
        && value.text().matches("[/#?].*|\\S+\\.html?\\S*")) {
      return new Check.AddressIs(false, comparison(step), value.text(), affirmed(step));
    }
    if ((target.noun() == ElementKind.TABLE
            || target.noun() == ElementKind.LIST
            || target.noun() == ElementKind.COLUMN)
        && (comparison(step) == ValueComparison.STARTS_WITH
            || comparison(step) == ValueComparison.ENDS_WITH)
        && !step.has("each")) {
      Target entry =
          Target.any(target.noun() == ElementKind.COLUMN ? ElementKind.CELL : ElementKind.ITEM)
              .withOrdinal(comparison(step) == ValueComparison.STARTS_WITH ? 1 : -1);
      return new Check.HasValue(
          entry.within(Optional.of(Scope.in(target))),
          ValueComparison.SHOWS,
          value,
          affirmed(step),
          false);
    }
    // Of a button, "is green" is about its looks, whatever its label is.
    NotUnderstood.unless(
        value.style() != Label.Style.WORDS
            || target.noun().isInput()
            || Set.of(ElementKind.ANY, ElementKind.CELL, ElementKind.COLUMN).contains(target.noun())
            || !step.tokens().language().hasLetterCase());
    if (target.noun().isMessage()
        && target.label().isEmpty()
        && target.ordinal() == 0
        && comparison(step) == ValueComparison.EQUALS) {
      return things().presence(target.with(value), affirmed(step), step);
    }
    return new Check.HasValue(target, comparison(step), value, affirmed(step), step.has("each"));
  }

  Check placedAt(MatchedPhrase step) {
    return new Check.HasValue(
        targets.in(step, "target"),
        ValueComparison.SHOWS,
        targets.values(step).get(0),
        step.affirms(),
        false);
  }

  Check attribute(MatchedPhrase step) {
    return new Check.HasValue(
        Target.of(targets.label(step.part("attribute")), ElementKind.ANY)
            .within(Optional.of(new Scope(Scope.Relation.OF, targets.in(step, "target")))),
        ValueComparison.EQUALS,
        targets.values(step).get(0),
        step.affirms(),
        step.has("each"));
  }

  Check heading(MatchedPhrase step) {
    return new Check.HasValue(
        Target.any(ElementKind.HEADING).within(Optional.of(Scope.in(targets.in(step, "target")))),
        ValueComparison.EQUALS,
        targets.values(step).get(0),
        affirmed(step),
        false);
  }

  Check choice(MatchedPhrase step) {
    return Check.AllOf.of(
        targets.values(step).stream()
            .<Check>map(value -> chosen(value, targets.in(step, "target"), step.affirms()))
            .toList());
  }

  Check address(MatchedPhrase step) {
    return new Check.AddressIs(
        step.is("title"), comparison(step), targets.values(step).get(0).text(), affirmed(step));
  }

  private static Check chosen(Label option, Target holder, boolean wanted) {
    if (holder.label().isEmpty()
        && (holder.noun().isEntry()
            || holder.noun() == ElementKind.PAGE
            || (holder.noun().isControl() && holder.noun() != ElementKind.DROPDOWN))) {
      return new Check.HasState(
          holder.with(option),
          holder.noun() == ElementKind.ITEM ? Check.State.ACTIVE : Check.State.SELECTED,
          wanted,
          false);
    }
    return (holder.noun().isRegion() && holder.noun() != ElementKind.ITEM)
            || holder.noun() == ElementKind.TAB
        ? new Check.HasState(
            Target.of(option, ElementKind.ANY).within(Optional.of(Scope.in(holder))),
            Check.State.SELECTED,
            wanted,
            false)
        : new Check.HasValue(holder, ValueComparison.HAS_CHOSEN, option, wanted, false);
  }

  private static ValueComparison comparison(MatchedPhrase step) {
    return step.part("comparison").as(ValueComparison.class);
  }

  private static boolean affirmed(MatchedPhrase step) {
    return step.affirms() == step.part("comparison").affirms();
  }

  private PresenceCheckReader things() {
    return new PresenceCheckReader(targets);
  }
}
