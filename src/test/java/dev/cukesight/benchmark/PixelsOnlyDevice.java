package dev.cukesight.benchmark;

import com.microsoft.playwright.Page;
import dev.cukesight.device.Device;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Hides a device's element tree and its route: the screen is one canvas, and gestures go by
 * coordinates or to whatever has the focus. The device still tells whether it is at rest.
 */
final class PixelsOnlyDevice {
  private static final int STROKES_TO_THE_END = 12;

  private final Device device;

  private PixelsOnlyDevice(Device device) {
    this.device = device;
  }

  static Device of(Device device) {
    PixelsOnlyDevice pixels = new PixelsOnlyDevice(device);
    return (Device)
        java.lang.reflect.Proxy.newProxyInstance(
            Device.class.getClassLoader(),
            new Class<?>[] {Device.class},
            (proxy, method, arguments) -> {
              try {
                return switch (method.getName()) {
                  case "readScreen" -> pixels.observe();
                  case "responsiveElements" -> Set.of();
                  case "address" -> pixels.address();
                  case "perform" -> pixels.perform((Gesture) arguments[0]);
                  default -> method.invoke(device, arguments);
                };
              } catch (java.lang.reflect.InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }

  private String address() {
    return StringUtils.substringBefore(device.address(), "#");
  }

  private Screen observe() {
    Screen real = device.readScreen();
    Element canvas =
        new Element(
            "canvas",
            0,
            -1,
            Role.CANVAS,
            "",
            "",
            "",
            real.viewport(),
            List.of(),
            Set.of(),
            1,
            0,
            0,
            "",
            HtmlAttributes.NONE);
    return new Screen(
        address(), real.viewport(), real.activity(), real.inputMark(), List.of(canvas));
  }

  private boolean perform(Gesture gesture) {
    if (gesture instanceof Gesture.GuardNextTap
        || gesture instanceof Gesture.Reveal
        || gesture instanceof Gesture.ScrollBack) {
      return true;
    } else if (gesture instanceof Gesture.Tap tap) {
      return touch(TouchStroke.tap(ScreenPoint.middleOf(tap.element().box())));
    } else if (gesture instanceof Gesture.Swipe swipe) {
      return touch(
          TouchStroke.swipe(
              swipe.direction(),
              swipe.element().map(Element::box).orElseGet(() -> observe().viewport())));
    } else if (gesture instanceof Gesture.Scroll scroll) {
      // The finger goes against the direction of the scroll.
      TouchStroke along = TouchStroke.swipe(scroll.direction(), observe().viewport());
      return IntStream.range(0, scroll.toTheEnd() ? STROKES_TO_THE_END : 1)
          .allMatch(stroke -> touch(TouchStroke.pull(along.to(), along.from())));
    } else if (gesture instanceof Gesture.Press press) {
      return device.perform(new Gesture.Press(press.key(), Optional.empty()));
    } else if (gesture instanceof Gesture.Fill fill) {
      Stream.of("ControlOrMeta+A", "Delete")
          .forEach(key -> device.perform(new Gesture.Press(key, Optional.empty())));
      device.driver(Page.class).orElseThrow().keyboard().type(fill.text());
      return true;
    } else if (gesture instanceof Gesture.Point
        || gesture instanceof Gesture.Choose
        || gesture instanceof Gesture.Slide
        || gesture instanceof Gesture.Drag
        || gesture instanceof Gesture.Attach) {
      throw new StepUndecided(
          "This gesture needs the element tree.",
          "the device has only pixels",
          "touch a place instead.");
    }
    return device.perform(gesture);
  }

  private boolean touch(TouchStroke stroke) {
    return device.perform(new Gesture.Touch(stroke));
  }
}
