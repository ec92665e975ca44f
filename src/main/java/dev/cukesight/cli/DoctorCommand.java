package dev.cukesight.cli;

import dev.cukesight.DoctorChecks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "doctor",
    description =
        "Tries the browser, OCR, the model, the Appium servers and the devices, and names the fix for each that does not work. It starts the app on each phone afresh.")
final class DoctorCommand implements Callable<Integer> {
  @Mixin private SettingOptions options = new SettingOptions();

  @Override
  public Integer call() {
    List<DoctorChecks.State> states = new ArrayList<>();
    new DoctorChecks(
            options.load(List.of(Path.of("features"))),
            System.getenv(),
            diagnosis -> {
              states.add(diagnosis.state());
              System.out.printf(
                  "%-6s  %s: %s%n",
                  diagnosis.state().name().toLowerCase(Locale.ROOT),
                  diagnosis.part(),
                  diagnosis.text().replace("\n", "\n      "));
            })
        .run();
    return states.contains(DoctorChecks.State.BROKEN) ? Main.NOT_ALL_PASSED : Main.ALL_PASSED;
  }
}
