package dev.cukesight.support.phone;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.AppiumServer;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/**
 * Stands in for a phone's driver with its browser open. It refuses what that driver lacks, and has
 * a desktop Chromium behind the real server do the rest. It proves nothing about a phone or WebKit.
 */
public final class BrowserRelay implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Site.Reply DONE =
      new Site.Reply(200, "application/json", "{\"value\": null}");
  private static final String CHROMIUM =
      """
      {"capabilities": {"alwaysMatch": {
        "platformName": "linux", "browserName": "chrome", "pageLoadStrategy": "eager", "unhandledPromptBehavior": "%s",
        "appium:automationName": "Chromium", "appium:executable": %s, "appium:autodownloadEnabled": false, "appium:chromedriverPort": %d,
        "goog:chromeOptions": {
          "args": ["--headless=new", "--no-sandbox", "--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--hide-scrollbars"],
          "mobileEmulation": {"deviceMetrics": {"width": 390, "height": 664, "pixelRatio": 3, "touch": true}}}}}}""";

  private final AppiumServer server = AppiumServer.get();
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Site site = new Site();
  private final boolean safari;
  private final DriverCommandTable table;
  private final List<String> rejected = new CopyOnWriteArrayList<>();
  private boolean picturesThePage;
  private boolean waitsForScripts;

  public BrowserRelay(DevicePlatform platform) {
    safari = platform == DevicePlatform.IOS;
    table = new DriverCommandTable(platform);
    site.serve("/", this::reply);
  }

  public String url() {
    return site.url();
  }

  /** Why each request was refused that the real driver would not have taken as it was meant. */
  public List<String> rejected() {
    return List.copyOf(rejected);
  }

  @Override
  public void close() {
    site.close();
  }

  private synchronized Site.Reply reply(HttpExchange request) throws Exception {
    try {
      return answer(
          request.getRequestMethod(),
          request.getRequestURI().getPath(),
          JSON.readTree(request.getRequestBody()));
    } catch (WebDriverErrorReply refusal) {
      rejected.add(refusal.getMessage());
      return error(refusal.getMessage());
    }
  }

  private Site.Reply answer(String method, String path, JsonNode body) throws Exception {
    if (path.equals("/session")) {
      return start(body.path("capabilities"));
    }
    String session = path.replaceFirst("(/session/[^/]+).*", "$1");
    String route =
        method + " " + path.replace(session, "/session/*").replaceFirst("/cookie/.*", "/cookie/*");
    if (route.equals("POST /session/*/orientation")) {
      table.checkCall(route, body, Set.of());
      return turn(session, body.path("orientation").asText().equals("PORTRAIT"));
    }
    // UiAutomator2 hands all else that a browser needs to chromedriver, unread.
    if (!safari) {
      return forward(method, path, body);
    }
    table.checkCall(route, body, Set.of("name", "value"));
    switch (route) {
      case "POST /session/*/appium/settings" -> {
        table.checkSettings(body.path("settings"));
        picturesThePage = body.at("/settings/webScreenshotMode").asText().equals("viewport");
        return DONE;
      }
      case "POST /session/*/keys" -> {
        return type(session, body.at("/value/0").asText());
      }
      case "POST /session/*/frame" -> {
        if (body.hasNonNull("id") && isForeign(session, body.path("id"))) {
          return error("This frame has a different origin than the top page.");
        }
      }
      case "POST /session/*/execute/sync" -> {
        // The driver takes a promise for a plain object.
        String script =
            "const answer = (function () { %s\n}).apply(this, arguments); return answer?.then ? {} : answer";
        ((ObjectNode) body).put("script", script.formatted(body.path("script").asText()));
      }
      case "POST /session/*/timeouts" -> waitsForScripts |= body.path("script").asLong() > 0;
      case "POST /session/*/execute/async" -> require(waitsForScripts, "It would not wait");
      case "GET /session/*/screenshot" -> require(picturesThePage, "It would picture the display");
      case "POST /session/*/frame/parent" -> require(false, "It has no way to a parent frame");
      case "POST /session/*/actions" ->
          require(
              body.findValues("origin").stream().allMatch(JsonNode::isObject)
                  && !body.findValuesAsText("type").contains("key"),
              "It takes no keys, and counts bare places from the display's corner");
      default -> {}
    }
    return forward(method, path, body);
  }

  private Site.Reply start(JsonNode asked) throws Exception {
    ObjectNode given = JSON.createObjectNode();
    Stream.of(asked.path("alwaysMatch"), asked.at("/firstMatch/0"))
        .filter(JsonNode::isObject)
        .forEach(part -> given.setAll((ObjectNode) part));
    table.checkCapabilities(given);
    require(
        given.path("browserName").asText().equals(safari ? "Safari" : "Chrome"),
        "It has no such browser");
    String chromium =
        CHROMIUM.formatted(
            safari ? "ignore" : "dismiss and notify",
            JSON.writeValueAsString(AppiumServer.program("chromedriver").toString()),
            URI.create(Site.deadUrl()).getPort());
    return forward("POST", "/session", JSON.readTree(chromium));
  }

  private Site.Reply turn(String session, boolean upright) throws Exception {
    Map<String, Object> size =
        Map.of(
            "width",
            upright ? 390 : 750,
            "height",
            upright ? 664 : 340,
            "deviceScaleFactor",
            3,
            "mobile",
            true);
    forward(
        "POST",
        session + "/goog/cdp/execute",
        JSON.valueToTree(Map.of("cmd", "Emulation.setDeviceMetricsOverride", "params", size)));
    return DONE;
  }

  private Site.Reply type(String session, String text) throws Exception {
    ArrayNode keys = JSON.createArrayNode();
    text.replace('\n', '\uE006')
        .replace('\b', '\uE003')
        .codePoints()
        .forEach(
            key ->
                Stream.of("keyDown", "keyUp")
                    .forEach(
                        type ->
                            keys.addObject()
                                .put("type", type)
                                .put("value", Character.toString(key))));
    return forward(
        "POST",
        session + "/actions",
        JSON.valueToTree(
            Map.of("actions", List.of(Map.of("type", "key", "id", "keys", "actions", keys)))));
  }

  private boolean isForeign(String session, JsonNode iframe) throws Exception {
    JsonNode question =
        JSON.valueToTree(
            Map.of("script", "return !arguments[0].contentDocument", "args", List.of(iframe)));
    return JSON.readTree(forward("POST", session + "/execute/sync", question).body())
        .path("value")
        .asBoolean();
  }

  private Site.Reply forward(String method, String path, JsonNode body) throws Exception {
    HttpResponse<String> answer =
        client.send(
            HttpRequest.newBuilder(URI.create(server.url() + path))
                .header("Content-Type", "application/json")
                .header("X-Appium-Is-Sensitive", "true")
                .method(method, HttpRequest.BodyPublishers.ofString(body.toString()))
                .build(),
            HttpResponse.BodyHandlers.ofString());
    return new Site.Reply(answer.statusCode(), "application/json; charset=utf-8", answer.body());
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw WebDriverErrorReply.ofUnknown("invalid argument", otherwise);
    }
  }

  private static Site.Reply error(String message) throws IOException {
    return new Site.Reply(
        500,
        "application/json",
        JSON.writeValueAsString(
            Map.of(
                "value", Map.of("error", "unknown error", "message", message, "stacktrace", ""))));
  }
}
