package dev.cukesight.cli;

import dev.cukesight.studio.Studio;
import dev.cukesight.studio.StudioOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "record",
    description =
        "Opens a page that mirrors a device, and writes what is done there as a recording and a feature.")
final class RecordCommand implements Callable<Integer> {
  @Parameters(paramLabel = "NAME", description = "The name of the recording and of its scenario.")
  private String name = "";

  @Option(
      names = "--start",
      paramLabel = "PATH",
      description = "Where to begin: a path under the base URL, or a full address.")
  private String start = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The .feature file to write. By default it is named after the recording.")
  private Optional<Path> output = Optional.empty();

  @Option(
      names = "--mobile",
      description = "Records the web at a phone's size, as the tag @mobile runs it.")
  private boolean mobile;

  @Option(
      names = "--replace",
      description = "Starts although the feature or the recording exists. Saving still asks first.")
  private boolean replace;

  @Mixin private SettingOptions options = new SettingOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    StudioOptions brief =
        new StudioOptions(
            name.strip(),
            output.orElseGet(() -> StudioOptions.usualFileFor(name)),
            start,
            mobile,
            replace);
    Studio studio = new Studio(brief, options.load(List.of(brief.feature())), System.getenv());
    // The one way out, for Save and Discard as for Ctrl-C.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(studio.finish())));
    System.out.println(
        "Open this address in a browser, and share it with no one:\n\n  " + studio.url() + "\n");
    System.out.println("Save on the page, or press Ctrl-C here.");
    studio.awaitEnd();
    return Main.ALL_PASSED;
  }
}
