package dev.cukesight.cli;

import static java.util.stream.Collectors.joining;

import dev.cukesight.eval.GoldenSet;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.report.LastRunVerdicts;
import dev.cukesight.report.LastRunVerdicts.LoggedVerdict;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "golden",
    subcommands = {GoldenCommand.AddVerdict.class, GoldenCommand.ListVerdicts.class})
final class GoldenCommand {
  private static final int MOST_SUGGESTED = 50;

  private GoldenCommand() {}

  @Command(name = "list")
  static final class ListVerdicts extends SettingsCommand {
    @Override
    public Integer call() {
      LastRunVerdicts run = new LastRunVerdicts(loadSettings().reports());
      List<LoggedVerdict> all = verdictsOf(run);
      all.forEach(verdict -> print(line(verdict, all, run)));
      return Main.ALL_PASSED;
    }
  }

  @Command(name = "add")
  static final class AddVerdict extends SettingsCommand {
    @Parameters(paramLabel = "VERDICT")
    private String numberOrWords = "";

    @Option(names = "--expected", arity = "1", paramLabel = "true|false")
    private Optional<Boolean> expected = Optional.empty();

    @Option(names = "--kind")
    private String kind = "";

    @Option(names = "--to", defaultValue = "golden/claims.jsonl", paramLabel = "FILE")
    private Path set = Path.of("");

    @Override
    public Integer call() {
      LastRunVerdicts run = new LastRunVerdicts(loadSettings().reports());
      LoggedVerdict verdict = find(numberOrWords, run);
      if (expected.isEmpty() && verdict.outcome() == Outcome.UNDECIDED) {
        throw new SettingsException(
            "That claim was undecided. Give the right answer: --expected true, or --expected false.");
      }
      boolean truth = expected.orElse(verdict.outcome() == Outcome.FAILED);
      try {
        GoldenSet.add(set.toAbsolutePath(), verdict, run.pictureOf(verdict), truth, kind);
      } catch (IOException e) {
        throw new SettingsException("Could not add to %s: %s.".formatted(set, e.getMessage()));
      }
      print("Added to %s as %s: %s\n".formatted(set, truth, verdict.claim()));
      return Main.ALL_PASSED;
    }
  }

  private static LoggedVerdict find(String wanted, LastRunVerdicts run) {
    List<LoggedVerdict> all = verdictsOf(run);
    Predicate<LoggedVerdict> isWanted =
        wanted.matches("\\d+")
            ? each -> wanted.equals(String.valueOf(all.indexOf(each) + 1))
            : each -> Words.contains(each.claim(), wanted);
    List<LoggedVerdict> found = all.stream().filter(isWanted).toList();
    if (found.size() == 1) {
      return found.get(0);
    }
    String problem =
        found.isEmpty()
            ? "No verdict of the last run is "
            : "Several verdicts of the last run are ";
    String choices =
        (found.isEmpty() ? all : found)
            .stream().limit(MOST_SUGGESTED).map(each -> line(each, all, run)).collect(joining());
    throw new SettingsException(
        problem + Words.quote(wanted) + ". Give its number:\n" + ConsoleSummary.printable(choices));
  }

  private static List<LoggedVerdict> verdictsOf(LastRunVerdicts run) {
    try {
      List<LoggedVerdict> all = run.entries();
      if (all.isEmpty()) {
        throw new SettingsException(
            "The last run with these settings judged no claim. Run the scenario first.");
      }
      return all;
    } catch (IOException e) {
      throw new SettingsException("The last run's verdicts are damaged. Run the scenario again.");
    }
  }

  private static String line(LoggedVerdict verdict, List<LoggedVerdict> all, LastRunVerdicts run) {
    String outcome = verdict.outcome().name().toLowerCase(Locale.ROOT);
    return "%4d  %-9s  %s\n                 %s\n"
        .formatted(all.indexOf(verdict) + 1, outcome, verdict.claim(), run.pictureOf(verdict));
  }
}
