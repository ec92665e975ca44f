package dev.cukesight.device.appium;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.settings.DevicePlatform;
import io.appium.java_client.internal.CapabilityHelpers;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.Capabilities;

/** Tells what a device is from the capabilities that its session returned. */
record DeviceInfoReader(
    DeviceConfig config, RequestedCapabilities requested, Capabilities returned) {
  /** A real iPhone's id has one hyphen or none. */
  private static final Pattern SIMULATOR =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private static final Pattern EMULATOR =
      Pattern.compile("(?i)emulator|sdk_g?phone|sdk built for|genymo");

  DeviceInfo info() {
    DevicePlatform platform = config.connection().platform();
    if (platform == DevicePlatform.ANDROID) {
      String identity = text("deviceUDID", "udid", "deviceModel", "deviceManufacturer");
      return phone("Android", !text("avd").isEmpty() || EMULATOR.matcher(identity).find());
    }
    if (platform == DevicePlatform.IOS) {
      return phone(
          "iOS",
          SIMULATOR.matcher(text("udid")).matches() || text("deviceName").contains("Simulator"));
    }
    if (platform.isAWebDriverBrowser()) {
      String version = "version %s, through WebDriver".formatted(text("browserVersion"));
      return new DeviceInfo(config.title(), config.baseUrl(), DeviceInfo.Kind.DESKTOP, version);
    }
    boolean emulated =
        requested.at("/goog:chromeOptions/mobileEmulation").isObject()
            && config.profile().hasTouch();
    return info(emulated ? DeviceInfo.Kind.EMULATED : DeviceInfo.Kind.DESKTOP, "");
  }

  private DeviceInfo phone(String system, boolean virtual) {
    String version = (system + " " + text("platformVersion")).strip();
    return info(virtual ? DeviceInfo.Kind.VIRTUAL : DeviceInfo.Kind.PHONE, version);
  }

  private DeviceInfo info(DeviceInfo.Kind kind, String system) {
    // Where the driver chose the device, its id may be all that tells which one it took.
    String chosen = config.id().isEmpty() ? text("udid") : "";
    String model =
        Stream.of(text("deviceManufacturer", "deviceModel"), text("deviceName"), chosen)
            .filter(name -> !name.isEmpty())
            .findFirst()
            .orElse("");
    String description =
        Stream.of(model, system, text("browserName", "browserVersion"), "through Appium")
            .filter(part -> !part.isEmpty())
            .collect(joining(", "));
    return new DeviceInfo(config.title(), config.baseUrl(), kind, description);
  }

  private String text(String... names) {
    return Stream.of(names)
        .map(name -> textOf(returned, name))
        .filter(part -> !part.isEmpty())
        .collect(joining(" "));
  }

  static String textOf(Capabilities capabilities, String name) {
    return Objects.toString(CapabilityHelpers.getCapability(capabilities, name, Object.class), "");
  }
}
