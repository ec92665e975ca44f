package dev.cukesight.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Holds the texts of the settings that the user gave, and turns them into {@link Settings}. */
final class SettingsReader {
  /** One look at a phone can take seconds. */
  private static final String PHONE_TIMEOUT = "15s";

  private static final Pattern QUOTED = Pattern.compile("[\"'“‘](.*)[\"'”’]");

  private final Map<String, String> byKey = new TreeMap<>();

  /** A later value replaces an earlier one. */
  void put(String key, String typed) {
    String value = typed.replace('\u00a0', ' ').strip();
    Matcher quoted = QUOTED.matcher(value);
    byKey.put(key, quoted.matches() ? quoted.group(1) : value);
  }

  Set<String> keys() {
    return byKey.keySet();
  }

  SettingValue get(SettingKey key) {
    return get(key.fullName, key.byDefault);
  }

  SettingValue get(String key, String byDefault) {
    return new SettingValue(key, StringUtils.defaultIfEmpty(byKey.get(key), byDefault));
  }

  Settings read() {
    String baseUrl = get(SettingKey.BASE_URL).baseUrl();
    CacheSettings cache = cache();
    ModelSettingsReader models = new ModelSettingsReader(this, cache.offline());
    return new Settings(
        baseUrl,
        get(SettingKey.REPORTS).path(),
        ReportSettings.read(this),
        get(SettingKey.RECORDINGS).path(),
        embeddings(get(SettingKey.REPLAY_EMBEDDINGS)),
        cache,
        models.read(get(SettingKey.MODEL)),
        models.readIfNamed(get(SettingKey.STRONGER)),
        models.tagged(),
        models.budget(),
        get(SettingKey.MASK).text(),
        get(SettingKey.MASK_IDS).text(),
        new LocaleSettings(
            get(SettingKey.LOCALE).read(LocaleSettings::languageTag, "a locale, such as de-DE"),
            get(SettingKey.TIME_ZONE)
                .read(LocaleSettings::zoneId, "a time zone, such as Europe/Berlin")),
        new NetworkSettings(
            get(SettingKey.PROXY).address("http://proxy.example:3128", "http", "https", "socks5"),
            get(SettingKey.PROXY_BYPASS).text(),
            get(SettingKey.IGNORE_CERTIFICATE_ERRORS).isTrue()),
        get(SettingKey.DEVICE).text(),
        DeviceSettingsReader.read(this, baseUrl),
        get(SettingKey.BROWSER).text(),
        BrowserServerSettings.read(get(SettingKey.BROWSER_URL), get(SettingKey.BROWSER_EXPOSE)),
        Viewport.read(get(SettingKey.VIEWPORT)),
        get(SettingKey.HEADLESS).isTrue(),
        get(SettingKey.STEPS).oneOf("free", "strict").equals("strict"),
        get(SettingKey.TAGS).text(),
        get(SettingKey.THREADS).between(1, 64),
        get(SettingKey.RETRIES).between(0, 10),
        Shard.read(get(SettingKey.SHARD)),
        get(SettingKey.TIMEOUT).duration(),
        get(SettingKey.TIMEOUT.fullName, PHONE_TIMEOUT).duration(),
        List.of(
            StringUtils.split(get(SettingKey.DEMO_BUGS).text().toLowerCase(Locale.ROOT), ", ")));
  }

  private CacheSettings cache() {
    String mode = get(SettingKey.CACHE_MODE).oneOf("read-write", "read-only", "offline", "off");
    Path folder = get(SettingKey.CACHE_DIR).path();
    return new CacheSettings(
        folder, !mode.equals("off"), mode.equals("read-write"), mode.equals("offline"));
  }

  private static EmbeddingSettings embeddings(SettingValue value) {
    if (value.text().equalsIgnoreCase("none")) {
      return new EmbeddingSettings.None();
    }
    if (value.text().equalsIgnoreCase(EmbeddingSettings.USUAL_MODEL)) {
      return new EmbeddingSettings.Usual();
    }
    if (!Files.isDirectory(value.path())) {
      throw value.wrong("a folder that holds a model, none, or " + EmbeddingSettings.USUAL_MODEL);
    }
    return new EmbeddingSettings.Folder(value.path());
  }
}
