package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.support.Endpoint;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Times Cukesight beside hand-written Playwright and Midscene, and prints the tables of
 * docs/figures.md, which says what each timing includes. It fails only if a side does not do its
 * work.
 */
@EnabledIfSystemProperty(
    named = "speed",
    matches = ".+",
    disabledReason =
        "it is a benchmark: add -Dspeed=all, or some of plain, untraced, warm, midscene, claims and size")
class SpeedBenchmarkTest {
  private static final List<String> PARTS =
      List.of("plain", "untraced", "warm", "midscene", "claims", "size");
  private static final Path OUTPUT = Path.of("target/speed-benchmark").toAbsolutePath();
  private static final int FIRST_CLAIM = Flow.SIX_CLAIMS.steps().size() - Flow.CLAIMS.size();

  private final int pairs = Integer.getInteger("speed.pairs", 3);

  @Test
  void printsRatios() throws Exception {
    String named = System.getProperty("speed");
    List<String> parts = named.equals("all") ? PARTS : List.of(named.split(","));
    assertThat(parts).as("the parts named in -Dspeed").isSubsetOf(PARTS);
    assertThat(pairs).as("-Dspeed.pairs").isPositive();
    FileUtils.deleteDirectory(OUTPUT.toFile());
    List<String> tables = new ArrayList<>();
    try (DemoShop shop = new DemoShop(List.of());
        SlowEndpoint endpoint = new SlowEndpoint(OUTPUT.resolve("midscene/target.json"))) {
      for (String part : parts) {
        String table = tableOf(part, shop.url(), endpoint).markdown();
        System.out.println(table);
        tables.add(table);
      }
    }
    Files.writeString(
        Files.createDirectories(OUTPUT).resolve("tables.md"), String.join("\n", tables));
  }

  private Table tableOf(String part, String shop, SlowEndpoint endpoint) throws Exception {
    List<Flow> plain = List.of(Flow.CLICKS, Flow.ORDER, Flow.MEASURED, Flow.ABSENCE);
    if (part.equals("plain")) {
      return besidePlaywright("With no model", plain, shop, List.of(), Optional.empty());
    } else if (part.equals("untraced")) {
      return besidePlaywright(
          "With no model and no trace",
          plain,
          shop,
          List.of("-Dcukesight.report.trace=false"),
          Optional.empty());
    } else if (part.equals("warm")) {
      return besidePlaywright(
          "With a model's verdicts in the cache",
          List.of(Flow.MEASURED, Flow.SIX_CLAIMS),
          shop,
          endpoint.settings(),
          Optional.of(endpoint));
    } else if (part.equals("midscene")) {
      return besideMidscene(shop, endpoint);
    }
    try (InProcess steps = new InProcess(OUTPUT.resolve(part), shop)) {
      if (part.equals("claims")) {
        Table table =
            new Table("Six measured claims", "Cukesight", "A screenshot and an aria snapshot");
        steps.sixMeasuredClaims(table, 7 * pairs);
        return table;
      }
      Table table = new Table("A table's page", "20,000 elements", "2,000 elements");
      steps.largePages(table, pairs);
      return table;
    }
  }

  /** A first scenario, which is in no row of its own, takes the start-up of each process. */
  private Table besidePlaywright(
      String title,
      List<Flow> flows,
      String shop,
      List<String> settings,
      Optional<SlowEndpoint> model)
      throws Exception {
    Table table = new Table(title, "Cukesight", "Playwright by hand");
    Path folder = OUTPUT.resolve(model.isPresent() ? "warm" : "plain");

    List<Flow> scenarios = Stream.concat(Stream.of(Flow.MEASURED), flows.stream()).toList();
    if (model.isPresent()) {
      CucumberRun.of(folder, shop, flows, settings);
      assertThat(model.get().takeCalls()).as("the calls that fill the cache").isNotEmpty();
    }
    for (int pair = 0; pair < pairs; pair++) {
      CucumberRun ours = CucumberRun.of(folder, shop, scenarios, settings);
      Timed limit =
          Timed.java(
              OUTPUT.resolve("by-hand"),
              HandWritten.class,
              Stream.concat(Stream.of(shop), scenarios.stream().map(Flow::name)).toList());
      Sample whole = ours.process().whole("reports");
      table.add(
          "A whole run of %d scenarios".formatted(scenarios.size()),
          "at most 1.5",
          model.isPresent()
              ? whole.sending(SlowEndpoint.trafficOf(model.get().takeCalls()))
              : whole,
          limit.whole("reports"));
      for (Flow flow : flows) {
        table.add(
            flow.title,
            "at most 1.5",
            Sample.of(ours.millisOf(scenarios.lastIndexOf(flow))),
            Sample.of(limit.timing(flow.name())));
      }
    }
    return table;
  }

  private Table besideMidscene(String shop, SlowEndpoint endpoint) throws Exception {
    Table table =
        new Table("At an endpoint that takes 2 s", "Midscene " + Midscene.VERSION, "Cukesight");
    Midscene midscene = new Midscene(OUTPUT.resolve("midscene"), shop, endpoint);
    midscene.run(true);
    assertThat(endpoint.takeCalls()).as("the calls that fill Midscene's cache").isNotEmpty();
    for (int pair = 0; pair < pairs; pair++) {
      Timed peer = midscene.run(false);
      List<Endpoint.Request> itsCalls = endpoint.takeCalls();
      assertThat(itsCalls.size())
          .as("Midscene's calls: none to act, six to assert and one to query")
          .isEqualTo(7);
      CucumberRun ours =
          CucumberRun.of(
              OUTPUT.resolve("cold-" + pair),
              shop,
              List.of(Flow.SIX_CLAIMS, Flow.SIX_CLAIMS, Flow.CLICKS),
              endpoint.settings());
      List<Endpoint.Request> ourCalls = endpoint.takeCalls();
      assertThat(ourCalls.size()).as("our calls: one when cold, and none after").isEqualTo(1);
      Sample.Traffic none = SlowEndpoint.trafficOf(List.of());
      Sample asserted =
          Sample.of(peer.timing("claims")).sending(SlowEndpoint.trafficOf(itsCalls.subList(0, 6)));
      Sample cold =
          Sample.of(ours.millisOfSteps(0, FIRST_CLAIM, 6))
              .sending(SlowEndpoint.trafficOf(ourCalls));
      table.add("Six claims, cold", "at least 5", asserted, cold);
      table.add(
          "Six claims, warm",
          "at least 20",
          asserted,
          Sample.of(ours.millisOfSteps(1, FIRST_CLAIM, 6)).sending(none));
      table.add(
          "Six claims, cold, and batched by hand for Midscene",
          "none",
          Sample.of(peer.timing("batched")).sending(SlowEndpoint.trafficOf(itsCalls.subList(6, 7))),
          cold);
      table.add(
          "Three clicks, cached for Midscene",
          "at least 5",
          Sample.of(peer.timing("actions")).sending(none),
          Sample.of(ours.millisOfSteps(2, 1, 3)).sending(none));
      table.add(
          "The whole process",
          "none",
          peer.whole("midscene_run/report"),
          ours.process().whole("reports"));
    }
    return table;
  }
}
