package dev.cukesight.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Reads settings from system properties, then the environment, then cukesight.properties. */
@API(status = INTERNAL)
public final class SettingsLoader {
  private static final String FILE_NAME = "cukesight.properties";

  private SettingsLoader() {}

  /**
   * The settings of this process. The file is the first found in the working folder, in a folder
   * that holds the given features, or on the class path.
   */
  public static Settings load(List<Path> features) {
    return load(System.getProperties(), System.getenv(), findFile(features));
  }

  public static Settings load(
      Properties system, Map<String, String> environment, Optional<URL> file) {
    Values values = new Values();
    file.ifPresent(url -> readFile(url, values));
    environment.forEach(
        (name, value) -> {
          if (name.startsWith("CUKESIGHT_")) {
            values.put(KeyNames.ofVariable(name), value);
          }
        });
    for (String name : system.stringPropertyNames()) {
      if (KeyNames.isMeantForUs(name)) {
        values.put(KeyNames.ofProperty(name, "a -D option"), system.getProperty(name));
      }
    }
    return read(values);
  }

  /**
   * For a -D option of our own command, where "model=…" can only be a slip for "cukesight.model=…".
   */
  public static void refuseWithoutPrefix(String name) {
    if (Stream.of(Key.values()).anyMatch(key -> key.fullName.equals(Key.PREFIX + name))) {
      KeyNames.ofProperty(name, "a -D option");
    }
  }

  private static Optional<URL> findFile(List<Path> features) {
    Path here = Path.of("").toAbsolutePath();
    Stream<Path> aroundFeatures =
        features.stream()
            .flatMap(
                path ->
                    Stream.iterate(
                        here.resolve(path).normalize(), Objects::nonNull, Path::getParent));
    return Stream.concat(Stream.of(here), aroundFeatures)
        .map(folder -> folder.resolve(FILE_NAME))
        .filter(Files::isRegularFile)
        .findFirst()
        .map(SettingsLoader::asUrl)
        .or(
            () ->
                Optional.ofNullable(
                    Thread.currentThread().getContextClassLoader().getResource(FILE_NAME)));
  }

  private static URL asUrl(Path file) {
    try {
      return file.toUri().toURL();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void readFile(URL file, Values values) {
    Properties lines = new Properties();
    try (InputStream bytes = BOMInputStream.builder().setInputStream(file.openStream()).get()) {
      lines.load(new InputStreamReader(bytes, UTF_8.newDecoder()));
    } catch (IOException | IllegalArgumentException e) {
      throw new SettingsException(
          "Could not read %s (%s). Save it as UTF-8, and write paths with forward slashes."
              .formatted(file.getPath(), e.getMessage()));
    }
    for (String name : lines.stringPropertyNames()) {
      values.put(KeyNames.ofProperty(name, file.getPath()), lines.getProperty(name));
    }
  }

  private static Settings read(Values values) {
    String baseUrl = baseUrl(values.get(Key.BASE_URL));
    return new Settings(
        baseUrl,
        values.get(Key.REPORTS).path(),
        values.get(Key.RECORDINGS).path(),
        new CacheSettings(
            values.get(Key.CACHE_DIR).path(),
            !cacheMode(values).equals("off"),
            cacheMode(values).equals("read-write")),
        model(values),
        new Locality(
            values.get(Key.LOCALE).read(Locality::languageTag, "a locale, such as de-DE"),
            values.get(Key.TIME_ZONE).read(Locality::zoneId, "a time zone, such as Europe/Berlin")),
        new Network(
            values.get(Key.PROXY).address("http://proxy.example:3128", "http", "https", "socks5"),
            values.get(Key.PROXY_BYPASS).text(),
            values.get(Key.IGNORE_CERTIFICATE_ERRORS).isTrue()),
        values.get(Key.DEVICE).text(),
        devices(values, baseUrl),
        values.get(Key.BROWSER).text(),
        values.get(Key.HEADLESS).isTrue(),
        values.get(Key.STEPS).oneOf("free", "strict").equals("strict"),
        values.get(Key.TAGS).text(),
        values.get(Key.THREADS).between(1, 64),
        values.get(Key.TIMEOUT).duration(),
        Stream.of(StringUtils.split(values.get(Key.DEMO_BUGS).text(), ", "))
            .map(bug -> bug.toLowerCase(Locale.ROOT))
            .toList());
  }

  private static String cacheMode(Values values) {
    return values.get(Key.CACHE_MODE).oneOf("read-write", "read-only", "offline", "off");
  }

  private static String baseUrl(Values.Value value) {
    return value.address("http://localhost:3000", "http", "https", "file", "demo");
  }

  private static Optional<ModelSettings> model(Values values) {
    ModelSettings model =
        new ModelSettings(
            values.get(Key.MODEL).text(),
            values.get(Key.MODEL_URL).address("http://localhost:11434/v1", "http", "https"),
            values.get(Key.MODEL_ASK).oneOf("all", "unmeasured").equals("unmeasured"),
            values.get(Key.MODEL_CONTROLS).between(0, 10),
            values.get(Key.MODEL_TIMEOUT).duration(),
            cacheMode(values).equals("offline"));
    return model.name().equalsIgnoreCase("none") ? Optional.empty() : Optional.of(model);
  }

  private static List<DeviceSettings> devices(Values values, String globalBaseUrl) {
    return values.keys().stream()
        .map(KeyNames.DEVICE_KEY::matcher)
        .filter(Matcher::matches)
        .map(key -> key.group(1))
        .distinct()
        .map(
            name ->
                new DeviceSettings(
                    name,
                    baseUrl(values.get("cukesight.device." + name + ".base-url", globalBaseUrl)),
                    values.get("cukesight.device." + name + ".emulate", "false").isTrue()))
        .toList();
  }
}
