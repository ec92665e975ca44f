package dev.cukesight.device.page;

import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import java.time.Duration;
import java.util.Optional;

/** Gestures that hold the pointer down. Each is false if its element has gone. */
record DragGestures(PageReader<?> reader, InputDriver limbs) {
  private static final Duration FRAME = Duration.ofMillis(16);

  /** A page's lists need less of a wait than a phone's own, and none with a mouse. */
  private static final Duration PICK_UP = Duration.ofMillis(300);

  boolean longPress(Element element) {
    return draw(boxOf(element, true).map(box -> TouchStroke.longPress(ScreenPoint.middleOf(box))));
  }

  boolean swipe(Gesture.Swipe swipe) {
    return draw(
        swipe
            .element()
            .map(element -> boxOf(element, true).map(box -> box.within(reader.viewport())))
            .orElseGet(() -> Optional.of(reader.viewport()))
            .map(box -> TouchStroke.swipe(swipe.direction(), box)));
  }

  boolean drag(Gesture.Drag drag) {
    Duration hold = limbs.isTouch() ? PICK_UP : FRAME;
    return draw(
        boxOf(drag.from(), true)
            .flatMap(
                from -> boxOf(drag.to(), false).map(to -> TouchStroke.drag(from, drag.drop(), to)))
            .map(
                way ->
                    new TouchStroke(
                        way.from(),
                        hold,
                        way.to(),
                        FRAME.multipliedBy(InputDriver.MOVES),
                        Duration.ZERO)));
  }

  private boolean draw(Optional<TouchStroke> stroke) {
    stroke.ifPresent(limbs::draw);
    return stroke.isPresent();
  }

  /** What is to be touched is first scrolled into view. */
  private Optional<Box> boxOf(Element element, boolean touched) {
    Optional<Box> box = reader.call(element, Box.class, "placeFor", touched);
    if (box.filter(place -> place.width() == 0 && place.height() == 0).isPresent()) {
      throw new StepUndecided(
          "Could not touch it.",
          "it was hidden just before",
          "add a check that waits for the page.");
    }
    return box.flatMap(place -> reader.fromTheTop(element, new ClickArea(place, true)))
        .map(ClickArea::box);
  }
}
