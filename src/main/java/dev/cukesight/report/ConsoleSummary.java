package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.ModelUsage;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The end of a run in plain words: what went wrong, each cause once, and where the report is. */
@API(status = INTERNAL)
public final class ConsoleSummary {
  private static final Pattern CONTROL_CHARACTERS = Pattern.compile("[\\p{Cc}&&[^\\n]]");

  private ConsoleSummary() {}

  /** Without the characters that would steer a terminal. */
  public static String printable(String text) {
    return CONTROL_CHARACTERS.matcher(text).replaceAll("");
  }

  /** All but the report's path. */
  static String of(ReportOverview overview) {
    LivingDocumentation documentation = overview.documentation();
    StringBuilder text = new StringBuilder("\n");
    for (ReportOverview.Cause cause : overview.causes()) {
      cause.listed().forEach(result -> text.append(placeOf(result, documentation)));
      text.append(
          cause.unlisted() > 0 ? "and %d more scenarios\n".formatted(cause.unlisted()) : "");
      text.append(cause.step().message().indent(4)).append('\n');
    }
    StatusCounts tally = documentation.tally();
    text.append(
        "%d %s: %d passed, %d failed, %d undecided\n"
            .formatted(
                tally.ran(),
                tally.ran() == 1 ? "scenario" : "scenarios",
                tally.passed(),
                tally.failed(),
                tally.undecided()));
    if (documentation.wasCutShort()) {
      text.append("The run was stopped before its end. The report has what had finished.\n");
    }
    documentation
        .missingShards()
        .forEach(
            shard ->
                text.append(
                    "Shard %d of %d on %s is missing.\n"
                        .formatted(shard.number(), shard.of(), shard.venue().title())));
    for (ReportOverview.Flaky flaky : overview.flaky()) {
      text.append(
              flaky.result().attempt().isUnstable()
                  ? "Unstable, as the model needed a second look: "
                  : "Flaky in recent runs: ")
          .append("%s (%s)\n".formatted(flaky.result().scenario().name(), flaky.result().place()));
    }
    overview
        .healed()
        .forEach(
            result ->
                text.append(
                    "Healed by the model: %s (%s)\n"
                        .formatted(result.scenario().name(), result.place())));
    overview.historyProblem().ifPresent(problem -> text.append(problem).append('\n'));
    documentation.emulationNotes().forEach(note -> text.append(note).append('\n'));
    ModelUsage usage = documentation.usage();
    if (usage.calls() > 0) {
      text.append(usage.calls())
          .append(usage.calls() == 1 ? " model call: " : " model calls: ")
          .append(usage.tokensAndCost())
          .append('\n');
    }
    return printable(text.toString());
  }

  static String pathOf(Path folder) {
    return "Report: " + folder.resolve(HtmlReport.FILE) + "\n";
  }

  private static String placeOf(
      LivingDocumentation.ScenarioResult result, LivingDocumentation documentation) {
    return "%s (%s)%s%s\n"
        .formatted(
            result.scenario().name(),
            result.place(),
            documentation.runs().size() > 1
                ? " on " + result.attempt().venues().get(0).title()
                : "",
            result
                .attempt()
                .stop()
                .flatMap(ReportedStep::written)
                .map(step -> "\n  " + step.text())
                .orElse(""));
  }
}
