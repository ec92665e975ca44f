package dev.cukesight.phrase;

import static dev.cukesight.phrase.ValueComparison.CONTAINS;
import static dev.cukesight.phrase.ValueComparison.EQUALS;

import dev.cukesight.phrase.Check.RowMatching;
import dev.cukesight.phrase.Check.State;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** Reads the checks of what an element says, holds or has selected. */
record ValueCheckReader(TargetReader targets, MatchedPhrase step) {
  static boolean hasEntries(Target target) {
    return DataTableReader.isList(target) || target.is(ElementKind.BREADCRUMB);
  }

  static Check rows(Target list, RowMatching matching, List<Label> entries) {
    return new Check.Rows(
        list, matching, entries.stream().map(entry -> List.of(entry.text())).toList());
  }

  Check value() {
    Target target = target();
    List<Label> values = targets.values(step);
    // A page or a dialog that "has the text" has more text besides.
    boolean hasMoreText =
        target.noun().isRegion()
            && !target.noun().isEntry()
            && !target.is(ElementKind.COLUMN, ElementKind.LIST)
            && values.size() == 1
            && values.get(0).isQuoted()
            && (!target.is(ElementKind.PAGE) || target.label().isEmpty());
    boolean isCell = target.is(ElementKind.COLUMN) && target.scope().isPresent();
    if ((comparison() == CONTAINS || (comparison() == EQUALS && hasMoreText))
        && !step.has("each")
        && (target.noun().isRegion() || target.is(ElementKind.MESSAGE))
        && !isCell) {
      PresenceCheckReader presence = new PresenceCheckReader(targets, step);
      return eachValue(
          text -> presence.holding(target, Target.of(text, ElementKind.ANY), affirmed()));
    }
    if (values.size() == 1) {
      return oneValue(target, values.get(0));
    }
    if (comparison() == CONTAINS) {
      return eachValue(
          part -> new Check.HasValue(target, CONTAINS, part, affirmed(), step.has("each")));
    }
    NotUnderstood.unless(affirmed() && comparison() == EQUALS && !step.has("each"));
    // "Is docked to the edge and runs the full height" lists no entries.
    NotUnderstood.unless(
        target.is(ElementKind.LIST) || !values.stream().allMatch(ValueCheckReader::isAClause));
    boolean areEntries = hasEntries(target) || target.label().isEmpty();
    return rows(target, areEntries ? RowMatching.EXACTLY : RowMatching.ANY_ORDER, values);
  }

  private static boolean isAClause(Label value) {
    return value.style() == Label.Style.WORDS && StringUtils.countMatches(value.text(), ' ') >= 2;
  }

  private Check oneValue(Target target, Label value) {
    if (ClaimReader.WORDS.words("address").contains(target.label().text().toLowerCase(Locale.ROOT))
        && !target.label().isQuoted()
        && target.scope().isEmpty()
        && value.text().matches("[/#?].*|\\S+\\.html?\\S*")) {
      return new Check.AddressIs(false, comparison(), value.text(), affirmed());
    }
    boolean atTheStart = comparison() == ValueComparison.STARTS_WITH;
    if (target.is(ElementKind.TABLE, ElementKind.LIST, ElementKind.COLUMN)
        && (atTheStart || comparison() == ValueComparison.ENDS_WITH)
        && !step.has("each")) {
      ElementKind kind = target.is(ElementKind.COLUMN) ? ElementKind.CELL : ElementKind.ITEM;
      Target entry = Target.any(kind).withOrdinal(atTheStart ? 1 : -1).in(target);
      return new Check.HasValue(entry, ValueComparison.SHOWS, value, affirmed(), false);
    }
    // Of a button, "is green" is about its looks, whatever its label is.
    NotUnderstood.unless(
        value.style() != Label.Style.WORDS
            || target.noun().isInput()
            || target.is(ElementKind.ANY, ElementKind.CELL, ElementKind.COLUMN)
            || !step.tokens().language().hasLetterCase());
    if (target.is(ElementKind.MESSAGE)
        && target.label().isEmpty()
        && target.ordinal() == 0
        && value.isQuoted()
        && targets.chart().mentions("any-text-matching")
        && comparison() == ValueComparison.MATCHES) {
      Label pattern = new Label(value.text(), Label.Style.PATTERN);
      return new Check.Text(pattern, affirmed(), ScreenOrPage.PAGE, target.scope());
    }
    if (target.noun().isMessage()
        && target.label().isEmpty()
        && target.ordinal() == 0
        && comparison() == EQUALS) {
      return new PresenceCheckReader(targets, step).shown(target.with(value), affirmed());
    }
    return new Check.HasValue(target, comparison(), value, affirmed(), step.has("each"));
  }

  Check placedAt() {
    return new Check.HasValue(target(), ValueComparison.SHOWS, firstValue(), step.affirms(), false);
  }

  Check attribute() {
    Target attribute =
        Target.of(targets.label(step.part("attribute")), ElementKind.ANY)
            .within(Optional.of(new Scope(Scope.Relation.OF, target())));
    return new Check.HasValue(attribute, EQUALS, firstValue(), step.affirms(), step.has("each"));
  }

  Check heading() {
    Target heading = Target.any(ElementKind.HEADING).in(target());
    return new Check.HasValue(heading, EQUALS, firstValue(), affirmed(), false);
  }

  Check address() {
    return new Check.AddressIs(step.is("title"), comparison(), firstValue().text(), affirmed());
  }

  Check choice() {
    return eachValue(option -> chosen(option, target(), step.affirms()));
  }

  private static Check chosen(Label option, Target holder, boolean wanted) {
    if (holder.label().isEmpty()
        && (holder.noun().isEntry()
            || holder.is(ElementKind.PAGE)
            || (holder.noun().isControl() && !holder.is(ElementKind.DROPDOWN)))) {
      State state = holder.is(ElementKind.ITEM) ? State.ACTIVE : State.SELECTED;
      return new Check.HasState(holder.with(option), state, wanted, false);
    }
    if ((holder.noun().isRegion() && !holder.is(ElementKind.ITEM)) || holder.is(ElementKind.TAB)) {
      Target entry = Target.of(option, ElementKind.ANY).in(holder);
      return new Check.HasState(entry, State.SELECTED, wanted, false);
    }
    return new Check.HasValue(holder, ValueComparison.HAS_CHOSEN, option, wanted, false);
  }

  private Check eachValue(Function<Label, Check> check) {
    return Check.AllOf.of(targets.values(step).stream().map(check).toList());
  }

  private Label firstValue() {
    return targets.values(step).get(0);
  }

  private Target target() {
    return targets.in(step, "target");
  }

  private ValueComparison comparison() {
    return step.part("comparison").as(ValueComparison.class);
  }

  private boolean affirmed() {
    return step.affirms() == step.part("comparison").affirms();
  }
}
