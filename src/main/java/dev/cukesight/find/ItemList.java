package dev.cukesight.find;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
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
  private static final Pattern NONE =
      Pattern.compile(
          "^(?:(?:there (?:are|is) |you have )?no \\p{L}|nothing\\b|nobody\\b|暂无|没有)|\\bis empty\\b");
  private static final Pattern ENTRY =
      Pattern.compile("\\b(item|card|tile|entry|event|comment)\\b");
  private static final Pattern PAGE_CHROME =
      Pattern.compile(
          "\\b(nav|navbar|menu|tabs|pagination|breadcrumbs?|form|toolbar|select|dropdown|footer|header)\\b");

  /**
   * Those that are no table. Where the markup names none, boxes that call themselves items are one.
   */
  static List<ItemList> on(Screen screen) {
    List<ItemList> lists = new ArrayList<>();
    Set<Element> inTables =
        screen.elements().stream()
            .filter(e -> e.is(Trait.TABLE))
            .flatMap(table -> screen.subtree(table).stream())
            .collect(toSet());
    Set<Element> inEntries = new HashSet<>();
    for (Element parent : screen.elements()) {
      if (parent.role() == Role.TEXT || inTables.contains(parent)) {
        continue;
      }
      List<Element> children =
          screen.childrenOf(parent).stream()
              .filter(child -> child.role() != Role.TEXT && !screen.runsIn(child).isEmpty())
              .toList();
      List<Element> entries =
          LabelMatcher.firstOf(
              () ->
                  children.stream()
                      .filter(child -> child.is(Trait.ROW) || child.role() == Role.OPTION)
                      .toList(),
              () -> inEntries.contains(parent) ? List.of() : alike(children, parent));
      if (!entries.isEmpty() || (parent.is(Trait.LIST) && screen.runsIn(parent).isEmpty())) {
        lists.add(
            new ItemList(
                parent,
                entries.size() == 1 && isEmptyStateMessage(entries.get(0), screen)
                    ? List.of()
                    : asDrawn(entries)));
        entries.forEach(entry -> inEntries.addAll(screen.subtree(entry)));
      }
    }
    return lists;
  }

  static boolean isEmptyStateMessage(Element onlyEntry, Screen screen) {
    return TextPassage.in(screen.runsIn(onlyEntry)).size() == 1
        && NONE.matcher(Words.normalise(screen.textOf(onlyEntry))).find();
  }

  private static List<Element> alike(List<Element> children, Element parent) {
    List<Element> entries =
        children.stream()
            .filter(
                child ->
                    child.hintsAt(ENTRY)
                        && !child
                            .hints()
                            .matches(".*\\b(header|body|footer|title|content|actions|text)\\b.*"))
            .toList();
    boolean inAList = parent.is(Trait.LIST) || parent.hints().contains("list");
    return entries.size() > 1 || inAList ? entries : List.of();
  }

  private static List<Element> asDrawn(List<Element> entries) {
    boolean oneLine =
        entries.stream().allMatch(entry -> entry.box().sharesLineWith(entries.get(0).box()));
    Comparator<Element> across =
        Comparator.comparingDouble(
            entry -> entries.get(0).is(Trait.RIGHT_TO_LEFT) ? -entry.box().x() : entry.box().x());
    return entries.stream()
        .sorted(
            oneLine
                ? across
                : Comparator.<Element>comparingDouble(entry -> entry.box().y())
                    .thenComparing(across))
        .toList();
  }

  /** A menu, a row of tabs or a form, which nobody calls "the list". */
  boolean isPageChrome(Screen screen) {
    return screen
            .lineage(root)
            .anyMatch(e -> e.is(Trait.NAVIGATION) || e.is(Trait.SIDEBAR) || e.is(Trait.FOOTER))
        || root.role() == Role.BAR
        || root.hintsAt(PAGE_CHROME)
        || entries.stream()
            .anyMatch(entry -> entry.role() == Role.TAB || entry.hints().contains("form"));
  }

  boolean isOnlyLinks(Screen screen) {
    return !entries.isEmpty()
        && screen.runsIn(root).stream()
            .filter(run -> Words.hasLetters(run.text()))
            .allMatch(run -> screen.lineage(run).anyMatch(e -> e.role() == Role.LINK));
  }

  /** A long list may draw only the entries near the viewport, and leave room for the rest. */
  public boolean mayHaveUndrawnEntries(Screen screen) {
    if (entries.size() < 3) {
      return false;
    }
    double drawn = entries.get(entries.size() - 1).box().bottom() - entries.get(0).box().y();
    return screen
        .lineage(entries.get(0))
        .skip(1)
        .limit(4)
        .anyMatch(
            box ->
                box.hints().contains("virtual")
                    || (leavesRoom(box, drawn, screen)
                        && screen.runsIn(box).size() <= screen.runsIn(root).size()));
  }

  /** In a box that scrolls, a few blank rows are enough: nobody scrolls to see nothing. */
  private boolean leavesRoom(Element box, double drawn, Screen screen) {
    double height = box.box().height();
    return height > 2 * drawn + screen.viewport().height()
        || (height > drawn + 4 * entries.get(0).box().height()
            && screen
                .lineage(box)
                .skip(1)
                .limit(3)
                .anyMatch(
                    outer -> outer.is(Trait.MAY_DRAW_MORE) && outer.box().height() < height - 20));
  }
}
