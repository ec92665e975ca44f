package dev.cukesight.phrase;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.language.Language;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads the expressions of one line of a phrasebook. */
final class GrammarExpressionReader {
  private static final Pattern SYMBOL = Pattern.compile("[()|?/]|[^\\s()|?/]+");
  private static final GrammarExpression NOTHING = new GrammarExpression.Sequence(List.of());

  private final Deque<String> symbols;
  private final Map<String, GrammarExpression> defined;
  private final Language language;

  private GrammarExpressionReader(
      String text, Map<String, GrammarExpression> defined, Language language) {
    this.language = language;
    this.symbols =
        new ArrayDeque<>(SYMBOL.matcher(text).results().map(MatchResult::group).toList());
    this.defined = defined;
  }

  /** A word that is defined stands for its definition. */
  static GrammarExpression read(
      String text, Map<String, GrammarExpression> defined, Language language) {
    GrammarExpressionReader reader = new GrammarExpressionReader(text, defined, language);
    GrammarExpression expression = reader.choice();
    if (!reader.symbols.isEmpty()) {
      throw new IllegalStateException("Unbalanced brackets in the phrasebook: " + text);
    }
    return expression;
  }

  private GrammarExpression choice() {
    return separated("|", this::sequence);
  }

  private GrammarExpression sequence() {
    List<GrammarExpression> items = new ArrayList<>();
    while (!symbols.isEmpty() && !"|".equals(symbols.peek()) && !")".equals(symbols.peek())) {
      GrammarExpression item = separated("/", this::atom);
      items.add(takes("?") ? item.or(NOTHING) : item);
    }
    return items.size() == 1 ? items.get(0) : new GrammarExpression.Sequence(items);
  }

  private GrammarExpression separated(String separator, Supplier<GrammarExpression> next) {
    List<GrammarExpression> options = new ArrayList<>();
    do {
      options.add(next.get());
    } while (takes(separator));
    return options.size() == 1 ? options.get(0) : new GrammarExpression.Choice(options);
  }

  private GrammarExpression atom() {
    String symbol = symbols.pop();
    if (symbol.equals("(")) {
      GrammarExpression group = choice();
      symbols.pop();
      return group;
    }
    if (symbol.startsWith("{")) {
      String[] names = StringUtils.split(symbol, "{=}");
      return new GrammarExpression.Slot(names[0], names[names.length - 1]);
    }
    return Objects.requireNonNullElseGet(defined.get(symbol), () -> word(symbol));
  }

  private boolean takes(String symbol) {
    return symbol.equals(symbols.peek()) && symbols.poll() != null;
  }

  private GrammarExpression word(String symbol) {
    String word = symbol.toLowerCase(Locale.ROOT);
    List<Set<String>> tokens =
        Language.UNSPACED_LETTER.matcher(word).lookingAt()
            ? word.codePoints().mapToObj(Character::toString).map(Set::of).toList()
            : List.of(spellings(word));
    return new GrammarExpression.Word(tokens, !word.equals(symbol));
  }

  private Set<String> spellings(String word) {
    if (word.length() == 1 || !(word.endsWith("+") || word.endsWith("*"))) {
      return Set.of(word);
    }
    String stem = StringUtils.chop(word);
    Stream<String> tenses = word.endsWith("+") ? language.forms("tense", stem) : Stream.empty();
    return Stream.concat(language.forms("plural", stem), tenses).collect(toSet());
  }
}
