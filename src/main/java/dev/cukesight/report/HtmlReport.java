package dev.cukesight.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.cukesight.settings.ReportSettings;
import dev.cukesight.store.ClasspathResources;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The living documentation: one page that holds all but its pictures. It reads whole without its
 * script, which adds search, filters and the switches.
 */
final class HtmlReport {
  static final String FILE = "index.html";

  /** With more scenarios than this, their steps wait as text until they are near the screen. */
  private static final int MOST_UNPACKED = 100;

  private static final Template PAGE =
      MustacheTemplates.compile(
          "html", "page", Escapers.HTML, source -> source.replaceAll("\\s*\\n\\s*", ""));

  /**
   * What the templates see.
   *
   * @param t writes a phrase of {@link ReportWords} so that the page can change its language
   * @param label does so as an element's accessible name
   * @param say writes the bare words
   * @param ifFlaky writes its body if the attempt in hand is flaky
   */
  record Page(
      String title,
      String language,
      String nextLanguage,
      ReportOverview overview,
      LivingDocumentation documentation,
      List<String> sites,
      String style,
      String script,
      String dictionary,
      Mustache.Lambda t,
      Mustache.Lambda label,
      Mustache.Lambda say,
      Mustache.Lambda ifFlaky,
      boolean isLarge) {}

  private HtmlReport() {}

  /** The sites are folders beside the page that hold the report of one part. */
  static void write(
      ReportOverview overview, ReportSettings settings, List<String> sites, Writer out) {
    ReportWords words = ReportWords.of(overview.documentation(), settings);
    Function<String, Mustache.Lambda> phrase =
        markup ->
            (fragment, to) -> {
              String key = fragment.execute();
              to.write(
                  markup
                      .replace("KEY", key)
                      .replace("WORDS", Escapers.HTML.escape(words.say(key))));
            };
    PAGE.execute(
        new Page(
            settings.title(),
            words.language().code(),
            words.next().say("language"),
            overview,
            overview.documentation(),
            sites,
            joined("base.css", "overview.css", "feature.css", "proof.css", "print.css"),
            joined("switches.js", "later.js", "browse.js", "zoom.js"),
            dictionaryAsJson(),
            phrase.apply("<span data-t=\"KEY\">WORDS</span>"),
            phrase.apply("data-label=\"KEY\" aria-label=\"WORDS\""),
            phrase.apply("WORDS"),
            (fragment, to) -> {
              if (overview.isFlaky((ScenarioAttempt) fragment.context())) {
                fragment.execute(to);
              }
            },
            overview.documentation().cases().mapToInt(scenario -> scenario.attempts().size()).sum()
                > MOST_UNPACKED),
        out);
  }

  /**
   * The words of each language, in the order in which the page's button goes through the languages.
   */
  private static String dictionaryAsJson() {
    ObjectMapper json = new ObjectMapper();
    ObjectNode byCode = json.createObjectNode();
    ReportWords.ALL.forEach(
        words -> byCode.set(words.language().code(), json.valueToTree(words.byKey())));
    return byCode.toString();
  }

  private static String joined(String... names) {
    return Stream.of(names)
        .map(name -> ClasspathResources.text(HtmlReport.class, "html/" + name))
        .collect(joining("\n"));
  }
}
