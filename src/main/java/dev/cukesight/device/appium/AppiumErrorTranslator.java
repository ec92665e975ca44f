package dev.cukesight.device.appium;

import dev.cukesight.evidence.Problem;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.DeviceConnection;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.openqa.selenium.NoSuchSessionException;
import org.openqa.selenium.WebDriverException;

/** Puts the client's errors, which carry capabilities, commands and stacks, into plain words. */
record AppiumErrorTranslator(DeviceConnection connection, String title, List<String> secrets) {
  private static final int LONGEST_MESSAGE = 400;
  private static final Pattern NO_DRIVER = Pattern.compile("Could not find (a|installed) driver");
  private static final Pattern NO_DEVICE =
      Pattern.compile(
          "Could not find a connected|not in the list of connected|Unknown device or simulator");
  private static final Pattern NO_SIMULATOR =
      Pattern.compile("'deviceName' must be provided|Cannot detect udid");
  private static final Pattern NO_CHROMEDRIVER = Pattern.compile("No Chromedriver found");
  private static final Pattern NO_COMMAND =
      Pattern.compile("(?:Unsupported execute method|Unknown mobile command) ['\"]([^'\"]+)");
  private static final Pattern NO_NODE =
      Pattern.compile("session request timed out|No nodes support");

  /** The server is there, but its driver has lost the device. */
  private static final Pattern CUT_OFF =
      Pattern.compile(
          "Could not proxy command|instrumentation process is not running|not reachable|disconnected:|tab crashed|socket hang up");

  private static final Pattern BROWSER_GONE =
      Pattern.compile("(?i)response from marionette|without establishing a connection|page crash");

  static boolean says(WebDriverException error, String pattern) {
    return Pattern.compile(pattern).matcher(String.valueOf(error.getRawMessage())).find();
  }

  /** The command, made to throw our own error in place of a driver's error with those words. */
  static <D, T> Function<D, T> replacing(
      String words, Supplier<Throwable> ours, Function<D, T> command) {
    return driver -> {
      try {
        return command.apply(driver);
      } catch (WebDriverException e) {
        throw says(e, words) ? ExceptionUtils.asRuntimeException(ours.get()) : e;
      }
    };
  }

  AppiumErrorTranslator redacting(List<String> more) {
    List<String> all = Stream.concat(secrets.stream(), more.stream()).toList();
    return new AppiumErrorTranslator(connection, title, all);
  }

  Problem inStarting(RuntimeException error) {
    if (isABrowsersOwnDriver()) {
      return isUnreachable(error)
          ? new Problem(
              "Could not start %s.".formatted(title),
              "no WebDriver answers at " + connection.publicServer(),
              "start the server, or correct the device's webdriver-url.")
          : new Problem(
              "Could not start %s.".formatted(title),
              messageOf(error),
              InstalledBrowser.adviceOn(connection.platform()));
    }
    if (isUnreachable(error)) {
      return noServer(connection);
    }
    String seen = messageOf(error);
    String advice = "check the device's capabilities, and read the Appium server's log.";
    if (isUnanswered(error)) {
      advice = "read the Appium server's log, and check that the device is on and unlocked.";
    } else if (NO_NODE.matcher(seen).find()) {
      seen = "Selenium Grid had no free node for it";
      advice =
          "compare the nodes' stereotypes with the device's platform and capabilities, as docs/scale.md shows.";
    } else if (NO_DRIVER.matcher(seen).find()) {
      seen = "the server has no driver for it";
      advice = "run: appium driver install " + driverPackage() + ", and start the server again.";
    } else if (NO_CHROMEDRIVER.matcher(seen).find()) {
      advice =
          "let the server fetch one: start it with --allow-insecure uiautomator2:chromedriver_autodownload.";
    } else if (NO_SIMULATOR.matcher(seen).find()) {
      seen = "the device has no id, and the driver found no simulator of the newest iOS to take";
      advice = "set the device's id to one that xcrun xctrace list devices shows.";
    } else if (NO_DEVICE.matcher(seen).find()) {
      advice =
          "connect the phone or start its emulator, and check the device's id: adb devices and xcrun xctrace list devices show the ids.";
    }
    String server = connection.publicServer();
    return new Problem(
        "Could not start %s through Appium at %s.".formatted(title, server), seen, advice);
  }

