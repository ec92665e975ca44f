package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.StepUndecided;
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
  private final Hands hands;
  private final Set<Request> unanswered = new HashSet<>();
  private final List<Notice> notices = new ArrayList<>();
  private boolean acceptAlerts;
  private double pixelsPerPoint = 1;

  PlaywrightDevice(
      DeviceInfo info, BrowserContext context, Watchdog watchdog, boolean touch, Duration timeout) {
    this.watchdog = watchdog;
    this.info = info;
    this.context = context;
    context.addInitScript(ScreenReader.SCRIPT);
    context.setDefaultTimeout((double) patience(timeout).toMillis());
    page = context.newPage();
    reader = new ScreenReader(page);
    hands = new Hands(page, reader, info, touch, timeout, this::forgetTheLastAction, notices::add);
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
          boolean leaving = alert.type().equals("beforeunload");
          if (!leaving) {
            notices.add(new Notice.Alert(alert.message(), acceptAlerts));
          }
          if (leaving || acceptAlerts) {
            alert.accept();
          } else {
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
      return watchdog.guard(() -> hands.perform(gesture));
    } catch (PlaywrightException e) {
      if (Errors.isStale(e)) {
        return false;
      }
      throw lost(e);
    }
  }

  private void forgetTheLastAction() {
    unanswered.clear();
    notices.clear();
  }

  @Override
  public String title() {
    return patiently(page::title);
  }

  @Override
  public void answerAlerts(boolean accept) {
    acceptAlerts = accept;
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
