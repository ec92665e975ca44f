package dev.cukesight.report;

import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.settings.DeviceSettings;
import java.util.Comparator;
import java.util.Locale;

/** A device, as the report names it. */
record ReportedDevice(String name, boolean emulated) implements Comparable<ReportedDevice> {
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

  String key() {
    return name.toLowerCase(Locale.ROOT).replace(' ', '-') + (emulated ? "-emulated" : "");
  }

  String title() {
    return emulated ? name + " (emulated)" : name;
  }

  @Override
  public int compareTo(ReportedDevice other) {
    return WEB_FIRST.compare(this, other);
  }
}
