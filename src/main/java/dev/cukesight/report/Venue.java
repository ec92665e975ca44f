package dev.cukesight.report;

import dev.cukesight.evidence.Fact;
import dev.cukesight.settings.DeviceSettings;
import java.util.Comparator;
import java.util.Locale;

/** A platform, as the report names it. */
record Venue(String name, boolean emulated) implements Comparable<Venue> {
  private static final Comparator<Venue> WEB_FIRST =
      Comparator.comparing((Venue venue) -> !venue.key().equals(DeviceSettings.WEB))
          .thenComparing(Venue::key);

  static Venue of(Fact.OnDevice device) {
    return new Venue(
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
  public int compareTo(Venue other) {
    return WEB_FIRST.compare(this, other);
  }
}
