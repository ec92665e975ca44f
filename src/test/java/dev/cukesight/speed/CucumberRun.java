package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.cli.Main;
import dev.cukesight.support.Endpoint;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Flows run by the command line, through Cucumber and with the reports. */
record CucumberRun(Timed process, List<List<Double>> stepMillis, List<Double> ends) {
  static CucumberRun of(Path folder, String shop, List<Flow> flows, List<String> settings)
      throws Exception {
    Files.writeString(
        Files.createDirectories(folder).resolve("shop.feature"), Flow.featureOf(flows));
    Timed process =
        Timed.java(
            folder,
            Main.class,
            Stream.concat(
                    Stream.of("run", "shop.feature", "-Dcukesight.base-url=" + shop),
                    settings.stream())
                .toList());
    Path reports = folder.resolve("reports");
    List<Double> ends = new ArrayList<>();
    for (String line : Files.readAllLines(reports.resolve("messages.ndjson"))) {
      JsonNode end = Endpoint.JSON.readTree(line).at("/testCaseFinished/timestamp");
      if (!end.isMissingNode()) {
        ends.add(end.path("seconds").asLong() * 1e3 + end.path("nanos").asLong() / 1e6);
      }
    }
    List<List<Double>> steps =
        Endpoint.JSON
            .readTree(reports.resolve("cucumber.json").toFile())
            .at("/0/elements")
            .valueStream()
            .map(
                scenario ->
                    scenario
                        .path("steps")
                        .valueStream()
                        .map(step -> step.at("/result/duration").asLong() / 1e6)
                        .toList())
            .toList();
    assertThat(ends).hasSameSizeAs(flows);
    return new CucumberRun(process, steps, ends);
  }

  /** From the end of the scenario before, so that one context is closed and one is opened. */
  double millisOf(int scenario) {
    return ends.get(scenario) - ends.get(scenario - 1);
  }

  double millisOfSteps(int scenario, int from, int count) {
    return stepMillis.get(scenario).subList(from, from + count).stream()
        .mapToDouble(Double::doubleValue)
        .sum();
  }
}
