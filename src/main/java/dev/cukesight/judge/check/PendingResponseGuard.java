package dev.cukesight.judge.check;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.observe.PendingResponse;
import dev.cukesight.phrase.Check;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.Set;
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
    if (result.isTrue() && evidenceOf(result).anyMatch(context.observer().waiter()::isUnsettled)) {
      return result.undecidable("it is still changing\nSo far, " + result.seen());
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
    return check.needsQuiet()
        || mayBeOptimistic
        || (!result.elements().isEmpty() && evidenceOf(result).allMatch(pending.isOld()));
  }

  private Stream<Element> evidenceOf(CheckResult result) {
    Screen screen = result.frame().orElse(context.frame()).screen();
    Set<String> ids = result.elements().stream().map(Element::id).collect(toSet());
    return screen.where(element -> ids.contains(element.id())).stream()
        .flatMap(element -> screen.subtree(element).stream());
  }
}
