package dev.cukesight.device.appium;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.page.NavigationDriver;
import dev.cukesight.device.page.PageReader;
import io.appium.java_client.AppiumDriver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openqa.selenium.WebDriverException;

/**
 * The pages and tabs of a session. A tab that the app opens comes to the front, as for a person.
 */
final class WebDriverNavigation implements NavigationDriver {
  private static final Pattern NETWORK_ERROR = Pattern.compile("net::ERR_\\w+");

  private final BrowserCommandSender commands;
  private final BrowserDialect browser;
  private final WebDriverFrames frames;
  private final PageReader<?> reader;
  private final String start;
  private final List<String> tabs = new ArrayList<>();
  private final Set<String> prepared = new HashSet<>();
  private String front;

  WebDriverNavigation(
      BrowserCommandSender commands,
      BrowserDialect browser,
      WebDriverFrames frames,
      PageReader<?> reader) {
    this.commands = commands;
    this.browser = browser;
    this.frames = frames;
    this.reader = reader;
    start = location();
    front = commands.ask(AppiumDriver::getWindowHandle);
    tabs.add(front);
    prepared.addAll(hasTabs() ? commands.ask(AppiumDriver::getWindowHandles) : tabs);
    browser.prepareTab();
  }

  /** Takes note of the tabs that have opened or closed, and tells whether another is in front. */
  boolean syncTabs() {
    if (!hasTabs()) {
      return false;
    }
    Set<String> open = commands.ask(AppiumDriver::getWindowHandles);
    String was = front;
    tabs.retainAll(open);
    for (String tab : open) {
      if (prepared.add(tab)) {
        tabs.add(tab);
        commands.note(new DeviceEvent.NewTab());
        bringToFront(tabs.size() - 1);
        browser.prepareTab();
      }
    }
    if (!tabs.contains(front) && !tabs.isEmpty()) {
      bringToFront(tabs.size() - 1);
    }
    return !front.equals(was);
  }

  @Override
  public String address() {
    String address = location();
    return address.equals(start) ? BLANK_PAGE : address;
  }

  @Override
  public void open(String url) {
    load(driver -> driver.get(url), " at " + url);
  }

  @Override
  public void reload() {
    load(driver -> driver.navigate().refresh(), "");
  }

  @Override
  public void back() {
    load(driver -> driver.navigate().back(), "");
  }

  @Override
  public void forward() {
    load(driver -> driver.navigate().forward(), "");
  }

  @Override
  public int tabCount() {
    syncTabs();
    return tabs.size();
  }

  @Override
  public int currentTab() {
    return tabs.indexOf(front);
  }

  @Override
  public void bringToFront(int tab) {
    front = tabs.get(tab);
    frames.doubt(true);
    commands.run(driver -> driver.switchTo().window(front));
  }

  @Override
  public void closeTab() {
    commands.run(AppiumDriver::close);
    syncTabs();
  }

  private boolean hasTabs() {
    return browser.abilities().contains(DeviceAbility.TABS);
  }

  private String location() {
    return String.valueOf(commands.<Object>ask(AppiumDriver::getCurrentUrl));
  }

  private void load(Consumer<AppiumDriver> going, String where) {
    frames.switchToTop();
    commands.run(
        driver -> {
          try {
            going.accept(driver);
          } catch (WebDriverException e) {
            Matcher error = NETWORK_ERROR.matcher(String.valueOf(e.getRawMessage()));
            throw error.find()
                ? NavigationDriver.unreachable(commands.info(), error.group() + where)
                : e;
          }
        });
    try {
      // For some failures the driver reports success, and only the browser's error page names them.
      Optional<String> failure = reader.failure();
      if (failure.isPresent()) {
        throw NavigationDriver.unreachable(commands.info(), failure.get() + where);
      }
      reader
          .response()
          .filter(response -> response.status() >= 400)
          .ifPresent(response -> commands.note(new DeviceEvent.ErrorStatus(response.status())));
    } catch (BrowserCommandSender.PageChangedException redirected) {
      // The page has led on to another, which the next look reads.
    }
  }
}
