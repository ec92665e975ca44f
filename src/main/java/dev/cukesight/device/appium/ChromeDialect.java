package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.page.InputDriver;
import dev.cukesight.device.page.PageScripts;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.LocaleSettings;
import io.appium.java_client.remote.SupportsRotation;
import java.net.HttpCookie;
import java.net.URI;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.ScreenOrientation;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.remote.http.HttpMethod;

/** Chrome on a desktop or on Android. Appium hands both to chromedriver, and so to DevTools. */
final class ChromeDialect implements BrowserDialect {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String DEVTOOLS = "devTools";

  /** What a keyboard has keys for, or a run of other characters. */
  private static final Pattern RUN = Pattern.compile("([ -~\\n]+)|[^ -~\\n]+");

  private static final String LOCALITY =
      "const { locale, timeZone } = Intl.DateTimeFormat().resolvedOptions(); return [navigator.language, locale, timeZone].join()";

  private final BrowserCommandSender commands;
  private final DeviceConfig deviceConfig;
  private Action.@Nullable Rotate turned;

  ChromeDialect(BrowserCommandSender commands, DeviceConfig deviceConfig) {
    this.commands = commands;
    this.deviceConfig = deviceConfig;
    commands.run(
        driver ->
            driver.addCommand(HttpMethod.POST, "/session/:sessionId/goog/cdp/execute", DEVTOOLS));
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return EnumSet.of(
        DeviceAbility.PAGES,
        DeviceAbility.TABS,
        DeviceAbility.UPLOADS,
        commands.info().isAPhone() ? DeviceAbility.ROTATION : DeviceAbility.HOVER);
  }

  @Override
  public void prepareTab() {
    send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", PageScripts.UNAIDED.source()));
    LocaleSettings locality = deviceConfig.locality();
    if (locality.languageTag().isEmpty() && locality.zoneId().isEmpty()) {
      return;
    }
    String before = script(LOCALITY);
    if (!locality.languageTag().isEmpty()) {
      send(
          "Emulation.setUserAgentOverride",
          Map.of(
              "userAgent",
              script("return navigator.userAgent"),
              "acceptLanguage",
              locality.languageTag()));
      override("Emulation.setLocaleOverride", Map.of("locale", locality.languageTag()));
    }
    if (!locality.zoneId().isEmpty()) {
      override("Emulation.setTimezoneOverride", Map.of("timezoneId", locality.zoneId()));
    }
    // A tab that the app opened has loaded before we hear of it.
    if (!script(LOCALITY).equals(before) && script("return location.protocol").startsWith("http")) {
      commands.run(driver -> driver.navigate().refresh());
    }
  }

  @Override
  public PointerActionBuilder pointer(PointerInput.Kind kind) {
    return new PointerActionBuilder(kind);
  }

  @Override
  public int movesInAStroke() {
    return InputDriver.MOVES;
  }

  @Override
  public void press(String key) {
    commands.input("", driver -> driver.perform(KeyActionBuilder.together(key)));
  }

  /** What has no key goes in as from an input method. */
  @Override
  public void type(String text) {
    RUN.matcher(text)
        .results()
        .forEach(
            run ->
                commands.input(
                    run.group(),
                    driver -> {
                      if (run.group(1) != null) {
                        driver.perform(KeyActionBuilder.typing(run.group()));
                      } else {
                        driver.execute(
                            DEVTOOLS,
                            Map.of(
                                "cmd", "Input.insertText", "params", Map.of("text", run.group())));
                      }
                    }));
  }

  @Override
  public void rotate(Action.Rotate to) {
    if (deviceConfig.connection().platform() == DevicePlatform.ANDROID) {
      commands.run(
          driver -> ((SupportsRotation) driver).rotate(ScreenOrientation.valueOf(to.name())));
      return;
    }
    turned = to;
    JsonNode screen =
        JSON.valueToTree(
            commands.ask(
                driver ->
                    driver.executeScript(
                        "return { short: Math.min(screen.width, screen.height), long: Math.max(screen.width, screen.height), ratio: devicePixelRatio }")));
    boolean upright = to == Action.Rotate.PORTRAIT;
    send(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width", screen.path(upright ? "short" : "long").asInt(),
            "height", screen.path(upright ? "long" : "short").asInt(),
            "deviceScaleFactor", screen.path("ratio").asDouble(),
            "mobile", true,
            "screenOrientation",
                Map.of(
                    "type",
                    upright ? "portraitPrimary" : "landscapePrimary",
                    "angle",
                    upright ? 0 : 90)));
  }

  /** Chromedriver gives each new page the size that the session began with. */
  @Override
  public boolean restoreRotation(Box viewport) {
    Action.Rotate wanted = turned;
    if (wanted == null
        || (viewport.width() <= viewport.height()) == (wanted == Action.Rotate.PORTRAIT)) {
      return false;
    }
    rotate(wanted);
    return true;
  }

  @Override
  public List<String> cookiesFor(URI address) {
    return send("Network.getCookies", Map.of("urls", List.of(address.toString())))
        .path("cookies")
        .valueStream()
        .map(cookie -> cookie.path("name").asText() + "=" + cookie.path("value").asText())
        .toList();
  }

  @Override
  public void setCookie(URI from, HttpCookie cookie) {
    Map<String, Object> fields =
        new HashMap<>(
            Map.of(
                "url",
                from.toString(),
                "name",
                cookie.getName(),
                "value",
                cookie.getValue(),
                "secure",
                cookie.getSecure(),
                "httpOnly",
                cookie.isHttpOnly()));
    Optional.ofNullable(cookie.getDomain())
        .ifPresent(domain -> fields.put("domain", "." + StringUtils.stripStart(domain, ".")));
    Optional.ofNullable(cookie.getPath()).ifPresent(path -> fields.put("path", path));
    if (cookie.getMaxAge() >= 0) {
      fields.put(
          "expires",
          cookie.getMaxAge() == 0 ? 1 : Instant.now().getEpochSecond() + cookie.getMaxAge());
    }
    send("Network.setCookies", Map.of("cookies", List.of(fields)));
  }

  /** Each session gets a new profile, or on Android has Chrome's data cleared. */
  @Override
  public void clearSiteData() {}

  private String script(String body) {
    return String.valueOf(commands.<@Nullable Object>ask(driver -> driver.executeScript(body)));
  }

  /** Tabs that share a process share the override, and the second is told so. */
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
    return commands.ask(
        driver ->
            JSON.valueToTree(
                driver.execute(DEVTOOLS, Map.of("cmd", command, "params", parameters)).getValue()));
  }
}
