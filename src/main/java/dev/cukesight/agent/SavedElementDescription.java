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
 * Finds the element of a saved gesture again in a later run.
 *
 * @param name with "#" for each number that the step does not give, as counts change
 * @param markup the words of the element's markup, if it has no name
 * @param context a text of the element's row or card, or empty
 * @param position from 1, among the elements of that kind and name; 0 if the other fields pick it
 *     out
 * @param of how many such elements there were
 */
record SavedElementDescription(
    String kind, String name, String markup, String context, int position, int of) {
  private static final Pattern STATE_CLASS =
      Pattern.compile(
          "is|has|active|selected|current|focus\\w*|hover\\w*|open|visible|checked|expanded|collapsed|disabled|odd|even");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int MOST_MARKUP_WORDS = 12;
  private static final int LONGEST_NAME = 120;

  /** The steps are the text of this step and of the step before it. */
  static SavedElementDescription of(Element element, ScreenIndex index, String steps) {
    Screen screen = index.screen();
    ElementNamer names = new ElementNamer(index);
    String kind = names.kindOf(element);
    String name = nameOf(element, names, steps);
    String markup = Words.hasLettersOrDigits(name) ? "" : markupOf(element, screen);
    SavedElementDescription bare = new SavedElementDescription(kind, name, markup, "", 0, 1);
    List<Element> peers = bare.peersOn(index, steps);
    List<String> around = names.wordsAround(element);
    List<String> quoted = QuotedParts.in(steps).literals();
    Optional<String> mentioned =
        around.stream()
            .flatMap(text -> mentionsOf(text, steps))
            .filter(text -> peers.stream().filter(peer -> isNear(text, peer, names)).count() == 1)
            .findFirst();
    boolean inARow = screen.lineage(element).skip(1).anyMatch(e -> isARowOfTexts(e, screen));
    boolean isQuoted = quoted.stream().anyMatch(name::equalsIgnoreCase);
    if (peers.size() <= 1 && (!inARow || (mentioned.isEmpty() && isQuoted))) {
      return bare;
    }
    if (mentioned.isPresent()) {
      return new SavedElementDescription(kind, name, markup, mentioned.get(), 0, 1);
    }
    String context =
        around.stream()
            .filter(text -> StringUtils.getDigits(text).isEmpty() && text.length() < LONGEST_NAME)
            .findFirst()
            .orElse("");
    return new SavedElementDescription(
        kind, name, markup, context, peers.indexOf(element) + 1, peers.size());
  }

  /** The steps' quotations that are in a text, and the whole text if the steps have it. */
  private static Stream<String> mentionsOf(String text, String steps) {
    return Stream.concat(
        QuotedParts.in(steps).literals().stream().filter(quoted -> Words.contains(text, quoted)),
        Stream.of(text).filter(whole -> Words.contains(steps, whole)));
  }

  static boolean isARowOfTexts(Element element, Screen screen) {
    return element.is(Trait.ROW) && screen.passagesIn(element).size() > 1;
  }

  static String markupOf(Element element, Screen screen) {
    return stableWords(screen.subtree(element).stream().limit(MOST_MARKUP_WORDS));
  }

  /** The words of some elements' markup, less the words that tell a state. */
  static String stableWords(Stream<Element> elements) {
    return elements
        .flatMap(e -> Stream.of(StringUtils.split(e.hints())))
        .filter(word -> word.length() > 1 && !STATE_CLASS.matcher(word).matches())
        .distinct()
        .limit(MOST_MARKUP_WORDS)
        .collect(joining(" "));
  }

  /** An unnamed row may be meant for its position or for its text, so both must fit. */
  Optional<Element> findOn(ScreenIndex index, String steps) {
    ElementNamer names = new ElementNamer(index);
    List<Element> peers = peersOn(index, steps);
    List<Element> found =
        peers.stream()
            .filter(peer -> position == 0 || peers.indexOf(peer) + 1 == position)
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

  private List<Element> peersOn(ScreenIndex index, String steps) {
    ElementNamer names = new ElementNamer(index);
    return new UsableElementFinder(index)
        .all().stream()
            .filter(e -> names.kindOf(e).equals(kind))
            .filter(e -> Words.normalise(nameOf(e, names, steps)).equals(Words.normalise(name)))
            .filter(
                e -> Words.hasLettersOrDigits(name) || markupOf(e, index.screen()).equals(markup))
            .toList();
  }

  private static String nameOf(Element element, ElementNamer names, String steps) {
    String name;
    if (element.is(Trait.ROW) && !element.isControl()) {
      List<TextPassage> texts = names.index().screen().passagesIn(element);
      name = texts.stream().map(TextPassage::text).filter(Words::hasLetters).findFirst().orElse("");
    } else {
      name = names.nameOf(element);
    }
    if (Words.hasLetters(name)) {
      List<String> given = NUMBER.matcher(steps).results().map(MatchResult::group).toList();
      name = NUMBER.matcher(name).replaceAll(it -> given.contains(it.group()) ? it.group() : "#");
    }
    return StringUtils.left(name, LONGEST_NAME);
  }

  private static boolean isNear(String text, Element element, ElementNamer names) {
    return names.contextOf(element).stream().anyMatch(near -> Words.contains(near, text));
  }
}
