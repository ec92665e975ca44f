package dev.cukesight.device.appium;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import io.appium.java_client.remote.SupportsRotation;
import java.net.CookieHandler;
import java.net.HttpCookie;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.ScreenOrientation;
import org.openqa.selenium.interactions.PointerInput;

/** What differs between the browsers that Appium drives. The defaults are plain WebDriver. */
abstract sealed class BrowserDialect extends CookieHandler permits ChromeDialect, SafariDialect {
  final BrowserCommandSender commands;

  BrowserDialect(BrowserCommandSender commands) {
    this.commands = commands;
  }

  abstract Set<DeviceAbility> abilities();

  /** A pointer that takes places in the top frame's viewport. */
  abstract PointerActionBuilder pointer(PointerInput.Kind kind);

  /** How many moves the driver needs to draw a smooth stroke. */
  abstract int movesInAStroke();

  abstract void press(String key);

  abstract void type(String text);

  /** The cookies that go to an address, each as "name=value". */
  abstract List<String> cookiesFor(URI address);

  abstract void setCookie(URI from, HttpCookie cookie);

  /** Runs a page's function on one argument. Its answer is a text, or the promise of one. */
  @Nullable Object evaluate(String function, Object argument) {
    String script = "return (%s)(arguments[0])".formatted(function);
    return commands.ask(driver -> driver.executeScript(script, argument));
  }

  /** Prepares a tab when it first comes to the front. */
  void prepareTab() {}

  void rotate(Action.Rotate to) {
    commands.run(
        driver -> ((SupportsRotation) driver).rotate(ScreenOrientation.valueOf(to.name())));
  }

  /** Rotates a page again that has lost its rotation, and returns whether it had. */
  boolean restoreRotation(Box viewport) {
    return false;
  }

  /** Clears what the driver would leave behind for the next scenario. */
  void clearSiteData() {}

  /** Gives the requests that steps send the browser's cookies. */
  @Override
  public final Map<String, List<String>> get(URI address, Map<String, List<String>> headers) {
    return Map.of("Cookie", cookiesFor(address));
  }

  /** Gives the browser the cookies that those requests receive. */
  @Override
  public final void put(URI address, Map<String, List<String>> headers) {
    headers.entrySet().stream()
        .filter(header -> "Set-Cookie".equalsIgnoreCase(header.getKey()))
        .flatMap(header -> header.getValue().stream())
        .flatMap(BrowserDialect::parse)
        .filter(cookie -> cookie.getDomain() == null || isInDomain(address, cookie.getDomain()))
        .forEach(cookie -> setCookie(address, cookie));
  }

  static boolean isInDomain(URI address, String domain) {
    return ("." + address.getHost()).endsWith("." + StringUtils.stripStart(domain, "."));
  }

  /** Ignores an ill-formed cookie, as a browser does. */
  private static Stream<HttpCookie> parse(String header) {
    try {
      return HttpCookie.parse(header).stream();
    } catch (IllegalArgumentException e) {
      return Stream.empty();
    }
  }
}
