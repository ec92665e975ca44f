package dev.cukesight.phrase;

import dev.cukesight.language.Language;
import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A sentence as words. Each quotation is one word, and so is each letter of a script that has no
 * spaces.
 */
final class SentenceTokens {
  static final Lexicon WORDS = Lexicon.of("sentences");
  private static final Pattern TOKEN =
      Pattern.compile(
          "\"\\d+\"|%1$s|[，、；：]|[^\\s\\p{Z}%1$s\"，、；：]+".formatted(Language.UNSPACED_LETTER));
  private static final Pattern CLITIC = Pattern.compile("(?i)" + WORDS.regex("clitic") + "$");
  private static final Pattern QUOTATION = Pattern.compile("\"\\d+\"");
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}'-]+");
  private static final String COMMAS = ",:;，、；：";

  private record Token(String word, int start, int end) {}

  private final QuotedParts quotes;
  private final List<Token> tokens = new ArrayList<>();
  private final boolean caseTellsNothing;
  private final Phrasebook phrasebook;

  SentenceTokens(String sentence) {
    quotes = QuotedParts.in(sentence);
    String text = StringUtils.stripEnd(quotes.skeleton(), ".:!。！： \t\u00a0");
    TOKEN.matcher(text).results().forEach(found -> split(text, found.start(), found.end()));
    boolean noSmallWord =
        tokens.stream().noneMatch(token -> Character.isLowerCase(text.charAt(token.start())));
    caseTellsNothing =
        noSmallWord
            && (text.chars().noneMatch(Character::isLowerCase)
                || tokens.get(0).word().matches(WORDS.regex("title-case-opening")));
    phrasebook = Phrasebook.of(words());
  }

  private void split(String text, int start, int end) {
    String written = text.substring(start, end);
    String plain = StringUtils.stripEnd(written, COMMAS);
    Matcher clitic = CLITIC.matcher(plain);
    int stemEnd = start + (clitic.find() ? clitic.start() : plain.length());
    add(text, start, stemEnd);
    add(text, stemEnd, start + plain.length());
    if (plain.length() < written.length()) {
      tokens.add(new Token(",", start + plain.length(), end));
    }
  }

  private void add(String text, int start, int end) {
    String word = Words.normalise(text.substring(start, end));
    if (!word.isEmpty()) {
      tokens.add(new Token(word, start, end));
    }
  }

  Phrasebook phrasebook() {
    return phrasebook;
  }

  Language language() {
    return phrasebook.language();
  }

  int size() {
    return tokens.size();
  }

  /** In lower case; empty outside the sentence. */
  String word(int at) {
    return at >= 0 && at < size() ? tokens.get(at).word() : "";
  }

  List<String> words() {
    return tokens.stream().map(Token::word).toList();
  }

  boolean isQuoted(int at) {
    return QUOTATION.matcher(word(at)).matches();
  }

  /** Whether the token is a letter of a script that has no spaces. */
  boolean isUnspaced(int at) {
    return Language.UNSPACED_LETTER.matcher(word(at)).lookingAt();
  }

  boolean isCapitalised(int at) {
    return !caseTellsNothing
        && Character.isUpperCase(quotes.skeleton().charAt(tokens.get(at).start()));
  }

  /** Whether the word has a capital, a digit or a sign, as a name or a value has. */
  boolean isProper(int at) {
    return isCapitalised(at) || !PLAIN_WORD.matcher(word(at)).matches();
  }

  String literal(int at) {
    return quotes.literals().get(Integer.parseInt(StringUtils.strip(word(at), "\"")));
  }

  List<String> literalsIn(int from, int to) {
    return IntStream.range(from, to).filter(this::isQuoted).mapToObj(this::literal).toList();
  }

  /** A run of tokens as the user wrote it. */
  String written(int from, int to) {
    String part = quotes.skeleton().substring(tokens.get(from).start(), tokens.get(to - 1).end());
    return new QuotedParts(StringUtils.normalizeSpace(part), quotes.literals()).restored();
  }
}
