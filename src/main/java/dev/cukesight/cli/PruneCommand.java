package dev.cukesight.cli;

import dev.cukesight.judge.claim.VerdictCachePruning;
import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "prune",
    description = "Deletes the cached verdicts that no run has used for a time.")
final class PruneCommand implements Callable<Integer> {
  private static final Pattern TIME = Pattern.compile("(\\d{1,5}) ?([smhd])");

  @Option(
      names = "--unused-for",
      paramLabel = "TIME",
      description = "Such as 30d, which is the default, 12h or 20m.")
  private String unusedFor = "30d";

  @Option(names = "--dry-run", description = "Only counts them.")
  private boolean dryRun;

  @Mixin private SettingOptions options = new SettingOptions();

  @Override
  public Integer call() throws IOException {
    Matcher time = TIME.matcher(unusedFor.strip().toLowerCase(Locale.ROOT));
    if (!time.matches()) {
      throw new SettingsException(
          "--unused-for must be a time with its unit, such as 30d, 12h or 20m.");
    }
    Path folder = options.load(List.of(Path.of("features"))).cache().folder();
    VerdictCachePruning pruning =
        VerdictCachePruning.of(
            folder,
            Duration.parse(
                (time.group(2).equals("d") ? "P" : "PT") + time.group(1) + time.group(2)),
            dryRun);
    System.out.printf(
        "%s %d and kept %d of the verdicts in %s.%n",
        dryRun ? "Would have deleted" : "Deleted", pruning.deleted(), pruning.kept(), folder);
    return Main.ALL_PASSED;
  }
}
