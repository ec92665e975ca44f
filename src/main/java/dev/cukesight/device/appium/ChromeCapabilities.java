package dev.cukesight.device.appium;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.NetworkSettings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/** Our capabilities for Chrome. */
final class ChromeCapabilities {
  private static final int PIXELS_PER_POINT_ON_A_PHONE = 3;
  private static final int BLOCK_ALL_DOWNLOADS = 3;
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)https?://(localhost|127(\\.\\d+){3}|\\[::1])([:/].*)?");

  private static final List<String> ON_A_DESKTOP =
      List.of(
          "--disable-gpu",
          "--disable-quic",
          "--no-first-run",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--disable-dev-shm-usage",
          "--disable-lcd-text",
          "--disable-partial-raster",
          "--force-color-profile=srgb",
          "--hide-scrollbars",
          "--disable-back-forward-cache",
          // A frame in a process of its own would get neither our scripts nor the time zone.
          "--disable-site-isolation-trials",
          "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding,Translate");

  /** Without a display, Chrome would tell pages that there is no mouse. */
  private static final String A_MOUSE =
      "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4";

  private ChromeCapabilities() {}

  static Map<String, Object> forAndroid(DeviceConfig deviceConfig) {
    return Map.of(
        "browserName",
        "Chrome",
        "pageLoadStrategy",
        "eager",
        // Keys go through DevTools. A keyboard would only shift the page under its pictures.
        "hideKeyboard",
        true,
        "chromeOptions",
        Map.of("args", networkSwitches(deviceConfig)));
  }

  /** What this machine has says nothing of a server elsewhere. */
  static Map<String, Object> forDesktop(DeviceConfig deviceConfig) {
    boolean here = isOnThisMachine(deviceConfig.connection());
    List<String> switches = new ArrayList<>(ON_A_DESKTOP);
    switches.addAll(networkSwitches(deviceConfig));
    if (deviceConfig.settings().headless()) {
      switches.add("--headless=new");
    }
    if (here && "root".equals(SystemUtils.USER_NAME)) {
      switches.add("--no-sandbox");
    }
    if (!deviceConfig.profile().hasTouch()) {
      switches.add(A_MOUSE);
    }
    Map<String, Object> options = new HashMap<>();
    options.put("args", switches);
    options.put("mobileEmulation", emulation(deviceConfig.profile()));
    options.put(
        "prefs",
        Map.of(
            "download_restrictions",
            BLOCK_ALL_DOWNLOADS,
            "credentials_enable_service",
            false,
            "profile.password_manager_leak_detection",
            false));
    Map<String, Object> wishes =
        new HashMap<>(
            Map.of(
                "browserName",
                "chrome",
                "pageLoadStrategy",
                "eager",
                "unhandledPromptBehavior",
                "ignore",
                "goog:chromeOptions",
                options));
    wishes.put("chromedriverPort", sparePort());
    if (here) {
      // With none named, chromedriver finds the installed browser itself.
      String browser = deviceConfig.settings().browser();
      if (!browser.isEmpty()) {
        options.put(
            "binary", program(browser).orElse(Path.of(browser).toAbsolutePath().toString()));
      }
      program(SystemUtils.IS_OS_WINDOWS ? "chromedriver.exe" : "chromedriver")
          .ifPresent(
              path -> wishes.putAll(Map.of("executable", path, "autodownloadEnabled", false)));
    }
    return wishes;
  }

  static boolean isOnThisMachine(DeviceConnection connection) {
    return LOOPBACK.matcher(connection.publicServer()).matches();
  }

  /** A desktop's size is emulated too, as a window's size is not its page's. */
  private static Map<String, Object> emulation(BrowserProfile profile) {
    boolean phone = profile.hasTouch();
    Map<String, Object> metrics =
        Map.of(
            "width",
            profile.width(),
            "height",
            profile.height(),
            "pixelRatio",
            phone ? PIXELS_PER_POINT_ON_A_PHONE : 1,
            "touch",
            phone,
            "mobile",
            phone);
    return profile.userAgent().isEmpty()
        ? Map.of("deviceMetrics", metrics)
        : Map.of("deviceMetrics", metrics, "userAgent", profile.userAgent());
  }

  private static List<String> networkSwitches(DeviceConfig deviceConfig) {
    NetworkSettings network = deviceConfig.settings().network();
    List<String> switches = new ArrayList<>();
    if (network.proxy().contains("@")) {
      throw new StepUndecided(
          "Could not start %s.".formatted(deviceConfig.title()),
          "a browser behind Appium cannot sign in to a proxy",
          "use a proxy that asks for no password, or a device without Appium.");
    }
    if (!network.proxy().isEmpty()) {
      switches.add("--proxy-server=" + network.proxy());
      switches.add("--proxy-bypass-list=" + StringUtils.deleteWhitespace(network.proxyBypass()));
    }
    if (network.anyCertificate()) {
      switches.add("--ignore-certificate-errors");
    }
    return switches;
  }

  /**
   * The driver ends any chromedriver that has the port it wants, so two sessions on its usual port
   * would end each other. One that is free here is as good a guess as any for a server elsewhere.
   */
  private static int sparePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<String> program(String name) {
    return Stream.of(
            StringUtils.split(Objects.toString(System.getenv("PATH"), ""), File.pathSeparatorChar))
        .map(folder -> Path.of(folder).resolve(name))
        .filter(Files::isExecutable)
        .map(Path::toString)
        .findFirst();
  }
}
