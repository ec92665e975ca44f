package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.Polling;
import dev.cukesight.device.page.FrameDriver;
import dev.cukesight.device.page.NavigationDriver;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.device.page.PageScripts;
import io.appium.java_client.AppiumDriver;
import java.net.HttpCookie;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Point;
import org.openqa.selenium.WindowType;

/** WebKitGTK on this machine, with its Web Inspector for what plain WebDriver lacks. */
final class WebKitGtkDialect extends DesktopDialect implements InspectorConnection.Listener {
  private static final Set<String> AWAITED =
      Set.of("Document", "XHR", "Fetch", "Script", "StyleSheet", "Image", "Font");
  private static final Duration ATTACHING = Duration.ofSeconds(30);

  /** A move through the history that has not begun by then had nowhere to go. */
  private static final Duration FOR_A_LOAD_TO_BEGIN = Duration.ofSeconds(2);

  private static final String TAB = "window[Symbol.for('cukesight.tab')]";
  private static final String OPENS = "cukesight opens ";
  private static final String ANNOUNCE_ALERTS =
      """
      for (const name of ['alert', 'confirm', 'prompt']) {
        const tell = console.debug;
        window[name] = new Proxy(window[name], { apply: (...call) => (tell('%s' + name), Reflect.apply(...call)) });
      }"""
          .formatted(OPENS);
  private static final String PAGE_STATE =
      "return document.readyState === 'loading' ? null : performance.timeOrigin + ' ' + location.href";

  private final InspectorConnection inspector;
  private final Map<String, Long> tabsByHandle = new HashMap<>();
  private final Map<Long, String> topFrames = new ConcurrentHashMap<>();
  private final Map<String, Integer> statusByLoader = new ConcurrentHashMap<>();
  private final Map<Long, String> loaders = new ConcurrentHashMap<>();
  private final Set<String> unansweredPages = ConcurrentHashMap.newKeySet();

  /** Why a tab's next page never came. For a bad certificate, the old page stays under a dialog. */
  private final Map<Long, String> failures = new ConcurrentHashMap<>();

  private long front;

  WebKitGtkDialect(BrowserCommandSender commands, DeviceConfig config, LocalDriver driver) {
    super(commands, config, driver.downloads());
    inspector = new InspectorConnection(commands.info(), driver.noteProcesses(), this);
    inspector.start();
    commands.tellAlertsApartBy(activity::takeAlert);
    enter(commands.ask(AppiumDriver::getWindowHandle));
  }

  @Override
  public void attached(long tab) {
    Stream.of("Page", "Network", "Console")
        .forEach(domain -> inspector.send(tab, domain + ".enable", Map.of()));
    inspector.send(
        tab,
        "Page.setBootstrapScript",
        Map.of("source", PageScripts.UNAIDED.source() + ANNOUNCE_ALERTS));
  }

  @Override
  public void closed(long tab) {
    activity.endWhere(request -> request.owner().equals(String.valueOf(tab)));
  }

  @Override
  public void event(long tab, String name, JsonNode about) {
    String id = tab + " " + about.path("requestId").asText();
    String type = about.path("type").asText();
    boolean forAPage =
        type.equals("Document") && about.path("frameId").asText().equals(topFrames.get(tab));
    switch (name) {
      case "Network.requestWillBeSent" -> {
        if (forAPage) {
          failures.remove(tab);
          unansweredPages.add(id);
        }
        if (AWAITED.contains(type)) {
          activity.begin(
              id,
              new BrowserActivity.Request(
                  String.valueOf(tab), about.at("/request/url").asText(), forAPage));
        }
      }
      case "Network.responseReceived" -> {
        unansweredPages.remove(id);
        if (type.equals("Document")) {
          statusByLoader.put(about.path("loaderId").asText(), about.at("/response/status").asInt());
        }
      }
      case "Network.loadingFinished" -> activity.end(id);
      case "Network.loadingFailed" -> {
        if (unansweredPages.remove(id) && !about.path("canceled").asBoolean()) {
          failures.put(tab, about.path("errorText").asText());
        }
        activity.end(id);
      }
      case "Network.requestIntercepted" ->
          inspector.send(
              tab,
              "Network.interceptRequestWithResponse",
              Map.of(
                  "requestId",
                  about.path("requestId").asText(),
                  "content",
                  "<p>",
                  "base64Encoded",
                  false,
                  "mimeType",
                  "text/html",
                  "status",
                  200,
                  "statusText",
                  "OK",
                  "headers",
                  Map.of()));
      case "Page.frameNavigated" -> {
        if (!about.path("frame").has("parentId")) {
          loaders.put(tab, about.at("/frame/loaderId").asText());
          closed(tab);
        }
      }
      case "Console.messageAdded" -> noteMessage(about.path("message"));
      default -> {}
    }
  }

  private void noteMessage(JsonNode message) {
    String text = message.path("text").asText();
    if (message.path("level").asText().equals("error")) {
      activity.noteError(text, message.path("url").asText());
    } else if (text.startsWith(OPENS)) {
      activity.noteAlert(!text.endsWith("alert"));
    }
  }

