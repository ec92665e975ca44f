package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.language.Language;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A feature as it is written, with what became of each scenario.
 *
 * @param path of its file
 */
record FeatureReport(Heading heading, String path, String language, List<Section> sections) {
  /** The description is Markdown. */
  record Heading(String id, String keyword, String name, String description, List<Tag> tags) {
    String descriptionHtml() {
      return MarkdownRenderer.html(description);
    }
  }

  /** The address is empty for one that links to no tracker. */
  record Tag(String name, String address) {
    String inAQuery() {
      return URLEncoder.encode(name, UTF_8);
    }
  }

  record Background(Heading heading, List<WrittenStep> steps) {}

  /** A rule, or what comes before the first one. */
  record Section(
      Optional<Heading> rule, Optional<Background> background, List<ScenarioDefinition> stories) {}

  /** A scenario, which has one case, or an outline, which has tables of them. */
  record ScenarioDefinition(
      Heading heading,
      List<WrittenStep> steps,
      List<ExamplesTable> tables,
      List<ReportedScenario> cases) {
    ReportStatus status() {
      return StatusCounts.of(cases.stream().map(ReportedScenario::status)).status();
    }

    boolean isAnOutline() {
      return !tables.isEmpty();
    }
  }

  record ExamplesTable(Heading heading, List<String> columns, List<ReportedScenario> cases) {}

  /**
   * What is counted as one scenario.
   *
   * @param tags with those that it inherits
   * @param values its row of an outline, or none
   * @param attempts one for each run with the worst first, or one that is not run
   */
  record ReportedScenario(
      String id,
      String name,
      String path,
      List<String> tags,
      List<String> values,
      List<ScenarioAttempt> attempts) {
    ReportStatus status() {
      return ReportStatus.worstOf(attempts.stream().map(ScenarioAttempt::status));
    }

    /** Empty if it did not run there. */
    Optional<ReportStatus> statusOn(ReportedDevice venue) {
      return attempts.stream()
          .filter(attempt -> attempt.venues().contains(venue))
          .map(ScenarioAttempt::status)
          .max(Comparator.naturalOrder());
    }

    boolean ranMoreThanOnce() {
      return attempts.size() > 1;
    }
  }

  Stream<ReportedScenario> cases() {
    return sections.stream()
        .flatMap(section -> section.stories.stream())
        .flatMap(story -> story.cases.stream());
  }

  StatusCounts tally() {
    return StatusCounts.of(cases().map(ReportedScenario::status));
  }

  /**
   * By its Gherkin dialect, or by the script of its name: the keywords may be in another language.
   */
  boolean isIn(Language wanted) {
    return wanted.isNamedBy(language) || wanted.ownScriptOccursIn(heading.name());
  }
}
