package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import org.apiguardian.api.API;

/** The language and time zone that a device is set to. Each is empty for the machine's own. */
@API(status = INTERNAL)
public record LocaleSettings(String languageTag, String zoneId) {
  public ZoneId zone() {
    return zoneId.isEmpty() ? ZoneId.systemDefault() : ZoneId.of(zoneId);
  }

  public static Optional<String> languageTag(String typed) {
    String tag = typed.strip().replace('_', '-');
    return tag.matches("(?i)[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")
        ? Optional.of(Locale.forLanguageTag(tag).toLanguageTag())
        : Optional.empty();
  }

  public static Optional<String> zoneId(String typed) {
    return ZoneId.getAvailableZoneIds().stream()
        .filter(typed.strip()::equalsIgnoreCase)
        .findFirst();
  }
}
