package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.UsableElementFinder;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds an element again on another day's screen.
 *
 * @param name with "#" for each number that the step does not give, as counts change
 * @param markup the words of its markup, for one that has no name
 * @param context a text of its row or card, or empty
 * @param position from 1, among the elements of that kind and name; 0 if the rest picks it out
 * @param of how many of those there were
 */
record SavedElementDescription(
    String kind, String name, String markup, String context, int position, int of) {
  private static final Pattern STATE =
      Pattern.compile(
          "is|has|active|selected|current|focus\\w*|hover\\w*|open|visible|checked|expanded|collapsed|disabled|odd|even");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int MOST_MARKUP_WORDS = 12;
  private static final int LONGEST_NAME = 120;

  /**
   * @param words those of the step and of the one before it
   */
  static SavedElementDescription of(Element element, ScreenIndex screenIndex, String words) {
    ElementNamer names = new ElementNamer(screenIndex);
    String name = nameOf(element, names, words);
    SavedElementDescription bare =
        new SavedElementDescription(
            names.kindOf(element),
            name,
            Words.hasLettersOrDigits(name) ? "" : markupOf(element, screenIndex.screen()),
            "",
            0,
            1);
    List<Element> peers = bare.peersOn(screenIndex, words);
    List<String> texts = names.wordsAround(element);
    List<String> quoted = QuotedParts.in(words).literals();
    Optional<String> mentioned =
        texts.stream()
            .flatMap(
                text ->
                    Stream.concat(
                        quoted.stream().filter(literal -> Words.contains(text, literal)),
                        Stream.of(text).filter(whole -> Words.contains(words, whole))))
            .filter(text -> peers.stream().filter(peer -> isNear(text, peer, names)).count() == 1)
            .findFirst();
    boolean inARow =
        screenIndex
            .screen()
            .lineage(element)
            .skip(1)
            .anyMatch(
                e -> e.is(Trait.ROW) && TextPassage.in(screenIndex.screen().runsIn(e)).size() > 1);
    if (peers.size() <= 1
        && (!inARow || (mentioned.isEmpty() && quoted.stream().anyMatch(name::equalsIgnoreCase)))) {
      return bare;
    }
    return new SavedElementDescription(
        bare.kind,
        name,
        bare.markup,
        mentioned
            .or(
                () ->
                    texts.stream()
                        .filter(
                            text ->
                                StringUtils.getDigits(text).isEmpty()
                                    && text.length() < LONGEST_NAME)
                        .findFirst())
            .orElse(""),
        mentioned.isPresent() ? 0 : peers.indexOf(element) + 1,
        mentioned.isPresent() ? 1 : peers.size());
  }

  static String markupOf(Element element, Screen screen) {
    return stableWords(screen.subtree(element).stream().limit(MOST_MARKUP_WORDS));
  }

  /** The words of some elements' markup, less those that tell a state. */
  static String stableWords(Stream<Element> elements) {
    return elements
        .flatMap(e -> Stream.of(StringUtils.split(e.hints())))
        .filter(word -> word.length() > 1 && !STATE.matcher(word).matches())
        .distinct()
        .limit(MOST_MARKUP_WORDS)
        .collect(joining(" "));
  }

  /**
   * A row that the step does not name may be meant for its place or for its text, so both must fit.
   */
  Optional<Element> findOn(ScreenIndex screenIndex, String words) {
    ElementNamer names = new ElementNamer(screenIndex);
    List<Element> peers = peersOn(screenIndex, words);
    List<Element> found =
        (position == 0 ? peers.stream() : peers.stream().skip(Math.max(0, position - 1)).limit(1))
            .filter(peer -> context.isEmpty() ? peers.size() == of : isNear(context, peer, names))
            .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  SavedElementDescription reworded(UnaryOperator<String> rewrite) {
    return new SavedElementDescription(
        kind, rewrite.apply(name), markup, rewrite.apply(context), position, of);
  }

  String inWords() {
    return "the "
        + kind
        + (name.isEmpty() ? "" : " " + Words.quote(name))
        + (context.isEmpty() ? "" : " near " + Words.quote(context));
  }

  private List<Element> peersOn(ScreenIndex screenIndex, String words) {
    ElementNamer names = new ElementNamer(screenIndex);
    return new UsableElementFinder(screenIndex)
        .all().stream()
            .filter(
                e ->
                    names.kindOf(e).equals(kind)
                        && Words.normalise(nameOf(e, names, words)).equals(Words.normalise(name))
                        && (Words.hasLettersOrDigits(name)
                            || markupOf(e, screenIndex.screen()).equals(markup)))
            .toList();
  }

  private static String nameOf(Element element, ElementNamer names, String words) {
    String name =
        element.is(Trait.ROW) && !element.role().isControl()
            ? TextPassage.in(names.screenIndex().screen().runsIn(element)).stream()
                .map(TextPassage::text)
                .filter(Words::hasLetters)
                .findFirst()
                .orElse("")
            : names.nameOf(element);
    return StringUtils.left(
        !Words.hasLetters(name)
            ? name
            : NUMBER
                .matcher(name)
                .replaceAll(
                    number ->
                        NUMBER
                                .matcher(words)
                                .results()
                                .map(MatchResult::group)
                                .anyMatch(number.group()::equals)
                            ? number.group()
                            : "#"),
        LONGEST_NAME);
  }

  private static boolean isNear(String text, Element element, ElementNamer names) {
    return names.contextOf(element).stream().anyMatch(near -> Words.contains(near, text));
  }
}
