package dev.cukesight.support.phone;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Stands in for an Appium server with one phone, on loopback. The real client classes speak to it,
 * and it refuses whatever that platform's real driver lacks. It proves the protocol, and nothing
 * about hardware.
 */
public final class FakeAppiumServer implements AutoCloseable {
  public static final String APP = FakeAppiumDriver.APP;

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern ROUTE =
      Pattern.compile("/session/([^/]+)/?(?:element/(?!active)([^/]+)/)?(.*)");

  /** Each lasts for the rest of its session. */
  public enum Fault {
    LOST_SESSION,
    CUT_OFF_SOURCE
  }

  private final Site site = new Site();
  private final DevicePlatform platform;
  private final DriverCommandTable table;
  private final FakeAppiumDriver driver;
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final List<String> rejected = new CopyOnWriteArrayList<>();
  private final List<JsonNode> sessions = new CopyOnWriteArrayList<>();
  private String session = "";
  private Optional<Fault> fault = Optional.empty();
  private int faultyFrom;

  public FakeAppiumServer(FakePhone handset) {
    platform = handset.platform();
    table = new DriverCommandTable(platform);
    driver =
        platform == DevicePlatform.ANDROID
            ? new FakeUiAutomator2Driver(handset)
            : new FakeXcuiTestDriver(handset);
    site.serve("/", this::reply);
  }

  public String url() {
    return site.url();
  }

  /** The name of the device that its platform has by default. */
  public String device() {
    return platform.name().toLowerCase(Locale.ROOT);
  }

  /** The requests so far, such as "GET source" and "mobile: pressKey". */
  public List<String> requests() {
    return List.copyOf(requests);
  }

  /** Why each request was refused that a real driver would not have understood. */
  public List<String> rejected() {
    return List.copyOf(rejected);
  }

  /** The capabilities of each session so far. */
  public List<JsonNode> sessions() {
    return List.copyOf(sessions);
  }

  /** Changes the app's file and not its version, as a debug build does. */
  public void rebuildTheApp() {
    driver.hasTheLatestBuild = false;
  }

  public Set<String> keychain() {
    return driver.keychain;
  }

  /** Plays an older driver, without a command such as "mobile: pressKey". */
  public void lack(String command) {
    driver.missingCommands.add(command);
  }

  public void removeTheSimulator() {
    driver.hasASimulator = false;
  }

  public boolean hasTheLatestBuild() {
    return driver.hasTheLatestBuild;
  }

  public List<ReceivedTouch> touches() {
    return List.copyOf(driver.touches);
  }

  /** What was typed by keystrokes, with other keys as in "&lt;Enter&gt;". */
  public String keys() {
    return String.join("", driver.keys);
  }

  public synchronized boolean isInUse() {
    return !session.isEmpty();
  }

  public synchronized void afterTheNextTouch(Fault next) {
    fault = Optional.of(next);
    faultyFrom = driver.touches.size() + 1;
  }

  @Override
  public void close() {
    site.close();
  }

  private synchronized Site.Reply reply(HttpExchange request) throws IOException {
    JsonNode body = JSON.readTree(request.getRequestBody());
    try {
      return json(200, answer(request.getRequestMethod(), request.getRequestURI().getPath(), body));
    } catch (RuntimeException e) {
      WebDriverErrorReply refusal =
          e instanceof WebDriverErrorReply meant
              ? meant
              : WebDriverErrorReply.ofUnknown("unknown error", e.toString());
      String message = String.valueOf(refusal.getMessage());
      if (refusal.isOurFault) {
        rejected.add(message);
      }
      return json(
          refusal.status(), Map.of("error", refusal.error, "message", message, "stacktrace", ""));
    }
  }

  private Object answer(String method, String path, JsonNode body) {
    Matcher parts = ROUTE.matcher(path);
    if (!parts.matches()) {
      table.checkCall(method + " " + path, body, Set.of());
      return switch (method + " " + path) {
        case "GET /status" -> Map.of("ready", true, "build", Map.of("version", "scripted"));
        case "POST /session" -> start(body.path("capabilities"));
        default -> throw WebDriverErrorReply.notPlayed(path);
      };
    }
    if (has(Fault.LOST_SESSION)) {
      end();
    }
    if (!parts.group(1).equals(session)) {
      throw WebDriverErrorReply.of(
          "invalid session id", "A session is either terminated or not started");
    }
    String id = Objects.toString(parts.group(2), "");
    String rest =
        (id.isEmpty() ? "" : "element/*/")
            + parts.group(3).replaceFirst("^attribute/.*", "attribute/*");
    // The client repeats the element's id in the body, and sends keys in the older form as well.
    table.checkCall(
        StringUtils.stripEnd(method + " /session/*/" + rest, "/"),
        body,
        id.isEmpty() ? Set.of() : Set.of("id", "value"));
    if (rest.equals("execute/sync")) {
      String script = body.path("script").asText();
      requests.add(script);
      table.checkCall(script, body.at("/args/0"), Set.of());
      if (driver.missingCommands.contains(script)) {
        throw WebDriverErrorReply.of(
            "unsupported operation",
            "Unsupported execute method '%s'. Make sure the installed driver is up-to-date."
                .formatted(script));
      }
      return driver.mobile(StringUtils.substringAfter(script, "mobile: "), body.at("/args/0"));
    }
    requests.add(method + " " + rest);
    if (rest.isEmpty() && method.equals("DELETE")) {
      return FakeAppiumDriver.done(this::end);
    }
    table.checkSettings(body.path("settings"));
    Object value =
        driver.answer(method + " " + rest, id, StringUtils.substringAfterLast(path, "/"), body);
    return rest.equals("source") && has(Fault.CUT_OFF_SOURCE)
        ? value.toString().substring(0, value.toString().length() / 2)
        : value;
  }

  private Object start(JsonNode asked) {
    ObjectNode given = JSON.createObjectNode();
    Stream.of(asked.path("alwaysMatch"), asked.at("/firstMatch/0"))
        .filter(JsonNode::isObject)
        .forEach(part -> given.setAll((ObjectNode) part));
    table.checkCapabilities(given);
    if (!given
        .path("appium:automationName")
        .asText()
        .equalsIgnoreCase(DriverCommandTable.driverOf(platform))) {
      throw WebDriverErrorReply.ofUnknown("session not created", "Could not find a driver for it");
    }
    if (isInUse()) {
      throw WebDriverErrorReply.ofUnknown("session not created", "The phone is in another session");
    }
    ObjectNode plain = JSON.createObjectNode();
    given
        .properties()
        .forEach(one -> plain.set(one.getKey().replace("appium:", ""), one.getValue()));
    sessions.add(plain.deepCopy());
    driver.resetSettings();
    if (plain.path("settings") instanceof ObjectNode settings) {
      driver.settings.setAll(settings);
    }
    driver.start(plain);
    session = "session-" + sessions.size();
    return Map.of("sessionId", session, "capabilities", plain);
  }

  private void end() {
    session = "";
    fault = Optional.empty();
  }

  private boolean has(Fault wanted) {
    return fault.equals(Optional.of(wanted)) && driver.touches.size() >= faultyFrom;
  }

  private static Site.Reply json(int status, Object value) throws IOException {
    return new Site.Reply(
        status, "application/json; charset=utf-8", JSON.writeValueAsString(Map.of("value", value)));
  }
}
