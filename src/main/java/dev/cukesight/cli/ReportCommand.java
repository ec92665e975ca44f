package dev.cukesight.cli;

import dev.cukesight.report.MergedReport;
import dev.cukesight.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description =
        "Merges the reports of shards and platforms into one. Exit code 0: all passed; 1: not all passed, or a run is missing or was cut short; 2: could not merge.")
final class ReportCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..*",
      paramLabel = "FOLDER",
      description = "A run's reports folder, or a folder that holds several.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = {"--out", "-o"},
      paramLabel = "FOLDER",
      description = "Where to write, in place of cukesight.reports.")
  private @Nullable Path out;

  @Mixin private SettingOptions options = new SettingOptions();

  @Override
  public Integer call() {
    Settings settings = options.load(List.of(Path.of("features")));
    MergedReport merge =
        MergedReport.of(
            folders.isEmpty()
                ? List.of(settings.reports())
                : folders.stream().map(ReportCommand::full).toList(),
            out == null ? settings.reports() : full(out),
            settings.report());
    System.out.println(merge.summary() + "Report: " + merge.page());
    return merge.allPassed() ? Main.ALL_PASSED : Main.NOT_ALL_PASSED;
  }

  private static Path full(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
