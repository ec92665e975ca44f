package dev.cukesight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.ProcessSettings;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs one suite on several devices in turn, each with reports in a folder of its own. */
record EachDevice(Settings settings, List<Path> features) {
  interface Run {
    /** Returns the exit code. */
    int with(Settings ofOneDevice) throws IOException;
  }

  int run(Run suite) throws IOException {
    List<DeviceSettings> devices =
        settings.defaultDevices().stream().map(settings::device).distinct().toList();
    for (DeviceSettings device : devices) {
      if (!device.name().equals(DeviceSettings.WEB) && !settings.devices().contains(device)) {
        throw new SettingsException(
            "The setting cukesight.device names %s, which is not set up. Give it settings of its own, as docs/phones.md shows."
                .formatted(Words.quote(device.title())));
      }
    }
    int worst = Main.ALL_PASSED;
    StringBuilder summary = new StringBuilder();
    StringBuilder links = new StringBuilder();
    Path index = settings.reports().resolve("index.html");
    Files.deleteIfExists(index);
    for (DeviceSettings device : devices) {
      System.out.println("\nOn " + device.title() + ":");
      System.setProperty("cukesight.device", device.name());
      System.setProperty("cukesight.reports", settings.reports().resolve(device.name()).toString());
      int code = suite.with(ProcessSettings.loadFor(features));
      worst = Math.max(worst, code);
      String result =
          device.title()
              + (device.emulate() ? " (emulated): " : ": ")
              + (code == Main.ALL_PASSED
                  ? "passed"
                  : code == Main.NOT_ALL_PASSED ? "did not pass" : "could not run");
      summary.append(result).append('\n');
      // A device's name is letters, digits and hyphens.
      links.append("<li><a href=\"%s/index.html\">%s</a>\n".formatted(device.name(), result));
    }
    AtomicFile.write(
        index,
        ("<!doctype html>\n<html lang=en><meta charset=utf-8><title>Devices</title>\n<ul>\n"
                + links
                + "</ul>\n")
            .getBytes(UTF_8));
    System.out.print("\n" + summary + "Reports: " + index + "\n");
    return worst;
  }
}
