package dev.cukesight.agent;

import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.RowMembership;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds a check's subject again, whatever it shows by then.
 *
 * @param name its label or its column's heading, and never its own text
 * @param position from 1, among the elements that are alike and that belong to what the step quotes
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

  /** Empty if the element does not belong to what the step quotes. */
  static Optional<SavedCheckSubject> of(
      String subject,
      String device,
      String page,
      Element element,
      ScreenIndex screenIndex,
      List<String> quotations) {
    SavedCheckSubject bare =
        new SavedCheckSubject(
            subject,
            device,
            page,
            new ElementNamer(screenIndex).kindOf(element),
            nameOf(element, screenIndex),
            markupOf(element, screenIndex.screen()),
            0,
            0);
    List<Element> peers = bare.peersOn(screenIndex, quotations);
    return Optional.of(
            new SavedCheckSubject(
                subject,
                device,
                page,
                bare.kind,
                bare.name,
                bare.markup,
                peers.indexOf(element) + 1,
                peers.size()))
        .filter(saved -> saved.position > 0);
  }

  Optional<Element> findOn(ScreenIndex screenIndex, List<String> quotations) {
    List<Element> peers = peersOn(screenIndex, quotations);
    return peers.size() == of && position >= 1 && position <= of
        ? Optional.of(peers.get(position - 1))
        : Optional.empty();
  }

  private List<Element> peersOn(ScreenIndex screenIndex, List<String> quotations) {
    Screen screen = screenIndex.screen();
    ElementNamer names = new ElementNamer(screenIndex);
    RowMembership rowMembership = new RowMembership(screenIndex);
    List<Predicate<Element>> owners = quotations.stream().map(rowMembership::belongingTo).toList();
    return screen.elements().stream()
        .filter(
            e ->
                e.role() != Role.TEXT
                    && markupOf(e, screen).equals(markup)
                    && names.kindOf(e).equals(kind)
                    && screenIndex.actionability().isVisible(e)
                    && owners.stream().allMatch(owner -> owner.test(e))
                    && nameOf(e, screenIndex).equals(name))
        .toList();
  }

  private static String nameOf(Element element, ScreenIndex screenIndex) {
    return screenIndex
        .inputs()
        .at(element)
        .map(InputControl::label)
        .orElseGet(() -> new RowMembership(screenIndex).columnHeadingOf(element));
  }

  private static String markupOf(Element element, Screen screen) {
    return SavedElementDescription.stableWords(screen.lineage(element).limit(3));
  }
}
