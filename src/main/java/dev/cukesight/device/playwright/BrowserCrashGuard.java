package dev.cukesight.device.playwright;

import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Stands before every call to a device. Once its browser is gone, whatever the call would have
 * said, and Playwright answers many from memory, the step is undecided: the app is neither passed
 * nor blamed.
 */
final class BrowserCrashGuard {
  /** These ask nothing of the browser, and serve the message of the step that lost it. */
  private static final Set<String> HARMLESS =
      Set.of(
          "info",
          "abilities",
          "notices",
          "maskMatches",
          "tracing",
          "web",
          "unusedStubs",
          "equals",
          "hashCode",
          "toString");

  private final RunningBrowser browser;
  private final DeviceInfo info;
  private final Runnable giveBack;
  private boolean closed;

  private BrowserCrashGuard(RunningBrowser browser, DeviceInfo info, Runnable giveBack) {
    this.browser = browser;
    this.info = info;
    this.giveBack = giveBack;
  }

  /** The browser is given back when the device is closed. */
  static Device of(Device device, RunningBrowser browser, Runnable giveBack) {
    return new BrowserCrashGuard(browser, device.info(), giveBack).before(Device.class, device);
  }

  private <T> T before(Class<T> port, Object target) {
    return port.cast(
        Proxy.newProxyInstance(
            port.getClassLoader(),
            new Class<?>[] {port},
            (proxy, method, arguments) -> {
              Supplier<Optional<Object>> call = () -> invoke(target, method, arguments);
              if (method.getName().equals("close")) {
                close(call);
                return null;
              }
              Object answer =
                  (HARMLESS.contains(method.getName()) ? call.get() : watching(call, arguments))
                      .orElse(null);
              return answer instanceof BrowserServices services
                  ? before(BrowserServices.class, services)
                  : answer;
            }));
  }

  private Optional<Object> watching(
      Supplier<Optional<Object>> call, Object @Nullable [] arguments) {
    if (!browser.isAlive()) {
      throw lost();
    }
    try {
      Optional<Object> answer =
          arguments != null && arguments[0] instanceof Duration pause
              ? browser.watchdog().guard(pause, call)
              : call.get();
      if (!browser.isAlive()) {
        throw lost();
      }
      return answer;
    } catch (StepFailed | StepUndecided e) {
      if (browser.answers()) {
        throw e;
      }
      throw lost();
    } catch (PlaywrightException e) {
      throw browser.answers()
          ? new StepUndecided(
              "The browser could not do it on %s.".formatted(info.title()),
              PlaywrightErrors.summary(e),
              "run the scenario again.")
          : lost();
    }
  }

  private void close(Supplier<Optional<Object>> call) {
    if (closed) {
      return;
    }
    closed = true;
    try {
      if (browser.isAlive()) {
        browser.watchdog().guard(call);
      }
    } catch (PlaywrightException | StepUndecided gone) {
      // The next scenario starts another.
    } finally {
      giveBack.run();
    }
  }

  private StepUndecided lost() {
    return browser.watchdog().hasFired()
        ? browser.watchdog().silence()
        : new StepUndecided(
            "Lost touch with the browser on %s.".formatted(info.title()),
            "it has crashed, been ended, or been cut off",
            "run the scenario again. If it keeps happening, check the machine's memory and disk.");
  }

  private static Optional<Object> invoke(
      Object target, Method method, Object @Nullable [] arguments) {
    try {
      return Optional.ofNullable(method.invoke(target, arguments));
    } catch (InvocationTargetException e) {
      throw ExceptionUtils.asRuntimeException(e.getTargetException());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
