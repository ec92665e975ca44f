package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * How the living documentation is written.
 *
 * @param title empty for the usual one
 * @param language "en" or "zh", or empty for that of most features
 * @param trace whether a web scenario that does not pass keeps a Playwright trace
 * @param embed whether cucumber.json and messages.ndjson hold the screenshots themselves
 */
@API(status = INTERNAL)
public record ReportSettings(
    String title, String language, List<TagLink> links, boolean trace, boolean embed) {
  static ReportSettings read(Values values) {
    String language = values.get(Key.REPORT_LANGUAGE).oneOf("auto", "en", "zh", "zh-CN");
    return new ReportSettings(
        values.get(Key.REPORT_TITLE).text(),
        language.equals("auto") ? "" : language.substring(0, 2),
        TagLink.read(values.get(Key.REPORT_LINKS)),
        values.get(Key.REPORT_TRACE).isTrue(),
        values.get(Key.REPORT_EMBED).isTrue());
  }

  /** Where a tag leads, by the first link that fits it. */
  public Optional<String> addressOf(String tag) {
    return links.stream().flatMap(link -> link.addressOf(tag).stream()).findFirst();
  }
}
