package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Picks scenarios by their ids from a suite's feature files, which it copies unchanged. */
final class Scenarios {
  private static final Pattern SCENARIO = Pattern.compile("\\s*Scenario: (\\w+) .*");

  private Scenarios() {}

  /** Copies the files to "features" in the folder, and returns FILE:LINE for each scenario. */
  static List<String> copy(String suite, List<String> ids, Path folder) throws IOException {
    File features = folder.resolve("features").toFile();
    for (String benchmark : List.of("journeys", "speed")) {
      File source = Path.of("benchmarks", benchmark, suite).toFile();
      if (source.exists()) {
        FileUtils.copyDirectory(source, features);
      }
    }
    List<String> places = new ArrayList<>();
    for (File file : FileUtils.listFiles(features, new String[] {"feature"}, false)) {
      List<String> lines = Files.readAllLines(file.toPath());
      for (int at = 0; at < lines.size(); at++) {
        Matcher scenario = SCENARIO.matcher(lines.get(at));
        if (scenario.matches() && ids.contains(scenario.group(1))) {
          places.add("features/" + file.getName() + ":" + (at + 1));
        }
      }
    }
    assertThat(places).as("the scenarios %s", ids).hasSameSizeAs(ids);
    return places.stream().sorted().toList();
  }
}
