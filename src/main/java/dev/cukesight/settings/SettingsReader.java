package dev.cukesight.settings;

import java.nio.file.Files;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns the settings' texts into {@link Settings}. */
final class SettingsReader {
  private SettingsReader() {}

  static Settings read(Values values) {
    String baseUrl = baseUrl(values.get(Key.BASE_URL));
    String cacheMode =
        values.get(Key.CACHE_MODE).oneOf("read-write", "read-only", "offline", "off");
    CacheSettings cache =
        new CacheSettings(
            values.get(Key.CACHE_DIR).path(),
            !cacheMode.equals("off"),
            cacheMode.equals("read-write"),
            cacheMode.equals("offline"));
    ModelsReader models = new ModelsReader(values, cache.offline());
    return new Settings(
        baseUrl,
        values.get(Key.REPORTS).path(),
        ReportSettings.read(values),
        values.get(Key.RECORDINGS).path(),
        embeddings(values.get(Key.REPLAY_EMBEDDINGS)),
        cache,
        models.usual(),
        models.stronger(),
        models.tagged(),
        models.budget(),
        values.get(Key.MASK).text(),
        values.get(Key.MASK_IDS).text(),
        new Locality(
            values.get(Key.LOCALE).read(Locality::languageTag, "a locale, such as de-DE"),
            values.get(Key.TIME_ZONE).read(Locality::zoneId, "a time zone, such as Europe/Berlin")),
        new Network(
            values.get(Key.PROXY).address("http://proxy.example:3128", "http", "https", "socks5"),
            values.get(Key.PROXY_BYPASS).text(),
            values.get(Key.IGNORE_CERTIFICATE_ERRORS).isTrue()),
        values.get(Key.DEVICE).text(),
        DevicesReader.read(values, baseUrl),
        values.get(Key.BROWSER).text(),
        BrowserServer.read(values.get(Key.BROWSER_URL), values.get(Key.BROWSER_EXPOSE)),
        values.get(Key.HEADLESS).isTrue(),
        values.get(Key.STEPS).oneOf("free", "strict").equals("strict"),
        values.get(Key.TAGS).text(),
        values.get(Key.THREADS).between(1, 64),
        Shard.read(values.get(Key.SHARD)),
        values.get(Key.TIMEOUT).duration(),
        Stream.of(StringUtils.split(values.get(Key.DEMO_BUGS).text(), ", "))
            .map(bug -> bug.toLowerCase(Locale.ROOT))
            .toList());
  }

  private static Embeddings embeddings(Values.Value value) {
    if (value.text().equalsIgnoreCase("none")) {
      return new Embeddings.None();
    }
    if (value.text().equalsIgnoreCase(Embeddings.USUAL_MODEL)) {
      return new Embeddings.Usual();
    }
    if (!Files.isDirectory(value.path())) {
      throw value.wrong("a folder that holds a model, none, or " + Embeddings.USUAL_MODEL);
    }
    return new Embeddings.Folder(value.path());
  }

  static String baseUrl(Values.Value value) {
    return value.address("http://localhost:3000", "http", "https", "file", "demo");
  }
}
