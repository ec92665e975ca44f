package dev.cukesight.phrase;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads the expressions of one line of a phrasebook. */
final class WordingReader {
  private static final Pattern SYMBOL = Pattern.compile("[()|?/]|[^\\s()|?/]+");
  private static final Wording NOTHING = new Wording.Sequence(List.of());

  private final Deque<String> symbols;
  private final Map<String, Wording> defined;

  private WordingReader(String text, Map<String, Wording> defined) {
    this.symbols =
        new ArrayDeque<>(SYMBOL.matcher(text).results().map(MatchResult::group).toList());
    this.defined = defined;
  }

  /** A word that is defined stands for its definition. */
  static Wording read(String text, Map<String, Wording> defined) {
    WordingReader reader = new WordingReader(text, defined);
    Wording wording = reader.choice();
    if (!reader.symbols.isEmpty()) {
      throw new IllegalStateException("Unbalanced brackets in the phrasebook: " + text);
    }
    return wording;
  }

  private Wording choice() {
    return separated("|", this::sequence);
  }

  private Wording sequence() {
    List<Wording> items = new ArrayList<>();
    while (!symbols.isEmpty() && !"|".equals(symbols.peek()) && !")".equals(symbols.peek())) {
      Wording item = separated("/", this::atom);
      items.add(takes("?") ? new Wording.Choice(List.of(item, NOTHING)) : item);
    }
    return items.size() == 1 ? items.get(0) : new Wording.Sequence(items);
  }

  private Wording separated(String separator, Supplier<Wording> next) {
    List<Wording> options = new ArrayList<>();
    do {
      options.add(next.get());
    } while (takes(separator));
    return options.size() == 1 ? options.get(0) : new Wording.Choice(options);
  }

  private Wording atom() {
    String symbol = symbols.pop();
    if (symbol.equals("(")) {
      Wording group = choice();
      symbols.pop();
      return group;
    }
    if (symbol.startsWith("{")) {
      String[] names = StringUtils.split(symbol, "{=}");
      return new Wording.Slot(names[0], names[names.length - 1]);
    }
    return defined.getOrDefault(symbol, word(symbol));
  }

  private boolean takes(String symbol) {
    return symbol.equals(symbols.peek()) && symbols.poll() != null;
  }

  private static Wording word(String symbol) {
    String word = symbol.toLowerCase(Locale.ROOT);
    List<Set<String>> tokens =
        Character.isIdeographic(word.charAt(0))
            ? word.codePoints().mapToObj(Character::toString).map(Set::of).toList()
            : List.of(spellings(word));
    return new Wording.Word(tokens, !word.equals(symbol));
  }

  private static Set<String> spellings(String word) {
    if (word.length() == 1 || !(word.endsWith("+") || word.endsWith("*"))) {
      return Set.of(word);
    }
    String stem = StringUtils.chop(word);
    String shorter = StringUtils.chop(stem);
    Stream<String> plurals = Stream.of(stem, stem + "s", stem + "es", shorter + "ies");
    Stream<String> tenses =
        Stream.of(stem, shorter, stem + StringUtils.right(stem, 1), shorter + "i")
            .filter(root -> !root.equals(shorter) || stem.endsWith("e"))
            .flatMap(root -> Stream.of(root + "ed", root + "ing"));
    return (word.endsWith("*") ? plurals : Stream.concat(plurals, tenses)).collect(toSet());
  }
}
