package dev.cukesight.judge.check;

import dev.cukesight.observe.PendingResponse;
import dev.cukesight.phrase.Check;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;

/** What cannot be decided while the app's answer to the last action is still to come. */
record PendingResponseGuard(CheckContext sight) {
  CheckResult weigh(Check check, CheckResult result) {
    return sight
        .view()
        .pending()
        .filter(
            pending ->
                result.holds() == Truth.TRUE
                    ? restsOnTheOldScreen(check, result, pending)
                    : pending.certain())
        .map(pending -> result.undecidable(pending.describe() + "\nSo far, " + result.seen()))
        .orElse(result);
  }

  private boolean restsOnTheOldScreen(Check check, CheckResult result, PendingResponse pending) {
    if (check instanceof Check.OnPage || check instanceof Check.AddressIs) {
      return !pending.changedTheAddress();
    }
    Screen screen = result.frame().orElse(sight.view().now()).screen();
    // An app may show a new state at once, and take it back when its server refuses.
    return check.needsQuiet()
        || (check instanceof Check.HasState state
            && state.state() == Check.State.SELECTED
            && (screen.activity() == Screen.Activity.EXPECTING
                || screen.has(Trait.AWAITS_AN_ANSWER)))
        || (!result.elements().isEmpty()
            && result.elements().stream()
                .flatMap(element -> screen.byId(element.id()).stream())
                .flatMap(element -> screen.subtree(element).stream())
                .allMatch(pending.isOld()));
  }
}
