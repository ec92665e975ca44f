package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Whether a text on the screen is what a step calls it. */
@API(status = INTERNAL)
public final class LabelMatcher {
  /** As in "Inbox (3)" and "Bold (Ctrl+B)". */
  private static final Pattern COUNT_OR_SHORTCUT =
      Pattern.compile(
          "(?<=.) ?\\(\\d+\\+?\\)$| [(\\[]?((ctrl|alt|shift|cmd|⌘) ?\\+ ?)+\\S[)\\]]?$| \\[\\p{L}]$");

  private static final Pattern LEADING_COUNT = Pattern.compile("^\\d[\\d,.]*k?\\+? (?=\\p{L})");

  /** What may stand before a field's name without making it another field's. */
  private static final Pattern LEAD_IN =
      Pattern.compile(
          "^(?:.* (?:or|/) |(?:(?:please|enter|type|add|leave|write|choose|select|请输入|请选择|an?|the|your)"
              + " ?)+)");

  /** The dashes or the bullet that show an entry's depth in a list. A minus sign is none. */
  private static final Pattern INDENT = Pattern.compile("^([\\p{Pd}•·└├─›»] )+(?=\\p{L})");

  private static final Pattern ASIDE = Pattern.compile("(?<=.) ?\\([^()]*\\)$");
  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");

  private LabelMatcher() {}

  /** "Buy milk" is not "Buy milk powder". Without quotes, "login" is "Log in". */
  public static boolean matchesWhole(Label label, String text) {
    if (text.isEmpty() || label.isEmpty()) {
      return false;
    }
    String wanted = Words.label(label.text());
    String found = Words.label(text);
    return found.equals(wanted)
        || withoutCountOrShortcut(text).equals(wanted)
        || (label.style() == Label.Style.FRAGMENT && Words.contains(text, label.text()))
        || (!label.isQuoted()
            && wanted.replaceFirst("(?<=^\\d{1,2})(st|nd|rd|th)$", "").equals(found))
        || (!label.isQuoted()
            && Words.hasLetters(wanted)
            && unspaced(found).equals(unspaced(wanted)));
  }

  /** As labels are compared, and less its count or its shortcut. */
  public static String withoutCountOrShortcut(String text) {
    return COUNT_OR_SHORTCUT.matcher(Words.label(text)).replaceFirst("");
  }

  /** "Price" for "Price (USD)" and, without quotes, "email" for "Email address". */
  static boolean matchesPart(Label label, String text) {
    return !text.isEmpty()
        && !label.isEmpty()
        && text.length() < 200
        && (matchesWhole(label, ASIDE.matcher(Words.label(text)).replaceFirst(""))
            || matchesWhole(label, INDENT.matcher(text).replaceFirst(""))
            || (!label.isQuoted() && Words.contains(text, label.text())));
  }

  /** "Closed" for "2 Closed". */
  static boolean matchesAfterCount(Label label, String text) {
    Matcher count = LEADING_COUNT.matcher(Words.label(text));
    return count.find() && matchesWhole(label, count.replaceFirst(""));
  }

  /**
   * "Email" stands for "Email address" and "Enter your email", but "name" not for "Company name".
   */
  static boolean standsFor(Label label, String text) {
    String whole = Words.label(text);
    return matchesPart(label, text)
        && (Stream.of(whole, LEAD_IN.matcher(whole).replaceFirst(""))
                .anyMatch(rest -> rest.startsWith(Words.label(label.text())))
            || label.text().codePoints().anyMatch(Character::isIdeographic));
  }

  /** Whether each word of a label without quotes is in a text, in the singular or the plural. */
  static boolean hasAllWordsIn(Label label, String text) {
    String plain = Words.normalise(text);
    return !label.isQuoted()
        && NOT_A_WORD
            .splitAsStream(Words.normalise(label.text()))
            .map(word -> word.replaceFirst("(?<=..)(ies|y|s)$", ""))
            .allMatch(
                stem ->
                    Stream.of("", "s", "y", "ies")
                        .anyMatch(ending -> Words.isIn(plain, stem + ending)));
  }

  private static String unspaced(String text) {
    return text.replaceAll("[ -]", "").replace("&", "and");
  }

  /** The first of the lists that is not empty. */
  @SafeVarargs
  static <T> List<T> firstOf(Supplier<List<T>>... ranks) {
    for (Supplier<List<T>> rank : ranks) {
      List<T> found = rank.get();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  /** The first run of each passage that is the label, or loosely, when none is, that has it. */
  public static List<Element> matchingTexts(Label label, List<Element> among, boolean loosely) {
    List<TextPassage> passages =
        TextPassage.in(among).stream()
            .filter(passage -> !passage.runs().get(0).is(Trait.PLACEHOLDER))
            .toList();
    List<Element> found =
        LabelMatcher.firstOf(
            () ->
                passages.stream()
                    .flatMap(
                        passage ->
                            LabelMatcher.matchesWhole(label, passage.text())
                                    || isDrawnAs(label, passage)
                                ? passage.runs().stream().limit(1)
                                : besideACount(label, passage))
                    .toList(),
            () ->
                passages.stream()
                    .filter(passage -> loosely && LabelMatcher.matchesPart(label, passage.text()))
                    .map(passage -> passage.runs().get(0))
                    .toList());
    // A guess is no label, but beside a twin that is sure it still makes a tie.
    return found.stream().allMatch(Element::isAGuess) ? List.of() : found;
  }

  private static boolean isDrawnAs(Label label, TextPassage passage) {
    return passage.runs().get(0).is(Trait.RECOGNISED)
        && Words.closedUp(Words.label(label.text())).equals(Words.label(passage.text()));
  }

  /** "Inbox" in "Inbox 3", where the number is an element of its own. */
  private static Stream<Element> besideACount(Label label, TextPassage passage) {
    List<Element> worded =
        passage.runs().stream().filter(run -> Words.hasLetters(run.text())).toList();
    return worded.size() == 1
            && LabelMatcher.matchesWhole(label, worded.get(0).text())
            && passage.runs().stream().filter(run -> run.parent() == worded.get(0).parent()).count()
                == 1
        ? worded.stream()
        : Stream.empty();
  }

  @SafeVarargs
  static List<List<Element>> concat(List<List<Element>>... parts) {
    List<List<Element>> ranks = new ArrayList<>();
    for (List<List<Element>> part : parts) {
      ranks.addAll(part);
    }
    return ranks;
  }

  /** Whether the label is what an element says, or what the markup calls it. */
  static boolean namesElement(Label label, Element element, Screen screen) {
    if (screen.subtree(element).stream().anyMatch(e -> e.is(Trait.RECOGNISED))) {
      // A click on what is written on a canvas goes to the writing, and not to the middle.
      return matchesWhole(label, element.name());
    }
    String text = element.role() == Role.FIELD ? "" : screen.textOf(element);
    return element.names().anyMatch(name -> matchesWhole(label, name))
        || matchesWhole(label, text)
        || (text.isEmpty()
            && screen.subtree(element).stream()
                .anyMatch(e -> matchesWhole(label, e.is(Trait.PLACEHOLDER) ? e.text() : e.name())));
  }
}
