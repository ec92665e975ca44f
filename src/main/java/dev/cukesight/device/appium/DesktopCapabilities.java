package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.NetworkSettings;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The capabilities for Firefox, WebKit and Safari. */
final class DesktopCapabilities {
  private static final int CHOSEN_FOLDER = 2;

  private DesktopCapabilities() {}

  static ObjectNode of(DeviceConfig config, Optional<DownloadFolder> downloads) {
    DevicePlatform platform = config.connection().platform();
    ObjectNode capabilities = RequestedCapabilities.none().put("unhandledPromptBehavior", "ignore");
    switch (platform) {
      case FIREFOX -> capabilities.setAll(forFirefox(config, downloads));
      case WEBKIT -> {
        // With "eager", this driver hangs on a page that has an iframe.
        capabilities.put(
            "pageLoadStrategy", config.connection().server().isEmpty() ? "none" : "normal");
        if (!config.connection().server().isEmpty()) {
          capabilities.put("browserName", "MiniBrowser");
        } else {
          // A script that meets a page on its way into the back-forward cache is never answered.
          capabilities
              .withArray("/webkitgtk:browserOptions/args")
              .add("--automation")
              .add("--enable-page-cache=false");
        }
      }
      default -> capabilities.put("browserName", "safari");
    }
    NetworkSettings network = config.settings().network();
    if (network.anyCertificate()) {
      capabilities.put("acceptInsecureCerts", true);
    }
    if (!network.proxy().isEmpty()) {
      capabilities.set("proxy", proxy(config));
    }
    return capabilities;
  }

  private static ObjectNode forFirefox(DeviceConfig config, Optional<DownloadFolder> downloads) {
    ObjectNode capabilities = RequestedCapabilities.preset("firefox.json");
    if (config.settings().headless()) {
      capabilities.withArray("/moz:firefoxOptions/args").add("-headless");
    }
    ObjectNode preferences = capabilities.withObject("/moz:firefoxOptions/prefs");
    downloads.ifPresent(
        folder ->
            preferences
                .put("browser.download.folderList", CHOSEN_FOLDER)
                .put("browser.download.dir", folder.path().toString()));
    if (!config.locality().languageTag().isEmpty()) {
      preferences.put("intl.accept_languages", config.locality().languageTag());
    }
    if (!config.settings().network().proxy().isEmpty()) {
      preferences.put("network.proxy.allow_hijacking_localhost", true);
    }
    return capabilities;
  }

  private static ObjectNode proxy(DeviceConfig config) {
    NetworkSettings network = config.settings().network();
    URI address = URI.create(network.proxy());
    String scheme = address.getScheme().toLowerCase(Locale.ROOT);
    if (network.proxy().contains("@") || scheme.equals("https")) {
      throw new StepUndecided(
          "Could not start %s.".formatted(config.title()),
          "WebDriver takes neither a proxy's password nor an https:// proxy",
          "use an http:// or socks5:// proxy that asks for no password, or run on the web.");
    }
    ObjectNode proxy = RequestedCapabilities.none().put("proxyType", "manual");
    if (scheme.equals("socks5")) {
      proxy.put("socksProxy", address.getAuthority()).put("socksVersion", 5);
    } else {
      proxy.put("httpProxy", address.getAuthority()).put("sslProxy", address.getAuthority());
    }
    Stream.of(StringUtils.split(network.proxyBypass(), ", "))
        .forEach(proxy.putArray("noProxy")::add);
    return proxy;
  }
}
