package dev.cukesight.cli;

import dev.cukesight.Engine;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "browser",
    description = "Starts the browser to see that it works, downloading one if none is installed.")
final class BrowserCommand implements Callable<Integer> {
  @Mixin private SettingOptions options = new SettingOptions();

  @Override
  public Integer call() {
    try (Engine engine = new Engine(options.load(List.of()), System.getenv())) {
      System.out.println("The browser works: Chromium " + engine.browserVersion());
    }
    return Main.ALL_PASSED;
  }
}
