package dev.cukesight.cli;

import dev.cukesight.ProcessSettings;
import dev.cukesight.repl.Desktop;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsLoader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/** A command that reads the settings, and so takes {@code -D} options. */
abstract class SettingsCommand implements Callable<Integer> {
  static final List<Path> USUAL_FEATURES = List.of(Path.of("features"));
  private static final String HEADLESS = "cukesight.headless";

  @Option(names = "-D", paramLabel = "KEY=VALUE")
  private Map<String, String> properties = new LinkedHashMap<>();

  Settings loadSettings() {
    return loadSettings(USUAL_FEATURES);
  }

  /** The settings file may lie beside the features. */
  Settings loadSettings(List<Path> features) {
    properties.keySet().forEach(SettingsLoader::refuseWithoutPrefix);
    properties.forEach(System::setProperty);
    return ProcessSettings.loadFor(features);
  }

  /**
   * The same for a person at a prompt: the browser shows its window where that can be seen, unless
   * the settings say otherwise.
   */
  Settings loadSettingsForAPrompt(List<Path> features) {
    Settings settings = loadSettings(features);
    if (!Desktop.hasATerminal()
        || !Desktop.hasADisplay()
        || settings.browserServer().isPresent()
        || SettingsLoader.isGiven(HEADLESS, features)) {
      return settings;
    }
    System.setProperty(HEADLESS, "false");
    return ProcessSettings.loadFor(features);
  }

  static int exitCode(boolean allPassed) {
    return allPassed ? Main.ALL_PASSED : Main.NOT_ALL_PASSED;
  }

  /** For text that may come from a feature, a page or a model. */
  static void print(String text) {
    System.out.print(ConsoleSummary.printable(text));
  }
}
