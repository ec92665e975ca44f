package dev.cukesight.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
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

  /** Whether the user has given that setting a value, in any of the three places. */
  public static boolean isGiven(String key, List<Path> features) {
    return !read(System.getProperties(), System.getenv(), findFile(features))
        .get(key, "")
        .text()
        .isEmpty();
  }

  public static Settings load(
      Properties system, Map<String, String> environment, Optional<URL> file) {
    return read(system, environment, file).read();
  }

  private static SettingsReader read(
      Properties system, Map<String, String> environment, Optional<URL> file) {
    List<RawSetting> given = new ArrayList<>(file.map(SettingsLoader::readFile).orElse(List.of()));
    environment.keySet().stream()
        .filter(name -> name.startsWith("CUKESIGHT_"))
        .forEach(
            name ->
                given.add(
                    new RawSetting(
                        name, RawSetting.ENVIRONMENT, environment.getOrDefault(name, ""))));
    system.stringPropertyNames().stream()
        .filter(RawSetting::isMeantForUs)
        .forEach(
            name -> given.add(new RawSetting(name, RawSetting.OPTION, system.getProperty(name))));
    SettingsReader reader = new SettingsReader();
    given.forEach(setting -> reader.put(setting.key(), setting.value()));
    given.forEach(setting -> setting.refuseTypo(reader.keys()));
    return reader;
  }

  /** For a -D option of our own command, which must not be a key without its prefix. */
  public static void refuseWithoutPrefix(String name) {
    new RawSetting(name, RawSetting.OPTION, "").refuseWithoutPrefix();
  }

  private static Optional<URL> findFile(List<Path> features) {
    Path here = Path.of("").toAbsolutePath();
    ClassLoader classPath = Thread.currentThread().getContextClassLoader();
    Stream<Path> aroundFeatures =
        features.stream()
            .map(path -> here.resolve(path).normalize())
            .flatMap(path -> Stream.iterate(path, Objects::nonNull, Path::getParent));
    return Stream.concat(Stream.of(here), aroundFeatures)
        .map(folder -> folder.resolve(FILE_NAME))
        .filter(Files::isRegularFile)
        .findFirst()
        .map(file -> Uncheck.get(file.toUri()::toURL))
        .or(() -> Optional.ofNullable(classPath.getResource(FILE_NAME)));
  }

  private static List<RawSetting> readFile(URL file) {
    Properties lines = new Properties();
    try (InputStream bytes = file.openStream()) {
      lines.load(new StringReader(TextFile.decode(bytes.readAllBytes(), UTF_8)));
    } catch (TextFile.WrongEncoding e) {
      throw new SettingsException(
          "Could not read %s: %s.".formatted(file.getPath(), e.getMessage()));
    } catch (IOException | IllegalArgumentException e) {
      throw new SettingsException(
          "Could not read %s (%s). Write paths with forward slashes."
              .formatted(file.getPath(), e.getMessage()));
    }
    return lines.stringPropertyNames().stream()
        .map(name -> new RawSetting(name, file.getPath(), lines.getProperty(name)))
        .toList();
  }
}
