package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.ModelUsage;
import dev.cukesight.report.LivingDocumentation.ScenarioResult;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The end of a run in plain words: what went wrong, with each cause once, and the totals. */
@API(status = INTERNAL)
public final class ConsoleSummary {
  private static final Pattern CONTROL_CHARACTERS = Pattern.compile("[\\p{Cc}&&[^\\n]]");

  private ConsoleSummary() {}

  /** Without the characters that would steer a terminal. */
  public static String printable(String text) {
    return CONTROL_CHARACTERS.matcher(text).replaceAll("");
  }

  static String of(ReportOverview overview) {
    LivingDocumentation documentation = overview.documentation();
    List<String> lines = new ArrayList<>();
    documentation
        .passedOnARetry()
        .forEach(result -> lines.add(whyItWasRetried(result, documentation)));
    for (ReportOverview.Cause cause : overview.causes()) {
      cause.listed().forEach(result -> lines.add(whereItStopped(result, documentation)));
      if (cause.unlisted() > 0) {
        lines.add("and %d more scenarios".formatted(cause.unlisted()));
      }
      lines.add(cause.message().indent(4));
    }
    StatusCounts tally = documentation.tally();
    int retried = documentation.passedOnRetries();
    lines.add(
        "%s: %d passed%s, %d failed, %d undecided"
            .formatted(
                counted(tally.ran(), "scenario"),
                tally.passed(),
                retried > 0 ? " (" + retried + " flaky)" : "",
                tally.failed(),
                tally.undecided()));
    if (documentation.wasCutShort()) {
      lines.add("The run was stopped before its end. The report has what had finished.");
    }
    for (LivingDocumentation.DeviceShard shard : documentation.missingShards()) {
      lines.add(
          "Shard %d of %d on %s is missing."
              .formatted(shard.number(), shard.of(), shard.device().title()));
    }
    for (ReportOverview.Flaky flaky : overview.flaky()) {
      if (flaky.result().attempt().passedOnARetry()) {
        continue;
      }
      String kind =
          flaky.result().attempt().isUnstable()
              ? "Unstable, as the model needed a second look: "
              : "Flaky in recent runs: ";
      lines.add(kind + nameOf(flaky.result()));
    }
    overview
        .healed()
        .forEach(
            result ->
                lines.add(
                    "Healed by the model: " + nameOf(result) + deviceOf(result, documentation)));
    overview.historyProblem().ifPresent(lines::add);
    lines.addAll(documentation.emulationNotes());
    ModelUsage usage = documentation.usage();
    if (usage.calls() > 0) {
      lines.add(counted(usage.calls(), "model call") + ": " + usage.tokensAndCost());
    }
    return printable("\n" + String.join("\n", lines) + "\n");
  }

  private static String whyItWasRetried(ScenarioResult result, LivingDocumentation documentation) {
    ScenarioResult first = result.retried().get(0);
    return "Flaky, as it passed only on attempt %d: %s\n%s"
        .formatted(
            result.attempt().number(),
            whereItStopped(first, documentation),
            first.attempt().stop().map(ReportedStep::message).orElse("").indent(4));
  }

  private static String whereItStopped(ScenarioResult result, LivingDocumentation documentation) {
    String step = result.stoppedAt().map(written -> "\n  " + written.sentence().text()).orElse("");
    String attempts =
        result.attempt().isARetry() ? ", after " + result.attempt().number() + " attempts" : "";
    return nameOf(result) + deviceOf(result, documentation) + attempts + step;
  }

  private static String deviceOf(ScenarioResult result, LivingDocumentation documentation) {
    return documentation.runs().size() > 1
        ? " on " + result.attempt().devices().get(0).title()
        : "";
  }

  private static String nameOf(ScenarioResult result) {
    return "%s (%s)".formatted(result.scenario().name(), result.place());
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
