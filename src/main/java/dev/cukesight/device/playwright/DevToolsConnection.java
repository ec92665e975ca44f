package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.ViewportSize;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Our own DevTools session with one tab, for what is asked many times a step. Playwright's calls
 * make several round trips each, and a trace would copy the page before and after every one.
 */
final class DevToolsConnection {
  private static final Gson JSON = new Gson();

  private final Page page;
  private @Nullable CDPSession session;
  private boolean crashed;
  private boolean capturing;

  DevToolsConnection(Page page) {
    this.page = page;
    page.onCrash(lost -> crashed = true);
    page.onFrameNavigated(frame -> abandonCapture());
  }

  Page page() {
    return page;
  }

  /** Calls a JavaScript function in the top frame, with the arguments as one array. */
  String evaluate(String function, List<?> arguments) {
    String call = "(" + function + ")(" + JSON.toJson(arguments) + ")";
    Map<String, Object> parameters = new HashMap<>(Map.of("expression", call));
    Stream.of("awaitPromise", "returnByValue", "userGesture")
        .forEach(flag -> parameters.put(flag, true));
    JsonObject reply = send("Runtime.evaluate", parameters);
    JsonObject result = reply.getAsJsonObject("result");
    if (reply.has("exceptionDetails")) {
      throw new PlaywrightException(
          result.has("description") ? result.get("description").getAsString() : result.toString());
    }
    JsonElement value = result.get("value");
    return value != null && value.isJsonPrimitive() ? value.getAsString() : "null";
  }

  /** The viewport as a PNG, lightly compressed. Its pixels are those of Playwright's screenshot. */
  byte[] screenshot() {
    byte[] png = Base64.getDecoder().decode(capture().get("data").getAsString());
    // A window on a dense or a small display has a size of its own.
    ViewportSize size = requireNonNull(page.viewportSize());
    boolean fits = new Screenshot(png, 1).box().equals(new Box(0, 0, size.width, size.height));
    return fits ? png : page.screenshot();
  }

  private JsonObject capture() {
    capturing = true;
    try {
      return send("Page.captureScreenshot", Map.of("optimizeForSpeed", true));
    } catch (PlaywrightException e) {
      throw capturing ? e : new PlaywrightException("The target navigated", e);
    } finally {
      capturing = false;
    }
  }

  /** Chromium never answers for a page that another has replaced. Detaching ends the wait. */
  private void abandonCapture() {
    CDPSession waiting = session;
    if (capturing && waiting != null) {
      capturing = false;
      session = null;
      waiting.detach();
    }
  }

  JsonObject send(String method, Map<String, ?> parameters) {
    if (crashed) {
      throw new PlaywrightException("Target crashed");
    }
    session = session != null ? session : page.context().newCDPSession(page);
    return session.send(method, JSON.toJsonTree(parameters).getAsJsonObject());
  }
}
