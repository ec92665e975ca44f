package dev.cukesight.device.appium;

import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Interaction;
import org.openqa.selenium.interactions.KeyInput;
import org.openqa.selenium.interactions.Pause;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** Builds the W3C actions of a finger or a mouse. Places are in the driver's units. */
final class PointerActionBuilder {
  private static final Duration BETWEEN_TAPS = Duration.ofMillis(80);

  private final PointerInput pointer;
  private final Sequence actions;
  private final PointerInput.Origin origin;
  private final ScreenPoint originAt;
  private final List<Sequence> sequences = new ArrayList<>();

  PointerActionBuilder(PointerInput.Kind kind) {
    this(kind, PointerInput.Origin.viewport(), new ScreenPoint(0, 0));
  }

  /** A builder that gives the driver each place as its distance from an origin. */
  PointerActionBuilder(PointerInput.Kind kind, PointerInput.Origin origin, ScreenPoint originAt) {
    this.origin = origin;
    this.originAt = originAt;
    pointer = new PointerInput(kind, kind == PointerInput.Kind.TOUCH ? "finger" : "mouse");
    actions = new Sequence(pointer, 0);
    sequences.add(actions);
  }

  PointerActionBuilder draw(TouchStroke stroke, int moves) {
    return draw(stroke, moves, PointerInput.MouseButton.LEFT);
  }

  private PointerActionBuilder draw(
      TouchStroke stroke, int moves, PointerInput.MouseButton button) {
    moveTo(stroke.from(), Duration.ZERO);
    actions.addAction(pointer.createPointerDown(button.asArg()));
    pause(stroke.hold());
    stroke.path(moves).forEach(point -> moveTo(point, stroke.travel().dividedBy(moves)));
    pause(stroke.rest());
    actions.addAction(pointer.createPointerUp(button.asArg()));
    return this;
  }

  PointerActionBuilder click(ScreenPoint point, PointerInput.MouseButton button) {
    return draw(TouchStroke.tap(point), 1, button);
  }

  /** The two sequences advance together, so the key has a pause for each action of the click. */
  PointerActionBuilder clickHolding(ScreenPoint point, Keys key) {
    KeyInput keyboard = new KeyInput("default keyboard");
    Sequence keys = new Sequence(keyboard, 0).addAction(keyboard.createKeyDown(key.getCodePoint()));
    int left = PointerInput.MouseButton.LEFT.asArg();
    moveTo(point, Duration.ZERO);
    for (Interaction action :
        List.of(pointer.createPointerDown(left), pointer.createPointerUp(left))) {
      actions.addAction(action);
      keys.addAction(new Pause(keyboard, Duration.ZERO));
    }
    actions.addAction(new Pause(pointer, Duration.ZERO));
    sequences.add(keys.addAction(keyboard.createKeyUp(key.getCodePoint())));
    return this;
  }

  PointerActionBuilder doubleTap(ScreenPoint point) {
    return draw(TouchStroke.tap(point), 1).pause(BETWEEN_TAPS).draw(TouchStroke.tap(point), 1);
  }

  PointerActionBuilder moveTo(ScreenPoint point, Duration time) {
    int x = (int) Math.round(point.x() - originAt.x());
    int y = (int) Math.round(point.y() - originAt.y());
    actions.addAction(pointer.createPointerMove(time, origin, x, y));
    return this;
  }

  List<Sequence> actions() {
    return sequences;
  }

  private PointerActionBuilder pause(Duration time) {
    if (!time.isZero()) {
      actions.addAction(new Pause(pointer, time));
    }
    return this;
  }
}
