package dev.cukesight.phrase;

import java.util.Optional;

/** Reads the checks that count. */
record CountCheckReader(TargetReader targets) {
  Check occurrences(MatchedPhrase step) {
    Target target = targets.in(step, "target");
    CountRange amount = amount(step.part("amount"));
    NotUnderstood.unless(!target.label().isEmpty());
    return target.noun() == ElementKind.ANY || target.noun() == ElementKind.MESSAGE
        ? new Check.Occurs(target.label(), amount, target.scope())
        : new Check.Count(target, amount, Optional.empty(), "");
  }

  Check counting(MatchedPhrase step) {

    Target target =
        targets.target(step.part("target")).within(holderOf(step)).within(targets.scopeOf(step));
    CountRange amount =
        step.optional("amount").map(CountCheckReader::amount).orElse(CountRange.exactly(0));
    if (!step.has("amount") && !step.has("state") && !target.label().isEmpty()) {
      return new PresenceCheckReader(targets).presence(target, false, step);
    }
    NotUnderstood.unless(
        target.ordinal() == 0
            && step.optional("state").filter(state -> state.name().startsWith("not-")).isEmpty());
    NotUnderstood.unless(
        target.noun() != ElementKind.MESSAGE
            && target.noun() != ElementKind.TOAST
            && target.noun() != ElementKind.SECTION);
    boolean mayBeText =
        step.has("amount")
            && target.scope().isEmpty()
            && (target.noun() == ElementKind.ANY || target.noun() == ElementKind.ITEM);
    String words =
        mayBeText && step.part("amount").from() < step.part("target").from()
            ? step.tokens().written(step.part("amount").from(), step.part("target").to())
            : "";
    return new Check.Count(
        target, amount, step.optional("state").map(state -> state.as(Check.State.class)), words);
  }

  Check where(MatchedPhrase step) {
    return new Check.Count(
        Target.of(targets.values(step).get(0), ElementKind.ROW)
            .within(
                Optional.of(
                    Scope.in(Target.of(targets.label(step.part("attribute")), ElementKind.COLUMN))))
            .within(holderOf(step)),
        amount(step.part("amount")),
        Optional.empty(),
        "");
  }

  Check marked(MatchedPhrase step) {
    return new Check.Count(
        entriesOf(targets.in(step, "target")).with(targets.values(step).get(0)),
        step.optional("amount").map(CountCheckReader::amount).orElse(CountRange.exactly(0)),
        Optional.empty(),
        "");
  }

  private Optional<Scope> holderOf(MatchedPhrase step) {
    return step.optional("holder")
        .map(targets::target)
        .filter(place -> !place.isOnlyKind(ElementKind.PAGE))
        .map(Scope::in);
  }

  private static Target entriesOf(Target things) {
    NotUnderstood.unless(things.noun().isEntry() && things.label().isEmpty());
    return things;
  }

  private static CountRange amount(MatchedPhrase amount) {
    int number = amount.parts().get(0).number();
    return switch (amount.name()) {
      case "at-least" -> new CountRange(number, Integer.MAX_VALUE);
      case "more-than" -> new CountRange(number + 1, Integer.MAX_VALUE);
      case "at-most" -> new CountRange(0, number);
      case "fewer-than" -> new CountRange(0, number - 1);
      default -> CountRange.exactly(number);
    };
  }
}
