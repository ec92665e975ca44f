package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.HostHttpClient;
import dev.cukesight.device.Polling;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import java.net.HttpCookie;
import java.net.URI;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/**
 * A desktop browser by plain WebDriver, which is all that Safari has. The page scripts then come
 * after the app's own.
 */
sealed class DesktopDialect extends BrowserDialect permits FirefoxDialect, WebKitGtkDialect {
  private static final Duration RESIZING = Duration.ofSeconds(20);
  static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);

  private static final String SPEAKS =
      "const wanted = new Intl.Locale(arguments[0]).language; return [navigator.language, Intl.NumberFormat().resolvedOptions().locale].every((tag) => tag.split('-')[0] === wanted) && navigator.language.startsWith(arguments[0])";
  private static final String IS_IN_ZONE =
      "const hours = (timeZone) => [0, 6].map((month) => new Date(Date.UTC(2030, month)).toLocaleString('en', { timeZone })).join(); return hours(arguments[0]) === hours(undefined)";

  final DeviceConfig config;
  final BrowserActivity activity = new BrowserActivity();
  private final Optional<DownloadFolder> downloads;
  private Dimension size;
  private boolean checkedLocale;

  DesktopDialect(
      BrowserCommandSender commands, DeviceConfig config, Optional<DownloadFolder> downloads) {
    super(commands);
    this.config = config;
    this.downloads = downloads;
    size = new Dimension(config.profile().width(), config.profile().height());
  }

  @Override
  Set<DeviceAbility> abilities() {
    Set<DeviceAbility> all =
        EnumSet.of(
            DeviceAbility.PAGES,
            DeviceAbility.TABS,
            DeviceAbility.UPLOADS,
            DeviceAbility.HOVER,
            DeviceAbility.RESIZING);
    downloads.ifPresent(folder -> all.add(DeviceAbility.DOWNLOADS));
    return all;
  }

  @Override
  void prepareTab() {
    setViewport(size);
    if (!checkedLocale) {
      requireLocale();
      checkedLocale = true;
    }
  }

  /** A browser that cannot take a language or a time zone says nothing, and keeps its own. */
  private void requireLocale() {
    String language = config.locality().languageTag();
    if (!language.isEmpty() && !Boolean.TRUE.equals(script(SPEAKS, language))) {
      throw commands.couldNot(
          "use the locale " + language,
          "the browser kept its own",
          "for WebKit, install that locale on this machine (on Debian: apt install locales-all). Otherwise update the browser, or keep this scenario to the web.");
    }
    String zone = config.locality().zoneId();
    if (!zone.isEmpty() && !Boolean.TRUE.equals(script(IS_IN_ZONE, zone))) {
      throw commands.couldNot(
          "use the time zone " + zone,
          "the browser kept its machine's",
          "keep this scenario to the web.");
    }
  }

  /** WebDriver sizes the window, so its bars and borders are added to what the page is to get. */
  void setViewport(Dimension wanted) {
    if (!Polling.until(RESIZING, BETWEEN_LOOKS, () -> resizeTowards(wanted))) {
      Dimension got = measure("innerWidth, innerHeight");
      throw commands.couldNot(
          "make the viewport %dx%d".formatted(wanted.width, wanted.height),
          "the window went no further than %dx%d".formatted(got.width, got.height),
          "choose a size that the browser's window can have on this screen.");
    }
  }

  private boolean resizeTowards(Dimension wanted) {
    Dimension bars = measure("outerWidth - innerWidth, outerHeight - innerHeight");
    if (measure("innerWidth, innerHeight").equals(wanted)) {
      return true;
    }
    // While a resize is under way, the page may still have its old size in the new window.
    Dimension window =
        new Dimension(
            wanted.width + Math.max(0, bars.width), wanted.height + Math.max(0, bars.height));
    commands.run(driver -> driver.manage().window().setSize(window));
    return false;
  }

  private Dimension measure(String widthAndHeight) {
    JsonNode pair = AppiumSession.JSON.valueToTree(script("return [%s]".formatted(widthAndHeight)));
    return new Dimension(pair.path(0).asInt(), pair.path(1).asInt());
  }

  /** Each window has its own size, and a bar that appears takes room from the page. */
  @Override
  boolean restoreViewport(Box viewport) {
    boolean isRight = viewport.width() == size.width && viewport.height() == size.height;
    // The viewport leaves out scrollbars, and the size includes them.
    if (isRight || measure("innerWidth, innerHeight").equals(size)) {
      return false;
    }
    setViewport(size);
    return true;
  }

  @Override
  double screenshotWidth(Box viewport) {
    return size.width;
  }

  /** WebKitWebDriver releases only the left button, so the right one would stay down for good. */
  @Override
  boolean hasRightButton() {
    return config.connection().platform() != DevicePlatform.WEBKIT;
  }

  @Override
  void type(String text) {
    String keys = text.replace("\n", Keys.RETURN);
    commands.input(text, driver -> new Actions(driver).sendKeys(keys).perform());
  }

  @Override
  boolean perform(Gesture gesture, PageReader<?> reader, BooleanSupplier make) {
    if (!(gesture instanceof Gesture.Inspection)) {
      downloads.ifPresent(DownloadFolder::clear);
    }
    if (!(gesture instanceof Gesture.Drag
        || gesture instanceof Gesture.Swipe
        || gesture instanceof Gesture.Touch)) {
      return make.getAsBoolean();
    }
    reader.scripts().run(gesture.target(), "refuseNativeDrag");
    boolean made = make.getAsBoolean();
    if (reader
        .scripts()
        .call(gesture.target(), Boolean.class, "refusedANativeDrag")
        .orElse(false)) {
      throw commands.couldNot(
          "drag it",
          "the page uses the browser's own drag and drop, which WebDriver cannot finish",
          "keep this scenario to the web.");
    }
    return made;
  }

  @Override
  boolean missedTheLoad(PageReader<?> reader) {
    return reader.cameLate() || response(reader).isEmpty();
  }

  @Override
  void forgetRequests() {
    activity.endWhere(any -> true);
  }

  @Override
  List<String> cookiesFor(URI address) {
    if (commands.currentUrl().startsWith("http")) {
      requirePageOf(address);
    }
    return super.cookiesFor(address);
  }

  @Override
  void setCookie(URI from, HttpCookie cookie) {
    requirePageOf(from);
    Cookie kept =
        new Cookie.Builder(cookie.getName(), cookie.getValue())
            .path(cookie.getPath())
            .isSecure(cookie.getSecure())
            .isHttpOnly(cookie.isHttpOnly())
            .build();
    commands.run(driver -> driver.manage().deleteCookieNamed(cookie.getName()));
    if (!cookie.hasExpired()) {
      commands.run(driver -> driver.manage().addCookie(kept));
    }
  }

  private void requirePageOf(URI address) {
    if (!commands.currentUrl().startsWith(address.resolve("/").toString())) {
      throw commands.couldNot(
          "share the browser's cookies with the request",
          "its driver reaches only the cookies of the page that is open",
          "open a page of that site first.");
    }
  }

  @Override
  HostHttpClient services(Supplier<Optional<BrowserServices.Response>> page) {
    return new HostHttpClient(commands.info(), this, page) {
      @Override
      public void resize(int width, int height) {
        commands.run(driver -> driver.switchTo().defaultContent());
        setViewport(new Dimension(width, height));
        size = new Dimension(width, height);
      }

      @Override
      public List<String> downloads() {
        return downloads.map(DownloadFolder::arrived).orElseGet(super::downloads);
      }

      @Override
      public List<String> consoleErrors() {
        return abilities().contains(DeviceAbility.CONSOLE)
            ? activity.errors()
            : super.consoleErrors();
      }
    };
  }

  final @Nullable Object script(String body, Object... arguments) {
    return commands.ask(driver -> driver.executeScript(body, arguments));
  }
}
