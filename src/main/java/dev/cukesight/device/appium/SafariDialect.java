package dev.cukesight.device.appium;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.NetworkSettings;
import io.appium.java_client.AppiumDriver;
import io.appium.java_client.remote.SupportsRotation;
import java.net.HttpCookie;
import java.net.URI;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.ScreenOrientation;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.remote.http.HttpMethod;

/**
 * Safari, through XCUITest. Scripts go through the Web Inspector, and come after the app's own.
 * Touches and keys are the phone's, and know nothing of the page.
 */
final class SafariDialect implements BrowserDialect {
  private static final String KEYS = "typeOnTheKeyboard";
  private static final Map<String, String> ON_THE_KEYBOARD =
      Map.of("Enter", "\n", "Space", " ", "Backspace", "\b", "Delete", "\b");

  /** An element that shows, and the middle of what shows of it, as the driver works that out. */
  private static final String ANCHOR =
      """
      const { clientWidth, clientHeight } = document.documentElement;
      const shown = (from, to, most) => [Math.max(from, 0), Math.min(to, most)];
      for (const node of [...document.elementsFromPoint(clientWidth / 2, clientHeight / 2), ...document.querySelectorAll("*")]) {
        const rect = node.getBoundingClientRect();
        const [[left, right], [above, below]] = [shown(rect.left, rect.right, clientWidth), shown(rect.top, rect.bottom, clientHeight)];
        if (left < right && above < below) return [node, (left + right) / 2 - visualViewport.offsetLeft, (above + below) / 2 - visualViewport.offsetTop];
      }""";

  private static final String IS_TYPING =
      "let node = document.activeElement; while (node?.shadowRoot?.activeElement) node = node.shadowRoot.activeElement; return !!node?.matches(':read-write')";

  private final BrowserCommandSender commands;

  SafariDialect(BrowserCommandSender commands) {
    this.commands = commands;
    commands.run(
        driver -> {
          driver.addCommand(HttpMethod.POST, "/session/:sessionId/keys", KEYS);
          driver.setSetting("webScreenshotMode", "viewport");
        });
  }

  static Map<String, Object> capabilities(DeviceConfig deviceConfig) {
    NetworkSettings network = deviceConfig.settings().network();
    if (!deviceConfig.locality().languageTag().isEmpty()
        || !deviceConfig.locality().zoneId().isEmpty()
        || !network.proxy().isEmpty()
        || network.anyCertificate()) {
      throw new StepUndecided(
          "Could not start %s.".formatted(deviceConfig.title()),
          "Safari takes its language, time zone, proxy and certificates from the phone",
          "set them on the phone, and run it without those tags and settings.");
    }
    return Map.of("browserName", "Safari");
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return EnumSet.of(DeviceAbility.PAGES, DeviceAbility.UPLOADS, DeviceAbility.ROTATION);
  }

  /** The Web Inspector runs nothing ahead of a page, so each look brings the scripts if need be. */
  @Override
  public void prepareTab() {}

  /**
   * The driver takes bare places for the display's, and works out those that count from an element.
   */
  @Override
  public PointerActionBuilder pointer(PointerInput.Kind kind) {
    if (commands.ask(driver -> driver.executeScript(ANCHOR)) instanceof List<?> found
        && found.get(0) instanceof WebElement anchor
        && found.get(1) instanceof Number x
        && found.get(2) instanceof Number y) {
      return new PointerActionBuilder(
          kind,
          PointerInput.Origin.fromElement(anchor),
          new ScreenPoint(x.doubleValue(), y.doubleValue()));
    }
    throw new StepUndecided(
        "Could not touch the page.", "nothing of it shows", "add a check that waits for the page.");
  }

  @Override
  public int movesInAStroke() {
    return 1;
  }

  @Override
  public void press(String key) {
    String typed = ON_THE_KEYBOARD.get(key);
    if (typed == null
        || !Boolean.TRUE.equals(commands.ask(driver -> driver.executeScript(IS_TYPING)))) {
      throw new StepUndecided(
          "This step cannot be done on %s.".formatted(commands.info().title()),
          "it needs the %s key, and the phone has only Enter, Space and Backspace, while a field is being edited"
              .formatted(key),
          "tap or swipe instead, or keep this scenario to the web.");
    }
    keys("", typed);
  }

  @Override
  public void type(String text) {
    keys(text, text);
  }

  @Override
  public void rotate(Action.Rotate to) {
    commands.run(
        driver -> ((SupportsRotation) driver).rotate(ScreenOrientation.valueOf(to.name())));
  }

  @Override
  public boolean restoreRotation(Box viewport) {
    return false;
  }

  /** The driver knows only those of the page that is open. */
  @Override
  public List<String> cookiesFor(URI address) {
    return commands.ask(driver -> driver.manage().getCookies()).stream()
        .filter(cookie -> goesTo(address, cookie))
        .map(cookie -> cookie.getName() + "=" + cookie.getValue())
        .toList();
  }

  @Override
  public void setCookie(URI from, HttpCookie cookie) {
    if (!String.valueOf(commands.<Object>ask(AppiumDriver::getCurrentUrl))
        .startsWith(from.resolve("/").toString())) {
      throw new StepUndecided(
          "Could not hand the response's cookie to Safari.",
          "its driver sets cookies only for the page that is open",
          "open a page of that site first.");
    }
    // The driver writes it with a script, which may not set an HttpOnly one.
    Cookie.Builder kept =
        new Cookie.Builder(cookie.getName(), cookie.getValue())
            .path(cookie.getPath())
            .isSecure(cookie.getSecure());
    commands.run(
        driver -> {
          driver.manage().deleteCookieNamed(cookie.getName());
          if (!cookie.hasExpired()) {
            driver.manage().addCookie(kept.build());
          }
        });
  }

  /** A real phone's Safari keeps its data between sessions. Only the open site's can be cleared. */
  @Override
  public void clearSiteData() {
    commands.run(
        driver -> {
          driver.manage().deleteAllCookies();
          driver.executeScript("localStorage.clear(); sessionStorage.clear()");
        });
  }

  private void keys(String secret, String text) {
    commands.input(secret, driver -> driver.execute(KEYS, Map.of("value", List.of(text))));
  }

  private static boolean goesTo(URI address, Cookie cookie) {
    String domain = String.valueOf(cookie.getDomain());
    String host = String.valueOf(address.getHost());
    return (domain.startsWith(".") ? ("." + host).endsWith(domain) : host.equals(domain))
        && (address.getRawPath() + "/")
            .startsWith(StringUtils.stripEnd(cookie.getPath(), "/") + "/")
        && (!cookie.isSecure() || "https".equals(address.getScheme()));
  }
}
