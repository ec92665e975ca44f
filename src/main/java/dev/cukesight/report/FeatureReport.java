package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.language.Language;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A feature as it is written, with what became of each scenario. */
record FeatureReport(Heading heading, String path, String dialect, List<Section> sections) {
  record Heading(
      String id, String keyword, String name, String descriptionHtml, List<LinkedTag> tags) {}

  /** The address is empty for a tag that links to no tracker. */
  record LinkedTag(String name, String address) {
    String inAQuery() {
      return URLEncoder.encode(name, UTF_8);
    }
  }

  /**
   * A rule, what comes before the first rule, or what only another version of the file has.
   *
   * @param otherVersion when that version was run
   */
  record Section(
      Optional<Heading> rule,
      Optional<Definition> background,
      List<Definition> definitions,
      Optional<Instant> otherVersion) {}

  /**
   * A background, a scenario or an outline, as it is written.
   *
   * @param scenarios none for a background, and one for each row of an outline's tables
   */
  record Definition(
      Heading heading,
      List<WrittenStep> steps,
      List<ExamplesTable> tables,
      List<ReportedScenario> scenarios) {
    ReportStatus status() {
      return StatusCounts.of(scenarios).status();
    }

    boolean hasAFlakyScenario() {
      return scenarios.stream().anyMatch(ReportedScenario::passedOnARetry);
    }

    boolean isAnOutline() {
      return !tables.isEmpty();
    }
  }

  record ExamplesTable(Heading heading, List<String> columns, List<ReportedScenario> scenarios) {}

  List<ReportedScenario> scenarios() {
    return sections.stream()
        .flatMap(section -> section.definitions.stream())
        .flatMap(definition -> definition.scenarios.stream())
        .toList();
  }

  /** How many of its scenarios passed only on a retry. */
  int passedOnRetries() {
    return (int) scenarios().stream().filter(ReportedScenario::passedOnARetry).count();
  }

  StatusCounts tally() {
    return StatusCounts.of(scenarios());
  }

  /**
   * By its Gherkin dialect, or by the script of its name: the keywords may be in another language.
   */
  boolean isIn(Language language) {
    return language.isNamedBy(dialect) || language.ownScriptOccursIn(heading.name());
  }
}
