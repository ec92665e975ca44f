package dev.cukesight.phrase;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A matched part of a sentence.
 *
 * @param rule the section of the phrasebook that matched
 * @param name the name of the line that matched or, for a built-in rule, the matched text
 */
record Phrase(String rule, String name, List<Phrase> parts) {
  /** The first direct part that a rule matched. */
  Optional<Phrase> optional(String wanted) {
    return parts.stream().filter(part -> part.rule.equals(wanted)).findFirst();
  }

  Phrase part(String wanted) {
    return optional(wanted).orElseThrow();
  }

  /** For the built-in rule "number", which takes digits and words. */
  int number() {
    int spelt = Phrasebook.NUMBERS.indexOf(name);
    return spelt >= 0 ? spelt : Integer.parseInt(name);
  }

  <E extends Enum<E>> E as(Class<E> type) {
    return Enum.valueOf(type, name.toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
