package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The bytes of the reports of an app's 20 journeys, however they end with no model. */
final class ReportSizePart {
  private ReportSizePart() {}

  static String measure(Part.Options options) throws Exception {
    StringBuilder table =
        new StringBuilder("| 20 journeys, no traces | Steps run | Reports | Target |\n")
            .append("|---|---|---|---|\n");
    for (App app : List.of(App.GITEA, App.WAGTAIL)) {
      if (options.wants(app.key())) {
        table.append(row(app, options.folder().resolve(app.key())));
      }
    }
    return table.toString();
  }

  /** Nothing is timed, so two threads share the work. */
  private static String row(App app, Path folder) throws Exception {
    CucumberRun run;
    try (App.Server server = app.serve()) {
      List<String> arguments =
          List.of(
              "run",
              Path.of("benchmarks/journeys", app.key()).toAbsolutePath().toString(),
              "-Dcukesight.base-url=" + server.url(),
              "-Dcukesight.report.trace=false",
              "-Dcukesight.threads=2");
      run = CucumberRun.of(Timed.of(Timed.launcher(folder, arguments)));
    }
    assertThat(run.scenarios()).as(run.process().output()).hasSize(20);
    return String.format(
        Locale.ROOT,
        "| %s | %d | %.1f MB | at most 10 MB |\n",
        app.key(),
        run.scenarios().stream().mapToInt(scenario -> scenario.steps().size()).sum(),
        run.process().whole().writtenBytes() / 1e6);
  }
}
