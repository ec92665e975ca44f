package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Selector;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/**
 * Adds the text that is drawn on a large canvas to a device's screens, and turns gestures on that
 * text into touches. A screen with no such canvas costs nothing more.
 */
@API(status = INTERNAL)
public final class CanvasOcrDevice implements Device {
  private final Device device;
  private final CanvasTextReader canvasText;

  public CanvasOcrDevice(Device device) {
    this.device = device;
    this.canvasText = new CanvasTextReader(this::screenshot);
  }

  @Override
  public Screen readScreen() {
    return canvasText.addedTo(device.readScreen());
  }

  @Override
  public boolean perform(Gesture gesture) {
    List<Element> texts =
        gesture.elements().stream().filter(element -> element.is(Trait.RECOGNISED)).toList();
    if (texts.isEmpty()) {
      return device.perform(gesture);
    }
    // A touch goes to a place, and the canvas may have been drawn again since it was read.
    device.invalidateScreen();
    Screen now = readScreen();
    if (!texts.stream().allMatch(text -> isStillOn(now, text))) {
      return false;
    }
    if (gesture instanceof Gesture.Inspection
        || isPoint(gesture, Action.PointerGesture.SCROLL_TO)) {
      return true; // Only text in view is read, so there is nothing to scroll.
    }
    if (texts.stream().anyMatch(Element::isAGuess)) {
      throw new StepUndecided(
          "Could not act on a text on the canvas.",
          "it could not be read for sure",
          "aim at a larger or clearer label, or have the app expose its controls for accessibility.");
    }
    Element text = now.byId(texts.get(0).id()).orElseThrow();
    return device.perform(byPlace(gesture, text, now).orElseThrow(CanvasOcrDevice::needsAControl));
  }

  private static boolean isStillOn(Screen screen, Element text) {
    return screen
        .byId(text.id())
        .filter(now -> now.isAGuess() == text.isAGuess() && text.box().shareIn(now.box()) > .7)
        .isPresent();
  }

  private static boolean isPoint(Gesture gesture, Action.PointerGesture manner) {
    return gesture instanceof Gesture.Point point && point.manner() == manner;
  }

  /** The same gesture on the text's place. Empty for one that only a control can take. */
  private static Optional<Gesture> byPlace(Gesture gesture, Element text, Screen screen) {
    ScreenPoint middle = ScreenPoint.middleOf(text.box());
    Element canvas = screen.elements().get(text.parent());
    if (gesture instanceof Gesture.Tap) {
      return touch(TouchStroke.tap(middle));
    } else if (isPoint(gesture, Action.PointerGesture.LONG_PRESS)) {
      return touch(TouchStroke.longPress(middle));
    } else if (isPoint(gesture, Action.PointerGesture.DOUBLE_CLICK)) {
      return Optional.of(new Gesture.DoubleTouch(middle));
    } else if (gesture instanceof Gesture.Drag drag
        && drag.elements().stream().allMatch(end -> end.box().shareIn(screen.viewport()) > .9)) {
      return touch(TouchStroke.drag(drag.from().box(), drag.drop(), drag.to().box()));
    } else if (gesture instanceof Gesture.Swipe swipe) {
      Box shown = canvas.box().within(screen.viewport());
      Box lane =
          switch (swipe.direction()) {
            case LEFT, RIGHT ->
                new Box(shown.x(), text.box().y(), shown.width(), text.box().height());
            case UP, DOWN -> new Box(text.box().x(), shown.y(), text.box().width(), shown.height());
          };
      return touch(TouchStroke.swipe(swipe.direction(), lane));
    } else if (gesture instanceof Gesture.Scroll scroll) {
      return Optional.of(
          new Gesture.Scroll(scroll.direction(), scroll.toTheEnd(), Optional.of(canvas)));
    }
    return Optional.empty();
  }

  private static Optional<Gesture> touch(TouchStroke stroke) {
    return Optional.of(new Gesture.Touch(stroke));
  }

  private static StepUndecided needsAControl() {
    return new StepUndecided(
        "Could not do that to a text on the canvas.",
        "it is only drawn there, and the app declares no control for it",
        "tap, double-tap, long-press, swipe or drag it, or have the app expose its controls for accessibility.");
  }

  @Override
  public Screenshot screenshot() {
    return ScreenshotSizeLimit.checked(device.screenshot());
  }

  @Override
  public Screenshot fullPageScreenshot() {
    return ScreenshotSizeLimit.checked(device.fullPageScreenshot());
  }

  @Override
  public DeviceInfo info() {
    return device.info();
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return device.abilities();
  }

  @Override
  public void require(DeviceAbility ability) {
    device.require(ability);
  }

  @Override
  public Optional<String> unappliedSettings() {
    return device.unappliedSettings();
  }

  @Override
  public boolean isBlank() {
    return device.isBlank();
  }

  @Override
  public String address() {
    return device.address();
  }

  @Override
  public String title() {
    return device.title();
  }

  @Override
  public void answerAlerts(Optional<String> answer) {
    device.answerAlerts(answer);
  }

  @Override
  public BrowserServices web() {
    return device.web();
  }

  @Override
  public void keepAlive() {
    device.keepAlive();
  }

  @Override
  public void applySelectors(Set<Selector> selectors) {
    device.applySelectors(selectors);
  }

  @Override
  public boolean isWorking() {
    return device.isWorking();
  }

  @Override
  public void invalidateScreen() {
    device.invalidateScreen();
  }

  @Override
  public void expectGesture() {
    device.expectGesture();
  }

  @Override
  public boolean hasFastScreenshots() {
    return device.hasFastScreenshots();
  }

  @Override
  public boolean hasNoTimerDueWithin(Duration time) {
    return device.hasNoTimerDueWithin(time);
  }

  @Override
  public Set<String> responsiveElements() {
    return device.responsiveElements();
  }

  @Override
  public Optional<Supplier<BrowserTrace>> tracing() {
    return device.tracing();
  }

  @Override
  public void idle(Duration time) {
    device.idle(time);
  }

  @Override
  public InstantSource clock() {
    return device.clock();
  }

  @Override
  public MaskMatches maskMatches() {
    return device.maskMatches();
  }

  @Override
  public List<DeviceEvent> events() {
    return device.events();
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    return device.driver(type);
  }

  @Override
  public void close() {
    device.close();
  }
}
