package dev.cukesight.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.Problem;
import dev.cukesight.report.LivingDocumentation.ScenarioResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The front page: what works and what does not, by capability, feature and device.
 *
 * @param historiesOfParts those of the folders that were merged, which know what is flaky in them
 */
record ReportOverview(
    LivingDocumentation documentation,
    RunHistory history,
    Optional<String> historyProblem,
    List<RunHistory> historiesOfParts) {
  private static final int MOST_CAUSES = 10;
  private static final int MOST_PLACES = 5;

  /** A folder of features. The name is empty for the folder that holds all the others. */
  record Capability(
      String name, StatusCounts tally, List<DeviceCounts> byDevice, List<FeatureRow> rows) {}

  record FeatureRow(FeatureReport feature, StatusCounts tally, List<DeviceCounts> byDevice) {}

  /** A scenario that stopped on another device is among those that were not run. */
  record DeviceCounts(ReportedDevice device, StatusCounts counts) {}

  /** The scenarios that stopped with one message, on whichever device. */
  record Cause(List<ScenarioResult> all) {
    ReportedStep step() {
      return all.get(0).attempt().stop().orElseThrow();
    }

    /** It names no device, unless all stopped on the same. */
    String message() {
      long messages =
          all.stream()
              .map(each -> each.attempt().stop().orElseThrow().message())
              .distinct()
              .count();
      return messages == 1 ? step().message() : withoutItsDevice(all.get(0).attempt());
    }

    ReportStatus status() {
      return step().status();
    }

    Optional<Problem> problem() {
      return ReportedStep.problemIn(message());
    }

    List<ScenarioResult> listed() {
      return all.stream().limit(MOST_PLACES).toList();
    }

    /** The page gives a scenario one line, with all its devices. */
    List<StoppedScenario> listedScenarios() {
      return listed().stream()
          .collect(
              groupingBy(each -> each.scenario().id(), LinkedHashMap::new, Collectors.toList()))
          .values()
          .stream()
          .map(results -> new StoppedScenario(results.get(0), results))
          .toList();
    }

    int unlisted() {
      return all.size() - listed().size();
    }
  }

  record StoppedScenario(ScenarioResult first, List<ScenarioResult> results) {}

  record Flaky(
      ScenarioResult result, List<ReportedDevice> flakyOn, List<RunHistory.PastResult> past) {}

  ReportOverview(
      LivingDocumentation documentation, RunHistory history, Optional<String> historyProblem) {
    this(documentation, history, historyProblem, List.of());
  }

  ReportOverview withHistoriesOfParts(List<RunHistory> histories) {
    return new ReportOverview(documentation, history, historyProblem, histories);
  }

  ModelWork modelWork() {
    return new ModelWork(documentation);
  }

  List<Capability> capabilities() {
    List<ReportedDevice> devices = documentation.devices();
    Map<String, List<FeatureReport>> byFolder =
        documentation.features().stream()
            .collect(groupingBy(ReportOverview::folderOf, TreeMap::new, Collectors.toList()));
    int shared =
        StringUtils.getCommonPrefix(byFolder.keySet().toArray(String[]::new)).lastIndexOf('/') + 1;
    List<Capability> all = new ArrayList<>();
    byFolder.forEach(
        (path, inside) -> all.add(capability(path.substring(shared), inside, devices)));
    return all;
  }

  /** Failures come first. */
  List<Cause> causes() {
    Map<String, List<ScenarioResult>> byMessage = new LinkedHashMap<>();
    for (ScenarioResult result : documentation.results().toList()) {
      result
          .attempt()
          .stop()
          .ifPresent(
              step ->
                  byMessage
                      .computeIfAbsent(withoutItsDevice(result.attempt()), key -> new ArrayList<>())
                      .add(result));
    }
    return byMessage.values().stream()
        .map(Cause::new)
        .sorted(Comparator.comparing((Cause cause) -> cause.status()).reversed())
        .toList();
  }

  List<Cause> firstCauses() {
    return causes().stream().limit(MOST_CAUSES).toList();
  }

  int otherCauses() {
    return Math.max(0, causes().size() - MOST_CAUSES);
  }

  /** Those that passed only on a retry come first. */
  List<Flaky> flaky() {
    return documentation
        .results()
        .filter(result -> isFlaky(result.attempt()))
        .sorted(Comparator.comparing(result -> !result.attempt().passedOnARetry()))
        .map(
            result ->
                new Flaky(
                    result,
                    flakyDevicesOf(result.attempt()),
                    historyOf(result.attempt()).of(result.attempt())))
        .toList();
  }

  /** A scenario counts once, on however many devices it is flaky. */
  int flakyCount() {
    return (int) flaky().stream().map(each -> each.result.scenario().id()).distinct().count();
  }

  List<ScenarioResult> healed() {
    return documentation
        .results()
        .filter(result -> !result.attempt().healedSteps().isEmpty())
        .toList();
  }

  boolean isFlaky(ScenarioAttempt attempt) {
    return attempt.passedOnARetry() || attempt.isUnstable() || historyOf(attempt).isFlaky(attempt);
  }

  /** None for a scenario on several devices, if it is not known on which of them it is flaky. */
  List<ReportedDevice> flakyDevicesOf(ScenarioAttempt attempt) {
    if (attempt.allDevices().size() == 1) {
      return attempt.devices();
    }
    Stream<ReportedDevice> retriedOn =
        attempt.earlier().stream()
            .filter(each -> attempt.passedOnARetry())
            .flatMap(each -> each.devices().stream());
    return Stream.concat(retriedOn, historyOf(attempt).flakyDevicesOf(attempt).stream())
        .distinct()
        .toList();
  }

  /** The history that shows the scenario as flaky, if any does. */
  private RunHistory historyOf(ScenarioAttempt attempt) {
    return Stream.concat(Stream.of(history), historiesOfParts.stream())
        .filter(each -> each.isFlaky(attempt))
        .findFirst()
        .orElse(history);
  }

  boolean hasATrend() {
    return history.runs().size() > 1;
  }

  List<String> tags() {
    return documentation.scenarios().stream()
        .flatMap(scenario -> scenario.tags().stream())
        .distinct()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .toList();
  }

  /** The phrase of {@link ReportWords} that sums the report up. */
  String headline() {
    StatusCounts tally = documentation.tally();
    if (documentation.status() == ReportStatus.PASSED) {
      String passed = tally.notRun() > 0 ? "headline.partly" : "headline.passed";
      int flaky = documentation.passedOnRetries();
      return flaky > 0 ? passed + ".flaky " + flaky : passed;
    }
    if (tally.failed() > 0) {
      return "headline.failed " + tally.failed();
    }
    if (tally.undecided() > 0 && documentation.isWhole()) {
      return "headline.undecided " + tally.undecided();
    }
    return documentation.status() == ReportStatus.NOT_RUN
        ? "headline.not-run"
        : "headline.incomplete";
  }

  private static String withoutItsDevice(ScenarioAttempt stopped) {
    String device = "(?i) on (the )?" + Pattern.quote(stopped.devices().get(0).title());
    // A name in quotes is the step's own text.
    String outsideQuotes = "(?=[ .:,][^\"\n]*(\n|$))";
    return stopped.stop().orElseThrow().message().replaceFirst(device + outsideQuotes, "");
  }

  private static Capability capability(
      String folder, List<FeatureReport> features, List<ReportedDevice> devices) {
    String name =
        Stream.of(StringUtils.split(folder, '/'))
            .map(part -> StringUtils.capitalize(part.replaceAll("[-_]", " ")))
            .collect(joining(" / "));
    List<ReportedScenario> all = new ArrayList<>();
    List<FeatureRow> rows = new ArrayList<>();
    for (FeatureReport feature : features) {
      all.addAll(feature.scenarios());
      rows.add(new FeatureRow(feature, feature.tally(), byDevice(feature.scenarios(), devices)));
    }
    return new Capability(name, StatusCounts.of(all), byDevice(all, devices), rows);
  }

  private static List<DeviceCounts> byDevice(
      List<ReportedScenario> all, List<ReportedDevice> devices) {
    return devices.stream()
        .map(
            device ->
                new DeviceCounts(
                    device,
                    StatusCounts.of(all.stream().flatMap(each -> each.statusOn(device).stream()))))
        .toList();
  }

  private static String folderOf(FeatureReport feature) {
    return feature.path().substring(0, feature.path().lastIndexOf('/') + 1);
  }
}
