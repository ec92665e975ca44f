package dev.cukesight.cli;

import dev.cukesight.draft.FeatureFileDraft;
import dev.cukesight.studio.Studio;
import dev.cukesight.studio.StudioOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "record")
final class RecordCommand extends SettingsCommand {
  @Parameters(paramLabel = "NAME")
  private String name = "";

  @Mixin private DraftOptions draft = new DraftOptions();

  @Option(names = "--replace")
  private boolean replace;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path feature = draft.output.orElseGet(() -> FeatureFileDraft.usualFileFor(name));
    StudioOptions options =
        new StudioOptions(name.strip(), feature, draft.start, draft.mobile, replace);
    Studio studio = new Studio(options, loadSettings(List.of(feature)), System.getenv());
    // Save, Discard and Ctrl-C all end the process, and so finish here.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(studio.finish())));
    System.out.println(
        "Open this address in a browser, and share it with no one:\n\n  " + studio.url() + "\n");
    System.out.println("Save on the page, or press Ctrl-C here.");
    studio.awaitEnd();
    return Main.ALL_PASSED;
  }
}
