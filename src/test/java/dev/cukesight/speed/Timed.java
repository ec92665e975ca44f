package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.playwright.ProductBrowserOptions;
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
 * A process that ran to a good end.
 *
 * @param peakBytes its own peak resident memory, without its children's; 0 where there is no /proc
 */
record Timed(Path folder, double millis, long peakBytes, String output) {
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  static final Path LAUNCHER = Path.of("bin/cukesight").toAbsolutePath();

  /** As a user starts it. An argument that starts with -X is an option for Java. */
  static Timed cukesight(Path folder, List<String> arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(LAUNCHER.toString()));
    List<String> javaOptions = new ArrayList<>();
    arguments.forEach(each -> (each.startsWith("-X") ? javaOptions : command).add(each));
    return of(folder, command, Map.of("JAVA_OPTS", String.join(" ", javaOptions)));
  }

  /** With the benchmark's browser and JDK, and none of the machine's other settings. */
  static ProcessBuilder builder(Path folder, List<String> command) {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeIf(name -> name.matches("(CUKESIGHT|OPENAI|MIDSCENE|LANGSMITH|LANGFUSE)_.*"));
    environment.put("CUKESIGHT_BROWSER", ProductBrowserOptions.executable().toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    return builder;
  }

  static Timed of(Path folder, List<String> command, Map<String, String> environment)
      throws Exception {
    FileUtils.deleteDirectory(Files.createDirectories(folder).resolve("reports").toFile());
    Path output = folder.resolve("output.txt");
    ProcessBuilder builder = builder(folder, command).redirectOutput(output.toFile());
    builder.environment().putAll(environment);
    long start = System.nanoTime();
    Process process = builder.start();
    long peak = 0;
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, peakOf(process));
      if (System.nanoTime() - start > TimeUnit.MINUTES.toNanos(10)) {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
      }
    }
    Timed timed =
        new Timed(folder, (System.nanoTime() - start) / 1e6, peak, Files.readString(output));
    assertThat(process.exitValue()).as(timed.output).isZero();
    return timed;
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

  /** The time and the memory of the whole, and the size of a folder that it wrote. */
  Sample whole(String written) {
    return new Sample(
        millis,
        Optional.empty(),
        peakBytes,
        FileUtils.sizeOfDirectory(folder.resolve(written).toFile()));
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
