package dev.cukesight.device.appium;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.HostHttpClient;
import dev.cukesight.device.page.FrameDriver;
import dev.cukesight.device.page.InputDriver;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Words;
import io.appium.java_client.remote.SupportsRotation;
import java.net.CookieHandler;
import java.net.HttpCookie;
import java.net.URI;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.Keys;
import org.openqa.selenium.ScreenOrientation;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;

/** What differs between the browsers that WebDriver drives. The defaults are plain WebDriver. */
abstract sealed class BrowserDialect extends CookieHandler
    permits ChromeDialect, SafariDialect, DesktopDialect {
  final BrowserCommandSender commands;

  BrowserDialect(BrowserCommandSender commands) {
    this.commands = commands;
  }

  abstract Set<DeviceAbility> abilities();

  /** A pointer that takes places in the top frame's viewport. */
  PointerActionBuilder pointer(PointerInput.Kind kind) {
    return new PointerActionBuilder(kind);
  }

  boolean hasRightButton() {
    return true;
  }

  /** How many moves the driver needs to draw a smooth stroke. */
  int movesInAStroke() {
    return InputDriver.MOVES;
  }

  void press(String chord) {
    List<CharSequence> keys = Stream.of(chord.split("\\+")).map(BrowserDialect::keyOf).toList();
    commands.input(
        "",
        driver -> {
          Actions actions = new Actions(driver);
          keys.forEach(actions::keyDown);
          for (int i = keys.size() - 1; i >= 0; i--) {
            actions.keyUp(keys.get(i));
          }
          actions.perform();
        });
  }

  private static CharSequence keyOf(String name) {
    if (name.length() == 1) {
      return name;
    }
    // Selenium's ENTER is the one on the number pad.
    String wanted = name.equalsIgnoreCase("Enter") ? Keys.RETURN.name() : name;
    for (Keys key : Keys.values()) {
      if (key.name().replace("_", "").equalsIgnoreCase(wanted)) {
        return key;
      }
    }
    throw new StepUndecided(
        "Could not press %s.".formatted(Words.quote(name)),
        "the browser has no such key",
        "name a key such as Enter, Escape or Tab.");
  }

  abstract void type(String text);

  /**
   * The cookies that go to an address, each as "name=value". WebDriver knows only the open page's.
   */
  List<String> cookiesFor(URI address) {
    return sentTo(address, commands.ask(driver -> driver.manage().getCookies()));
  }

  /** As a browser sends them, with the longest path first. */
  static List<String> sentTo(URI address, Collection<Cookie> cookies) {
    return cookies.stream()
        .sorted(Comparator.comparingInt(cookie -> -StringUtils.length(cookie.getPath())))
        .filter(cookie -> goesTo(address, cookie))
        .map(cookie -> cookie.getName() + "=" + cookie.getValue())
        .toList();
  }

  abstract void setCookie(URI from, HttpCookie cookie);

  /** Runs a page's function on one argument. Its answer is a text, or the promise of one. */
  @Nullable Object evaluate(String function, Object argument) {
    String script = "return (%s)(arguments[0])".formatted(function);
    return commands.ask(driver -> driver.executeScript(script, argument));
  }

  /** Prepares a tab when it first comes to the front. */
  void prepareTab() {}

  /** Switches to a tab, by its window handle. */
  void bringToFront(String tab) {
    commands.run(driver -> driver.switchTo().window(tab));
  }

  /** Sends a command that loads a page, and returns once that page has been parsed. */
  void load(Runnable command) {
    command.run();
  }

  /** The response that brought the open page, if the browser tells its status. */
  Optional<BrowserServices.Response> response(PageReader<?> reader) {
    return reader.response();
  }

  /** Whether the open page loaded with no report of its status, or of its first requests. */
  boolean missedTheLoad(PageReader<?> reader) {
    return false;
  }

  FrameDriver.PendingRequests pendingRequests() {
    return new FrameDriver.PendingRequests(List.of(), false);
  }

  void forgetRequests() {}

  /** Makes the gesture, or ends the step as undecided if the driver cannot finish it. */
  boolean perform(Gesture gesture, PageReader<?> reader, BooleanSupplier make) {
    return make.getAsBoolean();
  }

  /** How many points a screenshot is wide. */
  double screenshotWidth(Box viewport) {
    return viewport.width();
  }

  HostHttpClient services(Supplier<Optional<BrowserServices.Response>> page) {
    return new HostHttpClient(commands.info(), this, page);
  }

  void rotate(Action.Rotate to) {
    commands.run(
        driver -> ((SupportsRotation) driver).rotate(ScreenOrientation.valueOf(to.name())));
  }

  /** Sizes a page again that has lost its size or rotation, and returns whether it had. */
  boolean restoreViewport(Box viewport) {
    return false;
  }

  /** Clears what the driver would leave behind, before the session ends. */
  void cleanUp() {}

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

  /** A cookie's name, place and flags, as WebDriver BiDi and the Web Inspector both take them. */
  static Map<String, Object> fieldsOf(URI from, HttpCookie cookie) {
    String domain =
        cookie.getDomain() == null
            ? from.getHost()
            : "." + StringUtils.stripStart(cookie.getDomain(), ".");
    String folder =
        StringUtils.defaultIfEmpty(StringUtils.substringBeforeLast(from.getRawPath(), "/"), "/");
    String path = StringUtils.defaultIfEmpty(cookie.getPath(), folder);
    return Map.of(
        "name",
        cookie.getName(),
        "domain",
        domain,
        "path",
        path,
        "secure",
        cookie.getSecure(),
        "httpOnly",
        cookie.isHttpOnly());
  }

  private static boolean goesTo(URI address, Cookie cookie) {
    String domain = String.valueOf(cookie.getDomain());
    String folder = StringUtils.stripEnd(cookie.getPath(), "/") + "/";
    return (domain.startsWith(".") ? isInDomain(address, domain) : domain.equals(address.getHost()))
        && (address.getRawPath() + "/").startsWith(folder)
        && (!cookie.isSecure()
            || "https".equals(address.getScheme())
            || ChromeCapabilities.isLoopback(address.toString()));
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
