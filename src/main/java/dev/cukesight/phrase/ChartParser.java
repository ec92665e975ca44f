package dev.cukesight.phrase;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Matches one sentence against a phrasebook. Any run of words may be a label without quotes, so
 * each match has a cost, and the match that leaves the fewest words to labels wins. Each rule is
 * tried once at each token.
 */
final class ChartParser {
  /** In tokens. A longer sentence is left to a model. */
  private static final int LONGEST_SENTENCE = 80;

  private static final int LONGEST_LABEL = 16;

  // The costs.

  private static final int LABEL = 5;
  private static final int PROPER_WORD_IN_A_LABEL = 10;
  private static final int CAPITAL_IN_THE_GRAMMAR = 30;
  private static final int PLAIN_WORD_IN_A_LABEL = 40;
  private static final int ANYONE = LABEL + PLAIN_WORD_IN_A_LABEL + 1;
  private static final int WORD_IN_A_DESCRIPTION = 100;

  private static final String ORDINAL_ENDING = SentenceTokens.WORDS.regex("ordinal-ending");
  private static final String MODIFIER_KEY = "(ctrl|control|shift|alt|cmd|command|meta)";

  /** The built-in rules that take one token. */
  private static final Map<String, TokenRule> TOKEN_RULES =
      Map.of(
          "quoted", new TokenRule("\"\\d+\"", 0),
          "digits", new TokenRule("\\d{1,6}", 0),
          "decimal", new TokenRule("\\d{1,6}(\\.\\d{1,3})?", 0),
          "nth", new TokenRule("[1-9]\\d{0,3}" + ORDINAL_ENDING, 0),
          "chord", new TokenRule("(" + MODIFIER_KEY + "\\+)+\\w+|f\\d\\d?", 0),
          "anyone", new TokenRule("[\\p{L}-]+", ANYONE),
          "name", new TokenRule("[a-z0-9-]+", LABEL));

  private record TokenRule(Pattern shape, int cost) {
    TokenRule(String shape, int cost) {
      this(Pattern.compile(shape), cost);
    }
  }

  private record PartialMatch(int end, int cost, List<MatchedPhrase> parts) {
    PartialMatch(int end, int cost) {
      this(end, cost, List.of());
    }

    PartialMatch then(PartialMatch next) {
      List<MatchedPhrase> all = next.parts.isEmpty() ? parts : next.parts;
      if (!parts.isEmpty() && !next.parts.isEmpty()) {
        all = new ArrayList<>(parts);
        all.addAll(next.parts);
      }
      return new PartialMatch(next.end, cost + next.cost, all);
    }

    PartialMatch as(MatchedPhrase phrase) {
      return new PartialMatch(end, cost, List.of(phrase));
    }

    /** For the match of a rule, which has one part. */
    MatchedPhrase phrase() {
      return parts.get(0);
    }
  }

  private final SentenceTokens tokens;

  /** For each token, the matches of the rules that have been tried there. */
  private final List<Map<String, List<PartialMatch>>> tried = new ArrayList<>();

  /** For each token, the tokens that can be reached from it by skipping fillers. */
  private final List<List<PartialMatch>> pastFillers = new ArrayList<>();

  /** The words of those tokens. */
  private final String[][] firstWords;

  ChartParser(String sentence) {
    this.tokens = new SentenceTokens(sentence);

    int size = Math.min(tokens.size(), LONGEST_SENTENCE);
    firstWords = new String[size + 1][];
    for (int at = 0; at <= size; at++) {
      pastFillers.add(List.of(new PartialMatch(at, 0)));
      firstWords[at] = new String[] {tokens.word(at)};
    }
    List<List<PartialMatch>> fillers =
        IntStream.range(0, size).mapToObj(at -> rule("filler", at)).toList();
    for (int at = size - 1; at >= 0; at--) {
      List<PartialMatch> reached = new ArrayList<>(pastFillers.get(at));
      for (PartialMatch filler : fillers.get(at)) {
        for (PartialMatch further : startsFrom(filler.end())) {
          keep(reached, new PartialMatch(further.end(), filler.cost() + further.cost()));
        }
      }
      pastFillers.set(at, reached);
      firstWords[at] =
          reached.stream().map(start -> tokens.word(start.end())).toArray(String[]::new);
    }
  }

