package dev.cukesight.cli;

import dev.cukesight.ProcessSettings;
import dev.cukesight.report.MergedReport;
import dev.cukesight.report.ReportFolder;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOFunction;

/** Runs one suite on several devices in turn, each with reports in a folder of its own. */
record MultiDeviceRun(Settings settings, List<Path> features) {
  private static final List<String> RESULT_BY_EXIT_CODE =
      List.of("passed", "did not pass", "could not run");

  /** The suite returns its exit code for the settings of one device. */
  int run(IOFunction<Settings, Integer> suite) throws IOException {
    List<DeviceSettings> devices =
        settings.defaultDevices().stream().map(settings::device).distinct().toList();
    int worst = Main.ALL_PASSED;
    StringBuilder summary = new StringBuilder();
    List<Path> folders = new ArrayList<>();
    new ReportFolder(settings.reports(), settings.report()).clear();
    for (DeviceSettings device : devices) {
      System.out.println("\nOn " + device.title() + ":");
      System.setProperty("cukesight.device", device.name());
      Path folder = settings.reports().resolve(device.name());
      System.setProperty("cukesight.reports", folder.toString());
      int code = suite.apply(ProcessSettings.loadFor(features));
      worst = Math.max(worst, code);
      summary.append(device.title() + (device.emulate() ? " (emulated): " : ": "));
      summary.append(RESULT_BY_EXIT_CODE.get(code)).append('\n');
      folders.add(folder);
    }
    System.out.print("\n" + summary);
    // A device that could not run may have left the reports of an earlier run.
    if (worst != Main.COULD_NOT_RUN) {
      System.out.println(
          "Report: "
              + MergedReport.ofDevices(folders, settings.reports(), settings.report()).page());
    }
    return worst;
  }
}
