package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.playwright.ProductBrowserOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A process that has ended.
 *
 * @param peakBytes its own peak resident memory, without its children's; 0 where there is no /proc
 */
record Timed(Path folder, int exitCode, double millis, long peakBytes, String output) {
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");
  private static final Path LAUNCHER = Path.of("bin/cukesight").toAbsolutePath();

  /** Runs bin/cukesight, which must succeed. */
  static Timed cukesight(Path folder, List<String> arguments) throws Exception {
    return of(launcher(folder, arguments)).succeeded();
  }

  /** Runs a command, which must succeed. */
  static Timed of(Path folder, List<String> command, Map<String, String> environment)
      throws Exception {
    return of(builder(folder, command, environment)).succeeded();
  }

  /** An argument that starts with -X is an option for Java. */
  static ProcessBuilder launcher(Path folder, List<String> arguments) {
    List<String> command = new ArrayList<>(List.of(LAUNCHER.toString()));
    List<String> javaOptions = new ArrayList<>();
    arguments.forEach(each -> (each.startsWith("-X") ? javaOptions : command).add(each));
    return builder(folder, command, Map.of("JAVA_OPTS", String.join(" ", javaOptions)));
  }

  /** With the benchmark's browser and JDK, and none of the machine's other settings. */
  private static ProcessBuilder builder(
      Path folder, List<String> command, Map<String, String> variables) {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeIf(name -> name.matches("(CUKESIGHT|OPENAI|MIDSCENE|LANGSMITH|LANGFUSE)_.*"));
    environment.put("CUKESIGHT_BROWSER", ProductBrowserOptions.executable().toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.putAll(variables);
    return builder;
  }

  /** Deletes the reports of any earlier run in its folder first. */
  static Timed of(ProcessBuilder builder) throws Exception {
    Path folder = Files.createDirectories(builder.directory().toPath());
    FileUtils.deleteDirectory(folder.resolve("reports").toFile());
    Path output = folder.resolve("output.txt");
    long start = System.nanoTime();
    Process process = builder.redirectOutput(output.toFile()).start();
    long peak = 0;
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, peakOf(process));
      if (System.nanoTime() - start > TimeUnit.MINUTES.toNanos(10)) {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
      }
    }
    double millis = (System.nanoTime() - start) / 1e6;
    return new Timed(folder, process.exitValue(), millis, peak, Files.readString(output));
  }

  Timed succeeded() {
    assertThat(exitCode).as(output).isZero();
    return this;
  }

  /** What the process printed under that name, in milliseconds. */
  List<Double> timings(String name) {
    String start = "timing\t" + name + "\t";
    return output
        .lines()
        .filter(line -> line.startsWith(start))
        .flatMap(line -> Stream.of(line.substring(start.length()).split("\t")))
        .map(Double::valueOf)
        .toList();
  }

  /** The time and the memory of the whole, and the size of its reports. */
  Sample whole() {
    File reports = folder.resolve("reports").toFile();
    return new Sample(
        millis, Optional.empty(), peakBytes, reports.exists() ? FileUtils.sizeOf(reports) : 0);
  }

  private static long peakOf(Process process) {
    try {
      Matcher peak =
          PEAK.matcher(Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status")));
      return peak.find() ? 1024 * Long.parseLong(peak.group(1)) : 0;
    } catch (IOException goneOrNotLinux) {
      return 0;
    }
  }
}
