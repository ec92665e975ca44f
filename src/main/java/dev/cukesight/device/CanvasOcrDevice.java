package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * A device whose screens also have the text that is drawn on a large canvas, as read from the
 * pixels. A screen with no such canvas costs nothing more.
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
    List<Element> read =
        elementsOf(gesture).filter(element -> element.is(Trait.RECOGNISED)).toList();
    if (read.isEmpty()) {
      return device.perform(gesture);
    }
    // A touch goes to a place, and the canvas may have been drawn again since it was read.
    device.invalidateScreen();
    Screen now = readScreen();
    if (!read.stream().allMatch(text -> isStillOn(now, text))) {
      return false;
    }
    Element text = now.byId(read.get(0).id()).orElseThrow();
    if (gesture instanceof Gesture.GuardNextTap
        || gesture instanceof Gesture.Reveal
        || (gesture instanceof Gesture.Point point
            && point.manner() == Action.PointerGesture.SCROLL_TO)) {
      return true; // Only what is in view is read.
    }
    if (read.stream().anyMatch(Element::isAGuess)) {
      throw new StepUndecided(
          "Could not act on a text on the canvas.",
          "it could not be read for sure",
          "aim at a larger or clearer label, or have the app expose its controls for"
              + " accessibility.");
    }
    return device.perform(
        byPlace(gesture, text, now.elements().get(text.parent()), now.viewport()));
  }

  private static boolean isStillOn(Screen screen, Element text) {
    return screen
        .byId(text.id())
        .filter(now -> now.isAGuess() == text.isAGuess() && text.box().shareIn(now.box()) > .7)
        .isPresent();
  }

  private static Gesture byPlace(Gesture gesture, Element text, Element canvas, Box viewport) {
    ScreenPoint middle = ScreenPoint.middleOf(text.box());
    if (gesture instanceof Gesture.Tap) {
      return new Gesture.Touch(TouchStroke.tap(middle));
    } else if (gesture instanceof Gesture.Point point
        && point.manner() == Action.PointerGesture.LONG_PRESS) {
      return new Gesture.Touch(TouchStroke.longPress(middle));
    } else if (gesture instanceof Gesture.Point point
        && point.manner() == Action.PointerGesture.DOUBLE_CLICK) {
      return new Gesture.DoubleTouch(middle);
    } else if (gesture instanceof Gesture.Drag drag
        && Stream.of(drag.from(), drag.to()).allMatch(end -> end.box().shareIn(viewport) > .9)) {
      return new Gesture.Touch(TouchStroke.drag(drag.from().box(), drag.drop(), drag.to().box()));
    } else if (gesture instanceof Gesture.Swipe swipe) {
      Box shown = canvas.box().within(viewport);
      Box lane =
          swipe.direction() == Action.Direction.LEFT || swipe.direction() == Action.Direction.RIGHT
              ? new Box(shown.x(), text.box().y(), shown.width(), text.box().height())
              : new Box(text.box().x(), shown.y(), text.box().width(), shown.height());
      return new Gesture.Touch(TouchStroke.swipe(swipe.direction(), lane));
    } else if (gesture instanceof Gesture.Scroll scroll) {
      return new Gesture.Scroll(scroll.direction(), scroll.toTheEnd(), Optional.of(canvas));
    }
    throw new StepUndecided(
        "Could not do that to a text on the canvas.",
        "it is only drawn there, and the app declares no control for it",
        "tap, double-tap, long-press, swipe or drag it, or have the app expose its controls for"
            + " accessibility.");
  }

  private static Stream<Element> elementsOf(Gesture gesture) {
    if (gesture instanceof Gesture.Tap tap) {
      return Stream.of(tap.element());
    } else if (gesture instanceof Gesture.Point point) {
      return Stream.of(point.element());
    } else if (gesture instanceof Gesture.GuardNextTap guard) {
      return Stream.of(guard.element());
    } else if (gesture instanceof Gesture.Reveal reveal) {
      return Stream.of(reveal.element());
    } else if (gesture instanceof Gesture.Drag drag) {
      return Stream.of(drag.from(), drag.to());
    } else if (gesture instanceof Gesture.Fill fill) {
      return Stream.of(fill.element());
    } else if (gesture instanceof Gesture.Choose choose) {
      return Stream.of(choose.element());
    } else if (gesture instanceof Gesture.Slide slide) {
      return Stream.of(slide.element());
    } else if (gesture instanceof Gesture.Swipe swipe) {
      return swipe.element().stream();
    } else if (gesture instanceof Gesture.Scroll scroll) {
      return scroll.element().stream();
    } else if (gesture instanceof Gesture.Press press) {
      return press.element().stream();
    }
    return gesture instanceof Gesture.Attach attach ? attach.element().stream() : Stream.empty();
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
  public Optional<String> unappliedSettings() {
    return device.unappliedSettings();
  }

  @Override
  public void require(DeviceAbility ability) {
    device.require(ability);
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
  public void invalidateScreen() {
    device.invalidateScreen();
  }

  @Override
  public Screenshot screenshot() {
    return ScreenshotSizeLimit.checked(device.screenshot());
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
  public Screenshot fullPageScreenshot() {
    return ScreenshotSizeLimit.checked(device.fullPageScreenshot());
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
