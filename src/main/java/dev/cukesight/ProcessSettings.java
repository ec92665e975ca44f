package dev.cukesight;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.settings.SettingsLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * The settings of this process. Cucumber creates its backends and plugins itself and passes them
 * nothing, so this is where they meet.
 */
@API(status = INTERNAL)
public final class ProcessSettings {
  private static @Nullable Settings settings;

  private ProcessSettings() {}

  /** Reads the settings again, looking for cukesight.properties around these features. */
  public static synchronized Settings loadFor(List<Path> features) {
    Settings loaded = SettingsLoader.load(features);
    DemoShop.checked(loaded.demoBugs());
    loaded.requireKnownDefaultDevices();
    settings = loaded;
    return loaded;
  }

  /** Throws a {@link SettingsException} when the settings are wrong. */
  public static synchronized Settings get() {
    return settings != null ? settings : loadFor(List.of(Path.of("features")));
  }

  /** Empty when the settings are wrong, which the start of the run reports. */
  public static Optional<Settings> ifValid() {
    try {
      return Optional.of(get());
    } catch (SettingsException reportedAtTheStart) {
      return Optional.empty();
    }
  }
}
