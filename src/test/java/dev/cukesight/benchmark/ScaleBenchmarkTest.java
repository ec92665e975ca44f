package dev.cukesight.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs a suite, and one ten times its size, in a heap of 512 MB. -Dscale=200 is the size of the
 * first.
 */
@EnabledIfSystemProperty(named = "scale", matches = "\\d+")
class ScaleBenchmarkTest {
  private static final int SCENARIOS_IN_A_FILE = 20;
  private static final Pattern COLLECTION =
      Pattern.compile("Pause (?:Young|Full).* (\\d+)M->(\\d+)M");
  private static final String PAGE =
      "<h1 id=h></h1><script>h.textContent = 'Order ' + location.search.slice(1)</script>";

  /** No two have the same steps or pictures. */
  private static final String SCENARIO =
      """
        Scenario: Order %1$d
          Given I open "?%1$d"
          Then I see "Order %1$d"
      """;

  /** The processor's seconds are the browser's too, and other load changes them less. */
  private record Cost(double seconds, double processor) {}

  @Test
  void printsTheRatioAndTheHeap(@TempDir Path folder) throws Exception {
    int few = Integer.getInteger("scale");
    Cost shorter = costOf(few, folder.resolve("few"));
    Cost longer = costOf(few * 10, folder.resolve("many"));
    System.out.printf(
        "Ten times the scenarios took %.1f times as long, and %.1f times the processor's time.%n",
        longer.seconds() / shorter.seconds(), longer.processor() / shorter.processor());
  }

  private static Cost costOf(int scenarios, Path folder) throws Exception {
    for (int n = 0; n < scenarios; n++) {
      FileUtils.write(
          folder
              .resolve("features/orders-%03d.feature".formatted(n / SCENARIOS_IN_A_FILE))
              .toFile(),
          (n % SCENARIOS_IN_A_FILE == 0 ? "Feature: Orders from " + n + "\n" : "")
              + SCENARIO.formatted(n),
          UTF_8,
          true);
    }
    List<String> command =
        new ArrayList<>(
            Launched.commandLine(
                "run",
                "features",
                "-Dcukesight.threads=2",
                "-Dcukesight.base-url=" + Rig.SITE.page(PAGE)));
    // The JVM is as users have it, without the flags that suit short tests.
    command.removeIf(flag -> flag.startsWith("-XX:"));
    command.addAll(1, List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "-Xlog:gc:file=gc.log"));
    command.addAll(
        0,
        List.of(
            "bash",
            "-c",
            "LC_NUMERIC=C TIMEFORMAT='%U %S'; { time \"$@\" 2>&1; } 2> time.txt",
            "bash"));
    Path output = folder.resolve("output.txt");

    long start = System.nanoTime();
    int exitCode =
        Launched.builder(folder, command).redirectOutput(output.toFile()).start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;

    assertThat(exitCode).as(Files.readString(output)).isZero();
    assertThat(
            StringUtils.countMatches(
                Files.readString(folder.resolve("reports/junit.xml")), "<testcase "))
        .isEqualTo(scenarios);
    List<MatchResult> collections =
        COLLECTION.matcher(Files.readString(folder.resolve("gc.log"))).results().toList();
    double processor =
        Stream.of(Files.readString(folder.resolve("time.txt")).strip().split(" "))
            .mapToDouble(Double::parseDouble)
            .sum();
    System.out.printf(
        "%d scenarios: %.1f s (%.1f s of processor time); the heap held at most %d MB, and %d MB after a collection.%n",
        scenarios, seconds, processor, most(collections, 1), most(collections, 2));
    return new Cost(seconds, processor);
  }

  private static int most(List<MatchResult> collections, int group) {
    return collections.stream()
        .mapToInt(sizes -> Integer.parseInt(sizes.group(group)))
        .max()
        .orElseThrow();
  }
}
