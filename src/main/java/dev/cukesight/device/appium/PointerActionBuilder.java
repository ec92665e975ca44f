package dev.cukesight.device.appium;

import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import java.time.Duration;
import java.util.List;
import org.openqa.selenium.interactions.Pause;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** Touches as W3C actions, for the driver's {@code perform}. Places are in the driver's units. */
final class PointerActionBuilder {
  private static final Duration BETWEEN_TAPS = Duration.ofMillis(80);

  private final PointerInput pointer;
  private final Sequence actions;
  private final PointerInput.Origin origin;
  private final ScreenPoint originAt;

  PointerActionBuilder(PointerInput.Kind kind) {
    this(kind, PointerInput.Origin.viewport(), new ScreenPoint(0, 0));
  }

  /** One that tells the driver each place by its distance from an origin. */
  PointerActionBuilder(PointerInput.Kind kind, PointerInput.Origin origin, ScreenPoint originAt) {
    this.origin = origin;
    this.originAt = originAt;
    pointer = new PointerInput(kind, kind == PointerInput.Kind.TOUCH ? "finger" : "mouse");
    actions = new Sequence(pointer, 0);
  }

  /** For a phone's driver, which fills in the way between a move's two ends. */
  static List<Sequence> of(TouchStroke stroke) {
    return new PointerActionBuilder(PointerInput.Kind.TOUCH).draw(stroke, 1).actions();
  }

  PointerActionBuilder draw(TouchStroke stroke, int moves) {
    moveTo(stroke.from(), Duration.ZERO);
    actions.addAction(pointer.createPointerDown(PointerInput.MouseButton.LEFT.asArg()));
    pause(stroke.hold());
    stroke.path(moves).forEach(spot -> moveTo(spot, stroke.travel().dividedBy(moves)));
    pause(stroke.rest());
    actions.addAction(pointer.createPointerUp(PointerInput.MouseButton.LEFT.asArg()));
    return this;
  }

  PointerActionBuilder click(ScreenPoint spot, PointerInput.MouseButton button) {
    moveTo(spot, Duration.ZERO);
    actions.addAction(pointer.createPointerDown(button.asArg()));
    pause(TouchStroke.tap(spot).hold());
    actions.addAction(pointer.createPointerUp(button.asArg()));
    return this;
  }

  PointerActionBuilder tapTwice(ScreenPoint spot) {
    return draw(TouchStroke.tap(spot), 1).pause(BETWEEN_TAPS).draw(TouchStroke.tap(spot), 1);
  }

  PointerActionBuilder moveTo(ScreenPoint spot, Duration time) {
    actions.addAction(
        pointer.createPointerMove(
            time,
            origin,
            (int) Math.round(spot.x() - originAt.x()),
            (int) Math.round(spot.y() - originAt.y())));
    return this;
  }

  List<Sequence> actions() {
    return List.of(actions);
  }

  private PointerActionBuilder pause(Duration time) {
    if (!time.isZero()) {
      actions.addAction(new Pause(pointer, time));
    }
    return this;
  }
}
