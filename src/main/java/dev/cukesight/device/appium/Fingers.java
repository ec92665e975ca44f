package dev.cukesight.device.appium;

import dev.cukesight.device.Spot;
import dev.cukesight.device.Stroke;
import java.time.Duration;
import java.util.List;
import org.openqa.selenium.interactions.Pause;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** Touches as W3C actions, for the driver's {@code perform}. Places are in the driver's units. */
final class Fingers {
  private static final Duration BETWEEN_TAPS = Duration.ofMillis(80);

  private final PointerInput pointer;
  private final Sequence actions;
  private final PointerInput.Origin origin;
  private final Spot originAt;

  Fingers(PointerInput.Kind kind) {
    this(kind, PointerInput.Origin.viewport(), new Spot(0, 0));
  }

  /** One that tells the driver each place by its distance from an origin. */
  Fingers(PointerInput.Kind kind, PointerInput.Origin origin, Spot originAt) {
    this.origin = origin;
    this.originAt = originAt;
    pointer = new PointerInput(kind, kind == PointerInput.Kind.TOUCH ? "finger" : "mouse");
    actions = new Sequence(pointer, 0);
  }

  /** For a phone's driver, which fills in the way between a move's two ends. */
  static List<Sequence> of(Stroke stroke) {
    return new Fingers(PointerInput.Kind.TOUCH).draw(stroke, 1).actions();
  }

  Fingers draw(Stroke stroke, int moves) {
    moveTo(stroke.from(), Duration.ZERO);
    actions.addAction(pointer.createPointerDown(PointerInput.MouseButton.LEFT.asArg()));
    pause(stroke.hold());
    stroke.path(moves).forEach(spot -> moveTo(spot, stroke.travel().dividedBy(moves)));
    pause(stroke.rest());
    actions.addAction(pointer.createPointerUp(PointerInput.MouseButton.LEFT.asArg()));
    return this;
  }

  Fingers click(Spot spot, PointerInput.MouseButton button) {
    moveTo(spot, Duration.ZERO);
    actions.addAction(pointer.createPointerDown(button.asArg()));
    pause(Stroke.tap(spot).hold());
    actions.addAction(pointer.createPointerUp(button.asArg()));
    return this;
  }

  Fingers tapTwice(Spot spot) {
    return draw(Stroke.tap(spot), 1).pause(BETWEEN_TAPS).draw(Stroke.tap(spot), 1);
  }

  Fingers moveTo(Spot spot, Duration time) {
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

  private Fingers pause(Duration time) {
    if (!time.isZero()) {
      actions.addAction(new Pause(pointer, time));
    }
    return this;
  }
}
