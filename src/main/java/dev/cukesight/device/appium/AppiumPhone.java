package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DeviceConnection;
import io.appium.java_client.AppiumDriver;
import io.appium.java_client.HasSettings;
import io.appium.java_client.appmanagement.ApplicationState;
import io.appium.java_client.remote.SupportsRotation;
import java.io.File;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.By;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.ScreenOrientation;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.PointerInput;

/** What the drivers of Android and iOS do alike. */
abstract sealed class AppiumPhone<D extends AppiumDriver & HasSettings & SupportsRotation>
    implements PhoneDriver permits AndroidPhone, IosPhone {
  /** Such as bs://… or storage:…, which a device cloud installs and the driver cannot fetch. */
  private static final Pattern CLOUD_UPLOAD = Pattern.compile("(?i)(?!https?:)[a-z][a-z-]+:");

  final AppiumSession<D> session;
  final RequestedCapabilities requested;
  private @Nullable ScreenOrientation firstOrientation;

  AppiumPhone(AppiumSession<D> session) {
    this.session = session;
    this.requested = session.requested();
  }

  /** How many of the driver's own units make a point. */
  abstract double unitsPerPoint();

  /** The argument that names the app in a command. */
  abstract Map<String, String> appArgument();

  /** The arguments of the command that installs the app from a path or a URL. */
  abstract Map<String, Object> installArguments(String file);

  /** Whether the screen turns after all, for a driver that gives up on a rotation too early. */
  boolean awaitOrientation(ScreenOrientation wanted) {
    return false;
  }

  /** The capabilities that name the connection's app. The server takes no relative path. */
  static ObjectNode appCapabilities(DeviceConnection connection, String keyOfAnId) {
    String app = connection.app();
    // With the user's noReset, the app still starts at its first screen.
    ObjectNode capabilities = RequestedCapabilities.none().put("forceAppLaunch", true);
    if (connection.appIsAnId()) {
      capabilities.put(keyOfAnId, app);
    } else if (!app.isEmpty()) {
      File file = new File(app);
      capabilities.put("app", file.exists() ? file.getAbsolutePath() : app);
    }
    return capabilities;
  }

  /** Applies those of our settings for the driver that the user's capabilities leave open. */
  final void applySettings(String resource) {
    Map<String, Object> open = RequestedCapabilities.asMap(RequestedCapabilities.preset(resource));
    open.keySet().removeIf(name -> !requested.setting(name).isMissingNode());
    session.ask(driver -> driver.setSettings(open));
  }

  /**
   * With noReset, both drivers leave an installed build in place, however old. Installing over it
   * keeps the data. Returns whether the app was installed.
   */
  final boolean installOverKeptData() {
    String file = requested.get("app").asText();
    if (file.isEmpty()
        || CLOUD_UPLOAD.matcher(file).lookingAt()
        || !requested.get("noReset").asBoolean()) {
      return false;
    }
    install(file);
    return true;
  }

  final void install(String file) {
    session.askSlowly(driver -> AppiumSession.mobile(driver, "installApp", installArguments(file)));
  }

  /** Adds the driver's own handling of errors to a command that needs the app. */
  <T> Function<D, T> needingTheApp(Function<D, T> command) {
    return command;
  }

  final <T> T ask(Function<D, T> command) {
    return session.ask(needingTheApp(command));
  }

  final void run(Consumer<D> command) {
    ask(AppiumSession.asFunction(command));
  }

  /** The client's own app methods send both platforms' arguments, and retry on legacy routes. */
  final JsonNode mobile(String command, Map<String, ?> arguments) {
    return ask(driver -> AppiumSession.mobile(driver, command, arguments));
  }

  final String pageSource() {
    return session.askPrivately(
        needingTheApp(driver -> Objects.toString(driver.getPageSource(), "")));
  }

  /** A path has only positions, so its element must still lie where the node did. */
  final WebElement find(NativeNode node, String path) {
    for (WebElement element : ask(driver -> driver.findElements(By.xpath(path)))) {
      if (node.box().shareIn(boxOf(element)) > .9) {
        return element;
      }
    }
    throw couldNot(
        "reach the " + node.role().word(),
        "it has moved or left the screen",
        "wait for the screen to come to rest first: I wait.");
  }

  final Box boxOf(WebElement element) {
    Rectangle place = ask(driver -> element.getRect());
    double units = unitsPerPoint();
    return new Box(place.x / units, place.y / units, place.width / units, place.height / units);
  }

  final Optional<WebElement> focusedElement() {
    return ask(AppiumPhone::activeElement);
  }

  private static Optional<WebElement> activeElement(AppiumDriver driver) {
    try {
      return Optional.of(driver.switchTo().activeElement());
    } catch (org.openqa.selenium.NoSuchElementException none) {
      return Optional.empty();
    }
  }

  final StepUndecided noFocus(String what) {
    return couldNot(what, "no field has the keyboard's focus", "tap the field first.");
  }

  final void doubleTap(String command, ScreenPoint point) {
    ScreenPoint at = point.scaled(unitsPerPoint());
    mobile(command, Map.of("x", Math.round(at.x()), "y", Math.round(at.y())));
  }

  @Override
  public DeviceInfo info() {
    return session.info();
  }

  /** A phone's driver fills in the way between a move's two ends, so one move is enough. */
  @Override
  public final void touch(TouchStroke stroke) {
    PointerActionBuilder finger =
        new PointerActionBuilder(PointerInput.Kind.TOUCH).draw(stroke.scaled(unitsPerPoint()), 1);
    run(driver -> driver.perform(finger.actions()));
  }

  @Override
  public final void sendAppToBackground() {
    mobile("backgroundApp", Map.of("seconds", -1));
  }

  @Override
  public final void rotate(Action.Rotate to) {
    ScreenOrientation wanted = ScreenOrientation.valueOf(to.name());
    if (firstOrientation == null) {
      firstOrientation = ask(SupportsRotation::getOrientation);
    }
    if (!ask(driver -> tryToRotate(driver, wanted)) && !awaitOrientation(wanted)) {
      throw couldNot(
          to.describe(),
          "the screen did not turn",
          "check that the app allows it, and that the phone's rotation is not locked.");
    }
  }

  @Override
  public AppState appState() {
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

  /** A phone stays as it was rotated, so it is rotated back for the next scenario. */
  @Override
  public void close() {
    ScreenOrientation first = firstOrientation;
    try (session) {
      if (first != null) {
        session.ask(driver -> tryToRotate(driver, first));
      }
    } catch (StepUndecided lost) {
      // The scenario's outcome is settled, and the next one's start says what is wrong.
    }
  }

  private boolean tryToRotate(D driver, ScreenOrientation to) {
    try {
      driver.rotate(to);
      return true;
    } catch (WebDriverException e) {
      if (AppiumErrorTranslator.says(e, "rotation cannot be changed|Unable To Rotate")) {
        return false;
      }
      throw e;
    }
  }
}
