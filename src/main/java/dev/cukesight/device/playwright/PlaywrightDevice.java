package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.BrowserTrace;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.device.ScreenshotSizeLimit;
import dev.cukesight.device.page.PageGestures;
import dev.cukesight.device.page.PageNavigator;
import dev.cukesight.device.page.PageScripts;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A browser context of its own, seen through the tab in front. */
final class PlaywrightDevice implements Device {
  private static final int ATTEMPTS = 20;

  private final DeviceInfo info;
  private final BrowserContext context;
  private final HungBrowserWatchdog watchdog;
  private final OpenTabs tabs;
  private final ContextEventListener listener;
  private final PlaywrightServices web;
  private final boolean touch;
  private final Duration timeout;
  private double pixelsPerPoint = 1;
  private Optional<BrowserTrace> trace = Optional.empty();

  PlaywrightDevice(
      DeviceInfo info,
      BrowserContext context,
      HungBrowserWatchdog watchdog,
      boolean touch,
      Duration timeout,
      String mask) {
    this.watchdog = watchdog;
    this.info = info;
    this.context = context;
    this.touch = touch;
    this.timeout = timeout;
    context.addInitScript(PageScripts.AIDED.source());
    context.setDefaultTimeout((double) PageNavigator.loadTimeout(timeout).toMillis());
    tabs = new OpenTabs(context, mask);
    listener = new ContextEventListener(context);
    web = new PlaywrightServices(context, tabs, listener);
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public Set<DeviceAbility> abilities() {
    Set<DeviceAbility> all =
        EnumSet.of(
            DeviceAbility.HOVER,
            DeviceAbility.PAGES,
            DeviceAbility.TABS,
            DeviceAbility.STUBS,
            DeviceAbility.CLOCK,
            DeviceAbility.SESSIONS,
            DeviceAbility.CONSOLE,
            DeviceAbility.DOWNLOADS,
            DeviceAbility.UPLOADS);
    if (touch) {
      all.add(DeviceAbility.ROTATION);
    }
    return all;
  }

  @Override
  public boolean isBlank() {
    return address().equals("about:blank") && tabs.open().size() == 1;
  }

  @Override
  public String address() {
    return tabs.page().url();
  }

  @Override
  public Screen readScreen() {
    Screen screen =
        retryingOnNavigation(
            () -> {
              tabs.keepTurned();
              return tabs.reader().read(listener.unanswered(), listener.isLeaving(tabs.page()));
            });
    // A page made for desktops is zoomed out on a phone.
    pixelsPerPoint = requireNonNull(tabs.page().viewportSize()).width / screen.viewport().width();
    return screen;
  }

  @Override
  public Screenshot screenshot() {
    return retryingOnNavigation(
        () ->
            new Screenshot(
                tabs.reader().withAnimationsPaused(tabs.devTools()::screenshot), pixelsPerPoint));
  }

  @Override
  public boolean hasFastScreenshots() {
    return true;
  }

  @Override
  public boolean hasNoTimerDueWithin(Duration time) {
    // A tap leaves a highlight that fades, and that the page knows nothing of.
    return !touch && retryingOnNavigation(() -> tabs.reader().hasNothingPlannedFor(time));
  }

  @Override
  public Screenshot fullPageScreenshot() {
    Box whole = retryingOnNavigation(() -> tabs.reader().extent());
    ScreenshotSizeLimit.require(Math.round(whole.width()), Math.round(whole.height()));
    return retryingOnNavigation(
        () ->
            new Screenshot(
                tabs.reader()
                    .withAnimationsPaused(
                        () ->
                            tabs.page().screenshot(new Page.ScreenshotOptions().setFullPage(true))),
                pixelsPerPoint));
  }

  @Override
  public boolean perform(Gesture gesture) {
    gesture.needs().ifPresent(this::require);
    Page touched = tabs.page();
    try {
      return watchdog.guard(() -> dispatch(gesture));
    } catch (PlaywrightException e) {
      if (touched.isClosed() && !touched.equals(tabs.page())) {
        return true; // The gesture closed its own tab.
      }
      if (PlaywrightErrors.isStale(e)) {
        return false;
      }
      throw lost(e);
    }
  }

  private boolean dispatch(Gesture gesture) {
    if (gesture instanceof Gesture.Rotate rotate) {
      listener.reset();
      tabs.rotate(rotate.to());
      return true;
    }
    return gesture instanceof Gesture.Navigation travel
        ? new PageNavigator(new PlaywrightNavigation(tabs, info), this::forgetWhatIsUnderWay)
            .perform(travel)
        : new PageGestures(
                tabs.reader(),
                new PlaywrightInput(tabs.page(), tabs.reader(), touch, timeout),
                this::forgetWhatIsUnderWay)
            .perform(gesture);
  }

  private void forgetWhatIsUnderWay() {
    listener.reset();
    if (tabs.reader().awaitsAnAnswer()) {
      tabs.reader().forgetRequests();
    }
  }

  @Override
  public BrowserServices web() {
    return web;
  }

  @Override
  public String title() {
    return retryingOnNavigation(() -> tabs.page().title());
  }

  @Override
  public void answerAlerts(Optional<String> answer) {
    listener.answerAlerts(answer);
  }

  @Override
  public Optional<Supplier<BrowserTrace>> tracing() {
    return Optional.of(
        () -> {
          BrowserTrace started = new PlaywrightTrace(context.tracing(), tabs, watchdog);
          trace = Optional.of(started);
          return started;
        });
  }

  @Override
  public void idle(Duration time) {
    Page page = tabs.page();
    try {
      tabs.devTools().idle(time);
    } catch (PlaywrightException e) {
      if (page.equals(tabs.page())) {
        throw lost(e);
      }
    }
  }

  @Override
  public MaskMatches maskMatches() {
    return tabs.maskMatches();
  }

  @Override
  public List<DeviceEvent> events() {
    return listener.notices();
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    return Stream.of(tabs.page(), context).filter(type::isInstance).map(type::cast).findFirst();
  }

  @Override
  public void close() {
    // A trace that is not stopped leaves a temporary folder, and has every later call of the run
    // added to it.
    trace.ifPresent(BrowserTrace::discard);
    try {
      context.close();
    } catch (PlaywrightException alreadyGone) {
      // The step that met the dead browser has said so, and the next scenario starts another.
    }
  }

  /** Asks again when a navigation took the page away in mid-question. */
  private <T> T retryingOnNavigation(Supplier<T> question) {
    for (int attempt = 1; ; attempt++) {
      Page asked = tabs.page();
      try {
        return watchdog.guard(question);
      } catch (PlaywrightException e) {
        if (attempt == ATTEMPTS
            || !(PlaywrightErrors.isStale(e)
                || !asked.equals(tabs.page())
                || PlaywrightErrors.summary(e).contains("Unable to capture"))) {
          throw lost(e);
        }
        idle(Duration.ofMillis(50));
      }
    }
  }

  private StepUndecided lost(PlaywrightException error) {
    return new StepUndecided(
        "Lost touch with the browser on %s.".formatted(info.title()),
        PlaywrightErrors.summary(error),
        "run the scenario again.");
  }
}
