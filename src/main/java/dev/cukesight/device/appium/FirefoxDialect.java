package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.page.FrameDriver;
import dev.cukesight.device.page.PageScripts;
import io.appium.java_client.AppiumDriver;
import java.net.HttpCookie;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.Dimension;

/** Firefox, with WebDriver BiDi for what plain WebDriver lacks. A tab's handle is its context. */
final class FirefoxDialect extends DesktopDialect {
  private static final List<String> ALL_TABS = List.of("default");
  private static final Set<String> AWAITED =
      Set.of("xmlhttprequest", "fetch", "script", "style", "image", "font");
  private static final List<String> EVENTS =
      List.of(
          "network.beforeRequestSent",
          "network.responseStarted",
          "network.responseCompleted",
          "network.fetchError",
          "browsingContext.contextDestroyed",
          "browsingContext.userPromptOpened",
          "log.entryAdded");

  private final BidiConnection bidi;
  private String front;

  FirefoxDialect(
      BrowserCommandSender commands,
      DeviceConfig config,
      Optional<DownloadFolder> downloads,
      String socket) {
    super(commands, config, downloads);
    if (!socket.startsWith("ws")) {
      throw commands.couldNot(
          "watch the browser",
          "its server offers no WebDriver BiDi",
          "update geckodriver, or the grid.");
    }
    front = commands.ask(AppiumDriver::getWindowHandle);
    bidi = new BidiConnection(commands.info(), URI.create(socket), this::note);
    bidi.call("session.subscribe", Map.of("events", EVENTS));
    bidi.call(
        "script.addPreloadScript",
        Map.of("functionDeclaration", "() => {%s}".formatted(PageScripts.UNAIDED.source())));
    override("emulation.setLocaleOverride", "locale", config.locality().languageTag());
    override("emulation.setTimezoneOverride", "timezone", config.locality().zoneId());
    commands.tellAlertsApartBy(activity::takeAlert);
  }

  private void override(String command, String name, String value) {
    if (!value.isEmpty()) {
      bidi.callIfKnown(command, Map.of(name, value, "userContexts", ALL_TABS));
    }
  }

  private void note(String event, JsonNode about) {
    String context = about.path("context").asText();
    JsonNode request = about.path("request");
    // A redirect keeps its request's id, and may begin before the earlier one is said to end.
    String id = request.path("request").asText() + " " + about.path("redirectCount").asInt();
    String address = request.path("url").asText();
    boolean forAPage = about.hasNonNull("navigation");
    switch (event) {
      case "network.beforeRequestSent" -> {
        if (forAPage
            || AWAITED.contains(request.path("destination").asText())
            || AWAITED.contains(request.path("initiatorType").asText())) {
          activity.begin(id, new BrowserActivity.Request(context, address, forAPage));
        }
      }
      case "network.responseStarted" -> {
        int status = about.at("/response/status").asInt();
        if (forAPage) {
          activity.endWhere(old -> old.owner().equals(context) && !old.forAPage());
        }
        // Other browsers write a failed request to the console themselves.
        if (status >= 400) {
          activity.noteError(
              "Failed to load resource: the server responded with a status of " + status, address);
        }
      }
      case "network.responseCompleted" -> activity.end(id);
      case "network.fetchError" -> {
        activity.end(id);
        String error = about.path("errorText").asText();
        if (!error.matches(".*(ABORT|CANCEL).*")) {
          activity.noteError("Failed to load resource: " + error, address);
        }
      }
      case "browsingContext.contextDestroyed" ->
          activity.endWhere(old -> old.owner().equals(context));
      case "browsingContext.userPromptOpened" -> {
        if (!about.path("type").asText().equals("beforeunload")) {
          activity.noteAlert(!about.path("type").asText().equals("alert"));
        }
      }
      case "log.entryAdded" -> {
        if (about.path("level").asText().equals("error")) {
          activity.noteError(about.path("text").asText(), "");
        }
      }
      default -> {}
    }
  }

  @Override
  Set<DeviceAbility> abilities() {
    Set<DeviceAbility> all = super.abilities();
    all.add(DeviceAbility.CONSOLE);
    return all;
  }

  @Override
  void bringToFront(String tab) {
    super.bringToFront(tab);
    front = tab;
  }

  @Override
  void setViewport(Dimension wanted) {
    Map<String, Integer> viewport = Map.of("width", wanted.width, "height", wanted.height);
    bidi.call(
        "browsingContext.setViewport", Map.of("viewport", viewport, "userContexts", ALL_TABS));
  }

  @Override
  FrameDriver.PendingRequests pendingRequests() {
    bidi.calls.requireConnection();
    return activity.seenFrom(front);
  }

  @Override
  List<String> cookiesFor(URI address) {
    List<Cookie> all = new ArrayList<>();
    for (JsonNode each : bidi.call("storage.getCookies", Map.of()).path("cookies")) {
      all.add(
          new Cookie.Builder(each.path("name").asText(), each.at("/value/value").asText())
              .domain(each.path("domain").asText())
              .path(each.path("path").asText())
              .isSecure(each.path("secure").asBoolean())
              .build());
    }
    return sentTo(address, all);
  }

  @Override
  void setCookie(URI from, HttpCookie cookie) {
    Map<String, Object> fields = new HashMap<>(fieldsOf(from, cookie));
    fields.put("value", Map.of("type", "string", "value", cookie.getValue()));
    if (cookie.getMaxAge() >= 0) {
      fields.put(
          "expiry", cookie.hasExpired() ? 1 : Instant.now().getEpochSecond() + cookie.getMaxAge());
    }
    bidi.call("storage.setCookie", Map.of("cookie", fields));
  }
}
