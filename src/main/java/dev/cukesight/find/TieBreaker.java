package dev.cukesight.find;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.function.Predicate;

/** Breaks a tie between controls where a person would see no choice to make. */
record TieBreaker(ScreenIndex index) {
  /** One of the candidates, or else all of them. */
  List<Element> narrowed(List<Element> candidates) {
    return candidates.size() < 2
        ? candidates
        : Ranks.of(() -> inAnOpenMenu(candidates))
            .add(() -> oneLink(candidates))
            .add(() -> inATabList(candidates))
            .add(() -> submittingTheFocusedForm(candidates))
            .narrow(left -> left.size() == 1 ? left : List.of())
            .add(() -> candidates)
            .best();
  }

  private List<Element> inAnOpenMenu(List<Element> candidates) {
    List<Element> inMenus = Region.elementsOf(index.overlayFinder().openMenus());
    return candidates.stream().filter(inMenus::contains).toList();
  }

  /** Outside a tab list, the role "tab" only marks a button that leads to a tab. */
  private List<Element> inATabList(List<Element> candidates) {
    Predicate<Element> isInABar = tab -> index.screen().isInside(tab, 3, e -> e.role() == Role.BAR);
    return candidates.stream().allMatch(e -> e.role() == Role.TAB)
        ? candidates.stream().filter(isInABar).toList()
        : candidates;
  }

  /** Links to one address are one control, unless a script gives "#edit" a meaning per row. */
  private List<Element> oneLink(List<Element> candidates) {
    Screen screen = index.screen();
    String address = addressOf(candidates.get(0));
    if (address.isEmpty() || !candidates.stream().map(this::addressOf).allMatch(address::equals)) {
      return candidates;
    }
    boolean mayBeScripted =
        (address.contains("#") || address.equals(screen.address()))
            && candidates.stream()
                    .map(index.rows()::rowOrCardOf)
                    .map(screen::textOf)
                    .distinct()
                    .count()
                > 1;
    return mayBeScripted
        ? candidates
        : Ranks.preferring(candidates, index.actionability()::isFree).subList(0, 1);
  }

  private String addressOf(Element element) {
    return index
        .screen()
        .closest(element, e -> e.role() == Role.LINK)
        .map(link -> link.markup().address())
        .orElse("");
  }

  /** After typing into a form, "Sign in" is the form's button, and not the link in the header. */
  private List<Element> submittingTheFocusedForm(List<Element> candidates) {
    Screen screen = index.screen();
    boolean othersAreLinks = candidates.stream().filter(e -> e.role() != Role.LINK).count() == 1;
    return screen.with(Trait.FOCUSED).stream()
        .filter(e -> othersAreLinks && e.role() == Role.FIELD && !e.text().isEmpty())
        .flatMap(field -> screen.closest(field, e -> e.is(Trait.FORM)).stream())
        .flatMap(
            form -> candidates.stream().filter(e -> e.is(Trait.SUBMITS) && screen.holds(form, e)))
        .toList();
  }
}
