package dev.cukesight.replay;

import static dev.cukesight.replay.format.RecordedActionType.SCROLL;
import static dev.cukesight.replay.format.RecordedActionType.SCROLL_TO_THE_END;

import dev.cukesight.device.Gesture;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for the controls of a recorded action on the target, waiting and scrolling as needed. */
record StepControlLookup(ScreenObserver observer, RecordedControlFinder finder) {
  ReplayScreen lookFor(ActionStep step) {
    observer.waiter().settle();
    ReplayScreen now = ReplayScreen.of(observer);
    if (canDo(step, now) && now.resembles(step.before())) {
      return now;
    }
    observer.waiter().awaitQuiet();
    now = ReplayScreen.of(observer);
    if (now.screen().canBeExplored() && !canDo(step, now) && !step.controls().isEmpty()) {
      observer.scroller().explore(screen -> canDo(step, ReplayScreen.of(observer)));
      now = ReplayScreen.of(observer);
      if (!canDo(step, now)) {
        observer.scroller().scrollBack();
        now = ReplayScreen.of(observer);
      }
    }
    return now;
  }

  boolean canDo(ActionStep step, ReplayScreen now) {
    return controlsOf(step, now).isPresent();
  }

  /** Empty when the step cannot be done on this screen. A scroll can do without its list. */
  Optional<List<ControlMatch>> controlsOf(ActionStep step, ReplayScreen now) {
    if (step.controls().isEmpty()
        || step.action() == SCROLL
        || step.action() == SCROLL_TO_THE_END) {
      boolean blocked = now.snapshot().hasDialog() && !step.before().hasDialog();
      return blocked ? Optional.empty() : Optional.of(List.of());
    }
    List<ControlMatch> found =
        Stream.concat(finder.match(step, now).stream(), otherControlsOf(step, now)).toList();
    return Optional.of(found).filter(all -> all.size() == step.controls().size());
  }

  /** Where a drag ends. */
  Stream<ControlMatch> otherControlsOf(ActionStep step, ReplayScreen now) {
    return step.controls().stream()
        .skip(1)
        .flatMap(other -> finder.find(other, step.action(), now).stream());
  }

  /** A bar covers a control only until the page is scrolled, and a drawer until it is closed. */
  boolean isCovered(ActionStep step, List<ControlMatch> matches, ReplayScreen now) {
    if (matches.isEmpty()
        || !now.isAnotherLayoutOf(step.before())
        || !matches.get(0).control().element().is(Trait.BLOCKED)) {
      return false;
    }
    Element element = matches.get(0).control().element();
    observer.device().perform(new Gesture.Reveal(element));
    boolean covered =
        observer.waiter().settle().byId(element.id()).filter(e -> e.is(Trait.BLOCKED)).isPresent();
    observer.device().perform(new Gesture.ScrollBack());
    return covered;
  }
}
