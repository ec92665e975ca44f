package dev.cukesight.device.appium;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.StepUndecided;
import io.appium.java_client.AppiumDriver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Alert;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.NoAlertPresentException;
import org.openqa.selenium.NoSuchFrameException;
import org.openqa.selenium.NoSuchWindowException;
import org.openqa.selenium.ScriptTimeoutException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.TimeoutException;
import org.openqa.selenium.UnhandledAlertException;
import org.openqa.selenium.UnsupportedCommandException;
import org.openqa.selenium.WebDriverException;

/**
 * Sends a browser its commands, and answers the native alerts that get in their way. Addresses,
 * scripts and their answers may all hold secrets, so none reaches Appium's log.
 */
final class BrowserCommandSender {
  private static final int MOST_ALERTS = 100;
  private static final Duration FOR_AN_ALERT = Duration.ofMillis(300);
  private static final Pattern STALE =
      Pattern.compile(
          "(?i)frame detached|by navigation|execution context|find context|web view not found|navigated or closed|document unloaded");

  /** The page, frame or tab went away while it was being asked something. */
  static final class PageChangedException extends RuntimeException {
    PageChangedException() {
      super("the page kept changing");
    }
  }

  private final AppiumSession<AppiumDriver> session;
  private final boolean dismissesAlerts;
  private final List<DeviceEvent> notices = new ArrayList<>();
  private Optional<String> answer = Optional.empty();

  /** The flag is for a driver that dismisses an open alert at the next command. */
  BrowserCommandSender(AppiumSession<AppiumDriver> session, boolean dismissesAlerts) {
    this.session = session;
    this.dismissesAlerts = dismissesAlerts;
  }

  static void pause(Duration time) {
    try {
      Thread.sleep(time.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new StepUndecided("The run was interrupted.", "", "");
    }
  }

  DeviceInfo info() {
    return session.info();
  }

  <T extends @Nullable Object> T ask(Function<AppiumDriver, T> command) {
    return session.askPrivately(driver -> pastAlerts(driver, command));
  }

  void run(Consumer<AppiumDriver> command) {
    ask(AppiumSession.done(command));
  }

  /** For a touch or keys, which may raise an alert. The text is what they type, or empty. */
  void input(String text, Consumer<AppiumDriver> command) {
    session.type(text, driver -> pastAlerts(driver, AppiumSession.done(command)));
    if (dismissesAlerts && answer.isPresent()) {
      pause(FOR_AN_ALERT);
    }
  }

  /** False if none is open. */
  boolean answerAlert() {
    return session.askPrivately(this::answerAlert);
  }

  void answerAlerts(Optional<String> text) {
    answer = text;
  }

  void note(DeviceEvent event) {
    notices.add(event);
  }

  List<DeviceEvent> notices() {
    return List.copyOf(notices);
  }

  /** For the start of an action. */
  void forget() {
    notices.clear();
  }

  /** A command that meets an open alert has done nothing, and is sent again. */
  private <T extends @Nullable Object> T pastAlerts(
      AppiumDriver driver, Function<AppiumDriver, T> command) {
    for (int attempt = 0; attempt < MOST_ALERTS && notices.size() < MOST_ALERTS; attempt++) {
      try {
        if (dismissesAlerts && answer.isPresent()) {
          answerAlert(driver);
        }
        return command.apply(driver);
      } catch (UnhandledAlertException e) {
        if (!answerAlert(driver)) {
          noteDismissed(Objects.toString(e.getAlertText(), ""));
        }
      } catch (StaleElementReferenceException | NoSuchFrameException | NoSuchWindowException e) {
        throw new PageChangedException();
      } catch (TimeoutException | ScriptTimeoutException e) {
        throw new StepUndecided(
            "The page stopped answering on %s.".formatted(info().title()),
            "the driver gave up waiting for it",
            "look for a script that never ends, or a page that never arrives. If the app is only slow, raise cukesight.timeout.");
      } catch (WebDriverException e) {
        throw STALE.matcher(String.valueOf(e.getRawMessage())).find()
            ? new PageChangedException()
            : e;
      }
    }
    throw new StepUndecided(
        "Could not get to the page.", "it raises one alert after another", "check the app.");
  }

  private boolean answerAlert(AppiumDriver driver) {
    try {
      Alert alert = driver.switchTo().alert();
      DeviceEvent event = new DeviceEvent.Alert(alert.getText(), answer.isPresent());
      if (answer.isEmpty()) {
        alert.dismiss();
      } else {
        answer.filter(text -> !text.isEmpty()).ifPresent(text -> typeInto(alert, text));
        alert.accept();
      }
      notices.add(event);
      return true;
    } catch (NoAlertPresentException | NoSuchWindowException e) {
      return false;
    }
  }

  private static void typeInto(Alert alert, String text) {
    try {
      alert.sendKeys(text);
    } catch (ElementNotInteractableException | UnsupportedCommandException asksForNoText) {
      // It is accepted all the same.
    }
  }

  private void noteDismissed(String message) {
    if (answer.isPresent()) {
      throw new StepUndecided(
          "Could not accept the browser's own alert on %s.".formatted(info().title()),
          "it came late, and the driver dismissed it",
          "run the scenario again, or keep it to the web.");
    }
    notices.add(new DeviceEvent.Alert(message, false));
  }
}
