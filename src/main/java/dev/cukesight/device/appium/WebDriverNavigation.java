package dev.cukesight.device.appium;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.appium.BrowserCommandSender.PageChangedException;
import dev.cukesight.device.page.NavigationDriver;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Screen;
import io.appium.java_client.AppiumDriver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.openqa.selenium.InsecureCertificateException;
import org.openqa.selenium.WebDriverException;

/** The pages and tabs of a session. A tab that the app opens comes to the front. */
final class WebDriverNavigation implements NavigationDriver {
  private static final Pattern NETWORK_ERROR =
      Pattern.compile("net::ERR_\\w+|(?<=about:neterror\\?e=)\\w+");

  private final BrowserCommandSender commands;
  private final BrowserDialect browser;
  private final WebDriverFrames frames;
  private final PageReader<?> reader;
  private final String startPage;
  private final List<String> tabs = new ArrayList<>();
  private final Set<String> seenTabs = new HashSet<>();
  private final Set<String> seenDocuments = new HashSet<>();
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
    startPage = commands.currentUrl();
    front = commands.ask(AppiumDriver::getWindowHandle);
    tabs.add(front);
    seenTabs.addAll(openTabs());
    browser.prepareTab();
  }

  /** Takes note of the tabs that have opened or closed. Returns whether another is now in front. */
  boolean syncTabs() {
    Set<String> open = openTabs();
    String before = front;
    tabs.retainAll(open);
    for (String tab : open) {
      if (seenTabs.add(tab)) {
        tabs.add(tab);
        commands.log.add(new DeviceEvent.NewTab());
        bringToFront(tabs.size() - 1);
        browser.prepareTab();
      }
    }
    if (!tabs.contains(front) && !tabs.isEmpty()) {
      bringToFront(tabs.size() - 1);
    }
    return !front.equals(before);
  }

  /** Reports how the screen's page loaded, if it is new. A click may have led to it. */
  void noteDocument(Screen screen) {
    String document = StringUtils.substringBefore(screen.inputMark(), ":");
    if (!screen.address().startsWith("http") || seenDocuments.contains(document)) {
      return;
    }
    noteStatus();
    if (browser.missedTheLoad(reader)) {
      noteOnce(new DeviceEvent.UnwatchedLoad());
    }
    seenDocuments.add(document);
  }

  private void noteStatus() {
    int status = browser.response(reader).map(BrowserServices.Response::status).orElse(0);
    if (status >= 400) {
      noteOnce(new DeviceEvent.ErrorStatus(status));
    }
  }

  private void noteOnce(DeviceEvent event) {
    if (!commands.log.events().contains(event)) {
      commands.log.add(event);
    }
  }

  private Set<String> openTabs() {
    boolean hasTabs = browser.abilities().contains(DeviceAbility.TABS);
    return hasTabs ? commands.ask(AppiumDriver::getWindowHandles) : Set.of(front);
  }

  @Override
  public String address() {
    String address = commands.currentUrl();
    return address.equals(startPage) ? BLANK_PAGE : address;
  }

  @Override
  public String title() {
    return commands.ask(driver -> String.valueOf(driver.getTitle()));
  }

  @Override
  public void open(String url) {
    load(driver -> driver.get(url), " at " + url);
    if (url.startsWith("http") && address().equals(BLANK_PAGE)) {
      throw unreachable("the page stayed blank at " + url);
    }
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
    frames.forgetFrame();
    browser.bringToFront(front);
  }

  @Override
  public void closeTab() {
    commands.run(AppiumDriver::close);
    syncTabs();
  }

  @Override
  public void rotate(Action.Rotate to) {
    browser.rotate(to);
  }

  private void load(Consumer<AppiumDriver> navigation, String where) {
    frames.switchToTop();
    Consumer<AppiumDriver> command =
        driver -> {
          try {
            navigation.accept(driver);
          } catch (InsecureCertificateException e) {
            throw unreachable("a certificate that the browser does not trust" + where);
          } catch (WebDriverException e) {
            Matcher error = NETWORK_ERROR.matcher(String.valueOf(e.getRawMessage()));
            throw error.find() ? unreachable(error.group() + where) : e;
          }
        };
    browser.load(() -> commands.run(command));
    try {
      // For some failures the driver reports success, and only the browser's error page names them.
      Optional<String> failure = reader.failure();
      if (failure.isPresent()) {
        throw unreachable(failure.get() + where);
      }
      noteStatus();
    } catch (PageChangedException redirected) {
      // The page has led on to another, which the next read finds.
    }
  }

  private StepUndecided unreachable(String seen) {
    return NavigationDriver.unreachable(commands.info(), seen);
  }
}
