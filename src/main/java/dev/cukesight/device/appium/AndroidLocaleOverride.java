package dev.cukesight.device.appium;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.LocaleSettings;
import io.appium.java_client.android.AndroidDriver;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A scenario's language and time zone. The driver sets them for the whole phone, only as a session
 * starts, and never sets them back. So a short session notes the phone's own, and another restores
 * them.
 *
 * @param own what the phone had, where the scenario wants something else
 */
record AndroidLocaleOverride(DeviceConfig loan, LocaleSettings own) {
  private static final LocaleSettings ANY = new LocaleSettings("", "");
  private static final Map<String, Object> NO_LAUNCH = Map.of("autoLaunch", false);

  /** As Java writes a locale, such as "zh_CN_#Hans". */
  private static final Pattern LOCALE =
      Pattern.compile("([a-z]+)_([A-Z\\d]+)(?:_#([A-Z][a-z]{3}))?.*");

  static AndroidLocaleOverride of(DeviceConfig deviceConfig) {
    LocaleSettings wanted = deviceConfig.locality();
    if (wanted.equals(ANY)) {
      return new AndroidLocaleOverride(deviceConfig, ANY);
    }
    if (!wanted.languageTag().isEmpty() && !hasRegion(wanted.languageTag())) {
      throw new StepUndecided(
          "Could not set the locale to %s on %s."
              .formatted(Words.quote(wanted.languageTag()), deviceConfig.title()),
          "Android needs a region as well as a language",
          "write both, as in \"de-DE\".");
    }
    try (AppiumSession<AndroidDriver> brief =
        AppiumSession.start(deviceConfig, NO_LAUNCH, AndroidDriver::new)) {
      LocaleSettings own = read(brief);
      return new AndroidLocaleOverride(
          deviceConfig,
          new LocaleSettings(
              speaks(own, wanted) ? "" : own.languageTag(),
              keepsTime(own, wanted) ? "" : own.zoneId()));
    }
  }

  Map<String, Object> capabilities() {
    return capabilities(loan.locality());
  }

  /** The user's capabilities may say otherwise, and the driver does not check the time zone. */
  void confirm(AppiumSession<AndroidDriver> session) {
    LocaleSettings wanted = loan.locality();
    LocaleSettings now = wanted.equals(ANY) ? ANY : read(session);
    if (!speaks(now, wanted) || !keepsTime(now, wanted)) {
      throw new StepUndecided(
          "Could not set %s to %s.".formatted(loan.title(), words(wanted)),
          "the phone has " + words(now),
          "take language, locale and timeZone out of the device's capabilities, or set them on the phone itself.");
    }
  }

  /** Never throws. */
  void restore() {
    if (own.equals(ANY)) {
      return;
    }
    Map<String, Object> capabilities = capabilities(own);
    capabilities.putAll(NO_LAUNCH);
    try {
      AppiumSession.start(loan, capabilities, AndroidDriver::new).close();
    } catch (StepUndecided lost) {
      // The scenario's outcome is settled, and the next one's start says what is wrong.
    }
  }

  private static Map<String, Object> capabilities(LocaleSettings locality) {
    Locale locale = Locale.forLanguageTag(locality.languageTag());
    Map<String, Object> capabilities =
        new HashMap<>(
            Map.of(
                "language", locale.getLanguage(),
                "locale", locale.getCountry(),
                "localeScript", locale.getScript(),
                "timeZone", locality.zoneId()));
    capabilities.values().removeIf(""::equals);
    return capabilities;
  }

  private static LocaleSettings read(AppiumSession<AndroidDriver> session) {
    JsonNode info = session.ask(driver -> AppiumPhone.mobile(driver, "deviceInfo", Map.of()));
    Matcher locale = LOCALE.matcher(info.path("locale").asText());
    return new LocaleSettings(
        locale.matches()
            ? Stream.of(locale.group(1), locale.group(3), locale.group(2))
                .filter(Objects::nonNull)
                .collect(joining("-"))
            : "",
        info.path("timeZone").asText());
  }

  private static boolean hasRegion(String tag) {
    return !Locale.forLanguageTag(tag).getCountry().isEmpty();
  }

  private static boolean speaks(LocaleSettings phone, LocaleSettings wanted) {
    Locale has = Locale.forLanguageTag(phone.languageTag());
    Locale asked = Locale.forLanguageTag(wanted.languageTag());
    return wanted.languageTag().isEmpty()
        || (has.getLanguage().equals(asked.getLanguage())
            && has.getCountry().equals(asked.getCountry())
            && (asked.getScript().isEmpty() || has.getScript().equals(asked.getScript())));
  }

  private static boolean keepsTime(LocaleSettings phone, LocaleSettings wanted) {
    return wanted.zoneId().isEmpty() || wanted.zoneId().equals(phone.zoneId());
  }

  private static String words(LocaleSettings locality) {
    return Stream.of(locality.languageTag(), locality.zoneId())
        .filter(part -> !part.isEmpty())
        .collect(joining(" and "));
  }
}
