package dev.cukesight.act;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Opens and closes what folds: panels, branches of a tree, and rows. */
record Panels(ActionPerformer actor) {
  void expand(Action.Expand expand) {
    Target target = expand.target();
    ElementQuery query = ElementQuery.at(target, expand.describe(), Locator::toClick);
    ResolvedElement resolved = actor.find(query);
    if (resolved
        .input()
        .filter(
            input ->
                input.noun().isToggle()
                    && (target.noun().isToggle() || input.noun() == ElementKind.SWITCH))
        .isPresent()) {
      new Choices(actor).tick(new Action.Tick(target, expand.open()));
      return;
    }
    Truth wanted = Truth.of(expand.open());
    Truth before = new ElementStateReader(resolved.screenIndex()).isExpanded(resolved.element());
    if (before == wanted) {
      return;
    }
    // The label of a branch may only select it.
    Optional<Element> handle =
        resolved
            .screen()
            .lineage(resolved.element())
            .limit(5)
            .filter(
                row ->
                    (row.hints().contains("tree")
                            && TextPassage.in(resolved.screen().runsIn(row)).size() == 1
                            && resolved.screen().subtree(row).size() > 4)
                        || (row.is(Trait.ROW)
                            && expand.unfolds()
                            && resolved.screen().childrenOf(row).stream()
                                .anyMatch(e -> e.is(Trait.CELL))))
            .findFirst()
            .flatMap(row -> unfolderIn(row, resolved.screen()));
    Interaction interaction =
        actor.click(query, handle.map(resolved::withElement).orElse(resolved));
    if (before == Truth.UNKNOWN) {
      Set<String> then = textsOf(interaction.before());
      Set<String> now = textsOf(interaction.after());
      boolean folded = then.containsAll(now) && now.size() < then.size();
      if (expand.open()
          ? folded && interaction.after().byId(interaction.element().id()).isPresent()
          : !folded && now.containsAll(then)) {
        throw new StepUndecided(
            EscalationCause.EFFECT_UNREADABLE,
            actor.couldNot(query),
            "the page does not say whether it was open, and a click seems to have done the opposite",
            "click it only when it needs it.");
      }
      return;
    }
    // A button may keep saying that it is collapsed while its menu is open.
    if (expand.open()
        && new ScreenIndex(interaction.after()).overlayFinder().openMenus().size()
            > resolved.screenIndex().overlayFinder().openMenus().size()) {
      return;
    }
    actor.confirm(
        query,
        "it stayed as it was",
        screenIndex ->
            Truth.fromBounds(
                screenIndex
                    .screen()
                    .byId(resolved.element().id())
                    .map(now -> new ElementStateReader(screenIndex).isExpanded(now))
                    .filter(wanted.not()::equals)
                    .isEmpty(),
                !textsOf(screenIndex.screen()).equals(textsOf(interaction.before()))));
  }

  private static Optional<Element> unfolderIn(Element row, Screen screen) {
    List<Element> parts = screen.subtree(row);
    return Stream.concat(
            new IconFinder(screen).named("expand", parts).get(1).stream(),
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
