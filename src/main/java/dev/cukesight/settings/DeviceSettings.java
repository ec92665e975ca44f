package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import org.apiguardian.api.API;

/**
 * One named device.
 *
 * @param name in lower case
 * @param baseUrl the device's own, or else the global URL; empty when there is neither
 * @param connection empty for Playwright's browser
 */
@API(status = INTERNAL)
public record DeviceSettings(
    String name,
    String baseUrl,
    boolean emulate,
    Optional<Viewport> viewport,
    Optional<DeviceConnection> connection) {
  public static final String WEB = "web";

  /** The name as people write it. */
  public String title() {
    return switch (name) {
      case "ios" -> "iOS";
      case "android" -> "Android";
      case "harmonyos" -> "HarmonyOS";
      case "firefox" -> "Firefox";
      case "webkit" -> "WebKit";
      case "safari" -> "Safari";
      default -> name;
    };
  }

  /** The name in messages, where the web is "the web" or, with touch, "the mobile web". */
  public String titleInUse(boolean hasTouch) {
    String web = hasTouch ? "the mobile web" : "the web";
    return name.equals(WEB) ? web : title();
  }

  /** A name with only a viewport is a desktop browser of that size. */
  public boolean isSetUp() {
    return name.equals(WEB) || emulate || viewport.isPresent() || connection.isPresent();
  }

  boolean isOn(String platform) {
    return connection.filter(to -> to.platform().name().equalsIgnoreCase(platform)).isPresent();
  }
}
