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
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of our own to one tab, for what is asked many times a step. Playwright's own calls make
 * several round trips each, and a trace would copy the page before and after every one.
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
    JsonObject call = new JsonObject();
    call.addProperty("expression", "(" + function + ")(" + JSON.toJson(arguments) + ")");
    Stream.of("awaitPromise", "returnByValue", "userGesture")
        .forEach(flag -> call.addProperty(flag, true));
    JsonObject reply = send("Runtime.evaluate", call);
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
    // Only Playwright can hide a caret in another frame.
    if (page.frames().size() > 1) {
      return page.screenshot();
    }
    JsonObject call = new JsonObject();
    call.addProperty("optimizeForSpeed", true);
    byte[] png = Base64.getDecoder().decode(capture(call).get("data").getAsString());
    // A window on a dense or a small display has a size of its own.
    ViewportSize size = requireNonNull(page.viewportSize());
    return new Screenshot(png, 1).box().equals(new Box(0, 0, size.width, size.height))
        ? png
        : page.screenshot();
  }

  /** Lets time pass while Playwright's listeners answer alerts and stubbed requests. */
  void idle(Duration time) {
    long end = System.nanoTime() + time.toNanos();
    page.waitForCondition(
        () -> System.nanoTime() - end >= 0, new Page.WaitForConditionOptions().setTimeout(0));
  }

  private JsonObject capture(JsonObject call) {
    capturing = true;
    try {
      return send("Page.captureScreenshot", call);
    } catch (PlaywrightException e) {
      throw capturing ? e : new PlaywrightException("The target navigated", e);
    } finally {
      capturing = false;
    }
  }

  /**
   * Chromium never answers for a page that another has replaced. Closing the line ends the wait.
   */
  private void abandonCapture() {
    CDPSession waiting = session;
    if (capturing && waiting != null) {
      capturing = false;
      session = null;
      waiting.detach();
    }
  }

  private JsonObject send(String method, JsonObject parameters) {
    if (crashed) {
      throw new PlaywrightException("Target crashed");
    }
    session = session != null ? session : page.context().newCDPSession(page);
    return session.send(method, parameters);
  }
}
