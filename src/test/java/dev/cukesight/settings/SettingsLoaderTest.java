package dev.cukesight.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsLoaderTest {
  @TempDir Path folder;

  @Test
  void anOptionBeatsTheEnvironmentWhichBeatsTheFile() throws IOException {
    Settings settings =
        SettingsLoader.load(
            options("cukesight.threads", "3"),
            Map.of(
                "CUKESIGHT_THREADS",
                "2",
                "CUKESIGHT_BASE_URL",
                "http://localhost:2",
                "CUKESIGHT_DEVICE_IOS_EMULATE",
                "true"),
            file(
                "cukesight.threads=1\ncukesight.base-url=http://localhost:1\ncukesight.timeout=1.5s"));

    assertThat(settings.threads()).isEqualTo(3);
    assertThat(settings.timeout()).isEqualTo(Duration.ofMillis(1500));
    assertThat(settings.device("iOS"))
        .isEqualTo(
            new DeviceSettings(
                "ios", "http://localhost:2", true, Optional.empty(), Optional.empty()));
    assertThat(settings.model()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"UTF-16", "UTF-16LE", "windows-1252"})
  void aFileThatIsNotUtf8IsRefused(Charset encoding) throws IOException {
    Path capabilities =
        Files.writeString(folder.resolve("phone.json"), "{\"deviceName\": \"Café\"}", encoding);
    Path properties =
        Files.writeString(folder.resolve("other.properties"), "cukesight.reports=café", encoding);

    assertThatThrownBy(() -> load(Optional.of(properties.toUri().toURL())))
        .hasMessageContaining("other.properties: line 1 is not in UTF-8; save it as UTF-8");
    assertThatThrownBy(
            () ->
                SettingsLoader.load(
                    options("cukesight.device.android.capabilities", capabilities.toString()),
                    Map.of(),
                    Optional.empty()))
        .hasMessageContaining("phone.json, line 1 is not in UTF-8");
  }

  @Test
  void aFileAsPeopleSaveItReadsLikeACleanOne() throws IOException {
    Settings clean =
        load(
            file(
                "cukesight.base-url=http://localhost:1\ncukesight.steps=strict\ncukesight.device.ios.emulate=true\n"));
    Settings messy =
        load(
            file(
                "\ufeffCukesight.Base-URL = “http://localhost:1”  \r\n\r\ncukesight.steps=STRICT\r\ncukesight.device.iOS.emulate:True"));

    assertThat(messy).isEqualTo(clean);
    assertThat(messy.strictSteps()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "cukesight.baseurl, cukesight.base-url",
    "cukesight.modle, cukesight.model",
    "cukesigth.model.url, cukesight.model.url",
    "cukesight.device.ios.emulated, cukesight.device.ios.emulate"
  })
  void anUnknownKeyNamesTheNearest(String typed, String meant) {
    assertThatThrownBy(() -> SettingsLoader.load(options(typed, "x"), Map.of(), Optional.empty()))
        .hasMessageContaining(typed)
        .hasMessageEndingWith("Did you mean \"" + meant + "\"?");
  }

  @Test
  void anUnknownVariableNamesTheNearest() {
    assertThatThrownBy(
            () ->
                SettingsLoader.load(
                    new Properties(), Map.of("CUKESIGHT_BASEURL", "x"), Optional.empty()))
        .hasMessageContaining("\"CUKESIGHT_BASE_URL\"");
  }

  @Test
  void cucumbersOwnPropertiesAreNotOurs() {
    assertThat(
            SettingsLoader.load(options("cucumber.plugin", "pretty"), Map.of(), Optional.empty()))
        .isEqualTo(load(Optional.empty()));
  }

  @ParameterizedTest
  @CsvSource({
    "timeout, 30, 30s",
    "threads, 0, from 1 to 64",
    "cache.mode, yes, read-write",
    "base-url, localhost:3000, http://localhost:3000",
    "model.url, my server, /v1"
  })
  void aWrongValueShowsARightOne(String key, String value, String example) {
    assertThatThrownBy(
            () ->
                SettingsLoader.load(options("cukesight." + key, value), Map.of(), Optional.empty()))
        .isInstanceOf(SettingsException.class)
        .hasMessageContainingAll("cukesight." + key, value, example);
  }

  @Test
  void theManualListsEverySetting() throws IOException {
    assertThat(Files.readString(Path.of("docs/settings.md")))
        .contains(Stream.of(SettingKey.values()).map(key -> "`" + key.fullName + "`").toList());
  }

  private static Settings load(Optional<URL> file) {
    return SettingsLoader.load(new Properties(), Map.of(), file);
  }

  private Optional<URL> file(String text) throws IOException {
    return Optional.of(
        Files.writeString(folder.resolve("cukesight.properties"), text).toUri().toURL());
  }

  private static Properties options(String key, String value) {
    Properties options = new Properties();
    options.setProperty(key, value);
    return options;
  }
}
