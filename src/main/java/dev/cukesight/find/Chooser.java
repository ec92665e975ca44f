package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Picks the thing that a description means, where the tree cannot tell. */
@API(status = INTERNAL)
public interface Chooser {
  sealed interface Choice {
    String reason();
  }

  record One(Element element, String reason) implements Choice {}

  record None(String reason) implements Choice {}

  /** Several fit, or the answer cannot be used. */
  record Unsure(String reason) implements Choice {}

  /**
   * Chooses among things that are in view.
   *
   * @param deed the step, in the user's words
   */
  Choice choose(String deed, Frame frame, List<Element> candidates);

  /** What could be touched in the viewport, each thing once. */
  static List<Element> candidatesOn(Screen screen) {
    ScreenIndex screenIndex = new ScreenIndex(screen);
    List<Element> icons = new Icons(screen).in(screen.elements());
    List<Element> controls = screen.elements().stream().filter(Element::isClickable).toList();
    Set<Element> innermost = Set.copyOf(screen.innermost(controls));
    Stream<Element> touchable =
        Stream.of(
                controls.stream().filter(e -> e.role().isControl() || innermost.contains(e)),
                icons.stream()
                    .filter(
                        icon ->
                            icon.isClickable()
                                || screen.lineage(icon).noneMatch(e -> e.role().isControl())),
                screen.elements().stream()
                    .filter(
                        e ->
                            e.role() == Role.IMAGE
                                && e.box().width() > 64
                                && screen.lineage(e).noneMatch(Element::isClickable)),
                screen
                    .innermost(
                        screen.elements().stream()
                            .filter(
                                e ->
                                    e.is(Trait.ROW)
                                        && screen.subtree(e).stream()
                                            .noneMatch(
                                                inner ->
                                                    inner.isClickable()
                                                        && e.box().shareIn(inner.box()) > .5))
                            .toList())
                    .stream())
            .flatMap(each -> each);
    return touchable
        .distinct()
        .filter(
            e ->
                screen.isInView(e)
                    && !e.is(Trait.BLOCKED)
                    && screenIndex.reach().includes(e)
                    && e.box().shareIn(screen.viewport()) > .4)
        .sorted(Comparator.comparingInt(Element::index))
        .toList();
  }
}
