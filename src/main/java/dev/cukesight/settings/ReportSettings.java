package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apiguardian.api.API;

/**
 * How the living documentation is written.
 *
 * @param title empty for the usual title
 * @param language empty for that of most features
 * @param trace whether a web scenario that does not pass keeps a Playwright trace
 * @param embed the attachments of which Cucumber's files hold a copy, and no link
 */
@API(status = INTERNAL)
public record ReportSettings(
    String title, Optional<Language> language, List<TagLink> links, boolean trace, Embed embed) {
  public enum Embed {
    NOTHING,
    /** In cucumber.json, whose readers follow no links: the screenshots of all but passed steps. */
    FAILURES,
    EVERYTHING
  }

  public static final String WORDS_FILE = "report.properties";

  /** The languages that have the report's words. */
  public static final List<Language> LANGUAGES =
      Language.ALL.stream().filter(language -> !language.lines(WORDS_FILE).isEmpty()).toList();

  static ReportSettings read(SettingsReader values) {
    return new ReportSettings(
        values.get(SettingKey.REPORT_TITLE).text(),
        languageOf(values.get(SettingKey.REPORT_LANGUAGE)),
        TagLink.read(values.get(SettingKey.REPORT_LINKS)),
        values.get(SettingKey.REPORT_TRACE).isTrue(),
        embedOf(values.get(SettingKey.REPORT_EMBED)));
  }

  private static Embed embedOf(SettingValue value) {
    return switch (value.oneOf("failures", "true", "false")) {
      case "true" -> Embed.EVERYTHING;
      case "false" -> Embed.NOTHING;
      default -> Embed.FAILURES;
    };
  }

  /** Where a tag leads, by the first link that fits it. */
  public Optional<String> addressOf(String tag) {
    return links.stream().flatMap(link -> link.addressOf(tag).stream()).findFirst();
  }

  private static Optional<Language> languageOf(SettingValue value) {
    Optional<Language> named =
        LANGUAGES.stream().filter(language -> language.isNamedBy(value.text())).findFirst();
    if (named.isEmpty() && !value.text().equalsIgnoreCase("auto")) {
      throw value.wrong(
          LANGUAGES.stream()
              .map(Language::code)
              .collect(Collectors.joining(", ", "one of auto, ", "")));
    }
    return named;
  }
}
