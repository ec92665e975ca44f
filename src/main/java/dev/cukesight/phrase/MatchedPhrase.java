package dev.cukesight.phrase;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A matched part of a sentence, from one token to just before another.
 *
 * @param slot what the line around it calls it, which is the rule's name unless it says otherwise
 * @param name the name of the phrasebook's line that matched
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

  /** False when it holds one negation. */
  boolean affirms() {
    return all("not").size() % 2 == 0;
  }

  /** The text in its quotes, or its own words when it has no quotation alone. */
  String text() {
    return tokens.isQuoted(to - 1) && (to - from == 1 || !parts.isEmpty())
        ? tokens.literal(to - 1)
        : parts.size() == 1 ? parts.get(0).text() : tokens.written(from, to);
  }

  String text(String wanted) {
    return optional(wanted).map(MatchedPhrase::text).orElse("");
  }

  /** For a line that is named by its number, or that holds one. */
  int number() {
    return name.matches("-?\\d+")
        ? Integer.parseInt(name)
        : parts.isEmpty() ? Integer.parseInt(StringUtils.getDigits(text())) : parts.get(0).number();
  }

  <E extends Enum<E>> E as(Class<E> type) {
    return Enum.valueOf(type, name.toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
