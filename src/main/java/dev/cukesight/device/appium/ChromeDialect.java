package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.page.PageScripts;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import io.appium.java_client.AppiumDriver;
import java.net.HttpCookie;
import java.net.URI;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.stream.Streams;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.http.HttpMethod;

/** Chrome on a desktop or on Android. Appium hands both to chromedriver, and so to DevTools. */
final class ChromeDialect extends BrowserDialect {
  private static final String DEVTOOLS = "devTools";

  /** A run of characters that a keyboard has keys for, or a run of other characters. */
  private static final Pattern RUN = Pattern.compile("([ -~\\n]+)|[^ -~\\n]+");

  private static final String LOCALE_AND_ZONE =
      "const { locale, timeZone } = Intl.DateTimeFormat().resolvedOptions(); return [navigator.language, locale, timeZone].join()";

  private final DeviceConfig config;
  private Action.@Nullable Rotate rotation;

  ChromeDialect(BrowserCommandSender commands, DeviceConfig config) {
    super(commands);
    this.config = config;
    String route = "/session/:sessionId/goog/cdp/execute";
    commands.run(driver -> driver.addCommand(HttpMethod.POST, route, DEVTOOLS));
  }

  @Override
  Set<DeviceAbility> abilities() {
    DeviceAbility own = commands.info().isAPhone() ? DeviceAbility.ROTATION : DeviceAbility.HOVER;
    return EnumSet.of(DeviceAbility.PAGES, DeviceAbility.TABS, DeviceAbility.UPLOADS, own);
  }

  @Override
  void prepareTab() {
    send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", PageScripts.UNAIDED.source()));
    String language = config.locality().languageTag();
    String zone = config.locality().zoneId();
    if (language.isEmpty() && zone.isEmpty()) {
      return;
    }
    String before = script(LOCALE_AND_ZONE).asText();
    if (!language.isEmpty()) {
      String userAgent = script("return navigator.userAgent").asText();
      send(
          "Emulation.setUserAgentOverride",
          Map.of("userAgent", userAgent, "acceptLanguage", language));
      override("Emulation.setLocaleOverride", Map.of("locale", language));
    }
    if (!zone.isEmpty()) {
      override("Emulation.setTimezoneOverride", Map.of("timezoneId", zone));
    }
    // A tab that the app opened has loaded before we hear of it.
    if (!script(LOCALE_AND_ZONE).asText().equals(before)
        && script("return location.protocol").asText().startsWith("http")) {
      commands.run(driver -> driver.navigate().refresh());
    }
  }

  /** Characters that have no key go in as from an input method. */
  @Override
  void type(String text) {
    for (MatchResult match : RUN.matcher(text).results().toList()) {
      String run = match.group();
      if (match.group(1) != null) {
        String keys = run.replace("\n", Keys.RETURN);
        commands.input(run, driver -> new Actions(driver).sendKeys(keys).perform());
      } else {
        commands.input(run, driver -> send(driver, "Input.insertText", Map.of("text", run)));
      }
    }
  }

  @Override
  void rotate(Action.Rotate to) {
    if (config.connection().platform() == DevicePlatform.ANDROID) {
      super.rotate(to);
      return;
    }
    rotation = to;
    JsonNode screen =
        script(
            "return { short: Math.min(screen.width, screen.height), long: Math.max(screen.width, screen.height), ratio: devicePixelRatio }");
    boolean upright = to == Action.Rotate.PORTRAIT;
    ObjectNode metrics = AppiumSession.JSON.createObjectNode().put("mobile", true);
    metrics.set("width", screen.path(upright ? "short" : "long"));
    metrics.set("height", screen.path(upright ? "long" : "short"));
    metrics.set("deviceScaleFactor", screen.path("ratio"));
    metrics
        .putObject("screenOrientation")
        .put("type", upright ? "portraitPrimary" : "landscapePrimary")
        .put("angle", upright ? 0 : 90);
    send("Emulation.setDeviceMetricsOverride", RequestedCapabilities.asMap(metrics));
  }

  /** Chromedriver gives each new page the size that the session began with. */
  @Override
  boolean restoreViewport(Box viewport) {
    boolean upright = viewport.width() <= viewport.height();
    if (rotation == null || upright == (rotation == Action.Rotate.PORTRAIT)) {
      return false;
    }
    rotate(rotation);
    return true;
  }

  @Override
  List<String> cookiesFor(URI address) {
    return Streams.of(
            send("Network.getCookies", Map.of("urls", List.of(address.toString()))).path("cookies"))
        .map(cookie -> cookie.path("name").asText() + "=" + cookie.path("value").asText())
        .toList();
  }

  @Override
  void setCookie(URI from, HttpCookie cookie) {
    Map<String, Object> fields = new HashMap<>(Map.of("url", from.toString()));
    fields.putAll(Map.of("name", cookie.getName(), "value", cookie.getValue()));
    fields.putAll(Map.of("secure", cookie.getSecure(), "httpOnly", cookie.isHttpOnly()));
    if (cookie.getDomain() != null) {
      fields.put("domain", "." + StringUtils.stripStart(cookie.getDomain(), "."));
    }
    if (cookie.getPath() != null) {
      fields.put("path", cookie.getPath());
    }
    long age = cookie.getMaxAge();
    if (age >= 0) {
      fields.put("expires", age == 0 ? 1 : Instant.now().getEpochSecond() + age);
    }
    send("Network.setCookies", Map.of("cookies", List.of(fields)));
  }

  private JsonNode script(String body) {
    return commands.ask(driver -> AppiumSession.JSON.valueToTree(driver.executeScript(body)));
  }

  /** Tabs that share a process share an override, and the second tab to set it gets an error. */
  private void override(String command, Map<String, ?> parameters) {
    try {
      send(command, parameters);
    } catch (StepUndecided e) {
      if (!e.problem().seen().contains("already in effect")) {
        throw e;
      }
    }
  }

  private JsonNode send(String command, Map<String, ?> parameters) {
    return commands.ask(driver -> send(driver, command, parameters));
  }

  private static JsonNode send(AppiumDriver driver, String command, Map<String, ?> parameters) {
    Object answer =
        driver.execute(DEVTOOLS, Map.of("cmd", command, "params", parameters)).getValue();
    return AppiumSession.JSON.valueToTree(answer);
  }
}
