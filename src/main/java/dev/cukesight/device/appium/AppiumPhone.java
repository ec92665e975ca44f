package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DeviceConnection;
import io.appium.java_client.AppiumDriver;
import io.appium.java_client.HasSettings;
import io.appium.java_client.appmanagement.ApplicationState;
import io.appium.java_client.remote.SupportsRotation;
import java.io.File;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.By;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.ScreenOrientation;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;

/** What the drivers of Android and iOS do alike. */
abstract sealed class AppiumPhone<D extends AppiumDriver & HasSettings & SupportsRotation>
    implements PhoneDriver permits AndroidPhone, IosPhone {
  private static final ObjectMapper JSON = new ObjectMapper();

  /**
   * Such as bs://… or storage:…, which the device cloud installs itself and the driver cannot
   * fetch.
   */
  private static final Pattern CLOUD_UPLOAD = Pattern.compile("(?i)(?!https?:)[a-z][a-z-]+:");

  final AppiumSession<D> session;
  private @Nullable ScreenOrientation firstOrientation;

  AppiumPhone(AppiumSession<D> session) {
    this.session = session;
  }

  /** How many of the driver's own units make a point. */
  abstract double unitsPerPoint();

  /** Whether the app has turned, for a driver that has not waited to see it. */
  abstract boolean awaitOrientation(ScreenOrientation to);

  /** The argument that names the app in a command. */
  abstract Map<String, String> appArgument();

  /** The arguments of the command that installs the app from a path or a URL. */
  abstract Map<String, Object> installArguments(String file);

  abstract void launch();

  abstract void stop();

  /** Leaves the app stopped, and without its data. */
  abstract void clearData();

  /** The capabilities for the connection's app. The server takes no path that is relative. */
  static Map<String, Object> appCapabilities(DeviceConnection connection, String keyOfAnId) {
    String app = connection.app();
    Map<String, Object> capabilities = new HashMap<>();
    if (connection.appIsAnId()) {
      capabilities.put(keyOfAnId, app);
    } else if (!app.isEmpty()) {
      File file = new File(app);
      capabilities.put("app", file.exists() ? file.getAbsolutePath() : app);
    }
    return capabilities;
  }

  /** Ends the session if no phone comes of it. */
  static <S extends AppiumSession<?>> PhoneDriver madeOf(
      S session, Function<S, PhoneDriver> maker) {
    try {
      return maker.apply(session);
    } catch (RuntimeException | StepFailed e) {
      session.close();
      throw e;
    }
  }

  /** Sets those of the driver's settings that the user's capabilities leave open. */
  final void applySettings(Map<String, Object> ours) {
    Map<String, Object> open = new HashMap<>(ours);
    open.keySet()
        .removeIf(
            name ->
                Stream.of("/appium:settings/" + name, "/appium:settings[" + name + "]")
                    .anyMatch(pointer -> !session.requested().at(pointer).isMissingNode()));
    session.run(driver -> driver.setSettings(open));
  }

  /**
   * With noReset, both drivers leave an installed build in place, however old. An install over it
   * keeps the data. Returns whether there was one.
   */
  final boolean installOverKeptData() {
    String file = session.requested().at("/appium:app").asText();
    if (file.isEmpty()
        || CLOUD_UPLOAD.matcher(file).lookingAt()
        || !session.requested().at("/appium:noReset").asBoolean()) {
      return false;
    }
    install(file);
    return true;
  }

  final void install(String file) {
    session.runSlowly(driver -> mobile(driver, "installApp", installArguments(file)));
  }

  /** Sends a command that needs the app. */
  <T> T ask(Function<D, T> command) {
    return session.ask(command);
  }

  final void run(Consumer<D> command) {
    ask(AppiumSession.done(command));
  }

  /**
   * The client's own methods for apps send both platforms' arguments, and retry on routes of old.
   */
  final JsonNode mobile(String command, Map<String, ?> arguments) {
    return ask(driver -> mobile(driver, command, arguments));
  }

  static JsonNode mobile(AppiumDriver driver, String command, Map<String, ?> arguments) {
    return JSON.valueToTree(driver.executeScript("mobile: " + command, arguments));
  }

  /** A path is only positions, so what it leads to must still lie where the node did. */
  final WebElement find(NativeNode node, String path) {
    return ask(driver ->
            driver.findElements(By.xpath(path)).stream()
                .filter(element -> node.box().shareIn(boxOf(element)) > .9)
                .findFirst())
        .orElseThrow(
            () ->
                cannot(
                    "reach the " + node.role().word(),
                    "it has moved or left the screen",
                    "wait for the screen to come to rest first: I wait."));
  }

  final Box boxOf(WebElement element) {
    Rectangle place = element.getRect();
    double units = unitsPerPoint();
    return new Box(place.x / units, place.y / units, place.width / units, place.height / units);
  }

  /** The element that has the keyboard's focus. */
  final Optional<WebElement> active() {
    return ask(
        driver -> {
          try {
            return Optional.of(driver.switchTo().activeElement());
          } catch (org.openqa.selenium.NoSuchElementException none) {
            return Optional.empty();
          }
        });
  }

  final StepUndecided cannot(String what, String seen, String advice) {
    return new StepUndecided("Could not %s on %s.".formatted(what, info().title()), seen, advice);
  }

  final StepUndecided noFocus(String what) {
    return cannot(what, "no field has the keyboard's focus", "tap the field first.");
  }

  final void doubleTap(String command, ScreenPoint spot) {
    ScreenPoint at = inUnits(spot);
    mobile(command, Map.of("x", Math.round(at.x()), "y", Math.round(at.y())));
  }

  @Override
  public DeviceInfo info() {
    return session.info();
  }

  @Override
  public final void touch(TouchStroke stroke) {
    TouchStroke scaled =
        new TouchStroke(
            inUnits(stroke.from()),
            stroke.hold(),
            inUnits(stroke.to()),
            stroke.travel(),
            stroke.rest());
    run(driver -> driver.perform(PointerActionBuilder.of(scaled)));
  }

  @Override
  public final void control(Action.App what) {
    switch (what) {
      case OPEN_THE_APP -> launch();
      case CLOSE_THE_APP -> stop();
      case RESTART_THE_APP -> {
        stop();
        launch();
      }
      case RESET_THE_APP -> {
        clearData();
        launch();
      }
      case LEAVE_THE_APP -> mobile("backgroundApp", Map.of("seconds", -1));
    }
  }

  @Override
  public final void rotate(Action.Rotate to) {
    ScreenOrientation wanted =
        to == Action.Rotate.LANDSCAPE ? ScreenOrientation.LANDSCAPE : ScreenOrientation.PORTRAIT;
    if (firstOrientation == null) {
      firstOrientation = ask(SupportsRotation::getOrientation);
    }
    if (!ask(driver -> turns(driver, wanted)) && !awaitOrientation(wanted)) {
      throw cannot(
          to.describe(),
          "the screen did not turn",
          "check that the app allows it, and that the phone's rotation is not locked.");
    }
  }

  @Override
  public final AppState appState() {
    return switch (ApplicationState.ofCode(mobile("queryAppState", appArgument()).asLong())) {
      case NOT_INSTALLED, NOT_RUNNING -> AppState.NOT_RUNNING;
      case RUNNING_IN_BACKGROUND, RUNNING_IN_BACKGROUND_SUSPENDED -> AppState.BEHIND;
      case RUNNING_IN_FOREGROUND -> AppState.IN_FRONT;
    };
  }

  @Override
  public final <T> Optional<T> driver(Class<T> type) {
    return session.driver(type);
  }

  /** A phone stays as it was turned, so it is turned back for the next scenario. */
  @Override
  public void close() {
    ScreenOrientation first = firstOrientation;
    try {
      if (first != null) {
        session.ask(driver -> turns(driver, first));
      }
    } catch (StepUndecided lost) {
      // The scenario's outcome is settled, and the next one's start says what is wrong.
    } finally {
      session.close();
    }
  }

  private boolean turns(D driver, ScreenOrientation to) {
    try {
      driver.rotate(to);
      return true;
    } catch (WebDriverException e) {
      if (messageContains(e, "rotation cannot be changed")
          || messageContains(e, "Unable To Rotate")) {
        return false;
      }
      throw e;
    }
  }

  static boolean messageContains(WebDriverException error, String words) {
    return String.valueOf(error.getRawMessage()).contains(words);
  }

  private ScreenPoint inUnits(ScreenPoint spot) {
    return new ScreenPoint(spot.x() * unitsPerPoint(), spot.y() * unitsPerPoint());
  }
}
