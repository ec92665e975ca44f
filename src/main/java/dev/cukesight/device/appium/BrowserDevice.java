package dev.cukesight.device.appium;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Loan;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.device.Notice;
import dev.cukesight.device.Requests;
import dev.cukesight.device.Web;
import dev.cukesight.device.page.Hands;
import dev.cukesight.device.page.Navigator;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.device.page.Travels;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
import dev.cukesight.settings.Network;
import dev.cukesight.settings.Platform;
import io.appium.java_client.AppiumDriver;
import io.appium.java_client.android.AndroidDriver;
import io.appium.java_client.ios.IOSDriver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A browser in an Appium session of its own, seen through the tab in front. */
final class BrowserDevice implements Device {
  private static final int ATTEMPTS = 20;
  private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(50);

  private final Session<AppiumDriver> session;
  private final Commands commands;
  private final Browser browser;
  private final WebFrames frames;
  private final MaskMatches maskMatches = new MaskMatches();
  private final PageReader<WebFrames.Route> reader;
  private final WebTravels travels;
  private final Requests requests;
  private final Network network;
  private final Hands hands;

  private BrowserDevice(Session<AppiumDriver> session, Loan loan) {
    this.session = session;
    network = loan.settings().network();
    Platform platform = loan.connection().platform();
    Duration timeout = loan.settings().timeout();
    // UiAutomator2 does not pass unhandledPromptBehavior on to chromedriver.
    commands = new Commands(session, platform == Platform.ANDROID);
    commands.run(driver -> driver.manage().timeouts().pageLoadTimeout(Navigator.patience(timeout)));
    browser = platform == Platform.IOS ? new Safari(commands) : new Chrome(commands, loan);
    frames = new WebFrames(commands);
    reader = new PageReader<>(frames, loan.settings().mask(), maskMatches);
    travels = new WebTravels(commands, browser, frames, reader);
    requests =
        new Requests(
            session.info(), new BrowserCookies(browser), () -> patiently(reader::response));
    hands =
        new Hands(
            reader,
            new WebLimbs(commands, browser, frames, reader, timeout),
            () -> {
              forget();
              reader.forgetRequests();
            });
  }

  static Device open(Loan loan) {
    Session<AppiumDriver> session =
        switch (loan.connection().platform()) {
          case ANDROID -> Session.start(loan, ChromeWishes.forAndroid(loan), AndroidDriver::new);
          case IOS -> Session.start(loan, Safari.wishes(loan), IOSDriver::new);
          default -> Session.start(loan, ChromeWishes.forDesktop(loan), AppiumDriver::new);
        };
    try {
      return new BrowserDevice(session, loan);
    } catch (RuntimeException e) {
      session.close();
      throw e instanceof Commands.MovedOn ? lost(session.info()) : e;
    }
  }

  @Override
  public DeviceInfo info() {
    return session.info();
  }

  @Override
  public Set<Ability> abilities() {
    return browser.abilities();
  }

  @Override
  public Optional<String> unappliedSettings() {
    return network.keysInUse().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "On %s, request steps do not use %s. Only the browser does."
                .formatted(info().name(), String.join(" or ", network.keysInUse())));
  }

  @Override
  public boolean isBlank() {
    return address().equals(Travels.NOTHING_OPEN) && travels.front() == 0;
  }

  @Override
  public String address() {
    return patiently(travels::address);
  }

  @Override
  public String title() {
    return patiently(() -> String.valueOf(commands.<Object>ask(AppiumDriver::getTitle)));
  }

  @Override
  public void answerAlerts(Optional<String> answer) {
    commands.answerAlerts(answer);
  }

  @Override
  public Web web() {
    return requests;
  }

  @Override
  public Screen observe() {
    return patiently(
        () -> {
          travels.follow();
          frames.doubt(false);
          Screen screen = reader.read(List.of(), false);
          frames.leave();
          return browser.turnBack(screen.viewport()) ? reader.read(List.of(), false) : screen;
        });
  }

  @Override
  public Picture screenshot() {
    return patiently(
        () -> {
          double width = reader.viewport().width();
          byte[] png = reader.posed(() -> commands.ask(Screenshots::png));
          return Picture.ofWidth(png, width).reduced();
        });
  }

  @Override
  public boolean perform(Gesture gesture) {
    gesture.needs().ifPresent(this::require);
    frames.doubt(false);
    try {
      if (gesture instanceof Gesture.Rotate rotate) {
        forget();
        browser.rotate(rotate.to());
        return true;
      }
      return gesture instanceof Gesture.Travel travel
          ? new Navigator(travels, this::forget).perform(travel)
          : hands.perform(gesture);
    } catch (Commands.MovedOn e) {
      frames.doubt(true);
      return travels.follow(); // If another tab is in front, the gesture closed its own.
    }
  }

  @Override
  public void idle(Duration time) {
    Commands.pause(time);
  }

  @Override
  public MaskMatches maskMatches() {
    return maskMatches;
  }

  @Override
  public List<Notice> notices() {
    return commands.notices();
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    frames.share();
    return session.driver(type);
  }

  @Override
  public void close() {
    try {
      browser.tidy();
    } catch (StepUndecided | Commands.MovedOn alreadyGone) {
      // The step that met the dead session has said so.
    } finally {
      session.close();
    }
  }

  private void forget() {
    commands.forget();
    requests.forget();
  }

  /** Asks again when a navigation took the page away in mid-question. */
  private <T> T patiently(Supplier<T> question) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        if (attempt > 0) {
          travels.follow();
        }
        return question.get();
      } catch (Commands.MovedOn e) {
        frames.doubt(true);
        idle(BETWEEN_ATTEMPTS);
      }
    }
    throw lost(info());
  }

  private static StepUndecided lost(DeviceInfo info) {
    return new StepUndecided(
        "Lost touch with the browser on %s.".formatted(info.title()),
        "its page was gone each time that it was asked",
        "run the scenario again.");
  }
}
