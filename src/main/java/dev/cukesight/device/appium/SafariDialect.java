package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.device.page.PageScripts;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.store.ClasspathResources;
import java.net.HttpCookie;
import java.net.URI;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.remote.http.HttpMethod;

/**
 * Safari, through XCUITest. Scripts go through the Web Inspector, which runs nothing ahead of a
 * page, so they come after the app's own. Touches and keys are the phone's, and know nothing of the
 * page.
 */
final class SafariDialect extends BrowserDialect {
  private static final String KEYS = "typeOnTheKeyboard";
  private static final Map<String, String> ON_THE_KEYBOARD =
      Map.of("Enter", "\n", "Space", " ", "Backspace", "\b", "Delete", "\b");
  private static final String ANCHOR =
      ClasspathResources.text(SafariDialect.class, "safari-anchor.js");
  private static final String IS_TYPING =
      "let node = document.activeElement; while (node?.shadowRoot?.activeElement) node = node.shadowRoot.activeElement; return !!node?.matches(':read-write')";

  private static final String PROMISE = PageScripts.HANDLE + ".promise";
  private static final Duration LONGEST_PROMISE = Duration.ofSeconds(30);

  SafariDialect(BrowserCommandSender commands) {
    super(commands);
    commands.run(driver -> driver.addCommand(HttpMethod.POST, "/session/:sessionId/keys", KEYS));
    commands.run(driver -> driver.setSetting("webScreenshotMode", "viewport"));
    commands.run(driver -> driver.manage().timeouts().scriptTimeout(LONGEST_PROMISE));
  }

  static ObjectNode capabilities(DeviceConfig config) {
    if (!config.locality().equals(new LocaleSettings("", ""))
        || !config.settings().network().keysInUse().isEmpty()) {
      throw new StepUndecided(
          "Could not start %s.".formatted(config.title()),
          "Safari takes its language, time zone, proxy and certificates from the phone",
          "set them on the phone, and run it without those tags and settings.");
    }
    return RequestedCapabilities.none().put("browserName", "Safari");
  }

  @Override
  Set<DeviceAbility> abilities() {
    return EnumSet.of(DeviceAbility.PAGES, DeviceAbility.UPLOADS, DeviceAbility.ROTATION);
  }

  /** Before version 13 the driver awaits no promise, so a second, asynchronous script does. */
  @Override
  @Nullable Object evaluate(String function, Object argument) {
    String keeping =
        "all => { const answer = (%s)(all); if (!answer?.then) return answer; %s = answer; return true; }";
    Object answer = super.evaluate(keeping.formatted(function, PROMISE), argument);
    String awaiting = PROMISE + ".then(arguments[0], () => arguments[0](null))";
    return answer instanceof Boolean
        ? commands.ask(driver -> driver.executeAsyncScript(awaiting))
        : answer;
  }

  /** Places are given relative to an element, as the driver takes bare ones for the display's. */
  @Override
  PointerActionBuilder pointer(PointerInput.Kind kind) {
    if (commands.ask(driver -> driver.executeScript(ANCHOR)) instanceof List<?> found
        && found.get(0) instanceof WebElement anchor
        && found.get(1) instanceof Number x
        && found.get(2) instanceof Number y) {
      ScreenPoint middle = new ScreenPoint(x.doubleValue(), y.doubleValue());
      return new PointerActionBuilder(kind, PointerInput.Origin.fromElement(anchor), middle);
    }
    throw new StepUndecided(
        "Could not touch the page.", "nothing of it shows", "add a check that waits for the page.");
  }

  @Override
  boolean missedTheLoad(PageReader<?> reader) {
    return reader.cameLate();
  }

  @Override
  int movesInAStroke() {
    return 1;
  }

  @Override
  void press(String key) {
    String typed = ON_THE_KEYBOARD.get(key);
    if (typed == null
        || !Boolean.TRUE.equals(commands.ask(driver -> driver.executeScript(IS_TYPING)))) {
      throw new StepUndecided(
          "This step cannot be done on %s.".formatted(commands.info().title()),
          "it needs the %s key, and the phone has only Enter, Space and Backspace, while a field is being edited"
              .formatted(key),
          "tap or swipe instead, or keep this scenario to the web.");
    }
    commands.input("", driver -> driver.execute(KEYS, Map.of("value", List.of(typed))));
  }

  @Override
  void type(String text) {
    commands.input(text, driver -> driver.execute(KEYS, Map.of("value", List.of(text))));
  }

  @Override
  void setCookie(URI from, HttpCookie cookie) {
    if (!commands.currentUrl().startsWith(from.resolve("/").toString())) {
      throw new StepUndecided(
          "Could not hand the response's cookie to Safari.",
          "its driver sets cookies only for the page that is open",
          "open a page of that site first.");
    }
    // The driver writes it with a script, which may not set an HttpOnly cookie.
    Cookie.Builder kept =
        new Cookie.Builder(cookie.getName(), cookie.getValue())
            .path(cookie.getPath())
            .isSecure(cookie.getSecure());
    commands.run(driver -> driver.manage().deleteCookieNamed(cookie.getName()));
    if (!cookie.hasExpired()) {
      commands.run(driver -> driver.manage().addCookie(kept.build()));
    }
  }

  /** A real phone's Safari keeps its data between sessions. Only the open site's can be cleared. */
  @Override
  void cleanUp() {
    commands.run(driver -> driver.manage().deleteAllCookies());
    commands.run(driver -> driver.executeScript("localStorage.clear(); sessionStorage.clear()"));
  }
}
