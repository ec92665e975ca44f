package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.LocaleSettings;
import io.appium.java_client.android.AndroidDriver;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sets a scenario's language and time zone. The driver sets them for the whole phone, only as a
 * session starts, and never sets them back. So one short session reads the phone's own, and another
 * restores them.
 *
 * @param original the phone's own settings, where the scenario wants others
 */
record AndroidLocaleOverride(DeviceConfig config, LocaleSettings original) {
  private static final LocaleSettings ANY = new LocaleSettings("", "");

  /** A locale as Java writes it, such as "zh_CN_#Hans". */
  private static final Pattern LOCALE =
      Pattern.compile("([a-z]+)_([A-Z\\d]+)(?:_#([A-Z][a-z]{3}))?.*");

  static AndroidLocaleOverride of(DeviceConfig config) {
    LocaleSettings wanted = config.locality();
    if (wanted.equals(ANY)) {
      return new AndroidLocaleOverride(config, ANY);
    }
    String tag = wanted.languageTag();
    if (!tag.isEmpty() && Locale.forLanguageTag(tag).getCountry().isEmpty()) {
      throw new StepUndecided(
          "Could not set the locale to %s on %s.".formatted(Words.quote(tag), config.title()),
          "Android needs a region as well as a language",
          "write both, as in \"de-DE\".");
    }
    try (AppiumSession<AndroidDriver> brief = sessionWithoutApp(config, ANY)) {
      LocaleSettings own = read(brief);
      String language = hasLanguage(own, wanted) ? "" : own.languageTag();
      String zone = hasZone(own, wanted) ? "" : own.zoneId();
      return new AndroidLocaleOverride(config, new LocaleSettings(language, zone));
    }
  }

  /** The user's capabilities may say otherwise, and the driver does not check the time zone. */
  void confirm(AppiumSession<AndroidDriver> session) {
    LocaleSettings wanted = config.locality();
    LocaleSettings now = wanted.equals(ANY) ? ANY : read(session);
    if (!hasLanguage(now, wanted) || !hasZone(now, wanted)) {
      throw new StepUndecided(
          "Could not set %s to %s.".formatted(config.title(), describe(wanted)),
          "the phone has " + describe(now),
          "take language, locale and timeZone out of the device's capabilities, or set them on the phone itself.");
    }
  }

  /** Gives the phone its own settings back. Never throws. */
  void restore() {
    try {
      if (!original.equals(ANY)) {
        sessionWithoutApp(config, original).close();
      }
    } catch (StepUndecided lost) {
      // The scenario's outcome is settled, and the next one's start says what is wrong.
    }
  }

  private static AppiumSession<AndroidDriver> sessionWithoutApp(
      DeviceConfig config, LocaleSettings settings) {
    ObjectNode capabilities = capabilities(settings).put("autoLaunch", false);
    return new AppiumSession<>(config, capabilities, AndroidDriver::new);
  }

  static ObjectNode capabilities(LocaleSettings settings) {
    Locale locale = Locale.forLanguageTag(settings.languageTag());
    ObjectNode capabilities = RequestedCapabilities.none();
    Map.of(
            "language",
            locale.getLanguage(),
            "locale",
            locale.getCountry(),
            "localeScript",
            locale.getScript(),
            "timeZone",
            settings.zoneId())
        .forEach(
            (name, value) -> {
              if (!value.isEmpty()) {
                capabilities.put(name, value);
              }
            });
    return capabilities;
  }

  private static LocaleSettings read(AppiumSession<AndroidDriver> session) {
    JsonNode info = session.ask(driver -> AppiumSession.mobile(driver, "deviceInfo", Map.of()));
    Matcher locale = LOCALE.matcher(info.path("locale").asText());
    String tag = locale.matches() ? locale.replaceFirst("$1-$3-$2").replace("--", "-") : "";
    return new LocaleSettings(tag, info.path("timeZone").asText());
  }

  private static boolean hasLanguage(LocaleSettings phone, LocaleSettings wanted) {
    Locale has = Locale.forLanguageTag(phone.languageTag());
    Locale asked = Locale.forLanguageTag(wanted.languageTag());
    return wanted.languageTag().isEmpty()
        || (has.getLanguage().equals(asked.getLanguage())
            && has.getCountry().equals(asked.getCountry())
            && (asked.getScript().isEmpty() || has.getScript().equals(asked.getScript())));
  }

  private static boolean hasZone(LocaleSettings phone, LocaleSettings wanted) {
    return wanted.zoneId().isEmpty() || wanted.zoneId().equals(phone.zoneId());
  }

  private static String describe(LocaleSettings settings) {
    return (settings.languageTag() + " " + settings.zoneId()).strip().replace(" ", " and ");
  }
}
