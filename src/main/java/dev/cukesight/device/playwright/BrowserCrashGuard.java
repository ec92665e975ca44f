package dev.cukesight.device.playwright;

import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.page.PageDevice;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Wraps every call to a device. Playwright answers many calls from memory, also after the browser
 * has gone. With this guard, such a step is undecided, and the app is neither passed nor blamed.
 */
final class BrowserCrashGuard {
  /** These ask nothing of the browser, and serve the message of the step that lost it. */
  private static final Pattern UNGUARDED =
      Pattern.compile(
          "info|abilities|events|maskMatches|tracing|web|unusedStubs|close|equals|hashCode|toString");

  private final RunningBrowser browser;
  private final DeviceInfo info;

  BrowserCrashGuard(RunningBrowser browser, DeviceInfo info) {
    this.browser = browser;
    this.info = info;
  }

  <T> T around(Class<T> port, T target) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          Object answer =
              UNGUARDED.matcher(method.getName()).matches()
                  ? invoke(target, method, arguments)
                  : invokeGuarded(target, method, arguments);
          return answer instanceof BrowserServices web
              ? around(BrowserServices.class, web)
              : answer;
        };
    return port.cast(Proxy.newProxyInstance(port.getClassLoader(), new Class<?>[] {port}, handler));
  }

  private @Nullable Object invokeGuarded(
      Object target, Method method, Object @Nullable [] arguments) {
    if (!browser.isAlive()) {
      throw lost();
    }
    try {
      Supplier<@Nullable Object> call = () -> invoke(target, method, arguments);
      Object answer =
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

  private StepUndecided lost() {
    return browser.watchdog().hasFired()
        ? browser.watchdog().timedOut()
        : PageDevice.lostTouch(
            info,
            "it has crashed, been ended, or been cut off",
            "run the scenario again. If it keeps happening, check the machine's memory and disk.");
  }

  private static @Nullable Object invoke(
      Object target, Method method, Object @Nullable [] arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
    }
  }
}
