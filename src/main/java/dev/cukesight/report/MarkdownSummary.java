package dev.cukesight.report;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.cukesight.settings.ReportSettings;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** The overview in GitHub's Markdown, for a job's page. */
final class MarkdownSummary {
  static final String FILE = "summary.md";

  /** GitHub drops a summary of more than 1 MiB. */
  private static final int LONGEST_TEXT = 1000;

  private static final int MOST_FEATURES = 200;
  private static final Template SUMMARY =
      MustacheTemplates.compile(
          "markdown", "summary", MarkdownSummary::asText, UnaryOperator.identity());

  record Page(
      String title,
      ReportOverview overview,
      LivingDocumentation documentation,
      boolean listsFeatures,
      Mustache.Lambda t,
      Mustache.Lambda sign) {}

  private MarkdownSummary() {}

  static String of(ReportOverview overview, ReportSettings settings) {
    ReportWords words = ReportWords.of(overview.documentation(), settings);
    return SUMMARY.execute(
        new Page(
            settings.title(),
            overview,
            overview.documentation(),
            overview.documentation().chapters().size() <= MOST_FEATURES,
            (fragment, out) -> out.write(words.say(fragment.execute())),
            (fragment, out) ->
                out.write(
                    switch (fragment.execute()) {
                      case "passed" -> "✅";
                      case "partly" -> "☑️";
                      case "failed" -> "❌";
                      case "undecided" -> "❓";
                      default -> "➖";
                    })));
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
