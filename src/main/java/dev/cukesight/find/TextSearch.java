package dev.cukesight.find;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.WordMatcher;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds words in the text of a screen, across inline markup and along a row. */
@API(status = INTERNAL)
public final class TextSearch {
  private static final Pattern LONE_NEGATION = Lexicon.of("labels").pattern("lone-negation");

  private TextSearch() {}

  /** The runs of each place where the tree has the text, readable or not. */
  public static List<List<Element>> find(String text, List<Element> elements) {
    return find(text, elements, true);
  }

  /** The first run of each place that {@link #find} gives. */
  public static List<Element> firstRuns(String text, List<Element> elements) {
    return find(text, elements).stream().map(runs -> runs.get(0)).toList();
  }

  /** Also finds the places where the surrounding text may change the words' meaning. */
  public static List<List<Element>> findPossible(String text, List<Element> elements) {
    return find(text, elements, false);
  }

  private static List<List<Element>> find(
      String text, List<Element> elements, boolean onlyCertain) {
    StringBuilder all = new StringBuilder();
    TreeMap<Integer, Element> runAt = new TreeMap<>();
    Element previous = null;
    for (Element run : elements) {
      if (run.isText()) {
        all.append(previous == null ? "" : separator(previous, run));
        runAt.put(all.length(), run);
        all.append(Words.normalise(run.text()));
        previous = run;
      }
    }
    String wanted = Words.normalise(text);
    List<List<Element>> exact = find(wanted, all.toString(), runAt, onlyCertain);
    return exact.isEmpty() && elements.stream().anyMatch(e -> e.is(Trait.RECOGNISED))
        ? find(Words.closedUp(wanted), all.toString(), runAt, onlyCertain).stream()
            .filter(runs -> runs.stream().allMatch(run -> run.is(Trait.RECOGNISED)))
            .toList()
        : exact;
  }

  private static List<List<Element>> find(
      String wanted, String all, NavigableMap<Integer, Element> runAt, boolean onlyCertain) {
    List<List<Element>> places = new ArrayList<>();
    for (WordMatcher.WordMatch found : WordMatcher.find(wanted, all)) {
      int first = requireNonNull(runAt.floorKey(found.start()));
      List<Element> runs =
          List.copyOf(runAt.subMap(first, found.start() + wanted.length()).values());
      if (!onlyCertain
          || (found.certain() && !startsWithAnothersFigure(runs, runAt.headMap(first, false)))) {
        places.add(runs);
      }
    }
    return places;
  }

  /** In a row of "Unread", "0", "Warnings" and "7", the 0 may belong to the word before it. */
  private static boolean startsWithAnothersFigure(
      List<Element> runs, NavigableMap<Integer, Element> earlier) {
    if (runs.size() < 2 || earlier.isEmpty()) {
      return false;
    }
    Element before = earlier.lastEntry().getValue();
    Element figure = runs.get(0);
    Element word = runs.get(1);
    return !Words.hasLetters(figure.text())
        && Words.hasLettersOrDigits(figure.text())
        && Words.hasLetters(before.text())
        && Words.hasLetters(word.text())
        && figure.passage() != word.passage()
        && figure.box().sharesLineWith(word.box())
        && figure.box().sharesLineWith(before.box())
        && figure.box().x() - before.box().right() <= word.box().x() - figure.box().right() + 1;
  }

  private static String separator(Element previous, Element run) {
    if (run.passage() == previous.passage()) {
      return run.is(Trait.JOINED) ? "" : " ";
    }
    // Across a wide gap, an amount still belongs to its label, but words do not run on.
    boolean apart =
        run.box().x() - previous.box().right() > 10 * run.fontSize()
            && StringUtils.isAlpha(StringUtils.left(run.text(), 1));
    boolean sameRow = run.box().sharesLineWith(previous.box()) && !apart;
    boolean nextLine =
        run.parent() == previous.parent()
            && (!run.is(Trait.RECOGNISED) || wraps(previous.box(), run.box()));
    if (nextLine && run.is(Trait.RECOGNISED)) {
      String joint = StringUtils.right(previous.text(), 1) + " " + StringUtils.left(run.text(), 1);
      return Words.closedUp(joint).equals(joint) ? " " : "";
    }
    // A "No" in one cell does not negate the next cell.
    boolean loneNegation = LONE_NEGATION.matcher(Words.normalise(previous.text())).matches();
    return (sameRow || nextLine) && !loneNegation ? "\t" : "\n";
  }

  /** All text on a canvas has one parent, so only position tells whether a line wraps. */
  private static boolean wraps(Box line, Box next) {
    return next.moved(0, line.y() - next.y()).within(line).area() > 0
        && next.y() > line.centreY()
        && next.y() < line.bottom() + line.height();
  }
}
