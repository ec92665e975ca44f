package dev.cukesight.settings;

import java.nio.file.Files;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns the settings' texts into {@link Settings}. */
final class SettingsReader {
  private SettingsReader() {}

  static Settings read(SettingValues values) {
    String baseUrl = baseUrl(values.get(SettingKey.BASE_URL));
    String cacheMode =
        values.get(SettingKey.CACHE_MODE).oneOf("read-write", "read-only", "offline", "off");
    CacheSettings cache =
        new CacheSettings(
            values.get(SettingKey.CACHE_DIR).path(),
            !cacheMode.equals("off"),
            cacheMode.equals("read-write"),
            cacheMode.equals("offline"));
    ModelSettingsReader models = new ModelSettingsReader(values, cache.offline());
    return new Settings(
        baseUrl,
        values.get(SettingKey.REPORTS).path(),
        ReportSettings.read(values),
        values.get(SettingKey.RECORDINGS).path(),
        embeddings(values.get(SettingKey.REPLAY_EMBEDDINGS)),
        cache,
        models.usual(),
        models.stronger(),
        models.tagged(),
        models.budget(),
        values.get(SettingKey.MASK).text(),
        values.get(SettingKey.MASK_IDS).text(),
        new LocaleSettings(
            values
                .get(SettingKey.LOCALE)
                .read(LocaleSettings::languageTag, "a locale, such as de-DE"),
            values
                .get(SettingKey.TIME_ZONE)
                .read(LocaleSettings::zoneId, "a time zone, such as Europe/Berlin")),
        new NetworkSettings(
            values
                .get(SettingKey.PROXY)
                .address("http://proxy.example:3128", "http", "https", "socks5"),
            values.get(SettingKey.PROXY_BYPASS).text(),
            values.get(SettingKey.IGNORE_CERTIFICATE_ERRORS).isTrue()),
        values.get(SettingKey.DEVICE).text(),
        DeviceSettingsReader.read(values, baseUrl),
        values.get(SettingKey.BROWSER).text(),
        BrowserServerSettings.read(
            values.get(SettingKey.BROWSER_URL), values.get(SettingKey.BROWSER_EXPOSE)),
        values.get(SettingKey.HEADLESS).isTrue(),
        values.get(SettingKey.STEPS).oneOf("free", "strict").equals("strict"),
        values.get(SettingKey.TAGS).text(),
        values.get(SettingKey.THREADS).between(1, 64),
        Shard.read(values.get(SettingKey.SHARD)),
        values.get(SettingKey.TIMEOUT).duration(),
        Stream.of(StringUtils.split(values.get(SettingKey.DEMO_BUGS).text(), ", "))
            .map(bug -> bug.toLowerCase(Locale.ROOT))
            .toList());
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

  static String baseUrl(SettingValue value) {
    return value.address("http://localhost:3000", "http", "https", "file", "demo");
  }
}
