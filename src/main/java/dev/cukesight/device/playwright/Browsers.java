package dev.cukesight.device.playwright;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Profile;
import dev.cukesight.device.page.Navigator;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.Locality;
import dev.cukesight.settings.Network;
import dev.cukesight.settings.Settings;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** One browser for each thread, as Playwright needs, and a fresh context for each device. */
@API(status = INTERNAL)
public final class Browsers implements AutoCloseable {
  public static final String NO_BROWSER = "Could not start a browser.";

  private record Running(Playwright playwright, Browser browser, Watchdog watchdog) {}

  private final Settings settings;
  private final Map<Thread, Running> running = new ConcurrentHashMap<>();
  private volatile @Nullable Problem cannotStart;

  public Browsers(Settings settings) {
    this.settings = settings;
  }

  public Device open(
      DeviceInfo info, Profile profile, Locality locality, Network network, String mask) {
    Running mine = mine();
    return new PlaywrightDevice(
        info,
        mine.browser().newContext(options(profile, locality, network)),
        mine.watchdog(),
        profile.hasTouch(),
        settings.timeout(),
        mask);
  }

  private static Browser.NewContextOptions options(
      Profile profile, Locality locality, Network network) {
    Browser.NewContextOptions options =
        new Browser.NewContextOptions()
            .setViewportSize(profile.width(), profile.height())
            .setHasTouch(profile.hasTouch())
            .setIsMobile(profile.hasTouch())
            .setIgnoreHTTPSErrors(network.anyCertificate());
    if (!profile.userAgent().isEmpty()) {
      options.setUserAgent(profile.userAgent());
    }
    if (!locality.languageTag().isEmpty()) {
      options.setLocale(locality.languageTag());
    }
    if (!locality.zoneId().isEmpty()) {
      options.setTimezoneId(locality.zoneId());
    }
    if (!network.proxy().isEmpty()) {
      URI address = URI.create(network.proxy());
      com.microsoft.playwright.options.Proxy proxy =
          new com.microsoft.playwright.options.Proxy(
              address.getScheme() + "://" + address.getRawAuthority().replaceFirst(".*@", ""));
      if (address.getUserInfo() != null) {
        proxy
            .setUsername(StringUtils.substringBefore(address.getUserInfo(), ":"))
            .setPassword(StringUtils.substringAfter(address.getUserInfo(), ":"));
      }
      options.setProxy(proxy.setBypass(network.proxyBypass()));
    }
    return options;
  }

  /** Starts this thread's browser, downloading one if need be, and returns its version. */
  public String version() {
    return mine().browser().version();
  }

  private Running mine() {
    Problem known = cannotStart;
    if (known != null) {
      throw new StepUndecided(known);
    }
    Running mine = running.get(Thread.currentThread());
    if (mine != null && mine.browser().isConnected()) {
      return mine;
    }
    try {
      Optional<Path> executable = BrowserFinder.installed(settings.browser());
      mine = launch(mine != null ? mine.playwright() : startPlaywright(), executable);
    } catch (StepUndecided e) {
      cannotStart = e.problem();
      throw e;
    }
    running.put(Thread.currentThread(), mine);
    return mine;
  }

  private static Playwright startPlaywright() {
    return Playwright.create(new Playwright.CreateOptions().setEnv(BrowserFinder.NO_DOWNLOAD));
  }

  private Running launch(Playwright playwright, Optional<Path> installed) {
    BrowserType.LaunchOptions options =
        new BrowserType.LaunchOptions().setHeadless(settings.headless()).setArgs(Switches.ALL);
    installed.ifPresent(options::setExecutablePath);
    try {
      if (installed.isEmpty()) {
        requireDownload(Path.of(playwright.chromium().executablePath()));
      }
      Browser browser = playwright.chromium().launch(options);
      return new Running(
          playwright,
          browser,
          new Watchdog(browser, Navigator.patience(settings.timeout()).plusSeconds(5)));
    } catch (PlaywrightException | StepUndecided e) {
      running.remove(Thread.currentThread());
      playwright.close();
      throw e instanceof StepUndecided undecided
          ? undecided
          : BrowserFinder.missing(Errors.summary(e));
    }
  }

  private synchronized void requireDownload(Path executable) {
    if (!Files.exists(executable) && (cannotStart != null || !BrowserFinder.download())) {
      throw BrowserFinder.missing("none is installed, and Playwright's could not be downloaded");
    }
  }

  /** For the end of the run, when no thread is using its browser. */
  @Override
  public void close() {
    running.values().forEach(each -> each.playwright().close());
    running.clear();
  }
}
