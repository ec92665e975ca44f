package dev.cukesight.cli;

import dev.cukesight.report.MergedReport;
import dev.cukesight.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report")
final class ReportCommand extends SettingsCommand {
  @Parameters(arity = "0..*", paramLabel = "FOLDER")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = {"--out", "-o"},
      paramLabel = "FOLDER")
  private Optional<Path> out = Optional.empty();

  @Override
  public Integer call() {
    Settings settings = loadSettings();
    List<Path> inputs = folders.isEmpty() ? List.of(settings.reports()) : folders;
    MergedReport merge =
        MergedReport.of(
            inputs.stream().map(ReportCommand::absolute).toList(),
            absolute(out.orElse(settings.reports())),
            settings.report());
    System.out.println(merge.summary() + "Report: " + merge.page());
    return exitCode(merge.allPassed());
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
