package dev.cukesight.find;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Settles those ties between controls that a person would not notice as one. */
record TieBreaker(ScreenIndex screenIndex) {

  /** One of the candidates, or else all of them. */
  List<Element> narrowed(List<Element> candidates) {
    if (candidates.size() < 2) {
      return candidates;
    }
    return Stream.<Supplier<List<Element>>>of(
            () -> inAnOpenMenu(candidates),
            () -> oneLink(candidates),
            () -> inATabList(candidates),
            () -> submittingTheFocusedForm(candidates))
        .map(Supplier::get)
        .filter(left -> left.size() == 1)
        .findFirst()
        .orElse(candidates);
  }

  private List<Element> inAnOpenMenu(List<Element> candidates) {
    List<RegionFinder.Region> menus = screenIndex.overlayFinder().openMenus();
    return candidates.stream()
        .filter(e -> menus.stream().anyMatch(menu -> screenIndex.screen().holds(menu.root(), e)))
        .toList();
  }

  /** Outside a tab list, the role "tab" marks only a button that leads to one. */
  private List<Element> inATabList(List<Element> candidates) {
    return candidates.stream().anyMatch(e -> e.role() != Role.TAB)
        ? candidates
        : candidates.stream()
            .filter(
                tab ->
                    screenIndex.screen().lineage(tab).limit(3).anyMatch(e -> e.role() == Role.BAR))
            .toList();
  }

  /** Links to one address are one control. Scripts give each row's "#edit" a meaning of its own. */
  private List<Element> oneLink(List<Element> candidates) {
    Screen screen = screenIndex.screen();
    Set<String> addresses =
        candidates.stream()
            .map(
                e ->
                    screen
                        .lineage(e)
                        .filter(link -> link.role() == Role.LINK)
                        .findFirst()
                        .map(link -> link.markup().address())
                        .orElse(""))
            .collect(toSet());
    String address = addresses.iterator().next();
    boolean mayBeScripted =
        (address.contains("#") || address.equals(screen.address()))
            && candidates.stream()
                    .map(e -> screen.textOf(SectionFinder.rowOrCardOf(e, screen)))
                    .distinct()
                    .count()
                > 1;
    return addresses.size() > 1 || address.isEmpty() || mayBeScripted
        ? candidates
        : List.of(
            candidates.stream()
                .filter(e -> screen.isInView(e) && !e.is(Trait.BLOCKED))
                .findFirst()
                .orElse(candidates.get(0)));
  }

  /**
   * After typing into a form, "Sign in" is its button, and not the link of that name in the header.
   */
  private List<Element> submittingTheFocusedForm(List<Element> candidates) {
    Screen screen = screenIndex.screen();
    boolean othersAreLinks = candidates.stream().filter(e -> e.role() != Role.LINK).count() == 1;
    return screen.elements().stream()
        .filter(
            e ->
                othersAreLinks
                    && e.is(Trait.FOCUSED)
                    && e.role() == Role.FIELD
                    && !e.text().isEmpty())
        .flatMap(field -> screen.lineage(field).filter(e -> e.is(Trait.FORM)).limit(1))
        .flatMap(
            form -> candidates.stream().filter(e -> e.is(Trait.SUBMITS) && screen.holds(form, e)))
        .toList();
  }
}
