package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** Finds radio buttons by the title over them. */
@API(status = INTERNAL)
public record RadioGroupFinder(ScreenIndex screenIndex) {
  /** The label of the radio button that is on, in the group under a title. */
  List<DisplayedValue> chosenIn(Target group) {
    List<InputControl> radios = radiosOf(group);
    ElementStateReader states = new ElementStateReader(screenIndex);
    return radios.isEmpty()
        ? List.of()
        : List.of(
            new DisplayedValue(
                radios.get(0).control(),
                radios.stream()
                    .filter(radio -> states.isSelected(radio.control()) == Truth.TRUE)
                    .map(InputControl::label)
                    .toList(),
                List.of(),
                true));
  }

  /** The radio buttons that directly follow a title. */
  public List<InputControl> radiosOf(Target group) {
    Screen screen = screenIndex.screen();
    List<InputControl> radios =
        screenIndex.inputs().all().stream()
            .filter(input -> input.noun() == ElementKind.RADIO)
            .toList();
    for (Element title :
        LabelMatcher.matchingTexts(
            group.label(),
            screenIndex.scopes().elementsIn(group.scope()),
            !group.label().isQuoted())) {
      Optional<InputControl> next =
          screenIndex.inputs().all().stream()
              .filter(input -> input.control().index() > title.index())
              .findFirst()
              .filter(radios::contains);
      boolean adjacent =
          next.isPresent()
              && TextPassage.in(
                          screen.elements().subList(title.index(), next.get().control().index()))
                      .size()
                  == 1
              && radios.stream()
                  .noneMatch(
                      radio ->
                          radio.captions().stream()
                              .anyMatch(caption -> caption.runs().contains(title)));
      if (adjacent) {
        Element holder =
            screen
                .lineage(next.get().control())
                .filter(
                    box ->
                        radios.stream().filter(radio -> screen.holds(box, radio.control())).count()
                            > 1)
                .findFirst()
                .orElse(next.get().control());
        return radios.stream()
            .filter(
                radio ->
                    screen.holds(holder, radio.control())
                        && radio.control().index() > title.index())
            .toList();
      }
    }
    return List.of();
  }
}
