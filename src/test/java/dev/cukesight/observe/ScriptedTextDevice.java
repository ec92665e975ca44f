package dev.cukesight.observe;

import dev.cukesight.device.Device;
import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.secrets.ScenarioSecrets;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** A device that shows only lines of text, on a clock that moves only while it idles. */
final class ScriptedTextDevice implements InvocationHandler {
  final List<Gesture> gestures = new ArrayList<>();
  Supplier<List<String>> texts = () -> List.of("Home");
  Duration elapsed = Duration.ZERO;
  boolean hasFastScreenshots;

  ScreenObserver observer(Duration timeout) {
    Object device =
        Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Device.class}, this);
    return new ScreenObserver((Device) device, new ScenarioSecrets(Map.of()), timeout);
  }

  @Override
  public Object invoke(Object device, Method method, Object[] arguments) throws Throwable {
    if (method.getName().equals("idle")) {
      elapsed = elapsed.plus((Duration) arguments[0]);
      return elapsed;
    }
    return switch (method.getName()) {
      case "clock" -> (InstantSource) () -> Instant.EPOCH.plusSeconds(1).plus(elapsed);
      case "perform" -> gestures.add((Gesture) arguments[0]);
      case "hasFastScreenshots" -> hasFastScreenshots;
      case "readScreen" -> screen();
      case "screenshot" -> Screenshot.blank(400);
      default -> InvocationHandler.invokeDefault(device, method, arguments);
    };
  }

  private Screen screen() {
    List<Element> runs = new ArrayList<>();
    for (String text : texts.get()) {
      int at = runs.size();
      Box box = new Box(0, 20 * at, 200, 20);
      runs.add(
          new Element(
              "run" + at,
              at,
              -1,
              Role.TEXT,
              "",
              text,
              "",
              box,
              List.of(),
              Set.of(),
              1,
              16,
              at,
              "",
              HtmlAttributes.NONE));
    }
    return new Screen("/", new Box(0, 0, 400, 400), Screen.Activity.IDLE, "", runs);
  }
}
