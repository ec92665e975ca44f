package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** {@code check} on 10,000 steps, beside 100. */
final class CheckRows {
  private static final int STEPS_IN_A_SCENARIO = 10;
  private static final int STEPS_IN_A_FILE = 100;

  private CheckRows() {}

  static void add(Table table, Path folder, String url, int pairs) throws Exception {
    List<String> sentences = sentences();
    for (int pair = 0; pair < pairs; pair++) {
      table.add(
          "`check` of 10,000 steps; of 100",
          "none",
          check(folder.resolve("large"), sentences, 10_000, url),
          check(folder.resolve("small"), sentences, 100, url));
    }
  }

  /** The one-line steps of all the real apps' journeys, but those that name a file. */
  private static List<String> sentences() throws IOException {
    List<String> sentences = new ArrayList<>();
    for (File file :
        FileUtils.listFiles(new File("benchmarks/journeys"), new String[] {"feature"}, true)
            .stream()
            .filter(each -> !each.getParent().endsWith("languages"))
            .sorted()
            .toList()) {
      Files.readAllLines(file.toPath()).stream()
          .filter(line -> line.matches("\\s*(Given|When|Then|And|But) .*[^:]"))
          .filter(line -> !line.contains("files/") && !line.contains("editor:"))
          .forEach(sentences::add);
    }
    return sentences;
  }

  /** A number goes into each step's first quoted name, so that few sentences come twice. */
  private static Sample check(Path folder, List<String> sentences, int steps, String url)
      throws Exception {
    for (int first = 0; first < steps; first += STEPS_IN_A_FILE) {
      List<String> lines = new ArrayList<>(List.of("Feature: From step " + first));
      for (int at = first; at < first + STEPS_IN_A_FILE; at++) {
        if (at % STEPS_IN_A_SCENARIO == 0) {
          lines.add("  Scenario: From step " + at);
        }
        lines.add(sentences.get(at % sentences.size()).replaceFirst(" \"(\\p{L})", " \"$1" + at));
      }
      Files.write(
          Files.createDirectories(folder.resolve("features")).resolve(first + ".feature"), lines);
    }
    Timed check =
        Timed.of(
            Timed.launcher(folder, List.of("check", "features", "-Dcukesight.base-url=" + url)));
    // Out of its journey, a step may be one that cannot run, which is exit code 1.
    assertThat(check.exitCode()).as(check.output()).isIn(0, 1);
    assertThat(check.output().replace(",", "")).contains(steps + " steps");
    return check.whole();
  }
}
