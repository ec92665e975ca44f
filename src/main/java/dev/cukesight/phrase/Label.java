package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Selector;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Words that should be on the screen, and how surely they are meant letter for letter. */
@API(status = INTERNAL)
public record Label(String text, Style style) {
  public static final Label NONE = quoted("");
  private static final Pattern ADDRESS = Pattern.compile("[/#?].*|\\S*[/.:]\\S*");

  private static final Pattern IDENTIFIER = Pattern.compile("[a-z_][\\w\\[\\]-]*");

  public enum Style {
    QUOTED,
    /** Quoted, and said to be only a part of the text. */
    FRAGMENT,
    /** No quotes, but each word has a capital or a digit. */
    NAME,
    /**
     * No quotes, and only the start is written as a name. The last words may be no part of the
     * label.
     */
    PHRASE,
    /** Ordinary words, which may be a label or a description. */
    WORDS,
    /** No words, but the id of an element that a model has pointed at. */
    POINTED,
    /** No words, but a CSS selector. */
    CSS,
    /** No words, but a test id. */
    TEST_ID,
    /** A regular expression. */
    PATTERN
  }

  public static Label quoted(String text) {
    return new Label(text, Style.QUOTED);
  }

  static Label words(String text) {
    return new Label(text, Style.WORDS);
  }

  public boolean isEmpty() {
    return text.isEmpty();
  }

  public boolean isQuoted() {
    return style == Style.QUOTED || style == Style.FRAGMENT;
  }

  /** Whether the text is meant letter for letter, so that not finding it proves something. */
  public boolean isLiteral() {
    return isQuoted()
        || isASelector()
        || style == Style.POINTED
        || style == Style.PATTERN
        || (style == Style.NAME && !Words.hasLetters(text));
  }

  public boolean isASelector() {
    return style == Style.CSS || style == Style.TEST_ID;
  }

  /**
   * The selector that the label is. A quoted label such as "#save" or "user_email" has one too,
   * which counts only if nothing is called that.
   */
  public Optional<Selector> selector() {
    if (isASelector()) {
      return Optional.of(
          new Selector(style == Style.CSS ? Selector.Kind.CSS : Selector.Kind.TEST_ID, text));
    }
    if (style != Style.QUOTED) {
      return Optional.empty();
    }
    if (CssSyntax.hasSelectorSigns(text) && CssSyntax.faultIn(text).isEmpty()) {
      return Optional.of(new Selector(Selector.Kind.CSS, text));
    }
    return Optional.of(new Selector(Selector.Kind.ID_OR_NAME, text))
        .filter(any -> IDENTIFIER.matcher(text).matches());
  }

  /** Whether the text is written as a name is, in quotes or with capitals. */
  public boolean isAName() {
    return isQuoted() || style == Style.NAME;
  }

  /** A path or a web address, as opposed to the name of a page. */
  public static boolean isAddress(String text) {
    return ADDRESS.matcher(text).matches();
  }

  /** The labels that "Email and SMS" lists, should the words not be one label. */
  public List<Label> asAList() {
    return isQuoted()
        ? List.of(this)
        : Stream.of(text.split(SentenceTokens.WORDS.regex("list-separator")))
            .map(part -> new Label(part, style))
            .toList();
  }

  @Override
  public String toString() {
    return Words.quote(text);
  }
}
