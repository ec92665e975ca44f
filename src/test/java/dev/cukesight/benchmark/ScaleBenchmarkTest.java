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
  private static final Pattern COLLECTION = Pattern.compile("(\\d+)M->(\\d+)M");
  private static final String PAGE =
      "<h1 id=h></h1><button style='background:green;color:white' onclick='this.after(` Paid`)'>Pay</button><script>h.textContent = 'Order ' + location.search.slice(1)</script>";

  /** No two have the same steps or pictures. */
  private static final String SCENARIO =
      """
        Scenario: Order %1$d
          Given I open "?%1$d"
          Then I see "Order %1$d"
          And the "Pay" button is green
      """;

  @Test
  void printsTheRatioAndTheHeap(@TempDir Path folder) throws Exception {
    int few = Integer.getInteger("scale");
    double shorter = secondsFor(few, folder.resolve("few"));
    double longer = secondsFor(few * 10, folder.resolve("many"));
    System.out.printf("Ten times the scenarios took %.1f times as long.%n", longer / shorter);
  }

  private static double secondsFor(int scenarios, Path folder) throws Exception {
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
            Launched.commandLine("run", "features", "-Dcukesight.base-url=" + Rig.SITE.page(PAGE)));
    // The JVM is as users have it, without the flags that suit short tests.
    command.removeIf(flag -> flag.startsWith("-XX:"));
    command.addAll(1, List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "-Xlog:gc:file=gc.log"));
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
    System.out.printf(
        "%d scenarios: %.1f s; the heap held at most %d MB, and %d MB after a collection.%n",
        scenarios, seconds, most(collections, 1), most(collections, 2));
    return seconds;
  }

  private static int most(List<MatchResult> collections, int group) {
    return collections.stream()
        .mapToInt(sizes -> Integer.parseInt(sizes.group(group)))
        .max()
        .orElseThrow();
  }
}
