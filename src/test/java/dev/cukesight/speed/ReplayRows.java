package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;

/** The demo shop's Android recordings on its iOS, beside the steps that iOS needs. */
final class ReplayRows {
  private static final String SHOP = "shop";
  private static final String DEMO = "demo:/";

  private ReplayRows() {}

  static void add(Table table, Path folder, String unusedUrl, int pairs) throws Exception {
    CucumberRun.of(folder, SHOP, DEMO, List.of("R11", "R21"), List.of());
    assertThat(folder.resolve("recordings/cart/routes/ios.json")).exists();
    assertThat(folder.resolve("recordings/order/routes/ios.json")).exists();
    for (int pair = 0; pair < pairs; pair++) {
      CucumberRun run =
          CucumberRun.of(folder, SHOP, DEMO, List.of("R00", "R12", "R13", "R22", "R23"), List.of());
      addRow(table, run.scenario("R12"), run.scenario("R13"));
      addRow(table, run.scenario("R22"), run.scenario("R23"));
    }
  }

  private static void addRow(Table table, CucumberRun.Scenario replay, CucumberRun.Scenario plain) {
    table.add(
        "A replay of %d steps from its route; the same plainly".formatted(plain.steps().size() - 1),
        "none",
        Sample.of(replay.millis()),
        Sample.of(plain.millis()));
  }
}
