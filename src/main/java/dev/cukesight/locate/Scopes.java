package dev.cukesight.locate;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Layers;
import dev.cukesight.phrase.Scope;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds the part of a screen that a scope names. */
@API(status = INTERNAL)
public final class Scopes {
  private Scopes() {}

  /** The elements in scope, in reading order; none when the screen has no such part. */
  public static List<Element> elementsIn(Scope scope, Screen screen) {
    return switch (scope.region()) {
      case ANYWHERE -> screen.elements();
      case DIALOG ->
          inOrder(
              Layers.dialogsOn(screen).stream()
                  .map(Layer::surface)
                  .filter(
                      dialog -> scope.title().isEmpty() || isTitled(dialog, scope.title(), screen))
                  .map(screen::subtree));
      case ROW ->
          inOrder(
              runsReading(Words.label(scope.title()), screen).stream()
                  .map(run -> screen.subtree(rowOf(run, screen))));
      case SECTION -> inOrder(sections(Words.label(scope.title()), screen));
    };
  }

  private static boolean isTitled(Element dialog, String title, Screen screen) {
    String wanted = Words.label(title);
    return screen.lineage(dialog).anyMatch(e -> Words.label(e.name()).equals(wanted))
        || Passage.in(screen.subtree(dialog)).stream()
            .limit(2)
            .anyMatch(passage -> Words.label(passage.text()).equals(wanted));
  }

  /** The first run of each passage that is the text, whole. */
  private static List<Element> runsReading(String text, Screen screen) {
    return Passage.in(screen.elements()).stream()
        .filter(passage -> Words.label(passage.text()).equals(text))
        .map(passage -> passage.runs().get(0))
        .toList();
  }

  /**
   * The list item or table row around a text or, where the page marks none, all that is on its
   * line.
   */
  private static Element rowOf(Element run, Screen screen) {
    return screen
        .lineage(run)
        .filter(e -> e.is(Trait.ROW))
        .findFirst()
        .orElseGet(
            () ->
                screen
                    .lineage(run)
                    .takeWhile(
                        e ->
                            e.equals(run)
                                || (e.box().height() <= 4 * run.box().height()
                                    && screen.runsIn(e).stream()
                                        .allMatch(other -> other.box().sharesLineWith(run.box()))))
                    .reduce((inner, outer) -> outer)
                    .orElse(run));
  }

  private static Stream<List<Element>> sections(String title, Screen screen) {
    List<Element> titles = runsReading(title, screen);
    List<Element> headings = titles.stream().filter(run -> isHeading(run, screen)).toList();
    List<Element> plain =
        titles.stream()
            .filter(run -> screen.lineage(run).noneMatch(e -> e.role().isControl()))
            .toList();
    Stream<List<Element>> named =
        screen.elements().stream()
            .filter(
                e ->
                    (e.role() == Role.SECTION || e.role() == Role.BAR || e.role() == Role.DIALOG)
                        && Words.label(e.name()).equals(title))
            .map(screen::subtree);
    return Stream.concat(
        named,
        (headings.isEmpty() ? plain : headings).stream().map(run -> sectionUnder(run, screen)));
  }

  /**
   * From a title to the next title of its rank, within the first box around it that holds more than
   * its header: a card, or else the largest container that the title begins.
   */
  private static List<Element> sectionUnder(Element title, Screen screen) {
    Element container = title;
    for (Element ancestor : screen.lineage(title).skip(1).toList()) {
      List<Element> runs = screen.runsIn(ancestor);
      boolean hasBody = hasBody(container, title, screen);
      if (hasBody
          && (isCard(container)
              || isColumn(container, title, screen)
              || (!runs.isEmpty() && !runs.get(0).equals(title)))) {
        break;
      }
      container = ancestor;
    }
    boolean begins =
        screen.runsIn(container).stream().findFirst().filter(title::equals).isPresent();
    return screen.subtree(container).stream()
        .dropWhile(e -> !begins && !isCardAround(e, title, screen) && e.index() < title.index())
        .takeWhile(e -> e.index() <= title.index() || !isRivalTitle(e, title, screen))
        .toList();
  }

  private static boolean isCardAround(Element element, Element title, Screen screen) {
    return element.role() == Role.SECTION
        && screen.holds(element, title)
        && screen.subtree(element).stream()
            .noneMatch(e -> e.index() < title.index() && isRivalTitle(e, title, screen));
  }

  private static boolean hasBody(Element container, Element title, Screen screen) {
    return screen.subtree(container).stream()
        .anyMatch(
            e ->
                e.index() > title.index()
                    && (e.isClickable() || e.role() == Role.TEXT)
                    && e.passage() != title.passage()
                    && (container.role() == Role.SECTION || e.box().y() >= title.box().bottom()));
  }

  /** Whether the next box stands beside this one, and has a title and text of its own. */
  private static boolean isColumn(Element container, Element title, Screen screen) {
    int next = container.index() + screen.subtree(container).size();
    if (next == screen.elements().size()
        || screen.elements().get(next).parent() != container.parent()) {
      return false;
    }
    List<Element> runs =
        screen.runsIn(screen.elements().get(next)).stream()
            .filter(run -> screen.lineage(run).noneMatch(e -> e.role().isControl()))
            .toList();
    return Passage.in(runs).size() > 1
        && runs.get(0).box().x() >= container.box().right() - 1
        && runs.get(0).box().y() < title.box().bottom()
        && StringUtils.isAlpha(StringUtils.left(runs.get(0).text(), 1));
  }

  private static boolean isCard(Element element) {
    return element.role() == Role.SECTION
        || element.role() == Role.DIALOG
        || element.is(Trait.ENCLOSED);
  }

  private static boolean isRivalTitle(Element element, Element title, Screen screen) {
    if (element.role() != Role.TEXT
        || element.passage() == title.passage()
        || element.fontSize() < title.fontSize()) {
      return false;
    }
    String style = screen.elements().get(title.parent()).hints();
    boolean styledAlike =
        !style.isEmpty() && screen.elements().get(element.parent()).hints().equals(style);
    return isHeading(element, screen) || styledAlike;
  }

  private static boolean isHeading(Element run, Screen screen) {
    return screen.lineage(run).anyMatch(e -> e.role() == Role.HEADING);
  }

  private static List<Element> inOrder(Stream<List<Element>> parts) {
    return parts
        .flatMap(List::stream)
        .distinct()
        .sorted(Comparator.comparingInt(Element::index))
        .toList();
  }
}
