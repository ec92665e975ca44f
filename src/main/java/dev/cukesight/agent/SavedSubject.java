package dev.cukesight.agent;

import dev.cukesight.find.Belonging;
import dev.cukesight.find.ElementNames;
import dev.cukesight.find.Input;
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
record SavedSubject(
    String subject,
    String device,
    String page,
    String kind,
    String name,
    String markup,
    int position,
    int of) {

  /** Empty if the element does not belong to what the step quotes. */
  static Optional<SavedSubject> of(
      String subject,
      String device,
      String page,
      Element element,
      ScreenIndex screenIndex,
      List<String> quotations) {
    SavedSubject bare =
        new SavedSubject(
            subject,
            device,
            page,
            new ElementNames(screenIndex).kindOf(element),
            nameOf(element, screenIndex),
            markupOf(element, screenIndex.screen()),
            0,
            0);
    List<Element> peers = bare.peersOn(screenIndex, quotations);
    return Optional.of(
            new SavedSubject(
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
    ElementNames names = new ElementNames(screenIndex);
    Belonging belonging = new Belonging(screenIndex);
    List<Predicate<Element>> owners = quotations.stream().map(belonging::to).toList();
    return screen.elements().stream()
        .filter(
            e ->
                e.role() != Role.TEXT
                    && markupOf(e, screen).equals(markup)
                    && names.kindOf(e).equals(kind)
                    && screenIndex.reach().shows(e)
                    && owners.stream().allMatch(owner -> owner.test(e))
                    && nameOf(e, screenIndex).equals(name))
        .toList();
  }

  private static String nameOf(Element element, ScreenIndex screenIndex) {
    return screenIndex
        .inputs()
        .at(element)
        .map(Input::label)
        .orElseGet(() -> new Belonging(screenIndex).columnOf(element));
  }

  private static String markupOf(Element element, Screen screen) {
    return ElementDescription.stableWords(screen.lineage(element).limit(3));
  }
}
