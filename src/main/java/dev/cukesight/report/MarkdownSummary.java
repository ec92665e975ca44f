package dev.cukesight.report;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.cukesight.report.LivingDocumentation.ScenarioResult;
import dev.cukesight.settings.ReportSettings;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/**
 * The overview in GitHub's Markdown, for a job's page. The template calls this record's methods by
 * name.
 */
record MarkdownSummary(String title, ReportWords words, ReportOverview overview) {
  /** GitHub drops a summary of more than 1 MiB. */
  private static final int LONGEST_TEXT = 1000;

  private static final int MOST_FEATURES = 200;
  private static final int MOST_FLAKY = 20;
  private static final Map<String, String> EMOJI =
      Map.of("passed", "✅", "partly", "☑️", "failed", "❌", "undecided", "❓", "not-run", "➖");
  private static final Template SUMMARY =
      MustacheTemplates.compile(
          "markdown", "summary", MarkdownSummary::asText, UnaryOperator.identity());

  static String of(ReportOverview overview, ReportSettings settings) {
    ReportWords words = ReportWords.of(overview.documentation(), settings);
    StringWriter text = new StringWriter();
    SUMMARY.execute(new MarkdownSummary(settings.title(), words, overview), overview, text);
    return text.toString();
  }

  boolean listsFeatures() {
    return overview.documentation().features().size() <= MOST_FEATURES;
  }

  List<ScenarioResult> firstRetried() {
    return overview.documentation().passedOnARetry().stream().limit(MOST_FLAKY).toList();
  }

  int otherRetried() {
    return overview.documentation().passedOnARetry().size() - firstRetried().size();
  }

  /** Writes a phrase of {@link ReportWords}. */
  Mustache.Lambda t() {
    return (key, out) -> out.write(words.say(key.execute()));
  }

  Mustache.Lambda sign() {
    return (status, out) -> out.write(EMOJI.getOrDefault(status.execute(), ""));
  }

  /**
   * On one line, with nothing that Markdown, or GitHub's mentions, emoji and links, would act on.
   */
  private static String asText(String text) {
    return StringUtils.abbreviate(ConsoleSummary.printable(text), "…", LONGEST_TEXT)
        .replaceAll("[\\\\`*_\\[\\]<>|&~#$!]", "\\\\$0")
        .replaceAll("@|:(?=[\\w+-]+:|/)|(?i:www)(?=\\.)", "$0&#8203;")
        .replaceAll("\\s*\\n\\s*", "<br>");
  }
}