  @Override
  Set<DeviceAbility> abilities() {
    Set<DeviceAbility> all = super.abilities();
    all.add(DeviceAbility.CONSOLE);
    return all;
  }

  @Override
  void bringToFront(String handle) {
    try {
      moveWindow(VirtualDisplay.POINTER.moveBy(1, 1));
    } catch (BrowserCommandSender.PageChangedException closed) {
      // A window that has closed keeps no focus.
    }
    super.bringToFront(handle);
    enter(handle);
  }

  private void enter(String handle) {
    moveWindow(VirtualDisplay.POINTER);
    front = tabsByHandle.computeIfAbsent(handle, any -> attach());
  }

  /** Each tab is a window, and only the one under the pointer gets focus and blur events. */
  private void moveWindow(Point corner) {
    if (config.settings().headless()) {
      commands.run(driver -> driver.manage().window().setPosition(corner));
    }
  }

  /** The inspector writes each tab's number into its page, where WebDriver reads it. */
  private long attach() {
    inspector.attachToNewTabs();
    Instant end = Instant.now().plus(ATTACHING);
    while (Instant.now().isBefore(end)) {
      for (long tab : inspector.tabs()) {
        inspector.send(tab, "Runtime.evaluate", Map.of("expression", TAB + " = " + tab));
      }
      if (unlessLeaving("return " + TAB) instanceof Number tab) {
        JsonNode tree = inspector.call(tab.longValue(), "Page.getResourceTree", Map.of());
        topFrames.put(tab.longValue(), tree.at("/frameTree/frame/id").asText());
        return tab.longValue();
      }
      Polling.pause(BETWEEN_LOOKS);
    }
    throw commands.couldNot(
        "watch the page",
        "this version of WebKitGTK's inspector does not answer",
        "use a version that docs/browsers.md names.");
  }

  /** The driver is told to wait for no page, so the wait is here. */
  @Override
  void load(Runnable command) {
    Object before = unlessLeaving(PAGE_STATE);
    command.run();
    Instant begun = Instant.now().plus(FOR_A_LOAD_TO_BEGIN);
    BooleanSupplier isParsed =
        () -> {
          boolean isLeaving = activity.seenFrom(String.valueOf(front)).leavingThePage();
          Object now = unlessLeaving(PAGE_STATE);
          return now != null
              && (!now.equals(before) || (!isLeaving && Instant.now().isAfter(begun)));
        };
    if (!Polling.until(NavigationDriver.loadTimeout(config.timeout()), BETWEEN_LOOKS, isParsed)) {
      throw NavigationDriver.unreachable(commands.info(), "the page did not arrive in time");
    }
    awaitEvents();
    requireNoFailure();
  }

  /** The reply comes after each event that the page has sent so far. */
  private void awaitEvents() {
    inspector.call(front, "Runtime.evaluate", Map.of("expression", "0"));
  }

  private void requireNoFailure() {
    String failure = failures.get(front);
    if (failure != null) {
      throw NavigationDriver.unreachable(commands.info(), failure);
    }
  }

  private @Nullable Object unlessLeaving(String body) {
    try {
      return script(body);
    } catch (BrowserCommandSender.PageChangedException e) {
      return null;
    }
  }

  @Override
  Optional<BrowserServices.Response> response(PageReader<?> reader) {
    awaitEvents();
    return Optional.ofNullable(loaders.get(front))
        .map(statusByLoader::get)
        .filter(status -> status > 0)
        .map(status -> new BrowserServices.Response(status, reader.text()));
  }

  @Override
  FrameDriver.PendingRequests pendingRequests() {
    inspector.calls.requireConnection();
    requireNoFailure();
    return activity.seenFrom(String.valueOf(front));
  }

  /**
   * WebDriver tells only the cookies of the open page. So a window of our own opens the address,
   * and the inspector answers in place of the server.
   */
  @Override
  List<String> cookiesFor(URI address) {
    String handle = commands.ask(AppiumDriver::getWindowHandle);
    long apps = front;
    commands.run(driver -> driver.switchTo().newWindow(WindowType.WINDOW));
    try {
      front = attach();
      inspector.call(front, "Network.setInterceptionEnabled", Map.of("enabled", true));
      inspector.call(
          front,
          "Network.addInterception",
          Map.of("url", ".*", "isRegex", true, "stage", "request"));
      load(() -> commands.run(driver -> driver.get(address.toString())));
      return super.cookiesFor(address);
    } finally {
      front = apps;
      commands.run(AppiumDriver::close);
      commands.run(driver -> driver.switchTo().window(handle));
    }
  }

  @Override
  void setCookie(URI from, HttpCookie cookie) {
    Map<String, Object> fields = new HashMap<>(fieldsOf(from, cookie));
    long age = cookie.getMaxAge();
    fields.putAll(Map.of("value", cookie.getValue(), "session", age < 0, "sameSite", "None"));
    fields.put("expires", age <= 0 ? 1 : Instant.now().plusSeconds(age).toEpochMilli());
    inspector.call(front, "Page.setCookie", Map.of("cookie", fields));
  }
}
