package dev.cukesight.phrase;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Words are found by the phrasebook's own, longest first. What lies between them may be a label.
 */
final class Chinese implements Language {
  static final Chinese INSTANCE = new Chinese();
  private static final int LONGEST_WORD = 5;
  private static final Pattern SELF_CONTAINED = Pattern.compile("\"\\d+\"|\\d{1,4}(?=\\s*秒)");

  private record Piece(String text, boolean known) {}

  private final Phrasebook book = new Phrasebook("zh");

  private Chinese() {}

  @Override
  public Phrasebook book() {
    return book;
  }

  @Override
  public Normalised normalise(Quotes sentence) {
    return Normalised.of(
        piecesOf(sentence.skeleton()).stream().map(Piece::text).toList(), sentence, book);
  }

  @Override
  public Stream<Quotes> withLabelsQuoted(Quotes sentence) {
    List<String> literals = new ArrayList<>(sentence.literals());
    StringBuilder skeleton = new StringBuilder();
    for (Piece piece : piecesOf(sentence.skeleton())) {
      skeleton.append(piece.known() ? piece.text() : "\"" + literals.size() + "\"").append(' ');
      if (!piece.known()) {
        literals.add(piece.text());
      }
    }
    return Stream.of(new Quotes(skeleton.toString(), literals));
  }

  boolean isStatement(Quotes sentence, boolean expectsOutcome) {
    Normalised words = normalise(sentence);
    return words.startsWith("perception", book)
        || (expectsOutcome && !words.byPerson() && !words.startsWith("imperative", book));
  }

  private List<Piece> piecesOf(String skeleton) {
    String text = StringUtils.stripEnd(skeleton, "。！.! ").replaceAll("[，,：]", " ");
    List<Piece> pieces = new ArrayList<>();
    int unknownFrom = 0;
    for (int at = 0; at <= text.length(); ) {
      int length = at == text.length() ? 0 : knownLength(text, at);
      if (length > 0 || at == text.length()) {
        Stream.of(
                new Piece(text.substring(unknownFrom, at).strip(), false),
                new Piece(text.substring(at, at + length), true))
            .filter(piece -> !piece.text().isEmpty())
            .forEach(pieces::add);
        unknownFrom = at + length;
      }
      at += Math.max(1, length);
    }
    return pieces;
  }

  private int knownLength(String text, int at) {
    Matcher whole = SELF_CONTAINED.matcher(text).region(at, text.length());
    if (whole.lookingAt()) {
      return whole.end() - at;
    }
    int length = Math.min(LONGEST_WORD, text.length() - at);
    while (length > 0
        && !(Character.isIdeographic(text.charAt(at))
            && book.knows(text.substring(at, at + length)))) {
      length--;
    }
    return length;
  }
}
