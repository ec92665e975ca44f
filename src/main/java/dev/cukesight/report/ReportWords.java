package dev.cukesight.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.cukesight.language.Language;
import dev.cukesight.settings.ReportSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.commons.lang3.StringUtils;

/** The report's own words in one language. "{0}" in a text stands for a number. */
record ReportWords(Language language, Properties byKey) {
  static final List<ReportWords> ALL =
      ReportSettings.LANGUAGES.stream().map(ReportWords::of).toList();

  /** Notes are written in English, whatever the report's language. */
  private static final Map<String, String> NOTE_KEY_BY_TITLE = noteKeysByTitle();

  /** In the language that is set, or else in the language of most features. */
  static ReportWords of(LivingDocumentation documentation, ReportSettings settings) {
    Language language =
        settings.language().orElseGet(() -> languageOfMost(documentation.features()));
    return ALL.get(ReportSettings.LANGUAGES.indexOf(language));
  }

  static Optional<String> keyOfNote(String title) {
    return Optional.ofNullable(NOTE_KEY_BY_TITLE.get(title));
  }

  /** The own name of the language that the page's button switches to. */
  String nextLanguage() {
    return ALL.get((ALL.indexOf(this) + 1) % ALL.size()).say("language");
  }

  /** A phrase is a key, and its numbers after spaces. */
  String say(String phrase) {
    String[] parts = StringUtils.split(phrase);
    String text = requireNonNull(byKey.getProperty(parts[0]), phrase);
    if (parts.length > 1 && parts[1].equals("1")) {
      text = byKey.getProperty(parts[0] + ".one", text);
    }
    for (int at = 1; at < parts.length; at++) {
      text = text.replace("{" + (at - 1) + "}", parts[at]);
    }
    return text;
  }

  /** A word that the language leaves out is in the default language. */
  private static ReportWords of(Language language) {
    Properties own = language.properties(ReportSettings.WORDS_FILE);
    Properties words = Language.DEFAULT.properties(ReportSettings.WORDS_FILE);
    own.stringPropertyNames().forEach(key -> words.remove(key + ".one"));
    words.putAll(own);
    return new ReportWords(language, words);
  }

  private static Map<String, String> noteKeysByTitle() {
    Properties words = Language.DEFAULT.properties(ReportSettings.WORDS_FILE);
    return words.stringPropertyNames().stream()
        .filter(key -> key.startsWith("note"))
        .collect(toMap(words::getProperty, key -> key));
  }

  private static Language languageOfMost(List<FeatureReport> features) {
    for (Language language : ReportSettings.LANGUAGES) {
      long count = features.stream().filter(feature -> feature.isIn(language)).count();
      if (language != Language.DEFAULT && 2 * count > features.size()) {
        return language;
      }
    }
    return Language.DEFAULT;
  }
}
