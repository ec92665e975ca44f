package dev.cukesight.device.playwright;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.BrowserServerSettings;
import dev.cukesight.settings.Settings;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Connects to a Playwright server, and says in plain words why it could not. */
record RemoteBrowserConnector(BrowserServerSettings server, Settings settings) {
  private static final Duration CONNECTING = Duration.ofSeconds(30);
  private static final Pattern VERSIONS =
      Pattern.compile("(?s)server version: v([\\d.]+).*client version: v([\\d.]+)");

  Browser connect(BrowserType chromium, DriverProcess driver) {
    BrowserType.ConnectOptions options =
        new BrowserType.ConnectOptions()
            .setTimeout((double) CONNECTING.toMillis())
            .setHeaders(Map.of("x-playwright-launch-options", launchOptions()));
    if (!server.exposed().isEmpty()) {
      options.setExposeNetwork(server.exposed());
    }
    try {
      // The time limit of the call ends with the handshake.
      return new HungBrowserWatchdog(driver::abort, CONNECTING.plusSeconds(15))
          .guard(() -> chromium.connect(server.address().toString(), options));
    } catch (PlaywrightException e) {
      throw refusal(e);
    } catch (StepUndecided silence) {
      throw refusal(
          "started no browser: " + silence.problem().seen(),
          "read the server's log. It may be serving as many clients as it can.");
    }
  }

  /** A server heeds the flags and the executable only if it was started with --unsafe. */
  private String launchOptions() {
    ObjectNode options = new ObjectMapper().createObjectNode().put("headless", settings.headless());
    RunningBrowser.LAUNCH_FLAGS.forEach(options.putArray("args")::add);
    if (!settings.browser().isEmpty()) {
      options.put("executablePath", settings.browser());
    }
    return options.toString();
  }

  private StepUndecided refusal(PlaywrightException error) {
    Matcher versions = VERSIONS.matcher(String.valueOf(error.getMessage()));
    if (versions.find()) {
      return refusal(
          "has version %s, and Cukesight has %s".formatted(versions.group(1), versions.group(2)),
          "start the server with: npx playwright@%s run-server".formatted(versions.group(2)));
    }
    String said = server.redact(PlaywrightErrors.summary(error));
    if (said.matches(".*\\b40[13]\\b.*")) {
      return refusal("refused us: " + said, "check the token in cukesight.browser.url.");
    }
    return said.matches("(?i).*(executable|launch).*")
        ? refusal(
            "could not start its browser: " + said,
            "install one there with: npx playwright install chromium. Or start the server with --unsafe, and set cukesight.browser to a path on it.")
        : refusal(
            "could not be reached: " + said,
            "start it, or correct cukesight.browser.url, its path included.");
  }

  private StepUndecided refusal(String seen, String advice) {
    return new StepUndecided(
        BrowserPool.NO_BROWSER, "the Playwright server at " + server + " " + seen, advice);
  }
}
