package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/** Lists everything that a person could use or read on a screen, in view or not, each once. */
@API(status = INTERNAL)
public record UsableElementFinder(ScreenIndex index) {
  /** In reading order, without the elements behind a dialog. */
  public List<Element> all() {
    Screen screen = index.screen();
    ControlFinder finder = new ControlFinder(index);
    List<Element> clickable = screen.where(e -> e.isClickable() && !finder.isBackdrop(e));
    Set<Element> innermost = Set.copyOf(screen.innermost(clickable));
    Predicate<Element> takesItsOwnClicks =
        e -> finder.clickReceiverOf(e).equals(e) && !screen.isInside(e, Element::isControl);
    Set<Element> controls = new HashSet<>();
    index.inputs().all().forEach(input -> controls.add(input.control()));
    clickable.stream()
        .filter(
            e ->
                e.isControl()
                    || (innermost.contains(e) ? takesItsOwnClicks.test(e) : !screen.hasText(e)))
        .forEach(controls::add);
    Predicate<Element> standsForItsParts =
        e ->
            controls.contains(e)
                && (innermost.contains(e) || e.role() == Role.FIELD)
                && screen.passagesIn(e).size() <= 2;
    Predicate<Element> isSeparate = part -> !screen.isInside(part, standsForItsParts);

    Set<Element> usable = new TreeSet<>(ScreenIndex.READING_ORDER);
    usable.addAll(controls);
    index.icons().in(screen.elements()).stream().filter(isSeparate).forEach(usable::add);
    usable.addAll(
        screen.where(
            e -> e.isAny(Role.IMAGE, Role.CANVAS) && e.box().width() > 64 && isSeparate.test(e)));
    screen.innermost(screen.with(Trait.ROW)).stream()
        .filter(row -> screen.passagesIn(row).size() > 1)
        .forEach(usable::add);
    Set<Integer> passages = new HashSet<>();
    for (Element run :
        screen.where(e -> e.isText() && !e.isAny(Trait.PLACEHOLDER, Trait.CLIPPED))) {
      if (isSeparate.test(run)
          && passages.add(run.passage())
          && Words.hasLettersOrDigits(index.passageOf(run).text())) {
        usable.add(run);
      }
    }
    return usable.stream().filter(index.actionability()::isActionable).toList();
  }
}
