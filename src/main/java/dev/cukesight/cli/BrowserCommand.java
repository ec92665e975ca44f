package dev.cukesight.cli;

import dev.cukesight.Engine;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "browser")
final class BrowserCommand extends SettingsCommand {

  @Override
  public Integer call() {
    try (Engine engine = new Engine(loadSettings(List.of()), System.getenv())) {
      System.out.println("The browser works: Chromium " + engine.browserVersion());
    }
    return Main.ALL_PASSED;
  }
}
