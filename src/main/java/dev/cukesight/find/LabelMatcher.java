package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Tells whether a text on the screen matches a step's label. */
@API(status = INTERNAL)
public final class LabelMatcher {
  private static final Lexicon WORDS = Lexicon.of("labels");

  /** As in "Inbox (3)" and "Bold (Ctrl+B)". */
  private static final Pattern COUNT_OR_SHORTCUT =
      Pattern.compile(
          "(?<=.) ?\\(\\d+\\+?\\)$| [(\\[]?((ctrl|alt|shift|cmd|⌘) ?\\+ ?)+\\S[)\\]]?$| \\[\\p{L}]$");

  private static final Pattern LEADING_COUNT = Pattern.compile("^\\d[\\d,.]*k?\\+? (?=\\p{L})");

  /** Words that may stand before a field's name without making it another field's name. */
  private static final Pattern LEAD_IN =
      Pattern.compile(
          "^(?:.* (?:%s|/) |(?:%s ?)+)".formatted(WORDS.regex("or"), WORDS.regex("field-lead-in")));

  /** The dashes or the bullet that show an entry's depth in a list. A minus sign does not count. */
  private static final Pattern INDENT = Pattern.compile("^([\\p{Pd}•·└├─›»] )+(?=\\p{L})");

  private static final Pattern PARENTHETICAL = Pattern.compile("(?<=.) ?\\([^()]*\\)$");
  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Pattern DAY_SUFFIX =
      Pattern.compile("(?<=^\\d{1,2})%s$".formatted(WORDS.regex("ordinal-suffix")));
  private static final List<String> NOUN_ENDINGS = WORDS.words("noun-ending");
  private static final Pattern NOUN_ENDING =
      Pattern.compile("(?<=..)(?:%s)$".formatted(String.join("|", NOUN_ENDINGS)));
  private static final List<String> AMPERSAND_WORDS = WORDS.words("ampersand");

  private LabelMatcher() {}

  /** "Buy milk" does not match "Buy milk powder". Without quotes, "login" matches "Log in". */
  public static boolean matchesWhole(Label label, String text) {
    if (text.isEmpty() || label.isEmpty()) {
      return false;
    }
    String wanted = Words.label(label.text());
    String found = Words.label(text);
    if (found.equals(wanted) || withoutCountOrShortcut(text).equals(wanted)) {
      return true;
    }
    if (label.isQuoted()) {
      return label.style() == Label.Style.FRAGMENT && Words.contains(text, label.text());
    }
    return DAY_SUFFIX.matcher(wanted).replaceFirst("").equals(found)
        || (Words.hasLetters(wanted) && areSpeltAlike(found, wanted));
  }

  public static boolean matchesAny(Label label, Stream<String> texts) {
    return texts.anyMatch(text -> matchesWhole(label, text));
  }

  static boolean matchesAPassage(Label label, List<TextPassage> passages) {
    return matchesAny(label, passages.stream().map(TextPassage::text));
  }

  /** A text as labels are compared, without its count or its keyboard shortcut. */
  public static String withoutCountOrShortcut(String text) {
    String label = Words.label(text);
    return StringUtils.containsAny(label, '(', '[', '+')
        ? COUNT_OR_SHORTCUT.matcher(label).replaceFirst("")
        : label;
  }

  /** "Price" matches "Price (USD)" and, without quotes, "email" matches "Email address". */
  static boolean matchesPart(Label label, String text) {
    return !text.isEmpty()
        && !label.isEmpty()
        && text.length() < 200
        && (matchesWhole(label, PARENTHETICAL.matcher(Words.label(text)).replaceFirst(""))
            || matchesWhole(label, INDENT.matcher(text).replaceFirst(""))
            || (!label.isQuoted() && Words.contains(text, label.text())));
  }

  /** "Closed" matches "2 Closed". */
  static boolean matchesAfterCount(Label label, String text) {
    Matcher count = LEADING_COUNT.matcher(Words.label(text));
    return count.find() && matchesWhole(label, count.replaceFirst(""));
  }

