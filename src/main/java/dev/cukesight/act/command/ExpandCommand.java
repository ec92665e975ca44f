package dev.cukesight.act.command;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.Interaction;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Opens or collapses a panel, a menu, a row or a branch of a tree, unless it is so already. */
record ExpandCommand(ActionPerformer performer) {
  void perform(Action.Expand expand) {
    ElementQuery query = ElementQuery.at(expand, Locator::toClick);
    ResolvedElement found = performer.find(query);
    if (found.isInput(ElementKind.SWITCH)
        || (found.isToggle() && expand.target().noun().isToggle())) {
      new TickCommand(performer).perform(new Action.Tick(expand.target(), expand.open()));
      return;
    }
    Truth wanted = Truth.of(expand.open());
    Truth before = found.screenIndex().states().isExpanded(found.element());
    if (before == wanted) {
      return;
    }
    Interaction click = performer.click(query, expanderOf(found, expand.unfolds()));
    if (before == Truth.UNKNOWN) {
      if (didTheOpposite(click, expand.open())) {
        throw performer.effectUnreadable(
            query,
            "the page does not say whether it was open, and a click seems to have done the opposite",
            "click it only when it needs it.");
      }
      return;
    }
    // A button may keep saying that it is collapsed while its menu is open.
    if (expand.open() && menusOn(new ScreenIndex(click.after())) > menusOn(found.screenIndex())) {
      return;
    }
    performer.confirm(
        query,
        "it stayed as it was",
        now ->
            Truth.fromBounds(
                found.on(now).map(now.states()::isExpanded).filter(before::equals).isEmpty(),
                !textIdsOn(now.screen()).equals(textIdsOn(click.before()))));
  }

  private static boolean didTheOpposite(Interaction click, boolean open) {
    Set<String> before = textIdsOn(click.before());
    Set<String> after = textIdsOn(click.after());
    boolean collapsed = before.containsAll(after) && after.size() < before.size();
    return open ? collapsed && click.elementAfter().isPresent() : after.containsAll(before);
  }

  /** A click on the label of a branch or a row may only select it. */
  private static ResolvedElement expanderOf(ResolvedElement label, boolean inATableToo) {
    Screen screen = label.screen();
    Predicate<Element> isABranch =
        box ->
            box.hints().contains("tree")
                && screen.passagesIn(box).size() == 1
                && screen.subtree(box).size() > 4;
    Predicate<Element> isATableRow =
        box -> box.is(Trait.ROW) && screen.childrenOf(box).stream().anyMatch(e -> e.is(Trait.CELL));
    List<Element> parts =
        label
            .lineage(5)
            .filter(inATableToo ? isABranch.or(isATableRow) : isABranch)
            .findFirst()
            .map(screen::subtree)
            .orElse(List.of());
    Stream<Element> bareButtons =
        parts.stream()
            .filter(e -> e.role() == Role.BUTTON && !screen.hasText(e))
            .filter(e -> e.isAny(Trait.EXPANDED, Trait.COLLAPSED) && !e.is(Trait.OPENS_LIST));
    return Stream.concat(label.screenIndex().icons().all("expand", parts).stream(), bareButtons)
        .findFirst()
        .map(label::withElement)
        .orElse(label);
  }

  private static int menusOn(ScreenIndex index) {
    return index.overlayFinder().openMenus().size();
  }

  private static Set<String> textIdsOn(Screen screen) {
    return screen.where(Element::isText).stream().map(Element::id).collect(toSet());
  }
}
