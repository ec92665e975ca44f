package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.WaitUntilState;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One page in a browser context of its own. */
final class PlaywrightDevice implements Device {
  private static final Set<String> AWAITED =
      Set.of("document", "xhr", "fetch", "script", "stylesheet", "image", "font");
  private static final Duration SHORTEST_PATIENCE = Duration.ofSeconds(15);
  private static final int ATTEMPTS = 20;

  private final DeviceInfo info;
  private final BrowserContext context;
  private final Watchdog watchdog;
  private final Page page;
  private final ScreenReader reader;
  private final boolean touch;
  private final Duration timeout;
  private final Set<Request> unanswered = new HashSet<>();
  private final List<Notice> notices = new ArrayList<>();
  private double pixelsPerPoint = 1;

  PlaywrightDevice(
      DeviceInfo info, BrowserContext context, Watchdog watchdog, boolean touch, Duration timeout) {
    this.watchdog = watchdog;
    this.info = info;
    this.context = context;
    this.touch = touch;
    this.timeout = timeout;
    context.addInitScript(ScreenReader.SCRIPT);
    context.setDefaultTimeout((double) patience(timeout).toMillis());
    page = context.newPage();
    reader = new ScreenReader(page);
    page.onRequest(
        request -> {
          if (AWAITED.contains(request.resourceType())) {
            unanswered.add(request);
          }
        });
    page.onRequestFinished(unanswered::remove);
    page.onRequestFailed(unanswered::remove);
    page.onDialog(
        alert -> {
          if (alert.type().equals("beforeunload")) {
            alert.accept();
          } else {
            notices.add(new Notice.Alert(alert.message()));
            alert.dismiss();
          }
        });
    page.onPopup(popup -> notices.add(new Notice.NewTab()));
  }

  /** How long a page may take to load, or to be pictured. */
  static Duration patience(Duration timeout) {
    return Collections.max(List.of(timeout, SHORTEST_PATIENCE));
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public String address() {
    return page.url();
  }

  @Override
  public Screen observe() {
    Screen screen = patiently(() -> reader.read(!unanswered.isEmpty()));
    if (screen.address().startsWith("chrome-error:")) {
      throw new StepUndecided(
          "The browser shows its own error page, not the app.",
          "the last page could not be loaded",
          "check that the app is running.");
    }
    // A page made for desktops is zoomed out on a phone.
    pixelsPerPoint = requireNonNull(page.viewportSize()).width / screen.viewport().width();
    return screen;
  }

  @Override
  public Picture screenshot() {
    return patiently(() -> new Picture(page.screenshot(), pixelsPerPoint));
  }

  @Override
  public Picture screenshotOfPage() {
    return patiently(
        () ->
            new Picture(
                page.screenshot(new Page.ScreenshotOptions().setFullPage(true)), pixelsPerPoint));
  }

  @Override
  public boolean perform(Gesture gesture) {
    try {
      return watchdog.guard(() -> attempt(gesture));
    } catch (PlaywrightException e) {
      if (Errors.isStale(e)) {
        return false;
      }
      throw lost(e);
    }
  }

  private boolean attempt(Gesture gesture) {
    if (gesture instanceof Gesture.Navigate navigate) {
      navigate(navigate.url());
    } else if (gesture instanceof Gesture.Tap tap) {
      return tap(tap.element());
    } else if (gesture instanceof Gesture.Keys keys) {
      return type(keys.field(), keys.text());
    } else if (gesture instanceof Gesture.Reveal reveal) {
      return reader.call("reveal", reveal.element()).isPresent();
    } else if (gesture instanceof Gesture.ScrollBack) {
      reader.callInEveryFrame("scrollBack");
    } else {
      reader.callInTopFrame("scrollOn");
    }
    return true;
  }

  private void navigate(String url) {
    forgetTheLastAction();
    Response response;
    try {
      response =
          page.navigate(
              url, new Page.NavigateOptions().setWaitUntil(WaitUntilState.DOMCONTENTLOADED));
    } catch (PlaywrightException e) {
      throw new StepUndecided(
          "Could not reach the app on %s.".formatted(info.title()),
          Errors.summary(e),
          "start the app, or correct cukesight.base-url.");
    }
    if (response != null && response.status() >= 500) {
      throw new StepFailed(
          "Could not open " + url + ".",
          "the server answered HTTP " + response.status(),
          "check the app's server.");
    }
    if (response != null && response.status() >= 400) {
      notices.add(new Notice.ErrorStatus(response.status()));
    }
  }

  @SuppressWarnings(
      "deprecation") // Without noWaitAfter, a slow navigation looks like a click that did not land.
  private boolean tap(Element element) {
    Optional<ElementHandle> handle = reader.call("touchable", element).map(JSHandle::asElement);
    if (handle.isEmpty()) {
      return false;
    }
    forgetTheLastAction();
    double millis = (double) timeout.toMillis();
    try {
      if (touch) {
        handle.get().tap(new ElementHandle.TapOptions().setTimeout(millis));
      } else {
        handle
            .get()
            .click(new ElementHandle.ClickOptions().setTimeout(millis).setNoWaitAfter(true));
      }
      return true;
    } catch (TimeoutError e) {
      throw new StepFailed(
          "The click did not land.",
          String.valueOf(e.getMessage()).contains("intercepts pointer events")
              ? "something else lies over the control"
              : "the control kept moving, or could not be reached",
          "look at the screenshot for what is in the way.");
    }
  }

  private void forgetTheLastAction() {
    unanswered.clear();
    notices.clear();
  }

  private boolean type(Element field, String text) {
    if (!tap(field)) {
      return false;
    }
    if (!reader
        .call("selectIfFocused", field)
        .map(JSHandle::jsonValue)
        .filter(Boolean.TRUE::equals)
        .isPresent()) {
      throw new StepFailed(
          "Could not type into the field.",
          "it did not take the focus when clicked",
          "check that the field can be edited.");
    }
    if (text.isEmpty() || !field.text().isEmpty()) {
      page.keyboard().press("Delete");
    }
    page.keyboard().type(text);
    return true;
  }

  @Override
  public void idle(Duration time) {
    try {
      page.waitForTimeout((double) time.toMillis());
    } catch (PlaywrightException e) {
      throw lost(e);
    }
  }

  @Override
  public List<Notice> notices() {
    return List.copyOf(notices);
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    return Stream.of(page, context).filter(type::isInstance).map(type::cast).findFirst();
  }

  @Override
  public void close() {
    try {
      context.close();
    } catch (PlaywrightException alreadyGone) {
      // The step that met the dead browser has said so, and the next scenario starts another.
    }
  }

  /** Asks again when a navigation took the page away in mid-question. */
  private <T> T patiently(Supplier<T> question) {
    for (int attempt = 1; ; attempt++) {
      try {
        return watchdog.guard(question);
      } catch (PlaywrightException e) {
        if (attempt == ATTEMPTS
            || !(Errors.isStale(e) || Errors.summary(e).contains("Unable to capture"))) {
          throw lost(e);
        }
        idle(Duration.ofMillis(50));
      }
    }
  }

  private StepUndecided lost(PlaywrightException error) {
    return new StepUndecided(
        "Lost touch with the browser on %s.".formatted(info.title()),
        Errors.summary(error),
        "run the scenario again.");
  }
}
