package dev.cukesight.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The front page: what works and what does not, by capability, feature and platform. */
record ReportOverview(
    LivingDocumentation documentation, RunHistory history, Optional<String> historyProblem) {
  private static final int MOST_CAUSES = 10;
  private static final int MOST_PLACES = 5;

  /** A folder of features. Its name is empty for the folder that holds all the others. */
  record Capability(String name, StatusCounts tally, List<StatusCounts> byVenue, List<Row> rows) {}

  record Row(FeatureReport chapter, StatusCounts tally, List<StatusCounts> byVenue) {}

  /** The scenarios that stopped with one message. */
  record Cause(ReportedStep step, List<LivingDocumentation.ScenarioResult> all) {
    List<LivingDocumentation.ScenarioResult> listed() {
      return all.subList(0, Math.min(MOST_PLACES, all.size()));
    }

    int unlisted() {
      return all.size() - listed().size();
    }
  }

  record Flaky(LivingDocumentation.ScenarioResult result, List<ReportStatus> past) {}

  List<Capability> capabilities() {
    List<ReportedDevice> venues = documentation.venues();
    String[] folders =
        documentation.chapters().stream().map(ReportOverview::folderOf).toArray(String[]::new);
    int shared = StringUtils.getCommonPrefix(folders).lastIndexOf('/') + 1;
    return documentation.chapters().stream()
        .collect(groupingBy(ReportOverview::folderOf, TreeMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            folder -> {
              List<FeatureReport.ReportedScenario> cases =
                  folder.getValue().stream().flatMap(FeatureReport::cases).toList();
              return new Capability(
                  nameOf(folder.getKey().substring(shared)),
                  StatusCounts.of(cases.stream().map(FeatureReport.ReportedScenario::status)),
                  byVenue(cases, venues),
                  folder.getValue().stream()
                      .map(
                          chapter ->
                              new Row(
                                  chapter,
                                  chapter.tally(),
                                  byVenue(chapter.cases().toList(), venues)))
                      .toList());
            })
        .toList();
  }

  /** Failures first. */
  List<Cause> causes() {
    return documentation.troubles().stream()
        .collect(
            groupingBy(
                result -> result.attempt().stop().orElseThrow().message(),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .map(alike -> new Cause(alike.get(0).attempt().stop().orElseThrow(), alike))
        .sorted(Comparator.comparing((Cause cause) -> cause.step.status()).reversed())
        .toList();
  }

  List<Cause> firstCauses() {
    return causes().stream().limit(MOST_CAUSES).toList();
  }

  int otherCauses() {
    return Math.max(0, causes().size() - MOST_CAUSES);
  }

  List<Flaky> flaky() {
    return documentation
        .results()
        .filter(result -> isFlaky(result.attempt()))
        .map(result -> new Flaky(result, history.of(result.attempt())))
        .toList();
  }

  List<LivingDocumentation.ScenarioResult> healed() {
    return documentation.results().filter(result -> result.attempt().wasHealed()).toList();
  }

  boolean isFlaky(ScenarioAttempt attempt) {
    return attempt.isUnstable() || history.isFlaky(attempt);
  }

  boolean hasATrend() {
    return history.runs().size() > 1;
  }

  List<String> tags() {
    return documentation
        .cases()
        .flatMap(scenario -> scenario.tags().stream())
        .distinct()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .toList();
  }

  /** The key of the sentence that sums it all up. */
  String headline() {
    StatusCounts tally = documentation.tally();
    if (documentation.status() == ReportStatus.PASSED) {
      return tally.notRun() > 0 ? "headline.partly" : "headline.passed";
    }
    return tally.failed() > 0 || (tally.undecided() > 0 && documentation.isWhole())
        ? "headline."
            + tally.status().key()
            + " "
            + (tally.failed() > 0 ? tally.failed() : tally.undecided())
        : documentation.status() == ReportStatus.NOT_RUN
            ? "headline.not-run"
            : "headline.incomplete";
  }

  private static List<StatusCounts> byVenue(
      List<FeatureReport.ReportedScenario> cases, List<ReportedDevice> venues) {
    return venues.stream()
        .map(
            venue ->
                StatusCounts.of(
                    cases.stream().flatMap(scenario -> scenario.statusOn(venue).stream())))
        .toList();
  }

  private static String folderOf(FeatureReport chapter) {
    return chapter.path().substring(0, chapter.path().lastIndexOf('/') + 1);
  }

  private static String nameOf(String folder) {
    return Stream.of(StringUtils.split(folder, '/'))
        .map(name -> StringUtils.capitalize(name.replaceAll("[-_]", " ")))
        .collect(joining(" / "));
  }
}