  /** "Email" stands for "Enter your email address", but "name" not for "Company name". */
  static boolean standsFor(Label label, String text) {
    String whole = Words.label(text);
    String wanted = Words.label(label.text());
    return matchesPart(label, text)
        && (whole.startsWith(wanted)
            || LEAD_IN.matcher(whole).replaceFirst("").startsWith(wanted)
            || label.text().codePoints().anyMatch(Character::isIdeographic));
  }

  /** Whether each word of an unquoted label is in a text, in the singular or the plural. */
  static boolean hasAllWordsIn(Label label, String text) {
    String plain = Words.normalise(text);
    Predicate<String> hasStem =
        stem ->
            Words.isIn(plain, stem)
                || NOUN_ENDINGS.stream().anyMatch(ending -> Words.isIn(plain, stem + ending));
    return !label.isQuoted()
        && NOT_A_WORD
            .splitAsStream(Words.normalise(label.text()))
            .map(word -> NOUN_ENDING.matcher(word).replaceFirst(""))
            .allMatch(hasStem);
  }

  /** Whether the label is an element's text, or one of its names in the markup. */
  static boolean namesElement(Label label, Element element, Screen screen) {
    if (screen.hasPart(element, e -> e.is(Trait.RECOGNISED))) {
      // A click on a canvas's text must go to that text, and not to the middle of the canvas.
      return matchesWhole(label, element.name());
    }
    String text = element.role() == Role.FIELD ? "" : screen.textOf(element);
    Stream<String> partNames =
        screen.subtree(element).stream().map(e -> e.is(Trait.PLACEHOLDER) ? e.text() : e.name());
    return matchesAny(label, element.names())
        || matchesWhole(label, text)
        || (text.isEmpty() && matchesAny(label, partNames));
  }

  /** The first run of each passage that is the label. */
  public static List<Element> wholeTexts(Label label, List<Element> among) {
    return matchingTexts(label, among, false);
  }

  /** The passages that are the label or, if there are none, that it matches in part. */
  static List<Element> wholeOrPartTexts(Label label, List<Element> among) {
    return matchingTexts(label, among, true);
  }

  public static List<Element> matchingTexts(Label label, List<Element> among, boolean loosely) {
    List<TextPassage> passages =
        TextPassage.in(among).stream().filter(text -> !text.first().is(Trait.PLACEHOLDER)).toList();
    List<Element> found = passages.stream().flatMap(text -> runMatching(label, text)).toList();
    if (found.isEmpty() && loosely) {
      found =
          passages.stream()
              .filter(text -> matchesPart(label, text.text()))
              .map(TextPassage::first)
              .toList();
    }
    // An unconfirmed OCR text is no match alone, but beside a certain match it still makes a tie.
    return found.stream().allMatch(Element::isAGuess) ? List.of() : found;
  }

  private static Stream<Element> runMatching(Label label, TextPassage passage) {
    boolean isDrawnAsLabel =
        passage.first().is(Trait.RECOGNISED)
            && Words.closedUp(Words.label(label.text())).equals(Words.label(passage.text()));
    if (isDrawnAsLabel || matchesWhole(label, passage.text())) {
      return Stream.of(passage.first());
    }
    // "Inbox" matches "Inbox 3" if the number is an element of its own.
    List<Element> worded =
        passage.runs().stream().filter(run -> Words.hasLetters(run.text())).toList();
    return worded.stream()
        .filter(word -> worded.size() == 1 && matchesWhole(label, word.text()))
        .filter(
            word ->
                passage.runs().stream().filter(run -> run.parent() == word.parent()).count() == 1);
  }

  private static boolean areSpeltAlike(String one, String other) {
    String first = StringUtils.replaceChars(one, " -", "");
    String second = StringUtils.replaceChars(other, " -", "");
    return AMPERSAND_WORDS.stream()
        .anyMatch(and -> first.replace("&", and).equals(second.replace("&", and)));
  }
}
