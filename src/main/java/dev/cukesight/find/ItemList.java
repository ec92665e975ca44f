package dev.cukesight.find;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** A list or table with its entries, in the order in which they are drawn. */
@API(status = INTERNAL)
public record ItemList(Element root, List<Element> entries) {
  private static final Pattern EMPTY_STATE = Lexicon.of("tables").pattern("empty-list");
  private static final Pattern ENTRY =
      Pattern.compile("\\b(item|card|tile|entry|event|comment)\\b");
  private static final Pattern PART_OF_AN_ENTRY =
      Pattern.compile("\\b(header|body|footer|title|content|actions|text)\\b");
  private static final Pattern PAGE_CHROME =
      Pattern.compile(
          "\\b(nav|navbar|menu|tabs|pagination|breadcrumbs?|form|toolbar|select|dropdown|footer|header)\\b");

  /** The lists outside tables. Boxes with class names such as "item" form a list too. */
  static List<ItemList> on(Screen screen) {
    List<ItemList> lists = new ArrayList<>();
    Set<Element> inTables =
        screen.with(Trait.TABLE).stream()
            .flatMap(table -> screen.subtree(table).stream())
            .collect(toSet());
    Set<Element> inEntries = new HashSet<>();
    for (Element parent : screen.where(e -> !e.isText() && !inTables.contains(e))) {
      List<Element> children =
          screen.childrenOf(parent).stream().filter(e -> !e.isText() && screen.hasText(e)).toList();
      List<Element> entries =
          children.stream().filter(e -> e.is(Trait.ROW) || e.role() == Role.OPTION).toList();
      if (entries.isEmpty() && !inEntries.contains(parent)) {
        entries = entriesByClassName(children, parent);
      }
      if (!entries.isEmpty() || (parent.is(Trait.LIST) && !screen.hasText(parent))) {
        boolean saysItIsEmpty = entries.size() == 1 && isEmptyStateMessage(entries.get(0), screen);
        lists.add(new ItemList(parent, saysItIsEmpty ? List.of() : inDrawnOrder(entries)));
        entries.forEach(entry -> inEntries.addAll(screen.subtree(entry)));
      }
    }
    return lists;
  }

  static boolean isEmptyStateMessage(Element onlyEntry, Screen screen) {
    return screen.passagesIn(onlyEntry).size() == 1
        && EMPTY_STATE.matcher(Words.normalise(screen.textOf(onlyEntry))).matches();
  }

  static Comparator<Element> inWritingDirectionOf(Element element) {
    return Comparator.comparingDouble(
        e -> element.is(Trait.RIGHT_TO_LEFT) ? -e.box().x() : e.box().x());
  }

  private static List<Element> entriesByClassName(List<Element> children, Element parent) {
    List<Element> entries =
        children.stream().filter(e -> e.hintsAt(ENTRY) && !e.hintsAt(PART_OF_AN_ENTRY)).toList();
    boolean inAList = parent.is(Trait.LIST) || parent.hints().contains("list");
    return entries.size() > 1 || inAList ? entries : List.of();
  }

  private static List<Element> inDrawnOrder(List<Element> entries) {
    if (entries.isEmpty()) {
      return entries;
    }
    boolean oneLine = entries.stream().allMatch(e -> e.box().sharesLineWith(entries.get(0).box()));
    Comparator<Element> down = Comparator.comparingDouble(e -> oneLine ? 0 : e.box().y());
    return entries.stream()
        .sorted(down.thenComparing(inWritingDirectionOf(entries.get(0))))
        .toList();
  }

  /** Whether it is a menu, a row of tabs or a form, which nobody calls "the list". */
  boolean isPageChrome(Screen screen) {
    return screen.isInside(root, Trait.NAVIGATION, Trait.SIDEBAR, Trait.FOOTER)
        || root.role() == Role.BAR
        || root.hintsAt(PAGE_CHROME)
        || entries.stream().anyMatch(e -> e.role() == Role.TAB || e.hints().contains("form"));
  }

  boolean isOnlyLinks(Screen screen) {
    return !entries.isEmpty()
        && screen.runsIn(root).stream()
            .filter(run -> Words.hasLetters(run.text()))
            .allMatch(run -> screen.isInside(run, Role.LINK));
  }

  /** A long list may draw only the entries near the viewport, and leave room for the rest. */
  public boolean mayHaveUndrawnEntries(Screen screen) {
    return entries.size() >= 3
        && screen
            .ancestors(entries.get(0), 4)
            .anyMatch(box -> box.hints().contains("virtual") || leavesRoom(box, screen));
  }

  private boolean leavesRoom(Element box, Screen screen) {
    double height = box.box().height();
    double drawn = entries.get(entries.size() - 1).box().bottom() - entries.get(0).box().y();
    // In a box that scrolls, a few blank rows are enough: nobody scrolls to see nothing.
    boolean scrollsToBlankRows =
        height > drawn + 4 * entries.get(0).box().height()
            && screen
                .ancestors(box, 3)
                .anyMatch(e -> e.is(Trait.MAY_DRAW_MORE) && e.box().height() < height - 20);
    return (height > 2 * drawn + screen.viewport().height() || scrollsToBlankRows)
        && screen.runsIn(box).size() <= screen.runsIn(root).size();
  }
}
