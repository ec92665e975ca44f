package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Lists all that a person could use or read on a screen, in view or not, each thing once. */
@API(status = INTERNAL)
public record UsableElementFinder(ScreenIndex screenIndex) {

  /** In reading order. What lies behind a dialog is left out. */
  public List<Element> all() {
    Screen screen = screenIndex.screen();
    ControlFinder controls = new ControlFinder(screenIndex);
    List<Element> clickable =
        screen.elements().stream().filter(e -> e.isClickable() && !controls.isBackdrop(e)).toList();
    Set<Element> innermost = Set.copyOf(screen.innermost(clickable));
    Set<Element> named = new HashSet<>();
    screenIndex.inputs().all().forEach(input -> named.add(input.control()));
    clickable.stream()
        .filter(
            e ->
                e.role().isControl()
                    || (innermost.contains(e)
                        ? controls.clickReceiverOf(e).equals(e)
                            && screen.lineage(e).noneMatch(outer -> outer.role().isControl())
                        : screen.runsIn(e).isEmpty()))
        .forEach(named::add);
    Predicate<Element> isPartOfOne =
        part ->
            screen
                .lineage(part)
                .anyMatch(
                    e ->
                        named.contains(e)
                            && (innermost.contains(e) || e.role() == Role.FIELD)
                            && TextPassage.in(screen.runsIn(e)).size() <= 2);
    return Stream.of(
            named.stream(),
            new IconFinder(screen).in(screen.elements()).stream().filter(isPartOfOne.negate()),
            screen.elements().stream()
                .filter(
                    e ->
                        (e.role() == Role.IMAGE || e.role() == Role.CANVAS)
                            && e.box().width() > 64
                            && !isPartOfOne.test(e)),
            screen
                .innermost(screen.elements().stream().filter(e -> e.is(Trait.ROW)).toList())
                .stream()
                .filter(row -> TextPassage.in(screen.runsIn(row)).size() > 1),
            screen.elements().stream()
                .filter(
                    e ->
                        e.role() == Role.TEXT
                            && !e.is(Trait.PLACEHOLDER)
                            && !e.is(Trait.CLIPPED)
                            && !isPartOfOne.test(e))
                .collect(Collectors.toMap(Element::passage, run -> run, (first, later) -> first))
                .values()
                .stream()
                .filter(run -> Words.hasLettersOrDigits(screenIndex.passageOf(run).text())))
        .flatMap(each -> each)
        .distinct()
        .filter(screenIndex.actionability()::isActionable)
        .sorted(Comparator.comparingInt(Element::index))
        .toList();
  }
}
