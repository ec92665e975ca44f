package dev.cukesight.device.appium;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.settings.DevicePlatform;
import io.appium.java_client.AppiumDriver;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/** Opens Firefox, WebKit and Safari through their own WebDriver, with no Appium server. */
@API(status = INTERNAL)
public final class WebDriverBrowsers {
  private WebDriverBrowsers() {}

  /** Whether the problem is that a browser or its driver is not installed. */
  public static boolean isAboutAMissingProgram(Problem problem) {
    return problem.seen().startsWith(InstalledBrowser.NOT_ON_THE_PATH);
  }

  /** Each device is a new browser with a new profile, so that no state can be left over. */
  static Device open(DeviceConfig config) {
    if (!config.connection().server().isEmpty()) {
      return open(config, DesktopCapabilities.of(config, Optional.empty()), Optional.empty());
    }
    LocalDriver driver = LocalDriver.start(config);
    try {
      ObjectNode capabilities = DesktopCapabilities.of(config, driver.downloads());
      return open(config.at(driver.address()), capabilities, Optional.of(driver));
    } catch (RuntimeException | StepFailed e) {
      driver.close();
      throw e;
    }
  }

  private static Device open(
      DeviceConfig config, ObjectNode capabilities, Optional<LocalDriver> driver) {
    AppiumSession<AppiumDriver> session =
        new AppiumSession<>(config, capabilities, AppiumDriver::new);
    driver.ifPresent(LocalDriver::noteProcesses);
    DevicePlatform platform = config.connection().platform();
    Function<BrowserCommandSender, BrowserDialect> dialect =
        commands -> {
          if (platform == DevicePlatform.FIREFOX) {
            return new FirefoxDialect(
                commands,
                config,
                driver.flatMap(LocalDriver::downloads),
                session.returned("webSocketUrl"));
          }
          return platform == DevicePlatform.WEBKIT && driver.isPresent()
              ? new WebKitGtkDialect(commands, config, driver.get())
              : new DesktopDialect(commands, config, Optional.empty());
        };
    return AppiumBrowserDevice.in(
        session, config, dialect, () -> driver.ifPresent(LocalDriver::close));
  }
}
