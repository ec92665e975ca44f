package dev.cukesight.phrase;

import java.util.Optional;

/** Reads the checks that count. */
record CountReader(TargetReader targets) {
  Exact occurrences(Phrase step) {
    Target target = targets.in(step, "target");
    Amount amount = amount(step.part("amount"));
    NotUnderstood.unless(!target.label().isEmpty());
    return target.noun() == Noun.ANY || target.noun() == Noun.MESSAGE
        ? new Exact.Occurs(target.label(), amount, target.scope())
        : new Exact.Count(target, amount, Optional.empty(), "");
  }

  Exact counting(Phrase step) {

    Target target =
        targets.target(step.part("target")).within(holderOf(step)).within(targets.scopeOf(step));
    Amount amount = step.optional("amount").map(CountReader::amount).orElse(Amount.exactly(0));
    if (!step.has("amount") && !step.has("state") && !target.label().isEmpty()) {
      return new PresenceReader(targets).presence(target, false, step);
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

  Exact where(Phrase step) {
    return new Exact.Count(
        Target.of(targets.values(step).get(0), Noun.ROW)
            .within(
                Optional.of(
                    Scope.in(Target.of(targets.label(step.part("attribute")), Noun.COLUMN))))
            .within(holderOf(step)),
        amount(step.part("amount")),
        Optional.empty(),
        "");
  }

  Exact marked(Phrase step) {
    return new Exact.Count(
        entriesOf(targets.in(step, "target")).with(targets.values(step).get(0)),
        step.optional("amount").map(CountReader::amount).orElse(Amount.exactly(0)),
        Optional.empty(),
        "");
  }

  private Optional<Scope> holderOf(Phrase step) {
    return step.optional("holder")
        .map(targets::target)
        .filter(place -> !place.isJustA(Noun.PAGE))
        .map(Scope::in);
  }

  private static Target entriesOf(Target things) {
    NotUnderstood.unless(things.noun().isEntry() && things.label().isEmpty());
    return things;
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
}
