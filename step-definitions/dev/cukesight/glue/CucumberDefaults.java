package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.ProcessSettings;
import dev.cukesight.settings.Settings;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;

/** Adds our reports to the user's own plugins, and passes our settings on to Cucumber's. */
@API(status = INTERNAL)
public final class CucumberDefaults implements LauncherSessionListener {
  private static final String PLUGINS = "cucumber.plugin";
  private static final String PARALLEL = "cucumber.execution.parallel.";
  private static final String PARALLELISM = PARALLEL + "config.fixed.parallelism";

  @Override
  public void launcherSessionOpened(LauncherSession session) {
    if (!LibraryVersions.isSupported()) {
      return;
    }
    SettingsFilter.leaveToTheLauncher();
    ConfigurationParameters theirs =
        LauncherDiscoveryRequestBuilder.request().build().getConfigurationParameters();
    String plugins = theirs.get(PLUGINS).orElse("");
    if (!plugins.contains(ReportPlugin.class.getName())) {
      System.setProperty(
          PLUGINS, (plugins.isBlank() ? "" : plugins + ",") + ReportPlugin.class.getName());
    }
    Map<String, String> ours = new HashMap<>(Map.of("cucumber.publish.quiet", "true"));
    Optional<Settings> settings = ProcessSettings.ifValid();
    settings
        .map(Settings::tags)
        .filter(tags -> !tags.isEmpty())
        .ifPresent(tags -> ours.put("cucumber.filter.tags", tags));
    if (settings.isPresent() && settings.get().threads() > 1) {
      ours.put(PARALLEL + "enabled", "true");
      ours.put(PARALLEL + "config.strategy", "fixed");
      ours.put(PARALLELISM, String.valueOf(settings.get().threads()));
    }
    // Otherwise JUnit adds a thread, and so a browser, for each thread that waits.
    theirs
        .get(PARALLELISM)
        .or(() -> Optional.ofNullable(ours.get(PARALLELISM)))
        .ifPresent(threads -> ours.put(PARALLEL + "config.fixed.max-pool-size", threads));
    ours.put(PARALLEL + "config.dynamic.max-pool-size-factor", "1");
    ours.forEach((key, value) -> System.setProperty(key, theirs.get(key).orElse(value)));
  }
}
