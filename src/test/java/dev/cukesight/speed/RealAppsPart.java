package dev.cukesight.speed;

import dev.cukesight.support.Endpoint;
import java.nio.file.Path;
import java.util.List;

/** Whole journeys on the real apps, beside the same by hand. */
final class RealAppsPart {
  static final List<String> NEED_NO_MODEL =
      List.of("G05", "G06", "G07", "G11", "G14", "W02", "W07", "W13", "W14", "W15");
  static final List<String> NEED_RESOLUTIONS =
      List.of("G02", "G09", "G12", "G16", "W03", "W04", "W11", "M03", "M05", "M08");

  private RealAppsPart() {}

  static String withNoModel(Part.Options options) throws Exception {
    return measure("With no model", NEED_NO_MODEL, options);
  }

  static String fromSavedResolutions(Part.Options options) throws Exception {
    for (App app : App.values()) {
      List<String> ids = wanted(app, NEED_RESOLUTIONS, options);
      if (!ids.isEmpty()) {
        try (App.Server server = app.serve()) {
          resolve(options.folder().resolve(app.key()), app, server, ids);
        }
      }
    }
    return measure("From saved resolutions", NEED_RESOLUTIONS, options);
  }

  /** Fills the cache of the folder, where later runs find it with no setting. */
  private static void resolve(Path folder, App app, App.Server server, List<String> ids)
      throws Exception {
    try (Endpoint model = new Endpoint(new ScriptedResolver(folder.resolve("requests.txt")))) {
      CucumberRun.of(
          folder,
          app.key(),
          server.url(),
          ids,
          List.of(
              "-Dcukesight.model=scripted",
              "-Dcukesight.model.url=" + model.url(),
              "-Dcukesight.report.trace=false"));
    }
  }

  private static String measure(String title, List<String> journeys, Part.Options options)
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
        PairedRun run = PairedRun.of(options.folder(), app, ids, List.of());
        for (String id : ids) {
          table.add(run.ours().scenario(id).name(), "at most 1.5", run.ours(id), run.byHand(id));
          ours += run.ours(id).millis();
          byHand += run.byHand(id).millis();
        }
        table.add(
            "The whole process for " + app.key(),
            "none",
            run.ours().process().whole(),
            run.byHand().whole());
      }
      table.add("**All journeys**", "at most 1.2", Sample.of(ours), Sample.of(byHand));
    }
    return table.markdown();
  }

  private static List<String> wanted(App app, List<String> journeys, Part.Options options) {
    return journeys.stream().filter(id -> app.has(id) && options.wants(id, app.key())).toList();
  }
}
