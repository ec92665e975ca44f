package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The same journeys by Cukesight and by hand, each side on fresh data and after a warm-up. */
record PairedRun(CucumberRun ours, Timed byHand) {
  /** Also adds the time of each step to steps.tsv in the folder. */
  static PairedRun of(Path folder, App app, List<String> ids, List<String> options)
      throws Exception {
    Path ourFolder = folder.resolve(app.key());
    Path handFolder = folder.resolve(app.key() + "-by-hand");
    List<String> all = Stream.concat(Stream.of(app.warmUp()), ids.stream()).toList();
    CucumberRun ours;
    try (App.Server server = app.serve()) {
      ours = CucumberRun.of(ourFolder, app.key(), server.url(), all, options);
    }
    assertThat(ours.ids()).startsWith(app.warmUp());
    Scenarios.copy(app.key(), all, handFolder);
    PairedRun pair;
    try (App.Server server = app.serve()) {
      pair = new PairedRun(ours, HandWrittenRun.of(handFolder, app, server.url(), ours.ids()));
    }
    pair.appendSteps(folder.resolve("steps.tsv"));
    return pair;
  }

  Sample ours(String id) {
    return Sample.of(ours.scenario(id).millis());
  }

  Sample byHand(String id) {
    return Sample.of(byHand.timings(id).get(0));
  }

  private void appendSteps(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    if (!Files.exists(file)) {
      lines.add("journey\tCukesight ms\tby hand ms\tstep");
    }
    for (CucumberRun.Scenario scenario : ours.scenarios()) {
      List<Double> times = byHand.timings(scenario.id());
      assertThat(times).as("the steps of %s", scenario.id()).hasSize(scenario.steps().size() + 1);
      double ourRest = scenario.millis();
      double itsRest = times.get(0);
      for (int at = 0; at < scenario.steps().size(); at++) {
        CucumberRun.TimedStep step = scenario.steps().get(at);
        lines.add(line(scenario.id(), step.millis(), times.get(at + 1), step.text()));
        ourRest -= step.millis();
        itsRest -= times.get(at + 1);
      }
      lines.add(line(scenario.id(), ourRest, itsRest, "(outside the steps)"));
    }
    Files.write(file, lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private static String line(String id, double ours, double byHand, String step) {
    return String.format(Locale.ROOT, "%s\t%.0f\t%.0f\t%s", id, ours, byHand, step);
  }
}
