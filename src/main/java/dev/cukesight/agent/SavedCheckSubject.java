package dev.cukesight.agent;

import dev.cukesight.act.ResolvedElement;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.RowMembership;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds the element of a check again, whatever value it shows by then.
 *
 * @param name the element's label or its column's heading, and never its own text
 * @param position from 1, among the similar elements that belong to what the step quotes
 * @param of how many such elements there were
 */
record SavedCheckSubject(
    String subject,
    String device,
    String page,
    String kind,
    String name,
    String markup,
    int position,
    int of) {

  /** Empty if the element does not belong to what the target quotes. */
  static Optional<SavedCheckSubject> of(
      String key, ScreenObserver observer, ResolvedElement found, Target target) {
    ScreenIndex index = found.screenIndex();
    String kind = new ElementNamer(index).kindOf(found.element());
    String name = nameOf(found.element(), index);
    String markup = markupOf(found.element(), index.screen());
    List<Element> peers = peersOn(index, target, kind, name, markup);
    int position = peers.indexOf(found.element()) + 1;
    String device = observer.device().info().name();
    String page = ResolutionStore.pageOf(observer);
    return Optional.of(
            new SavedCheckSubject(key, device, page, kind, name, markup, position, peers.size()))
        .filter(saved -> position > 0);
  }

  Optional<Element> findOn(ScreenIndex index, Target target) {
    List<Element> peers = peersOn(index, target, kind, name, markup);
    return peers.size() == of && position >= 1 && position <= of
        ? Optional.of(peers.get(position - 1))
        : Optional.empty();
  }

  private static List<Element> peersOn(
      ScreenIndex index, Target target, String kind, String name, String markup) {
    ElementNamer names = new ElementNamer(index);
    List<Predicate<Element>> owners =
        target.quotations().stream().map(new RowMembership(index)::belongingTo).toList();
    return index.screen().elements().stream()
        .filter(e -> !e.isText() && markupOf(e, index.screen()).equals(markup))
        .filter(e -> names.kindOf(e).equals(kind) && index.actionability().isVisible(e))
        .filter(e -> owners.stream().allMatch(owner -> owner.test(e)))
        .filter(e -> nameOf(e, index).equals(name))
        .toList();
  }

  private static String nameOf(Element element, ScreenIndex index) {
    return index
        .inputs()
        .at(element)
        .map(InputControl::label)
        .orElseGet(() -> new RowMembership(index).columnHeadingOf(element));
  }

  private static String markupOf(Element element, Screen screen) {
    return SavedElementDescription.stableWords(screen.lineage(element).limit(3));
  }
}
