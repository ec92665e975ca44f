package dev.cukesight.speed;

import java.util.List;

/** Whole journeys on the real apps, beside the same by hand. */
final class RealAppsPart {
  static final List<String> NEED_NO_MODEL =
      List.of("G05", "G06", "G07", "G11", "G14", "W02", "W07", "W13", "W14", "W15");

  private RealAppsPart() {}

  static Table withNoModel(Part.Options options) throws Exception {
    return measure("With no model", NEED_NO_MODEL, options, List.of());
  }

  private static Table measure(
      String title, List<String> journeys, Part.Options options, List<String> settings)
      throws Exception {
    Table table = new Table(title, "Cukesight", "Playwright by hand");
    for (int pair = 0; pair < options.pairs(); pair++) {
      double ours = 0;
      double byHand = 0;
      for (App app : App.values()) {
        List<String> ids = wanted(app, journeys, options);
        if (ids.isEmpty()) {
          continue;
        }
        PairedRun run = PairedRun.of(options.folder(), app, ids, settings);
        for (String id : ids) {
          table.add(run.ours().scenario(id).name(), "at most 1.5", run.ours(id), run.byHand(id));
          ours += run.ours(id).millis();
          byHand += run.byHand(id).millis();
        }
        table.add(
            "The whole process for " + app.key(),
            "none",
            run.ours().process().whole("reports"),
            run.byHand().whole("reports"));
      }
      table.add("**All journeys**", "at most 1.2", Sample.of(ours), Sample.of(byHand));
    }
    return table;
  }

  private static List<String> wanted(App app, List<String> journeys, Part.Options options) {
    return journeys.stream().filter(id -> app.has(id) && options.wants(id, app.key())).toList();
  }
}
