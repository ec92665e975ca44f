package dev.cukesight.cli;

import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.replay.format.RouteStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "routes")
final class RoutesCommand extends SettingsCommand {
  @Parameters(arity = "0..1", paramLabel = "RECORDING")
  private Optional<String> recording = Optional.empty();

  @Option(names = "--device", paramLabel = "NAME")
  private Optional<String> device = Optional.empty();

  @Option(names = "--forget")
  private boolean forget;

  @Override
  public Integer call() throws IOException {
    Path folder = loadSettings().recordings();
    RecordingStore recordings = new RecordingStore(folder);
    List<String> lines = new ArrayList<>();
    List<RouteStore> asked =
        recording.isPresent()
            ? List.of(recordings.routesOf(recordings.load(recording.get())))
            : recordings.allRoutes();
    for (RouteStore routes : asked) {
      lines.addAll(
          forget
              ? routes.delete(device).stream().map(file -> "Deleted " + file).toList()
              : routes.describe(device));
    }
    System.out.println(
        lines.isEmpty()
            ? "No such route is saved in %s.".formatted(folder)
            : String.join("\n", lines));
    return Main.ALL_PASSED;
  }
}
