package dev.cukesight.device.appium;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.Capabilities;

/** What a device is, by the capabilities that its session returned. */
record DeviceInfoReader(DeviceConfig loan, RequestedCapabilities wishes, Capabilities returned) {
  /** A real iPhone's id has one hyphen or none. */
  private static final Pattern SIMULATOR =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private static final Pattern EMULATOR =
      Pattern.compile("(?i)emulator|sdk_g?phone|sdk built for|genymo");

  DeviceInfo info() {
    return new DeviceInfo(loan.title(), loan.baseUrl(), kind(), description());
  }

  static String text(Capabilities capabilities, String name) {
    Object value = capabilities.getCapability("appium:" + name);
    return Objects.toString(value != null ? value : capabilities.getCapability(name), "");
  }

  private DeviceInfo.Kind kind() {
    return switch (loan.connection().platform()) {
      case ANDROID ->
          !joined("avd").isEmpty()
                  || EMULATOR
                      .matcher(joined("deviceUDID", "udid", "deviceModel", "deviceManufacturer"))
                      .find()
              ? DeviceInfo.Kind.VIRTUAL
              : DeviceInfo.Kind.PHONE;
      case IOS ->
          SIMULATOR.matcher(joined("udid")).matches() || joined("deviceName").contains("Simulator")
              ? DeviceInfo.Kind.VIRTUAL
              : DeviceInfo.Kind.PHONE;
      default ->
          wishes.at("/goog:chromeOptions/mobileEmulation").isObject() && loan.profile().hasTouch()
              ? DeviceInfo.Kind.EMULATED
              : DeviceInfo.Kind.DESKTOP;
    };
  }

  private String description() {
    String model = joined("deviceManufacturer", "deviceModel");
    String system =
        switch (loan.connection().platform()) {
          case ANDROID -> "Android " + joined("platformVersion");
          case IOS -> "iOS " + joined("platformVersion");
          default -> "";
        };
    return Stream.of(
            model.isEmpty() ? joined("deviceName") : model,
            system.strip(),
            joined("browserName", "browserVersion"),
            "through Appium")
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }

  private String joined(String... names) {
    return Stream.of(names)
        .map(name -> text(returned, name))
        .filter(part -> !part.isEmpty())
        .collect(joining(" "));
  }
}
