package dev.cukesight.device.appium;

import dev.cukesight.evidence.Problem;
import dev.cukesight.settings.DeviceConnection;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.openqa.selenium.NoSuchSessionException;
import org.openqa.selenium.WebDriverException;

/** Puts the client's errors, which carry capabilities, commands and stacks, into plain words. */
record AppiumErrorTranslator(DeviceConnection connection, String title, List<String> secrets) {
  private static final int LONGEST = 400;
  private static final Pattern NO_DRIVER = Pattern.compile("Could not find (a|installed) driver");
  private static final Pattern NO_DEVICE =
      Pattern.compile(
          "Could not find a connected|not in the list of connected|Unknown device or simulator");

  private static final Pattern NO_NODE =
      Pattern.compile("session request timed out|No nodes support");

  /** The server is there, but its driver has lost what it drives. */
  private static final Pattern CUT_OFF =
      Pattern.compile(
          "Could not proxy command|instrumentation process is not running|not reachable|disconnected:|tab crashed|socket hang up");

  AppiumErrorTranslator redacting(String secret) {
    return new AppiumErrorTranslator(
        connection, title, Stream.concat(secrets.stream(), Stream.of(secret)).toList());
  }

  Problem inStarting(RuntimeException error) {
    String said = words(error);
    if (isUnreachable(error)) {
      return noServer();
    }
    String wanted =
        "Could not start %s through Appium at %s.".formatted(title, connection.publicServer());
    if (isSilence(error)) {
      return new Problem(
          wanted,
          said,
          "read the Appium server's log, and check that the device is on and unlocked.");
    }
    if (NO_NODE.matcher(said).find()) {
      return new Problem(
          wanted,
          "Selenium Grid had no free node for it",
          "compare the nodes' stereotypes with the device's platform and capabilities, as docs/scale.md shows.");
    }
    if (NO_DRIVER.matcher(said).find()) {
      return new Problem(
          wanted,
          "the server has no driver for it",
          "run: appium driver install " + driver() + ", and start the server again.");
    }
    return new Problem(
        wanted,
        said,
        NO_DEVICE.matcher(said).find()
            ? "connect the phone or start its emulator, and check the device's id: adb devices and xcrun xctrace list devices show the ids."
            : "check the device's capabilities, and read the Appium server's log.");
  }

  Problem noServer() {
    return new Problem(
        "Could not reach Appium at %s.".formatted(connection.publicServer()),
        "no server answers there",
        "start it with the command appium, or correct the device's appium-url.");
  }

  /** Present when nothing more can be done in the session. */
  Optional<Problem> fatal(RuntimeException error) {
    String lost = "Lost the Appium session on %s.".formatted(title);
    if (isSilence(error)) {
      return Optional.of(
          new Problem(
              "Appium stopped answering on %s.".formatted(title),
              words(error),
              "look for an app that hangs, and read the Appium server's log. If the device is only slow, raise cukesight.timeout."));
    }
    if (isUnreachable(error)) {
      return Optional.of(
          new Problem(
              lost,
              "the server at %s no longer answers".formatted(connection.publicServer()),
              "start Appium again, and run the scenario again."));
    }
    return error instanceof NoSuchSessionException || CUT_OFF.matcher(words(error)).find()
        ? Optional.of(
            new Problem(
                lost,
                words(error),
                "check that the device is still connected, and run the scenario again."))
        : Optional.empty();
  }

  Problem refused(RuntimeException error) {
    return new Problem(
        "Appium could not do it on %s.".formatted(title),
        words(error),
        "read the Appium server's log.");
  }

  /** The first line of what the server said, with no secret in it. */
  private String words(RuntimeException error) {
    Throwable source = isSilence(error) ? ExceptionUtils.getRootCause(error) : error;
    String said =
        String.valueOf(
            source instanceof WebDriverException known
                ? known.getRawMessage()
                : source.getMessage());
    for (String secret : secrets) {
      said = secret.isEmpty() ? said : said.replace(secret, "•••");
    }
    return StringUtils.abbreviate(
        said.lines()
            .findFirst()
            .orElse("")
            .replaceFirst(
                "^Could not start a new session\\. (Response code \\d+\\. Message: )?", "")
            .replaceFirst("An unknown server-side error occurred.*?Original error: ", "")
            .strip(),
        LONGEST);
  }

  private static boolean isUnreachable(RuntimeException error) {
    return ExceptionUtils.indexOfType(error, IOException.class) >= 0;
  }

  private static boolean isSilence(RuntimeException error) {
    return ExceptionUtils.indexOfType(error, AppiumHttpTransport.NoAnswerException.class) >= 0;
  }

  /** The newest Android and iOS drivers need Appium 4. */
  private String driver() {
    return switch (connection.platform()) {
      case ANDROID -> "uiautomator2@8.7.0";
      case IOS -> "xcuitest@12.13.1";
      default -> "chromium@3.1.1";
    };
  }
}