  static Problem noServer(DeviceConnection connection) {
    return new Problem(
        "Could not reach Appium at %s.".formatted(connection.publicServer()),
        "no server answers there",
        "start it with the command appium, or correct the device's appium-url.");
  }

  /** The problem, if nothing more can be done in the session after this error. */
  Optional<Problem> fatal(RuntimeException error) {
    if (isABrowsersOwnDriver()) {
      boolean gone =
          isUnanswered(error)
              || isUnreachable(error)
              || error instanceof NoSuchSessionException
              || BROWSER_GONE.matcher(messageOf(error)).find();
      String advice = "look for a script that never ends, and run the scenario again.";
      return Optional.of(
              new Problem("Lost touch with %s.".formatted(title), messageOf(error), advice))
          .filter(problem -> gone);
    }
    String wanted = "Lost the Appium session on %s.".formatted(title);
    String seen = messageOf(error);
    String advice = "check that the device is still connected, and run the scenario again.";
    if (isUnanswered(error)) {
      wanted = "Appium stopped answering on %s.".formatted(title);
      advice =
          "look for an app that hangs, and read the Appium server's log. If the device is only slow, raise cukesight.timeout.";
    } else if (isUnreachable(error)) {
      seen = "the server at %s no longer answers".formatted(connection.publicServer());
      advice = "start Appium again, and run the scenario again.";
    } else if (!(error instanceof NoSuchSessionException) && !CUT_OFF.matcher(seen).find()) {
      return Optional.empty();
    }
    return Optional.of(new Problem(wanted, seen, advice));
  }

  Problem refused(RuntimeException error) {
    if (isABrowsersOwnDriver()) {
      return new Problem(
          "The driver of %s could not do it.".formatted(title),
          messageOf(error),
          "run the scenario again, or keep it to the web.");
    }
    String wanted = "Appium could not do it on %s.".formatted(title);
    String seen = messageOf(error);
    Matcher missing = NO_COMMAND.matcher(seen);
    if (missing.find()) {
      return new Problem(
          wanted,
          "the server's driver has no command " + Words.quote(missing.group(1)),
          "use the driver %s. In a device cloud, ask for a newer Appium in the capabilities."
              .formatted(driverPackage()));
    }
    return new Problem(wanted, seen, "read the Appium server's log.");
  }

  private boolean isABrowsersOwnDriver() {
    return connection.platform().isAWebDriverBrowser();
  }

  /** The first line of what the server said, with no secret in it. */
  private String messageOf(RuntimeException error) {
    Throwable source = isUnanswered(error) ? ExceptionUtils.getRootCause(error) : error;
    String said =
        String.valueOf(
            source instanceof WebDriverException known
                ? known.getRawMessage()
                : source.getMessage());
    for (String secret : secrets) {
      said = secret.isEmpty() ? said : said.replace(secret, "•••");
    }
    String line =
        said.lines()
            .findFirst()
            .orElse("")
            .replaceFirst(
                "^Could not start a new session\\. (Response code \\d+\\. Message: )?", "")
            .replaceFirst("An unknown server-side error occurred.*?Original error: ", "");
    return StringUtils.abbreviate(line.strip(), LONGEST_MESSAGE);
  }

  private static boolean isUnreachable(RuntimeException error) {
    return ExceptionUtils.indexOfType(error, IOException.class) >= 0;
  }

  private static boolean isUnanswered(RuntimeException error) {
    return ExceptionUtils.indexOfType(error, AppiumHttpTransport.NoAnswerException.class) >= 0;
  }

  /** The versions are pinned, as the newest Android and iOS drivers need Appium 4. */
  private String driverPackage() {
    return switch (connection.platform()) {
      case ANDROID -> "uiautomator2@8.7.0";
      case IOS -> "xcuitest@12.13.1";
      default -> "chromium@3.1.1";
    };
  }
}