  SentenceTokens tokens() {
    return tokens;
  }

  /** Matches only when the rule accounts for every word. */
  Optional<MatchedPhrase> matchWhole(String rule) {
    if (tokens.size() > LONGEST_SENTENCE) {
      return Optional.empty();
    }
    return rule(rule, 0).stream()
        .flatMap(match -> startsFrom(match.end()).stream().map(match::then))
        .filter(match -> match.end() == tokens.size())
        .min(Comparator.comparingInt(PartialMatch::cost))
        .map(PartialMatch::phrase);
  }

  boolean mentions(String rule) {
    return anywhere(rule).findAny().isPresent();
  }

  boolean startsWith(String rule) {
    return !rule(rule, 0).isEmpty();
  }

  /** Whether one token is, by itself, a match of the rule. */
  boolean is(String rule, int at) {
    return rule(rule, at).stream().anyMatch(match -> match.end() == at + 1);
  }

  /** Where the longest match of a rule at the start ends; 0 when there is none. */
  int endOf(String rule) {
    return rule(rule, 0).stream().mapToInt(PartialMatch::end).max().orElse(0);
  }

  /** The line of a rule that matches just those tokens; empty when none does. */
  String nameOf(String rule, int from, int to) {
    return rule(rule, from).stream()
        .filter(match -> match.end() == to)
        .map(match -> match.phrase().name())
        .findFirst()
        .orElse("");
  }

  /** The longest match of a rule that starts at a token. */
  Optional<MatchedPhrase> at(String rule, int at) {
    return rule(rule, at).stream()
        .max(Comparator.comparingInt(PartialMatch::end))
        .map(PartialMatch::phrase);
  }

  Stream<MatchedPhrase> anywhere(String rule) {
    return IntStream.range(0, Math.min(tokens.size(), LONGEST_SENTENCE))
        .mapToObj(at -> at(rule, at))
        .flatMap(Optional::stream);
  }

  boolean has(String rule) {
    return IntStream.range(0, tokens.size()).anyMatch(at -> is(rule, at));
  }

  private List<PartialMatch> rule(String rule, int at) {
    while (tried.size() <= at) {
      tried.add(new HashMap<>());
    }
    List<PartialMatch> known = tried.get(at).get(rule);
    if (known != null) {
      return known;
    }
    List<PartialMatch> matches = new ArrayList<>();
    for (Phrasebook.RuleLine line : tokens.phrasebook().rule(rule)) {
      for (PartialMatch match : match(line.expression(), at)) {
        keep(matches, named(rule, line.name(), at, match));
      }
    }
    for (PartialMatch start : startsFrom(at)) {
      for (PartialMatch match : builtIn(rule, at, start.end())) {
        keep(matches, start.then(named(rule, rule, start.end(), match)));
      }
    }
    tried.get(at).put(rule, matches);
    return matches;
  }

  private List<PartialMatch> match(GrammarExpression expression, int at) {
    if (!mayBeginAt(expression, at)) {
      return List.of();
    }
    if (expression instanceof GrammarExpression.Sequence sequence) {
      return sequence(sequence.items(), at);
    }
    List<PartialMatch> matches = new ArrayList<>();
    if (expression instanceof GrammarExpression.Word word) {
      for (PartialMatch start : startsFrom(at)) {
        if (isAt(word, start.end())) {
          boolean capital = start.end() > 0 && !word.anyCase() && tokens.isCapitalised(start.end());
          int cost = start.cost() + (capital ? CAPITAL_IN_THE_GRAMMAR : 0);
          keep(matches, new PartialMatch(start.end() + word.tokens().size(), cost));
        }
      }
    } else if (expression instanceof GrammarExpression.Slot slot) {
      for (PartialMatch match : rule(slot.rule(), at)) {
        matches.add(match.as(match.phrase().in(slot.name())));
      }
    } else {
      for (GrammarExpression option : ((GrammarExpression.Choice) expression).options()) {
        for (PartialMatch match : match(option, at)) {
          keep(matches, match);
        }
      }
    }
    return matches;
  }

