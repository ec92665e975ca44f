package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.support.Endpoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The scenarios of one {@code bin/cukesight run}, in the order in which they ended. */
record CucumberRun(Timed process, List<Scenario> scenarios) {
  record TimedStep(String text, boolean isCheck, double millis) {}

  /**
   * @param millis from the end of the scenario before, so that one context is closed and one is
   *     opened
   */
  record Scenario(String name, double millis, List<TimedStep> steps) {
    String id() {
      return StringUtils.substringBefore(name, " ");
    }
  }

  /** Runs those scenarios of the suite, which must all pass. */
  static CucumberRun of(
      Path folder, String suite, String url, List<String> ids, List<String> options)
      throws Exception {
    List<String> arguments = new ArrayList<>(List.of("run", "-Dcukesight.base-url=" + url));
    arguments.addAll(Scenarios.copy(suite, ids, folder));
    arguments.addAll(options);
    CucumberRun run = of(Timed.cukesight(folder, arguments));
    assertThat(run.ids()).containsExactlyInAnyOrderElementsOf(ids);
    return run;
  }

  static CucumberRun of(Timed process) throws IOException {
    return new CucumberRun(process, read(process.folder().resolve("reports/messages.ndjson")));
  }

  List<String> ids() {
    return scenarios.stream().map(Scenario::id).toList();
  }

  Scenario scenario(String id) {
    return scenarios.get(ids().indexOf(id));
  }

  private static List<Scenario> read(Path messages) throws IOException {
    Map<String, JsonNode> byId = new HashMap<>();
    List<Scenario> scenarios = new ArrayList<>();
    List<TimedStep> steps = new ArrayList<>();
    double lastEnd = 0;
    for (String line : Files.readAllLines(messages)) {
      Map.Entry<String, JsonNode> envelope =
          Endpoint.JSON.readTree(line).properties().iterator().next();
      JsonNode message = envelope.getValue();
      switch (envelope.getKey()) {
        case "pickle", "testCase", "testCaseStarted" -> index(message, byId);
        case "testRunStarted" -> lastEnd = millis(message.path("timestamp"));
        case "testStepFinished" -> {
          JsonNode step = follow(message, byId, "testStepId", "pickleStepId");
          if (step.has("text")
              && !message.at("/testStepResult/status").asText().equals("SKIPPED")) {
            steps.add(
                new TimedStep(
                    step.path("text").asText(),
                    step.path("type").asText().equals("Outcome"),
                    millis(message.at("/testStepResult/duration"))));
          }
        }
        case "testCaseFinished" -> {
          JsonNode pickle = follow(message, byId, "testCaseStartedId", "testCaseId", "pickleId");
          double end = millis(message.path("timestamp"));
          scenarios.add(
              new Scenario(pickle.path("name").asText(), end - lastEnd, List.copyOf(steps)));
          steps.clear();
          lastEnd = end;
        }
        default -> {}
      }
    }
    return scenarios;
  }

  private static void index(JsonNode node, Map<String, JsonNode> byId) {
    byId.put(node.path("id").asText(), node);
    for (String children : List.of("steps", "testSteps")) {
      node.path(children).forEach(child -> index(child, byId));
    }
  }

  /** A hook's step has no pickle step, and gives an empty node. */
  private static JsonNode follow(JsonNode start, Map<String, JsonNode> byId, String... references) {
    JsonNode node = start;
    for (String reference : references) {
      node = byId.getOrDefault(node.path(reference).asText(), Endpoint.JSON.missingNode());
    }
    return node;
  }

  private static double millis(JsonNode time) {
    return time.path("seconds").asLong() * 1e3 + time.path("nanos").asLong() / 1e6;
  }
}
