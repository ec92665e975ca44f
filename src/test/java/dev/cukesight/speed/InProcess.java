package dev.cukesight.speed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.Cukesight;
import dev.cukesight.Engine;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Single steps, timed in this JVM on the whole engine once its code is warm. */
final class InProcess implements AutoCloseable {
  private static final int WARM_UPS = 5;

  private final Engine engine;

  InProcess(Path folder, String shop) {
    engine =
        new Engine(
            new Rig()
                .with("timeout", "60s")
                .with("base-url", shop)
                .with("reports", folder.toString())
                .settings(),
            Map.of());
  }

  /** The quiet period after the last action is over by then, so this is the work alone. */
  void sixMeasuredClaims(Table table, int pairs) {
    within(
        scenario -> {
          Flow.ORDER
              .steps()
              .forEach(
                  step ->
                      Cukesight.current().step(StringUtils.substringAfter(step.sentence(), " ")));
          Page page = scenario.observer().device().driver(Page.class).orElseThrow();
          // Under a trace, each of these calls would also copy the page.
          try (Page untraced = page.context().browser().newPage()) {
            untraced.navigate(page.url());
            untraced.evaluate(
                "kept => Object.assign(sessionStorage, JSON.parse(kept))",
                page.evaluate("JSON.stringify(sessionStorage)"));
            untraced.navigate("about:blank");
            untraced.navigate(page.url());
            untraced.waitForSelector(".confirmation");
            for (int pair = -WARM_UPS; pair < pairs; pair++) {
              Sample ours =
                  timed(
                      () ->
                          Cukesight.current()
                              .shows(
                                  "a green \"Continue shopping\" button",
                                  "the \"Continue shopping\" button is left of the \"View my orders\" button",
                                  "\"Thank you for your order\" is bold",
                                  "the screen is light",
                                  "no dialog",
                                  "nothing is cut off, overlapping or unreadable"));
              Sample limit =
                  timed(
                      () -> {
                        untraced.screenshot();
                        untraced.ariaSnapshot();
                      });
              if (pair >= 0) {
                table.add("The order confirmation", "at most 3", ours, limit);
              }
            }
          }
        });
  }

  void largePages(Table table, int pairs) {
    try (Site site = new Site()) {
      String small = site.page(orders(2_000));
      String large = site.page(orders(20_000));
      journeyThrough(site.page(orders(200)));
      for (int pair = 0; pair < pairs; pair++) {
        List<Sample> onLarge = journeyThrough(large);
        List<Sample> onSmall = journeyThrough(small);
        table.add(
            "A scenario: open, click in a row, and check",
            "at most 12",
            onLarge.get(0),
            onSmall.get(0));
        table.add("One look at the page", "at most 12", onLarge.get(1), onSmall.get(1));
      }
    }
  }

  /** The time of the steps, and of one more look. */
  private List<Sample> journeyThrough(String address) {
    List<Sample> samples = new ArrayList<>();
    within(
        scenario -> {
          scenario.observer();
          samples.add(
              timed(
                  () ->
                      Stream.of(
                              "I open \"" + address + "\"",
                              "I click \"Cancel\" in the \"Order 15\" row",
                              "I see \"Cancelled\" in the \"Order 15\" row")
                          .forEach(Cukesight.current()::step)));
          samples.add(timed(scenario.observer()::look));
        });
    return samples;
  }

  /** A table with ten HTML elements to a row. */
  private static String orders(int elements) {
    return "<h1>Orders</h1><table cellpadding=6 onclick=\"event.target.closest('tr').cells[3].textContent = 'Cancelled'\">"
        + IntStream.range(0, elements / 10)
            .mapToObj(
                row ->
                    "<tr><td><input type=checkbox aria-label=Pick><td><a href=#>Order %d</a><td>$%d.00<td><span style='background:#dfd'>Paid</span><td><button>Cancel</button>"
                        .formatted(row, row % 90))
            .collect(joining());
  }

  private void within(Consumer<ScenarioRun> work) {
    ScenarioRun scenario =
        engine.begin(
            new Rig().planOf(List.of()),
            attachment -> {
              if (attachment instanceof Attachment.Image shot) {
                assertThat(shot.screenshot().png()).isNotEmpty();
              }
            });
    try {
      scenario.trace();
      work.accept(scenario);
    } finally {
      engine.end(scenario);
    }
  }

  private static Sample timed(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return Sample.of((System.nanoTime() - start) / 1e6);
  }

  @Override
  public void close() {
    engine.close();
  }
}
