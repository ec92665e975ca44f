package dev.cukesight.judge.check;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.observe.PendingResponse;
import dev.cukesight.phrase.Check;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.stream.Stream;

/** Leaves a check undecided while the response to the last action could change its result. */
record PendingResponseGuard(CheckContext context, Check check) {
  CheckResult review(CheckResult result) {
    DeviceEvent unwatched = new DeviceEvent.UnwatchedLoad();
    if (result.isTrue()
        && check.needsQuiet()
        && context.observation().events().contains(unwatched)) {
      return result.undecidable(unwatched.describe() + "\nSo far, " + result.seen());
    }
    return context
        .observation()
        .pending()
        .filter(
            pending -> result.isTrue() ? restsOnTheOldScreen(result, pending) : pending.certain())
        .map(pending -> result.undecidable(pending.describe() + "\nSo far, " + result.seen()))
        .orElse(result);
  }

  private boolean restsOnTheOldScreen(CheckResult result, PendingResponse pending) {
    if (check instanceof Check.OnPage || check instanceof Check.AddressIs) {
      return !pending.changedTheAddress();
    }
    Screen screen = result.frame().orElse(context.frame()).screen();
    // An app may show a new state at once, and take it back when its server refuses.
    boolean mayBeOptimistic =
        check instanceof Check.HasState state
            && state.state() == Check.State.SELECTED
            && (screen.activity() == Screen.Activity.EXPECTING
                || screen.has(Trait.AWAITS_AN_ANSWER));
    Stream<Element> evidence =
        result.elements().stream()
            .flatMap(element -> screen.byId(element.id()).stream())
            .flatMap(element -> screen.subtree(element).stream());
    return check.needsQuiet()
        || mayBeOptimistic
        || (!result.elements().isEmpty() && evidence.allMatch(pending.isOld()));
  }
}
