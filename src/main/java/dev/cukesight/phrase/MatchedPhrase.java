package dev.cukesight.phrase;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The tokens that one line of a phrasebook has matched, up to just before the token {@code to}.
 *
 * @param slot the name that the enclosing line gives the phrase, by default the rule's name
 * @param name the name of the line that matched
 */
record MatchedPhrase(
    String slot,
    String name,
    SentenceTokens tokens,
    int from,
    int to,
    int cost,
    List<MatchedPhrase> parts) {
  MatchedPhrase in(String otherSlot) {
    return new MatchedPhrase(otherSlot, name, tokens, from, to, cost, parts);
  }

  List<MatchedPhrase> all(String wanted) {
    return parts.stream().filter(part -> part.slot.equals(wanted)).toList();
  }

  Optional<MatchedPhrase> optional(String wanted) {
    return all(wanted).stream().findFirst();
  }

  MatchedPhrase part(String wanted) {
    return optional(wanted).orElseThrow();
  }

  boolean has(String wanted) {
    return optional(wanted).isPresent();
  }

  boolean is(String line) {
    return name.equals(line);
  }

  /** The items of a rule that lists them by ending in itself. */
  List<MatchedPhrase> listed(String item) {
    return Stream.concat(
            all(item).stream(), all("more").stream().flatMap(more -> more.listed(item).stream()))
        .toList();
  }

  /** False when the phrase has an odd number of negations. */
  boolean affirms() {
    return all("not").size() % 2 == 0;
  }

  /** The quoted text that the phrase ends in, or else the phrase's own words. */
  String text() {
    if (tokens.isQuoted(to - 1) && (to - from == 1 || !parts.isEmpty())) {
      return tokens.literal(to - 1);
    }
    return parts.size() == 1 ? parts.get(0).text() : tokens.written(from, to);
  }

  String text(String wanted) {
    return optional(wanted).map(MatchedPhrase::text).orElse("");
  }

  /** For a line that is named by its number, or that holds one. */
  int number() {
    if (name.matches("-?\\d+")) {
      return Integer.parseInt(name);
    }
    return parts.isEmpty()
        ? Integer.parseInt(StringUtils.getDigits(text()))
        : parts.get(0).number();
  }

  <E extends Enum<E>> E as(Class<E> type) {
    return Enum.valueOf(type, name.toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
