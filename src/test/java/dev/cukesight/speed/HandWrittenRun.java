package dev.cukesight.speed;

import dev.cukesight.device.playwright.ProductBrowserOptions;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Starts {@link HandWritten} in a JVM that has no library but Playwright. */
final class HandWrittenRun {
  private HandWrittenRun() {}

  static Timed of(Path folder, App app, String url, List<String> ids) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath()));
    command.addAll(properties(app, url));
    command.add(HandWritten.class.getName());
    command.addAll(ids);
    return Timed.of(folder, command, Map.of());
  }

  static List<String> properties(App app, String url) {
    return List.of(
        "-Dapp=" + app,
        "-Durl=" + url,
        "-Dbrowser=" + ProductBrowserOptions.executable(),
        "-Dswitches=" + String.join(" ", ProductBrowserOptions.switches()));
  }

  private static String classPath() {
    return String.join(
        File.pathSeparator,
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.matches(".*(test-classes|playwright|gson|opentest4j).*"))
            .toList());
  }
}
