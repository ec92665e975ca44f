package dev.cukesight.report;

import static java.util.Objects.requireNonNull;

import dev.cukesight.settings.ReportSettings;
import dev.cukesight.store.ClasspathResources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The report's own words in one language. "{0}" in one stands for a number. */
record ReportWords(String language, Properties byKey) {
  static final List<ReportWords> ALL = Stream.of("en", "zh").map(ReportWords::load).toList();

  /** As set, or else that of most features. */
  static ReportWords of(LivingDocumentation documentation, ReportSettings settings) {
    long chinese =
        documentation.chapters().stream()
            .filter(
                chapter ->
                    chapter.language().startsWith("zh")
                        || chapter.heading().name().matches(".*\\p{IsHan}.*"))
            .count();
    String language =
        !settings.language().isEmpty()
            ? settings.language()
            : 2 * chinese > documentation.chapters().size() ? "zh" : "en";
    return ALL.stream().filter(words -> words.language.equals(language)).findFirst().orElseThrow();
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

  private static ReportWords load(String language) {
    Properties words = new Properties();
    try {
      words.load(
          new StringReader(
              ClasspathResources.text(ReportWords.class, "words/" + language + ".properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new ReportWords(language, words);
  }
}
