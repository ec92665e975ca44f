package dev.cukesight.cli;

import dev.cukesight.ProcessSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsLoader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The {@code -D} options, which every command takes. */
final class SettingOptions {
  @Option(
      names = "-D",
      paramLabel = "KEY=VALUE",
      description = "A setting, such as -Dcukesight.base-url=http://localhost:3000.")
  private Map<String, String> properties = new LinkedHashMap<>();

  Settings load(List<Path> features) {
    properties.forEach(
        (key, value) -> {
          SettingsLoader.refuseWithoutPrefix(key);
          System.setProperty(key, value);
        });
    return ProcessSettings.loadFor(features);
  }
}
