package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Times Cukesight beside hand-written Playwright and Midscene, and prints the tables.
 * benchmarks/speed/README.md says what each timing includes. It fails only if a side does not do
 * its work.
 */
@EnabledIfSystemProperty(
    named = "speed",
    matches = ".+",
    disabledReason = "it is a benchmark: add -Dspeed=all, or parts of benchmarks/speed/README.md")
class SpeedBenchmarkTest {
  private static final Path OUTPUT = Path.of("target/speed-benchmark").toAbsolutePath();

  private static Map<String, Part> parts() {
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("journeys", RealAppsPart::withNoModel);
    parts.put("saved", RealAppsPart::fromSavedResolutions);
    parts.put("size", MadePagesPart::size);
    parts.put("moving", MadePagesPart::moving);
    parts.put("startup", MadePagesPart::startUp);
    parts.put("midscene", MidscenePart::measure);
    parts.put("reports", ReportSizePart::measure);
    parts.put("interfaces", InterfacesPart::measure);
    return parts;
  }

  @Test
  void printsRatios() throws Exception {
    Map<String, Part> parts = parts();
    List<String> named = namesIn(System.getProperty("speed"));
    List<String> wanted = named.equals(List.of("all")) ? List.copyOf(parts.keySet()) : named;
    List<String> only = namesIn(System.getProperty("speed.only", ""));
    int pairs = Integer.getInteger("speed.pairs", 3);
    assertThat(wanted).as("the parts named in -Dspeed").isSubsetOf(parts.keySet());
    assertThat(pairs).as("-Dspeed.pairs").isPositive();
    prepareLauncher();
    for (String name : wanted) {
      Path folder = OUTPUT.resolve(name);
      FileUtils.deleteDirectory(folder.toFile());
      Files.createDirectories(folder);
      String table = parts.get(name).measure(new Part.Options(folder, pairs, only));
      System.out.println(table);
      Files.writeString(OUTPUT.resolve(name + ".md"), table);
    }
  }

  /** A build's first two runs fill the launcher's caches, which no timing is to include. */
  private static void prepareLauncher() throws Exception {
    try (App.Server pages = App.PAGES.serve()) {
      for (int run = 0; run < 2; run++) {
        Notes.run(OUTPUT.resolve("launcher"), pages.url(), 1);
      }
    }
  }

  private static List<String> namesIn(String list) {
    return List.of(StringUtils.split(list.toLowerCase(Locale.ROOT), ", "));
  }
}
