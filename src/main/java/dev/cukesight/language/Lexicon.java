package dev.cukesight.language;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * The words of one topic, such as dialogs, in all languages together: an app's language need not be
 * that of its steps.
 *
 * <p>A language has them in lexicon/TOPIC.txt, as lines of {@code name = word|word}. The words are
 * regular expressions, and lines with the same name add up.
 */
@API(status = INTERNAL)
public final class Lexicon {
  private final String topic;
  private final Map<String, String> alternatives = new LinkedHashMap<>();

  private Lexicon(String topic) {
    this.topic = topic;
    for (Language language : Language.ALL) {
      for (String line : language.lines("lexicon/" + topic + ".txt")) {
        alternatives.merge(
            StringUtils.substringBefore(line, " = "),
            StringUtils.substringAfter(line, " = "),
            (earlier, later) -> earlier + "|" + later);
      }
    }
  }

  /** Reads the topic's files, so callers keep the result in a constant. */
  public static Lexicon of(String topic) {
    return new Lexicon(topic);
  }

  /** The topic's names, in the order of the files. */
  public List<String> names() {
    return List.copyOf(alternatives.keySet());
  }

  /** A group that matches any of the words, to be part of a larger expression. */
  public String regex(String name) {
    return "(?:" + alternativesOf(name) + ")";
  }

  public Pattern pattern(String name) {
    return Pattern.compile(regex(name));
  }

  /** The words of an entry that has only plain words. */
  public List<String> words(String name) {
    return List.of(StringUtils.split(alternativesOf(name), '|'));
  }

  private String alternativesOf(String name) {
    return requireNonNull(
        alternatives.get(name), () -> "No language has \"%s\" in %s.txt".formatted(name, topic));
  }
}
