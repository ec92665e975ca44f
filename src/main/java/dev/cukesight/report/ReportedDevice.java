package dev.cukesight.report;

import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.settings.DeviceSettings;
import java.util.Comparator;
import java.util.Locale;

/** A device, as the report names it. */
record ReportedDevice(String name, boolean emulated) implements Comparable<ReportedDevice> {
  private static final String EMULATED = " (emulated)";
  private static final Comparator<ReportedDevice> WEB_FIRST =
      Comparator.comparing((ReportedDevice device) -> !device.key().equals(DeviceSettings.WEB))
          .thenComparing(ReportedDevice::key);

  static ReportedDevice of(ReportMetadata.OnDevice device) {
    return new ReportedDevice(
        switch (device.name()) {
          case DeviceSettings.WEB, "the web" -> "Web";
          case "the mobile web" -> "Mobile web";
          default -> device.name();
        },
        device.emulated());
  }

  /** The opposite of {@link #title}. */
  static ReportedDevice titled(String title) {
    boolean emulated = title.endsWith(EMULATED);
    String name = emulated ? title.substring(0, title.length() - EMULATED.length()) : title;
    return of(new ReportMetadata.OnDevice(name, emulated));
  }

  String key() {
    return name.toLowerCase(Locale.ROOT).replace(' ', '-') + (emulated ? "-emulated" : "");
  }

  /** The key of its name in {@link ReportWords}, or empty for a name that is shown as it is. */
  String phrase() {
    return switch (name) {
      case "Web" -> "device.web";
      case "Mobile web" -> "device.mobile-web";
      default -> "";
    };
  }

  String title() {
    return emulated ? name + EMULATED : name;
  }

  @Override
  public int compareTo(ReportedDevice other) {
    return WEB_FIRST.compare(this, other);
  }
}