  private boolean mayBeginAt(GrammarExpression expression, int at) {
    return at >= firstWords.length || expression.opening().allowsOneOf(firstWords[at]);
  }

  private List<PartialMatch> sequence(List<GrammarExpression> items, int at) {
    List<PartialMatch> soFar =
        items.isEmpty() ? List.of(new PartialMatch(at, 0)) : match(items.get(0), at);
    for (int i = 1; i < items.size() && !soFar.isEmpty(); i++) {
      List<PartialMatch> longer = new ArrayList<>();
      for (PartialMatch before : soFar) {
        for (PartialMatch next : match(items.get(i), before.end())) {
          keep(longer, before.then(next));
        }
      }
      soFar = longer;
    }
    return soFar;
  }

  private boolean isAt(GrammarExpression.Word word, int at) {
    for (int i = 0; i < word.tokens().size(); i++) {
      if (!word.tokens().get(i).contains(tokens.word(at + i))) {
        return false;
      }
    }
    return true;
  }

  private List<PartialMatch> builtIn(String rule, int before, int at) {
    TokenRule single = TOKEN_RULES.get(rule);
    if (single != null) {
      boolean fits = single.shape().matcher(tokens.word(at)).matches();
      return fits ? List.of(new PartialMatch(at + 1, single.cost())) : List.of();
    }
    if (rule.equals("description")) {
      return IntStream.range(at, tokens.size())
          .takeWhile(last -> !is("conjunction", last))
          .mapToObj(last -> new PartialMatch(last + 1, (last + 1 - at) * WORD_IN_A_DESCRIPTION))
          .toList();
    }
    // With no spaces to go by, what looks like a filler may be the start of a label.
    boolean skipsALetter = at > before && tokens.isUnspaced(at - 1);
    return rule.equals("bare") && !skipsALetter ? bareLabels(at) : List.of();
  }

  private List<PartialMatch> bareLabels(int at) {
    List<PartialMatch> labels = new ArrayList<>();
    int cost = LABEL;
    for (int last = at; last < Math.min(tokens.size(), at + LONGEST_LABEL); last++) {
      boolean proper = tokens.isProper(last);
      if (tokens.isQuoted(last)
          || tokens.word(last).equals(",")
          || (!proper && (is("stop", last) || (last == at && is("glue", last))))) {
        break;
      }
      cost += proper ? PROPER_WORD_IN_A_LABEL : PLAIN_WORD_IN_A_LABEL;
      if (last == 0 && is("pronoun", 0)) {
        continue;
      }
      // One letter is seldom a label, and would let a longer label be cut in two.
      int extra = last == at && tokens.isUnspaced(at) ? PLAIN_WORD_IN_A_LABEL : 0;
      labels.add(new PartialMatch(last + 1, cost + extra));
    }
    return labels;
  }

  private List<PartialMatch> startsFrom(int at) {
    return at < pastFillers.size() ? pastFillers.get(at) : List.of();
  }

  private PartialMatch named(String rule, String name, int from, PartialMatch match) {
    return match.as(
        new MatchedPhrase(rule, name, tokens, from, match.end(), match.cost(), match.parts()));
  }

  /**
   * Keeps the cheapest match for each end; of equally cheap matches, the first in the phrasebook.
   */
  private static void keep(List<PartialMatch> matches, PartialMatch match) {
    for (int i = 0; i < matches.size(); i++) {
      if (matches.get(i).end() == match.end()) {
        if (match.cost() < matches.get(i).cost()) {
          matches.set(i, match);
        }
        return;
      }
    }
    matches.add(match);
  }
}
