package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.playwright.ProductBrowserOptions;
import dev.cukesight.store.ClasspathResources;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.NpmPackages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Three of Gitea's journeys beside Midscene, with an empty cache and then with a full one. */
final class MidscenePart {
  private static final String VERSION = "1.13.1";
  private static final String PLAYWRIGHT = "@playwright/test@1.64.0";
  private static final List<String> JOURNEYS = List.of("G05", "G06", "G07");

  private record Times(Sample journeys, Sample actions) {}

  private MidscenePart() {}

  /** A pair takes minutes, most of them the endpoint's fixed waits, so the default is one. */
  static String measure(Part.Options options) throws Exception {
    Table table = new Table("G05 to G07, 2 s a call", "Midscene " + VERSION, "Cukesight");
    for (int pair = 0; pair < Integer.getInteger("speed.midscene.pairs", 1); pair++) {
      Path peerFolder = options.folder().resolve("midscene-" + pair);
      Path ourFolder = options.folder().resolve("ours-" + pair);
      try (SlowEndpoint endpoint = new SlowEndpoint(peerFolder.resolve("target.json"))) {
        for (String cache : List.of("cold", "cached")) {
          Times peer = midscene(peerFolder, endpoint);
          Times ours = cukesight(ourFolder, endpoint);
          String target = cache.equals("cold") ? "at least 5; a fifth of the calls" : "at least 5";
          table.add("The journeys, " + cache, target, peer.journeys(), ours.journeys());
          table.add("Their actions alone, " + cache, "none", peer.actions(), ours.actions());
        }
      }
    }
    return table.markdown();
  }

  private static Times cukesight(Path folder, SlowEndpoint endpoint) throws Exception {
    List<String> ids = Stream.concat(Stream.of(App.GITEA.warmUp()), JOURNEYS.stream()).toList();
    List<CucumberRun.Scenario> scenarios;
    try (App.Server server = App.GITEA.serve()) {
      CucumberRun run =
          CucumberRun.of(folder, App.GITEA.key(), server.url(), ids, endpoint.settings());
      scenarios = JOURNEYS.stream().map(run::scenario).toList();
    }
    return new Times(
        Sample.of(scenarios.stream().mapToDouble(CucumberRun.Scenario::millis).sum())
            .sending(endpoint.takeTraffic()),
        Sample.of(
            scenarios.stream()
                .flatMap(scenario -> scenario.steps().stream())
                .filter(step -> !step.isCheck())
                .mapToDouble(CucumberRun.TimedStep::millis)
                .sum()));
  }

  private static Times midscene(Path folder, SlowEndpoint endpoint) throws Exception {
    Path script =
        Files.writeString(
            NpmPackages.installed("@midscene/web@" + VERSION, PLAYWRIGHT).resolve("midscene.mjs"),
            ClasspathResources.text(MidscenePart.class, "midscene.mjs"));
    Scenarios.copy(App.GITEA.key(), JOURNEYS, folder);
    Timed process;
    try (App.Server server = App.GITEA.serve()) {
      String argument =
          Endpoint.JSON.writeValueAsString(
              Map.of(
                  "url", server.url(),
                  "executablePath", ProductBrowserOptions.executable().toString(),
                  "args", ProductBrowserOptions.switches()));
      process =
          Timed.of(
              folder,
              List.of("node", script.toString(), argument),
              Map.of(
                  "MIDSCENE_MODEL_BASE_URL", endpoint.url(),
                  "MIDSCENE_MODEL_API_KEY", "none",
                  "MIDSCENE_MODEL_NAME", "scripted",
                  "MIDSCENE_MODEL_FAMILY", "gpt-5",
                  "DO_NOT_TRACK", "1"));
    }
    Sample.Traffic traffic = endpoint.takeTraffic();
    assertThat(traffic.calls()).as("Midscene's calls").isPositive();
    return new Times(sum(process, 0).sending(traffic), sum(process, 1));
  }

  private static Sample sum(Timed process, int column) {
    return Sample.of(JOURNEYS.stream().mapToDouble(id -> process.timings(id).get(column)).sum());
  }
}
