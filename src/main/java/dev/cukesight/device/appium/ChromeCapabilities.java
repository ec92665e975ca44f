package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.Executables;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.NetworkSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/** The capabilities for Chrome: a preset, and what the settings and this machine add to it. */
final class ChromeCapabilities {
  private static final int PIXELS_PER_POINT_ON_A_PHONE = 3;
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)https?://(localhost|127(\\.\\d+){3}|\\[::1])([:/].*)?");

  /** Without a display, Chrome would tell pages that there is no mouse. */
  private static final String A_MOUSE =
      "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4";

  private ChromeCapabilities() {}

  static ObjectNode forAndroid(DeviceConfig config) {
    ObjectNode capabilities = RequestedCapabilities.preset("chrome-android.json");
    addNetworkFlags(config, capabilities.withArray("/chromeOptions/args"));
    return capabilities;
  }

  static ObjectNode forDesktop(DeviceConfig config) {
    ObjectNode capabilities = RequestedCapabilities.preset("chrome-desktop.json");
    ObjectNode options = capabilities.withObjectProperty("goog:chromeOptions");
    ArrayNode flags = options.withArrayProperty("args");
    addNetworkFlags(config, flags);
    if (config.settings().headless()) {
      flags.add("--headless=new");
    }
    if (!config.profile().hasTouch()) {
      flags.add(A_MOUSE);
    }
    emulate(config.profile(), options.putObject("mobileEmulation"));
    capabilities.put("chromedriverPort", sparePort());
    // This machine's user and programs say nothing of a server elsewhere.
    if (isOnThisMachine(config.connection())) {
      if ("root".equals(SystemUtils.USER_NAME)) {
        flags.add("--no-sandbox");
      }
      // With no browser named, chromedriver finds the installed one itself.
      String browser = config.settings().browser();
      if (!browser.isEmpty()) {
        options.put(
            "binary",
            Executables.onPath(browser).orElse(Path.of(browser).toAbsolutePath()).toString());
      }
      Optional<Path> driver =
          Executables.onPath(SystemUtils.IS_OS_WINDOWS ? "chromedriver.exe" : "chromedriver");
      driver.ifPresent(
          path ->
              capabilities.put("executable", path.toString()).put("autodownloadEnabled", false));
    }
    return capabilities;
  }

  static boolean isOnThisMachine(DeviceConnection connection) {
    return isLoopback(connection.publicServer());
  }

  static boolean isLoopback(String address) {
    return LOOPBACK.matcher(address).matches();
  }

  /** A desktop's size is emulated too, as a window's size is not its page's. */
  private static void emulate(BrowserProfile profile, ObjectNode emulation) {
    emulation
        .putObject("deviceMetrics")
        .put("width", profile.width())
        .put("height", profile.height())
        .put("pixelRatio", profile.hasTouch() ? PIXELS_PER_POINT_ON_A_PHONE : 1)
        .put("touch", profile.hasTouch())
        .put("mobile", profile.hasTouch());
    if (!profile.userAgent().isEmpty()) {
      emulation.put("userAgent", profile.userAgent());
    }
  }

  private static void addNetworkFlags(DeviceConfig config, ArrayNode flags) {
    NetworkSettings network = config.settings().network();
    if (network.proxy().contains("@")) {
      throw new StepUndecided(
          "Could not start %s.".formatted(config.title()),
          "a browser behind Appium cannot sign in to a proxy",
          "use a proxy that asks for no password, or a device without Appium.");
    }
    if (!network.proxy().isEmpty()) {
      flags.add("--proxy-server=" + network.proxy());
      flags.add("--proxy-bypass-list=" + StringUtils.deleteWhitespace(network.proxyBypass()));
    }
    if (network.anyCertificate()) {
      flags.add("--ignore-certificate-errors");
    }
  }

  /**
   * The driver ends any chromedriver that has the port it wants, so two sessions on its usual port
   * would end each other. A port that is free here is as good a guess as any for a server
   * elsewhere.
   */
  static int sparePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
