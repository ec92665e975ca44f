package dev.cukesight.act;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.evidence.Cause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Icons;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.States;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Opens and closes what folds: panels, branches of a tree, and rows. */
record Panels(Actor actor) {
  void expand(Action.Expand expand) {
    Target target = expand.target();
    Aim aim = Aim.at(target, expand.describe(), Locator::toClick);
    Spotted spotted = actor.find(aim);
    if (spotted
        .input()
        .filter(
            input ->
                input.noun().isToggle()
                    && (target.noun().isToggle() || input.noun() == Noun.SWITCH))
        .isPresent()) {
      new Choices(actor).tick(new Action.Tick(target, expand.open()));
      return;
    }
    Truth wanted = Truth.of(expand.open());
    Truth before = new States(spotted.screenIndex()).isExpanded(spotted.element());
    if (before == wanted) {
      return;
    }
    // The label of a branch may only select it.
    Optional<Element> handle =
        spotted
            .screen()
            .lineage(spotted.element())
            .limit(5)
            .filter(
                row ->
                    (row.hints().contains("tree")
                            && Passage.in(spotted.screen().runsIn(row)).size() == 1
                            && spotted.screen().subtree(row).size() > 4)
                        || (row.is(Trait.ROW)
                            && expand.unfolds()
                            && spotted.screen().childrenOf(row).stream()
                                .anyMatch(e -> e.is(Trait.CELL))))
            .findFirst()
            .flatMap(row -> unfolderIn(row, spotted.screen()));
    Acted acted = actor.click(aim, handle.map(spotted::but).orElse(spotted));
    if (before == Truth.UNKNOWN) {
      Set<String> then = textsOf(acted.before());
      Set<String> now = textsOf(acted.after());
      boolean folded = then.containsAll(now) && now.size() < then.size();
      if (expand.open()
          ? folded && acted.after().byId(acted.element().id()).isPresent()
          : !folded && now.containsAll(then)) {
        throw new StepUndecided(
            Cause.EFFECT_UNREADABLE,
            actor.couldNot(aim),
            "the page does not say whether it was open, and a click seems to have done the opposite",
            "click it only when it needs it.");
      }
      return;
    }
    // A button may keep saying that it is collapsed while its menu is open.
    if (expand.open()
        && new ScreenIndex(acted.after()).popups().openMenus().size()
            > spotted.screenIndex().popups().openMenus().size()) {
      return;
    }
    actor.confirm(
        aim,
        "it stayed as it was",
        screenIndex ->
            Truth.banded(
                screenIndex
                    .screen()
                    .byId(spotted.element().id())
                    .map(now -> new States(screenIndex).isExpanded(now))
                    .filter(wanted.not()::equals)
                    .isEmpty(),
                !textsOf(screenIndex.screen()).equals(textsOf(acted.before()))));
  }

  private static Optional<Element> unfolderIn(Element row, Screen screen) {
    List<Element> parts = screen.subtree(row);
    return Stream.concat(
            new Icons(screen).named("expand", parts).get(1).stream(),
            parts.stream()
                .filter(
                    e ->
                        e.role() == Role.BUTTON
                            && screen.runsIn(e).isEmpty()
                            && (e.is(Trait.EXPANDED) || e.is(Trait.COLLAPSED))
                            && !e.is(Trait.OPENS_LIST)))
        .findFirst();
  }

  private static Set<String> textsOf(Screen screen) {
    return screen.elements().stream()
        .filter(e -> e.role() == Role.TEXT)
        .map(Element::id)
        .collect(toSet());
  }
}
