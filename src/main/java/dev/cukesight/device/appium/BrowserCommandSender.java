package dev.cukesight.device.appium;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Polling;
import dev.cukesight.device.page.PageDevice.BrowserEventLog;
import dev.cukesight.evidence.StepUndecided;
import io.appium.java_client.AppiumDriver;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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
 * scripts and their results may all hold secrets, so none reaches Appium's log.
 */
final class BrowserCommandSender {
  private static final int MOST_ALERTS = 100;
  private static final Duration FOR_AN_ALERT = Duration.ofMillis(300);
  private static final String STALE =
      "(?i)frame detached|by navigation|execution context|find context|web view not found|navigated or closed|document (was )?unloaded|before the unload event|has been discarded|Actor 'Marionette\\w+' destroyed";

  /** The page, frame or tab went away during a command. */
  static final class PageChangedException extends RuntimeException {
    PageChangedException() {
      super("the page kept changing");
    }
  }

  private final AppiumSession<AppiumDriver> session;
  private final boolean dismissesAlerts;
  final BrowserEventLog log;
  private Supplier<Optional<Boolean>> alertAsks = Optional::empty;

  /** The flag is for a driver that dismisses an open alert at the next command. */
  BrowserCommandSender(
      AppiumSession<AppiumDriver> session, BrowserEventLog log, boolean dismissesAlerts) {
    this.log = log;
    this.session = session;
    this.dismissesAlerts = dismissesAlerts;
  }

  /** WebDriver does not tell whether an alert is a question, but a browser's own protocol may. */
  void tellAlertsApartBy(Supplier<Optional<Boolean>> asks) {
    alertAsks = asks;
  }

  DeviceInfo info() {
    return session.info();
  }

  <T extends @Nullable Object> T ask(Function<AppiumDriver, T> command) {
    return session.askPrivately(driver -> pastAlerts(driver, command));
  }

  void run(Consumer<AppiumDriver> command) {
    ask(AppiumSession.asFunction(command));
  }

  StepUndecided couldNot(String what, String seen, String advice) {
    return info().couldNot(what, seen, advice);
  }

  String currentUrl() {
    return ask(driver -> String.valueOf(driver.getCurrentUrl()));
  }

  /** Sends a touch or keys, which may raise an alert. The text is what they type, or empty. */
  void input(String text, Consumer<AppiumDriver> command) {
    session.type(text, driver -> pastAlerts(driver, AppiumSession.asFunction(command)));
    if (dismissesAlerts && log.alertAnswer().isPresent()) {
      Polling.pause(FOR_AN_ALERT);
    }
  }

  /** A command that meets an open alert has done nothing, and is sent again. */
  private <T extends @Nullable Object> T pastAlerts(
      AppiumDriver driver, Function<AppiumDriver, T> command) {
    for (int attempt = 0; attempt < MOST_ALERTS && log.events().size() < MOST_ALERTS; attempt++) {
      try {
        if (dismissesAlerts && log.alertAnswer().isPresent()) {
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
        throw AppiumErrorTranslator.says(e, STALE) ? new PageChangedException() : e;
      }
    }
    throw new StepUndecided(
        "Could not get to the page.", "it raises one alert after another", "check the app.");
  }

  /** Answers the open alert. False if there is none. */
  boolean answerAlert() {
    return session.askPrivately(this::answerAlert);
  }

  private boolean answerAlert(AppiumDriver driver) {
    try {
      Alert alert = driver.switchTo().alert();
      DeviceEvent.Alert guess =
          new DeviceEvent.Alert(alert.getText(), log.alertAnswer().isPresent());
      boolean asks = alertAsks.get().orElse(guess.asks());
      log.alertAnswer().ifPresentOrElse(text -> accept(alert, text), alert::dismiss);
      log.add(new DeviceEvent.Alert(guess.message(), guess.accepted(), asks));
      return true;
    } catch (NoAlertPresentException | NoSuchWindowException e) {
      return false;
    }
  }

  private static void accept(Alert alert, String text) {
    try {
      if (!text.isEmpty()) {
        alert.sendKeys(text);
      }
    } catch (ElementNotInteractableException | UnsupportedCommandException notAPrompt) {
      // It is accepted all the same.
    }
    alert.accept();
  }

  private void noteDismissed(String message) {
    if (log.alertAnswer().isPresent()) {
      throw couldNot(
          "accept the browser's own alert",
          "it came late, and the driver dismissed it",
          "run the scenario again, or keep it to the web.");
    }
    log.add(new DeviceEvent.Alert(message, false));
  }
}
