package dev.cukesight.cli;

import dev.cukesight.DoctorChecks;
import java.util.Locale;
import picocli.CommandLine.Command;

@Command(name = "doctor")
final class DoctorCommand extends SettingsCommand {
  private boolean anyBroken;

  @Override
  public Integer call() {
    new DoctorChecks(loadSettings(), System.getenv(), this::show).run();
    return exitCode(!anyBroken);
  }

  private void show(DoctorChecks.Diagnosis diagnosis) {
    anyBroken |= diagnosis.state() == DoctorChecks.State.BROKEN;
    String state = diagnosis.state().name().toLowerCase(Locale.ROOT);
    System.out.printf(
        "%-6s  %s: %s%n", state, diagnosis.part(), diagnosis.text().replace("\n", "\n      "));
  }
}
