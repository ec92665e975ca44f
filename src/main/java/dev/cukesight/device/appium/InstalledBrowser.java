package dev.cukesight.device.appium;

import dev.cukesight.device.Executables;
import dev.cukesight.evidence.Problem;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.SystemUtils;

/** Finds the programs that a browser needs on this machine. Nothing is ever downloaded. */
record InstalledBrowser(String title, DeviceConnection connection, boolean headless) {
  static final String XVFB = "Xvfb";
  static final String NOT_ON_THE_PATH = "the PATH has no ";

  Optional<Problem> missing() {
    List<String> missing = new ArrayList<>();
    if (connection.platform() == DevicePlatform.FIREFOX && lacksFirefox()) {
      missing.add("firefox");
    }
    if (driver().isEmpty()) {
      missing.add(driverName());
    }
    if (needsXvfb() && Executables.onPath(XVFB).isEmpty()) {
      missing.add(XVFB);
    }
    if (missing.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Problem(
            "Could not start %s.".formatted(title),
            NOT_ON_THE_PATH + String.join(" and no ", missing),
            adviceOn(connection.platform())));
  }

  Optional<Path> driver() {
    return Executables.onPath(driverName() + (SystemUtils.IS_OS_WINDOWS ? ".exe" : ""));
  }

  /** WebKitGTK has no headless mode, so it gets a display that nobody sees. */
  boolean needsXvfb() {
    return connection.platform() == DevicePlatform.WEBKIT && headless;
  }

  static String adviceOn(DevicePlatform browser) {
    return switch (browser) {
      case FIREFOX ->
          "install Firefox (on Debian: apt install firefox-esr), and put geckodriver on the PATH: brew install geckodriver, conda install -c conda-forge geckodriver, or a release from github.com/mozilla/geckodriver.";
      case WEBKIT ->
          "on Debian or Ubuntu, run: apt install webkit2gtk-driver xvfb. WebKitGTK runs only on Linux; on a Mac, use the device safari.";
      default ->
          "on a Mac, run safaridriver --enable once, and end any other automated Safari. On Linux, use the device webkit.";
    };
  }

  private String driverName() {
    return switch (connection.platform()) {
      case FIREFOX -> "geckodriver";
      case WEBKIT -> "WebKitWebDriver";
      default -> "safaridriver";
    };
  }

  /** On other systems geckodriver looks in places of its own, such as the Windows registry. */
  private boolean lacksFirefox() {
    return SystemUtils.IS_OS_LINUX
        && RequestedCapabilities.users(connection).at("/moz:firefoxOptions/binary").isMissingNode()
        && Executables.onPath("firefox").isEmpty();
  }
}
