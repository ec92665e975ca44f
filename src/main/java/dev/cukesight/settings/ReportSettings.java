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
  static ReportSettings read(SettingValues values) {
    String language = values.get(SettingKey.REPORT_LANGUAGE).oneOf("auto", "en", "zh", "zh-CN");
    return new ReportSettings(
        values.get(SettingKey.REPORT_TITLE).text(),
        language.equals("auto") ? "" : language.substring(0, 2),
        TagLink.read(values.get(SettingKey.REPORT_LINKS)),
        values.get(SettingKey.REPORT_TRACE).isTrue(),
        values.get(SettingKey.REPORT_EMBED).isTrue());
  }

  /** Where a tag leads, by the first link that fits it. */
  public Optional<String> addressOf(String tag) {
    return links.stream().flatMap(link -> link.addressOf(tag).stream()).findFirst();
  }
}
