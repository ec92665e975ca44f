package dev.cukesight.act;

import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Clicks a place where there is no control, no text and nothing that floats. */
record ClickOutside(ActionPerformer actor) {
  private static final int STEPS = 24;
  private static final int MARGIN = 6;

  void perform(Action.ClickOutside action) {
    ScreenObserver observer = actor.observer();
    ScreenIndex screenIndex = new ScreenIndex(observer.settle());
    Screen screen = screenIndex.screen();
    Box viewport = screen.viewport();
    List<Box> taken =
        Stream.of(
                screen.elements().stream()
                    .filter(
                        e ->
                            e.isClickable()
                                || e.is(Trait.ROW)
                                || e.role() == Role.TEXT
                                || e.role() == Role.CANVAS),
                screenIndex.overlays().stream().map(Overlay::surface),
                action.of().stream()
                    .flatMap(target -> new Locator(target, screenIndex).all().stream()))
            .flatMap(each -> each)
            .map(Element::box)
            // A dimmed backdrop takes clicks too, and is the outside of its dialog.
            .filter(box -> viewport.shareIn(box) < .85)
            .toList();
    ScreenPoint free =
        IntStream.range(0, STEPS * STEPS)
            .mapToObj(
                at ->
                    ScreenPoint.in(
                        viewport.grown(-4 * MARGIN),
                        at % STEPS / (STEPS - 1.0),
                        1 - Math.floorDiv(at, STEPS) / (STEPS - 1.0)))
            .filter(
                spot ->
                    taken.stream()
                        .noneMatch(
                            box ->
                                box.within(new Box(spot.x(), spot.y(), 1, 1).grown(MARGIN)).area()
                                    > 0))
            .findFirst()
            .orElseThrow(
                () ->
                    new StepUndecided(
                        EscalationCause.NOT_MADE_OUT,
                        "Could not " + action.describe() + ".",
                        "the screen has no empty place",
                        "press Escape, or click a text."));
    observer.act(screen, new Gesture.Touch(TouchStroke.tap(free)));
  }
}
