package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import dev.cukesight.settings.ReportSettings;
import dev.cukesight.store.ClasspathResources;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The report's page, which holds all but the screenshots. The page reads whole without its script,
 * which adds search, filters and the switches. The templates in html/ call this record's methods by
 * name.
 *
 * @param parts the folders beside the page that each hold the report of one shard or device
 */
record HtmlReport(
    String title, ReportWords words, ReportOverview overview, List<String> parts, boolean isLarge) {
  /** With more attempts than this, their steps wait as text until they are near the viewport. */
  private static final int MOST_UNPACKED = 100;

  private static final Template PAGE =
      MustacheTemplates.compile(
          "html", "page", Escapers.HTML, source -> source.replaceAll("\\s*\\n\\s*", ""));

  static HtmlReport of(ReportOverview overview, ReportSettings settings, List<String> parts) {
    LivingDocumentation all = overview.documentation();
    int attempts =
        all.scenarios().stream()
            .flatMap(each -> each.attempts().stream())
            .mapToInt(each -> each.withEarlier().size())
            .sum();
    return new HtmlReport(
        settings.title(), ReportWords.of(all, settings), overview, parts, attempts > MOST_UNPACKED);
  }

  void writeTo(OutputStream out) throws IOException {
    try (Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
      PAGE.execute(this, overview, writer);
    } catch (MustacheException e) {
      throw new IOException(ExceptionUtils.getRootCause(e).getMessage(), e);
    }
  }

  String style() {
    return joined("base.css", "overview.css", "feature.css", "evidence.css", "print.css");
  }

  String script() {
    return joined("switches.js", "deferred.js", "filters.js", "browse.js", "zoom.js");
  }

  /** The words of each language as JSON, in the order in which the page's button offers them. */
  String dictionary() {
    Map<String, Properties> byCode = new LinkedHashMap<>();
    ReportWords.ALL.forEach(each -> byCode.put(each.language().code(), each.byKey()));
    return new ObjectMapper().valueToTree(byCode).toString();
  }

  /** Writes a phrase of {@link ReportWords} so that the page can change its language. */
  Mustache.Lambda t() {
    return phrase(HtmlReport::span);
  }

  /** Writes a phrase as an element's accessible name. */
  Mustache.Lambda label() {
    return phrase((key, text) -> "data-label=\"" + key + "\" aria-label=\"" + text + '"');
  }

  /** Writes a phrase with no markup. */
  Mustache.Lambda say() {
    return phrase((key, text) -> text);
  }

  /** Writes its body if the attempt in hand is flaky. */
  Mustache.Lambda ifFlaky() {
    return (body, out) ->
        out.write(overview.isFlaky((ScenarioAttempt) body.context()) ? body.execute() : "");
  }

  /** Writes its body for each device on which the attempt in hand is known to be flaky. */
  Mustache.Lambda eachFlakyDevice() {
    return (body, out) ->
        overview
            .flakyDevicesOf((ScenarioAttempt) body.context())
            .forEach(device -> body.execute(device, out));
  }

  /**
   * Writes a note's title as a phrase, if it is one of ours. A model's name may follow it. The body
   * is escaped already.
   */
  Mustache.Lambda noteTitle() {
    return (body, out) -> {
      String title = body.execute();
      String start = StringUtils.substringBefore(title, " &quot;");
      out.write(
          ReportWords.keyOfNote(start)
              .map(
                  key ->
                      span(key, Escapers.HTML.escape(words.say(key)))
                          + title.substring(start.length()))
              .orElse(title));
    };
  }

  private static String span(String key, String text) {
    return "<span data-t=\"" + key + "\">" + text + "</span>";
  }

  private Mustache.Lambda phrase(BiFunction<String, String, String> markup) {
    return (body, out) -> {
      String key = body.execute();
      out.write(markup.apply(key, Escapers.HTML.escape(words.say(key))));
    };
  }

  private static String joined(String... names) {
    return Stream.of(names)
        .map(name -> ClasspathResources.text(HtmlReport.class, "html/" + name))
        .collect(joining("\n"));
  }
}
