package dev.cukesight.cli;

import dev.cukesight.glue.PromptGlue;
import dev.cukesight.repl.TryOptions;
import dev.cukesight.repl.TrySession;
import dev.cukesight.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "try")
final class TryCommand extends SettingsCommand {
  @Option(names = "--start", paramLabel = "PATH")
  private String start = "";

  @Option(names = "--from", paramLabel = "FILE")
  private Optional<String> from = Optional.empty();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE")
  private Optional<Path> output = Optional.empty();

  @Option(names = "--mobile")
  private boolean mobile;

  @Override
  public Integer call() {
    Optional<TryOptions.Source> source =
        from.map(FeaturePath::of)
            .map(
                given ->
                    new TryOptions.Source(
                        given.path(), given.lines().stream().findFirst().orElse(0)));
    TryOptions options = new TryOptions(start, mobile, output, source);
    Settings settings = loadSettingsForAPrompt(List.of(options.place()));
    return exitCode(new TrySession(options, settings, PromptGlue.withNoJavaSteps()).run());
  }
}
