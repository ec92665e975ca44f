package dev.cukesight.phrase;

import java.util.Optional;

/** Reads the checks that count. */
record CountCheckReader(TargetReader targets, MatchedPhrase step) {
  static Check count(Target target, CountRange amount) {
    return new Check.Count(target, amount, Optional.empty(), "");
  }

  Check occurrences() {
    Target target = targets.in(step, "target");
    NotUnderstood.unless(!target.label().isEmpty());
    return target.is(ElementKind.ANY, ElementKind.MESSAGE)
        ? new Check.Occurs(target.label(), amount(), target.scope())
        : count(target, amount());
  }

  Check counting() {
    Target target =
        targets.target(step.part("target")).within(holder()).within(targets.scopeOf(step));
    Optional<MatchedPhrase> state = step.optional("state");
    if (!step.has("amount") && state.isEmpty() && !target.label().isEmpty()) {
      return new PresenceCheckReader(targets, step).shown(target, false);
    }
    NotUnderstood.unless(
        target.ordinal() == 0 && state.filter(word -> word.name().startsWith("not-")).isEmpty());
    NotUnderstood.unless(!target.is(ElementKind.MESSAGE, ElementKind.TOAST, ElementKind.SECTION));
    boolean mayBeText =
        step.has("amount")
            && target.scope().isEmpty()
            && target.is(ElementKind.ANY, ElementKind.ITEM);
    String words =
        mayBeText && step.part("amount").from() < step.part("target").from()
            ? step.tokens().written(step.part("amount").from(), step.part("target").to())
            : "";
    return new Check.Count(target, amount(), state.map(word -> word.as(Check.State.class)), words);
  }

  /** Reads a count of the rows that have a value in a column. */
  Check where() {
    Target column = Target.of(targets.label(step.part("attribute")), ElementKind.COLUMN);
    Target rows = Target.of(targets.values(step).get(0), ElementKind.ROW).in(column);
    return count(rows.within(holder()), amount());
  }

  /** Reads a count of the entries that show a text. */
  Check marked() {
    Target entries = targets.in(step, "target");
    NotUnderstood.unless(entries.noun().isEntry() && entries.label().isEmpty());
    return count(entries.with(targets.values(step).get(0)), amount());
  }

  private Optional<Scope> holder() {
    return step.optional("holder")
        .map(targets::target)
        .filter(place -> !place.isOnlyKind(ElementKind.PAGE))
        .map(Scope::in);
  }

  private CountRange amount() {
    if (!step.has("amount")) {
      return CountRange.NONE;
    }
    int number = step.part("amount").parts().get(0).number();
    return switch (step.part("amount").name()) {
      case "at-least" -> CountRange.atLeast(number);
      case "more-than" -> CountRange.atLeast(number + 1);
      case "at-most" -> new CountRange(0, number);
      case "fewer-than" -> new CountRange(0, number - 1);
      default -> CountRange.exactly(number);
    };
  }
}
