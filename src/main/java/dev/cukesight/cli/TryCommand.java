package dev.cukesight.cli;

import dev.cukesight.BackgroundWarmUp;
import dev.cukesight.glue.PromptGlue;
import dev.cukesight.repl.TryOptions;
import dev.cukesight.repl.TrySession;
import dev.cukesight.settings.Settings;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "try")
final class TryCommand extends SettingsCommand {
  @Mixin private DraftOptions draft = new DraftOptions();

  @Option(names = "--from", paramLabel = "FILE")
  private Optional<String> from = Optional.empty();

  @Override
  public Integer call() {
    Optional<TryOptions.Source> source =
        from.map(FeaturePath::of)
            .map(
                given ->
                    new TryOptions.Source(
                        given.path(), given.lines().stream().findFirst().orElse(0)));
    TryOptions options = new TryOptions(draft.start, draft.mobile, draft.output, source);
    Settings settings = loadSettingsForAPrompt(List.of(options.place()));
    BackgroundWarmUp whileThePromptIsSetUp = new BackgroundWarmUp(settings);
    try (whileThePromptIsSetUp) {
      return exitCode(new TrySession(options, settings, PromptGlue.withNoJavaSteps()).run());
    }
  }
}
