package dev.cukesight.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * How soon a large report can be used. Its messages are played, with a screenshot under each step.
 */
@EnabledIfSystemProperty(named = "reportScenarios", matches = "\\d+")
class ReportBenchmarkTest {
  private static final String SCENARIO =
      """
        @tag%d
        Scenario: Number %d is confirmed
          Given I open "/"
          When I click "Add to cart" in the "Mug %<d" section
          And I click "Cart"
          Then the screen shows a green success toast
          And the toast is at the top right of the screen
          And I see "%s"
      """;

  @Test
  void printsHowSoonItOpensAndSearches(@TempDir Path folder) throws IOException {
    int scenarios = Integer.getInteger("reportScenarios");
    Screenshot screenshot = Screenshot.blank(1280);
    ScriptedCucumberRun run =
        new ScriptedCucumberRun()
            .showing(
                step ->
                    List.of(
                        new Attachment.Note(
                            "Passed, by measurement",
                            step
                                + "\nSeen: a green toast saying \"Mug added to your cart\" at x=900 y=80"),
                        new Attachment.Image(
                            "Screenshot", screenshot, List.of(new Box(900, 80, 300, 50)))));
    for (int first = 0; first < scenarios; first += 20) {
      run.feature(
          "area%d/f%d.feature".formatted(first / 200, first),
          "Feature: From "
              + first
              + "\n"
              + IntStream.range(first, first + 20)
                  .mapToObj(
                      n -> SCENARIO.formatted(n % 10, n, n % 50 == 0 ? "wrong " + n : "Total"))
                  .collect(joining()));
    }
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    run.finished().into(folder, new Rig().with("report.embed", "false"));
    System.out.printf(
        "%d scenarios: %d KB, written in %d ms of CPU time%n",
        scenarios,
        Files.size(folder.resolve("index.html")) / 1000,
        (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1_000_000);

    List<Double> opened = new ArrayList<>();
    List<Double> searched = new ArrayList<>();
    for (int round = 0; round < 5; round++) {
      try (ReportBrowser reader = new ReportBrowser(folder).open("")) {
        String painted =
            "await new Promise(done => requestAnimationFrame(() => setTimeout(done)));";
        opened.add(
            ((Number)
                    reader.page.evaluate("async () => {" + painted + "return performance.now() }"))
                .doubleValue());
        searched.add(
            ((Number)
                    reader.page.evaluate(
                        "async () => { const start = performance.now(); byId('filters').elements.q.value = 'number'; search();"
                            + painted
                            + "return performance.now() - start }"))
                .doubleValue());
        assertThat(reader.page.textContent("#found p")).isEqualTo(scenarios + " scenarios match");
      }
    }
    Collections.sort(opened);
    Collections.sort(searched);
    System.out.printf(
        "Medians of 5: usable after %.0f ms; a first search that matches all takes %.0f ms%n",
        opened.get(2), searched.get(2));
  }
}
