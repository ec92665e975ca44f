package dev.cukesight.studio;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.device.Gesture;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PickableElement;
import dev.cukesight.draft.PickableElementFinder;
import dev.cukesight.draft.StepGenerator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action.Direction;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Scrolls what is under the pointer. A step scrolls to its own element, so looking around a web
 * page is no step unless the page answers it: with more rows, or a button that is now enabled.
 */
record MirrorScroller(ScreenObserver observer, ScreenTextQuoter quoter) {
  private static final int MOST_NAMES_TRIED = 20;

  /** Returns the step that the scenario needs for it, which is yet to be run. */
  Optional<DraftStep> scroll(StudioCommand.Wheel wheel) {
    Direction direction = wheel.up() ? Direction.UP : Direction.DOWN;
    DraftStep plain = DraftStep.of("scroll " + direction);
    Screen before = observer.look();
    if (before.isNativeApp()) {
      return Optional.of(plain);
    }
    Optional<Element> under = elementAt(new Box(wheel.x(), wheel.y(), 1, 1), before);
    observer.device().perform(new Gesture.Scroll(direction, false, under));
    Screen after = observer.waiter().settle();
    Set<String> earlier = usablePartsOf(before).collect(toSet());
    if (usablePartsOf(after).allMatch(earlier::contains)) {
      return Optional.empty();
    }
    // What came into view last is the farthest that a run can scroll to before the page answers.
    Comparator<PickableElement> fromTheTop = Comparator.comparingDouble(each -> each.box().y());
    return pickableOn(after).stream()
        .filter(each -> before.byId(each.element().id()).filter(before::isOutOfView).isPresent())
        .sorted(wheel.up() ? fromTheTop : fromTheTop.reversed())
        .limit(MOST_NAMES_TRIED)
        .flatMap(each -> new StepGenerator(each, quoter).scrollTo().stream())
        .findFirst()
        .or(() -> Optional.of(plain));
  }

  /** A box would scroll any list inside it, so this is its least deeply nested text or control. */
  private static Optional<Element> elementAt(Box point, Screen screen) {
    ScreenIndex index = new ScreenIndex(screen);
    List<PickableElement> pickable = new PickableElementFinder(index).all();
    return screen
        .where(e -> !e.is(Trait.BLOCKED) && point.shareIn(index.actionability().partInView(e)) > 0)
        .stream()
        .sorted(Comparator.comparingDouble(e -> e.box().area()))
        .flatMap(
            box ->
                pickable.stream()
                    .map(PickableElement::element)
                    .filter(part -> screen.holds(box, part))
                    .min(Comparator.comparingLong(part -> screen.lineage(part).count()))
                    .stream())
        .findFirst();
  }

  private static List<PickableElement> pickableOn(Screen screen) {
    return new PickableElementFinder(new ScreenIndex(screen)).all();
  }

  /** The ids of controls and of the boxes of texts, so that a clock that ticks is nothing new. */
  private static Stream<String> usablePartsOf(Screen screen) {
    return screen.where(e -> (e.isText() || e.isControl()) && !screen.isDisabled(e)).stream()
        .map(e -> e.isText() && e.parent() >= 0 ? screen.parentOf(e).id() : e.id());
  }
}
