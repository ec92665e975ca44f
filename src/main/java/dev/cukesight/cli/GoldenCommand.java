package dev.cukesight.cli;

import static java.util.stream.Collectors.joining;

import dev.cukesight.eval.GoldenSet;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.report.LastRunVerdicts;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "golden", description = "Keeps a run's wrong verdicts as a golden set, for eval.")
final class GoldenCommand {
  @Command(name = "list", description = "Numbers the visual verdicts of the last run.")
  int list(@Mixin SettingOptions options) throws IOException {
    LastRunVerdicts run = new LastRunVerdicts(options.load(List.of(Path.of("features"))).reports());
    List<LastRunVerdicts.LoggedVerdict> entries = entriesOf(run);
    entries.forEach(entry -> System.out.print(line(entry, entries, run)));
    return Main.ALL_PASSED;
  }

  @Command(
      name = "add",
      description = "Adds a verdict of the last run, with its screen and the right answer.")
  int add(
      @Parameters(
              paramLabel = "VERDICT",
              description = "Its number in the list, or words of its claim.")
          String which,
      @Option(
              names = "--expected",
              arity = "1",
              paramLabel = "true|false",
              description = "The right answer. By default, the opposite of the verdict.")
          Optional<Boolean> expected,
      @Option(
              names = "--kind",
              defaultValue = "",
              description = "A heading for eval's table, such as colour.")
          String kind,
      @Option(
              names = "--to",
              defaultValue = "golden/claims.jsonl",
              paramLabel = "FILE",
              description = "The set. By default, ${DEFAULT-VALUE}.")
          Path set,
      @Mixin SettingOptions options)
      throws IOException {
    LastRunVerdicts run = new LastRunVerdicts(options.load(List.of(Path.of("features"))).reports());
    LastRunVerdicts.LoggedVerdict entry = theOne(which, run);
    if (expected.isEmpty() && entry.outcome() == Outcome.UNDECIDED) {
      throw new SettingsException(
          "That claim was undecided. Give the right answer: --expected true, or --expected false.");
    }
    boolean truth = expected.orElse(entry.outcome() == Outcome.FAILED);
    try {
      GoldenSet.add(set.toAbsolutePath(), entry, run.pictureOf(entry), truth, kind);
    } catch (IOException e) {
      throw new SettingsException("Could not add to %s: %s.".formatted(set, e.getMessage()));
    }
    System.out.println(
        ConsoleSummary.printable("Added to %s as %s: %s".formatted(set, truth, entry.claim())));
    return Main.ALL_PASSED;
  }

  private static LastRunVerdicts.LoggedVerdict theOne(String which, LastRunVerdicts run) {
    List<LastRunVerdicts.LoggedVerdict> all = entriesOf(run);
    List<LastRunVerdicts.LoggedVerdict> found =
        IntStream.range(0, all.size())
            .filter(
                at ->
                    which.matches("\\d+")
                        ? which.equals(String.valueOf(at + 1))
                        : Words.contains(all.get(at).claim(), which))
            .mapToObj(all::get)
            .toList();
    if (found.size() != 1) {
      throw new SettingsException(
          (found.isEmpty()
                      ? "No verdict of the last run is %s."
                      : "Several verdicts of the last run are %s.")
                  .formatted(Words.quote(which))
              + " Give its number:\n"
              + (found.isEmpty() ? all : found)
                  .stream().limit(50).map(entry -> line(entry, all, run)).collect(joining()));
    }
    return found.get(0);
  }

  private static List<LastRunVerdicts.LoggedVerdict> entriesOf(LastRunVerdicts run) {
    try {
      return Optional.of(run.entries())
          .filter(entries -> !entries.isEmpty())
          .orElseThrow(
              () ->
                  new SettingsException(
                      "The last run with these settings judged no claim. Run the scenario first."));
    } catch (IOException e) {
      throw new SettingsException("The last run's verdicts are damaged. Run the scenario again.");
    }
  }

  private static String line(
      LastRunVerdicts.LoggedVerdict entry,
      List<LastRunVerdicts.LoggedVerdict> all,
      LastRunVerdicts run) {
    return ConsoleSummary.printable(
        "%4d  %-9s  %s\n                 %s\n"
            .formatted(
                all.indexOf(entry) + 1,
                entry.outcome().name().toLowerCase(Locale.ROOT),
                entry.claim(),
                run.pictureOf(entry)));
  }
}
