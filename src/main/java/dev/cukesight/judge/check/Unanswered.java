package dev.cukesight.judge.check;

import dev.cukesight.observe.Pending;
import dev.cukesight.phrase.Exact;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;

/** What cannot be decided while the app's answer to the last action is still to come. */
record Unanswered(Sight sight) {
  Answer weigh(Exact check, Answer answer) {
    return sight
        .view()
        .pending()
        .filter(
            pending ->
                answer.holds() == Truth.TRUE
                    ? restsOnTheOldScreen(check, answer, pending)
                    : pending.certain())
        .map(pending -> answer.undecidable(pending.describe() + "\nSo far, " + answer.seen()))
        .orElse(answer);
  }

  private boolean restsOnTheOldScreen(Exact check, Answer answer, Pending pending) {
    if (check instanceof Exact.OnPage || check instanceof Exact.AddressIs) {
      return !pending.changedTheAddress();
    }
    Screen screen = answer.frame().orElse(sight.view().now()).screen();
    // An app may show a new state at once, and take it back when its server refuses.
    return check.needsQuiet()
        || (check instanceof Exact.HasState state
            && state.state() == Exact.State.SELECTED
            && (screen.activity() == Screen.Activity.EXPECTING
                || screen.has(Trait.AWAITS_AN_ANSWER)))
        || (!answer.elements().isEmpty()
            && answer.elements().stream()
                .flatMap(element -> screen.byId(element.id()).stream())
                .flatMap(element -> screen.subtree(element).stream())
                .allMatch(pending.isOld()));
  }
}
