package dev.cukesight.support.phone;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.screen.Box;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.w3c.dom.Element;

/** Answers the commands that the Android and iOS drivers have in common. */
abstract sealed class FakeAppiumDriver permits FakeUiAutomator2Driver, FakeXcuiTestDriver {
  static final String APP = "com.example.shop";

  /** For a command that returns nothing. */
  static final Object DONE = NullNode.getInstance();

  final FakePhone handset;
  final PageSourceElementFinder elements;
  final List<ReceivedTouch> touches = new CopyOnWriteArrayList<>();
  final List<String> keys = new CopyOnWriteArrayList<>();
  final ObjectNode settings = JsonNodeFactory.instance.objectNode();

  /** False once the app's file has changed. Every build has the same version. */
  volatile boolean hasTheLatestBuild = true;

  /** What an iOS app has put into the keychain, which a reinstall leaves. */
  final Set<String> keychain = ConcurrentHashMap.newKeySet();

  /** The "mobile:" commands that an older driver lacks. */
  final Set<String> missingCommands = ConcurrentHashMap.newKeySet();

  volatile boolean hasASimulator = true;

  FakeAppiumDriver(FakePhone handset) {
    this.handset = handset;
    elements = new PageSourceElementFinder(handset);
  }

  /** Takes the capabilities without their prefix, and adds what the driver finds out. */
  abstract void start(ObjectNode capabilities);

  /** As a session starts. */
  void resetSettings() {
    settings.removeAll();
  }

  abstract double unitsPerPoint();

  abstract String source();

  abstract void keyDown(String key);

  abstract void sendKeys(Element element, String text);

  abstract WebDriverErrorReply unturned();

  abstract Object mobile(String command, JsonNode arguments);

  Object answer(String route, String id, String last, JsonNode body) {
    return switch (route) {
      case "GET source" -> source();
      case "GET screenshot" -> Base64.getEncoder().encodeToString(handset.screenshot());
      case "GET window/rect" -> rect(scaled(handset.window(), unitsPerPoint()));
      case "GET orientation" ->
          handset.window().width() > handset.window().height() ? "LANDSCAPE" : "PORTRAIT";
      case "POST orientation" -> done(() -> rotate(body.path("orientation").asText()));
      case "POST appium/settings" ->
          done(() -> settings.setAll((ObjectNode) body.path("settings")));
      case "POST actions" -> done(() -> body.path("actions").forEach(this::perform));
      case "POST elements", "POST element/*/elements" -> elements.find(id, body);
      case "POST element", "POST element/*/element" ->
          elements.find(id, body).stream()
              .findFirst()
              .orElseThrow(
                  () ->
                      WebDriverErrorReply.of("no such element", "An element could not be located"));
      case "GET element/active" -> elements.active();
      case "GET element/*/rect" -> rect(PageSourceElementFinder.placeOf(elements.get(id)));
      case "GET element/*/text" -> elements.get(id).getAttribute("text");
      case "GET element/*/attribute/*" -> elements.get(id).getAttribute(last);
      case "POST element/*/clear" -> done(() -> handset.set(boxOf(elements.get(id)), ""));
      case "POST element/*/value" ->
          done(() -> sendKeys(elements.get(id), body.path("text").asText()));
      default -> throw WebDriverErrorReply.notPlayed(route);
    };
  }

  static Object done(Runnable work) {
    work.run();
    return DONE;
  }

  final Box boxOf(Element element) {
    return scaled(PageSourceElementFinder.placeOf(element), 1 / unitsPerPoint());
  }

  /** As on a phone, it ends the app and keeps its data. */
  final void install() {
    handset.stop();
    hasTheLatestBuild = true;
  }

  final int stateOfTheApp() {
    return switch (handset.appState()) {
      case NOT_RUNNING -> 1;
      case BEHIND -> 3;
      case IN_FRONT -> 4;
    };
  }

  final boolean stop() {
    boolean ran = handset.appState() != PhoneDriver.AppState.NOT_RUNNING;
    handset.stop();
    return ran;
  }

  final void doubleTap(JsonNode at) {
    ScreenPoint spot =
        new ScreenPoint(
            at.path("x").asInt() / unitsPerPoint(), at.path("y").asInt() / unitsPerPoint());
    touch(new ReceivedTouch(spot, spot, 0, 0, 2));
  }

  final void type(String text) {
    keys.add(text);
    handset.type(text);
  }

  final void press(String key) {
    keys.add("<" + key + ">");
    handset.press(key);
  }

  private void perform(JsonNode source) {
    if (source.path("type").asText().equals("pointer")) {
      ReceivedTouch.in(source, unitsPerPoint()).forEach(this::touch);
    } else {
      for (JsonNode action : source.path("actions")) {
        if (action.path("type").asText().equals("keyDown")) {
          keyDown(action.path("value").asText());
        }
      }
    }
  }

  private void touch(ReceivedTouch touch) {
    touches.add(touch);
    handset.touch(touch);
  }

  private void rotate(String orientation) {
    if (!handset.rotate(orientation.equals("LANDSCAPE"))) {
      throw unturned();
    }
  }

  static Box scaled(Box box, double by) {
    return new Box(box.x() * by, box.y() * by, box.width() * by, box.height() * by);
  }

  private static Map<String, Long> rect(Box box) {
    return Map.of(
        "x", Math.round(box.x()),
        "y", Math.round(box.y()),
        "width", Math.round(box.width()),
        "height", Math.round(box.height()));
  }
}
