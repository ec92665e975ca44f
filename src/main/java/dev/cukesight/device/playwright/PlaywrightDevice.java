package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.Ability;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.device.Notice;
import dev.cukesight.device.PictureLimit;
import dev.cukesight.device.Trace;
import dev.cukesight.device.Web;
import dev.cukesight.device.page.Hands;
import dev.cukesight.device.page.Navigator;
import dev.cukesight.device.page.Scripts;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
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
  private final Watchdog watchdog;
  private final Tabs tabs;
  private final Happenings happenings;
  private final PlaywrightWeb web;
  private final boolean touch;
  private final Duration timeout;
  private double pixelsPerPoint = 1;
  private Optional<Trace> trace = Optional.empty();

  PlaywrightDevice(
      DeviceInfo info,
      BrowserContext context,
      Watchdog watchdog,
      boolean touch,
      Duration timeout,
      String mask) {
    this.watchdog = watchdog;
    this.info = info;
    this.context = context;
    this.touch = touch;
    this.timeout = timeout;
    context.addInitScript(Scripts.AIDED.source());
    context.setDefaultTimeout((double) Navigator.patience(timeout).toMillis());
    tabs = new Tabs(context, mask);
    happenings = new Happenings(context);
    web = new PlaywrightWeb(context, tabs, happenings);
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public Set<Ability> abilities() {
    Set<Ability> all =
        EnumSet.of(
            Ability.HOVER,
            Ability.PAGES,
            Ability.TABS,
            Ability.STUBS,
            Ability.CLOCK,
            Ability.SESSIONS,
            Ability.CONSOLE,
            Ability.DOWNLOADS,
            Ability.UPLOADS);
    if (touch) {
      all.add(Ability.ROTATION);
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
  public Screen observe() {
    Screen screen =
        patiently(
            () -> {
              tabs.keepTurned();
              return tabs.reader().read(happenings.unanswered(), happenings.isLeaving(tabs.page()));
            });
    // A page made for desktops is zoomed out on a phone.
    pixelsPerPoint = requireNonNull(tabs.page().viewportSize()).width / screen.viewport().width();
    return screen;
  }

  @Override
  public Picture screenshot() {
    return patiently(
        () -> new Picture(tabs.reader().posed(tabs.inspector()::screenshot), pixelsPerPoint));
  }

  @Override
  public boolean isQuickToPicture() {
    return true;
  }

  @Override
  public boolean hasNothingPlannedFor(Duration time) {
    // A tap leaves a highlight that fades, and that the page knows nothing of.
    return !touch && patiently(() -> tabs.reader().hasNothingPlannedFor(time));
  }

  @Override
  public Picture screenshotOfPage() {
    Box whole = patiently(() -> tabs.reader().extent());
    PictureLimit.require(Math.round(whole.width()), Math.round(whole.height()));
    return patiently(
        () ->
            new Picture(
                tabs.reader()
                    .posed(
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
      if (Errors.isStale(e)) {
        return false;
      }
      throw lost(e);
    }
  }

  private boolean dispatch(Gesture gesture) {
    if (gesture instanceof Gesture.Rotate rotate) {
      happenings.forget();
      tabs.rotate(rotate.to());
      return true;
    }
    return gesture instanceof Gesture.Travel travel
        ? new Navigator(new PlaywrightTravels(tabs, info), this::forgetWhatIsUnderWay)
            .perform(travel)
        : new Hands(
                tabs.reader(),
                new PlaywrightLimbs(tabs.page(), tabs.reader(), touch, timeout),
                this::forgetWhatIsUnderWay)
            .perform(gesture);
  }

  private void forgetWhatIsUnderWay() {
    happenings.forget();
    if (tabs.reader().awaitsAnAnswer()) {
      tabs.reader().forgetRequests();
    }
  }

  @Override
  public Web web() {
    return web;
  }

  @Override
  public String title() {
    return patiently(() -> tabs.page().title());
  }

  @Override
  public void answerAlerts(Optional<String> answer) {
    happenings.answerAlerts(answer);
  }

  @Override
  public Optional<Supplier<Trace>> tracing() {
    return Optional.of(
        () -> {
          Trace started = new PlaywrightTrace(context.tracing(), tabs, watchdog);
          trace = Optional.of(started);
          return started;
        });
  }

  @Override
  public void idle(Duration time) {
    Page page = tabs.page();
    try {
      tabs.inspector().idle(time);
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
  public List<Notice> notices() {
    return happenings.notices();
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    return Stream.of(tabs.page(), context).filter(type::isInstance).map(type::cast).findFirst();
  }

  @Override
  public void close() {
    // A trace that is not stopped leaves a temporary folder, and has every later call of the run
    // added to it.
    trace.ifPresent(Trace::discard);
    try {
      context.close();
    } catch (PlaywrightException alreadyGone) {
      // The step that met the dead browser has said so, and the next scenario starts another.
    }
  }

  /** Asks again when a navigation took the page away in mid-question. */
  private <T> T patiently(Supplier<T> question) {
    for (int attempt = 1; ; attempt++) {
      Page asked = tabs.page();
      try {
        return watchdog.guard(question);
      } catch (PlaywrightException e) {
        if (attempt == ATTEMPTS
            || !(Errors.isStale(e)
                || !asked.equals(tabs.page())
                || Errors.summary(e).contains("Unable to capture"))) {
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
