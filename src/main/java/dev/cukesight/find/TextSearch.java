package dev.cukesight.find;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds words in the text of a screen, across inline markup and along a row. */
@API(status = INTERNAL)
public final class TextSearch {
  private TextSearch() {}

  /**
   * Each place where the tree has the text, as the runs that it spans. They may yet be unreadable.
   */
  public static List<List<Element>> find(String text, List<Element> elements) {
    StringBuilder all = new StringBuilder();
    TreeMap<Integer, Element> runAt = new TreeMap<>();
    Element previous = null;
    for (Element run : elements) {
      if (run.role() == Role.TEXT) {
        all.append(previous == null ? "" : separator(previous, run));
        runAt.put(all.length(), run);
        all.append(Words.normalise(run.text()));
        previous = run;
      }
    }
    String wanted = Words.normalise(text);
    List<List<Element>> exact = find(wanted, all.toString(), runAt);
    return exact.isEmpty() && elements.stream().anyMatch(e -> e.is(Trait.RECOGNISED))
        ? find(Words.closedUp(wanted), all.toString(), runAt).stream()
            .filter(runs -> runs.stream().allMatch(run -> run.is(Trait.RECOGNISED)))
            .toList()
        : exact;
  }

  private static List<List<Element>> find(
      String wanted, String all, NavigableMap<Integer, Element> runAt) {
    return Words.find(all, wanted).stream()
        .map(
            start ->
                List.copyOf(
                    runAt
                        .subMap(requireNonNull(runAt.floorKey(start)), start + wanted.length())
                        .values()))
        .toList();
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
    boolean loneNegation = Words.normalise(previous.text()).matches("no|not|never|[不无否]");
    return (sameRow || nextLine) && !loneNegation ? " " : "\n";
  }

  /** All that is drawn on a canvas has one parent, so only its place tells what runs on. */
  private static boolean wraps(Box line, Box next) {
    return next.moved(0, line.y() - next.y()).within(line).area() > 0
        && next.y() > line.centreY()
        && next.y() < line.bottom() + line.height();
  }
}
