package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** Finds radio buttons by the title over them. */
@API(status = INTERNAL)
public record RadioGroups(ScreenIndex screenIndex) {
  /** The label of the radio button that is on, in the group under a title. */
  List<Value> chosenIn(Target group) {
    List<Input> radios = radiosOf(group);
    States states = new States(screenIndex);
    return radios.isEmpty()
        ? List.of()
        : List.of(
            new Value(
                radios.get(0).control(),
                radios.stream()
                    .filter(radio -> states.isSelected(radio.control()) == Truth.TRUE)
                    .map(Input::label)
                    .toList(),
                List.of(),
                true));
  }

  /** The radio buttons that directly follow a title. */
  public List<Input> radiosOf(Target group) {
    Screen screen = screenIndex.screen();
    List<Input> radios =
        screenIndex.inputs().all().stream().filter(input -> input.noun() == Noun.RADIO).toList();
    for (Element title :
        Labels.textsReading(
            group.label(),
            screenIndex.scopes().elementsIn(group.scope()),
            !group.label().isQuoted())) {
      Optional<Input> next =
          screenIndex.inputs().all().stream()
              .filter(input -> input.control().index() > title.index())
              .findFirst()
              .filter(radios::contains);
      boolean adjacent =
          next.isPresent()
              && Passage.in(screen.elements().subList(title.index(), next.get().control().index()))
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
