package dev.cukesight.cli;

import dev.cukesight.judge.claim.VerdictCachePruning;
import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "prune")
final class PruneCommand extends SettingsCommand {
  private static final Pattern TIME = Pattern.compile("(\\d{1,5}) ?([smhd])");

  @Option(names = "--unused-for", paramLabel = "TIME")
  private String unusedFor = "30d";

  @Option(names = "--dry-run")
  private boolean dryRun;

  @Override
  public Integer call() throws IOException {
    Matcher time = TIME.matcher(unusedFor.strip().toLowerCase(Locale.ROOT));
    if (!time.matches()) {
      throw new SettingsException(
          "--unused-for must be a time with its unit, such as 30d, 12h or 20m.");
    }
    Path folder = loadSettings().cache().folder();
    String prefix = time.group(2).equals("d") ? "P" : "PT";
    Duration age = Duration.parse(prefix + time.group(1) + time.group(2));
    VerdictCachePruning pruning = VerdictCachePruning.of(folder, age, dryRun);
    System.out.printf(
        "%s %d and kept %d of the verdicts in %s.%n",
        dryRun ? "Would have deleted" : "Deleted", pruning.deleted(), pruning.kept(), folder);
    return Main.ALL_PASSED;
  }
}
