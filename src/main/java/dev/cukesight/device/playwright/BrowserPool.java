package dev.cukesight.device.playwright;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.Proxy;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.NetworkSettings;
import dev.cukesight.settings.Settings;
import java.net.URI;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Lends a browser to one thread at a time, as Playwright needs, with a fresh context for each
 * device. There are never more browsers than scenarios at once, however many threads come and go. A
 * browser that has died is replaced.
 */
@API(status = INTERNAL)
public final class BrowserPool implements AutoCloseable {
  public static final String NO_BROWSER = "Could not start a browser.";

  private final Settings settings;
  private final Deque<RunningBrowser> idle = new ConcurrentLinkedDeque<>();
  private final Map<Thread, Lease> leases = new ConcurrentHashMap<>();
  private volatile boolean hasStarted;
  private volatile @Nullable Problem cannotStart;

  /** A thread's hold on a browser, until its last device is closed. */
  private final class Lease {
    final Thread thread = Thread.currentThread();
    final RunningBrowser running;
    final boolean isNew;
    int users;

    Lease() {
      RunningBrowser waiting = idle.poll();
      isNew = waiting == null;
      running = waiting == null ? start() : waiting;
    }

    void release() {
      if (--users == 0) {
        leases.remove(thread, this);
        if (running.isAlive()) {
          running.traces().clear();
          idle.push(running);
        } else {
          running.close();
        }
      }
    }

    void abandon() {
      running.close();
      leases.remove(thread, this);
    }
  }

  public BrowserPool(Settings settings) {
    this.settings = settings;
  }

  public Device open(
      DeviceInfo info,
      BrowserProfile profile,
      LocaleSettings locale,
      NetworkSettings network,
      String mask) {
    while (true) {
      Lease lease = lease();
      RunningBrowser mine = lease.running;
      try {
        if (!mine.isAlive()) {
          throw new PlaywrightException("The browser has closed");
        }
        Supplier<Device> open =
            () ->
                new PlaywrightDevice(
                    info,
                    mine,
                    mine.browser().newContext(options(profile, locale, network)),
                    profile.hasTouch(),
                    settings.timeout(),
                    mask,
                    lease::release);
        return new BrowserCrashGuard(mine, info).around(Device.class, mine.watchdog().guard(open));
      } catch (PlaywrightException | StepUndecided e) {
        boolean dead = !mine.answers();
        if (dead) {
          lease.abandon();
        }
        lease.release();
        // A browser that died while it was idle is no concern of this scenario.
        if (!dead || lease.isNew) {
          throw new StepUndecided(
              "Could not open a window in the browser.",
              PlaywrightErrors.summary(e),
              "run the scenario again. If it keeps happening, check the machine's memory and disk.");
        }
      }
    }
  }

  private static Browser.NewContextOptions options(
      BrowserProfile profile, LocaleSettings locale, NetworkSettings network) {
    Browser.NewContextOptions options =
        new Browser.NewContextOptions()
            .setViewportSize(profile.width(), profile.height())
            .setHasTouch(profile.hasTouch())
            .setIsMobile(profile.hasTouch())
            .setIgnoreHTTPSErrors(network.anyCertificate())
            .setUserAgent(StringUtils.stripToNull(profile.userAgent()))
            .setLocale(StringUtils.stripToNull(locale.languageTag()))
            .setTimezoneId(StringUtils.stripToNull(locale.zoneId()));
    return network.proxy().isEmpty() ? options : options.setProxy(proxyOf(network));
  }

  private static Proxy proxyOf(NetworkSettings network) {
    URI address = URI.create(network.proxy());
    String host = address.getRawAuthority().replaceFirst(".*@", "");
    Proxy proxy = new Proxy(address.getScheme() + "://" + host).setBypass(network.proxyBypass());
    if (address.getUserInfo() != null) {
      proxy.setUsername(StringUtils.substringBefore(address.getUserInfo(), ":"));
      proxy.setPassword(StringUtils.substringAfter(address.getUserInfo(), ":"));
    }
    return proxy;
  }

  /** Starts a browser, downloading one if need be, and returns its version. */
  public String version() {
    Lease lease = lease();
    try {
      return lease.running.browser().version();
    } finally {
      lease.release();
    }
  }

  private Lease lease() {
    Lease lease = leases.get(Thread.currentThread());
    if (lease == null) {
      lease = new Lease();
      leases.put(lease.thread, lease);
    }
    lease.users++;
    return lease;
  }

  /** A failed first start is not repeated. A later one is, as the browser may be down briefly. */
  private RunningBrowser start() {
    Problem known = cannotStart;
    if (known != null && !hasStarted) {
      throw new StepUndecided(known);
    }
    try {
      RunningBrowser started = RunningBrowser.start(settings);
      hasStarted = true;
      return started;
    } catch (StepUndecided e) {
      cannotStart = e.problem();
      throw e;
    }
  }

  /** Closes all browsers, at the end of the run when no thread is using one. */
  @Override
  public void close() {
    leases.values().forEach(Lease::abandon);
    idle.forEach(RunningBrowser::close);
    idle.clear();
  }
}
