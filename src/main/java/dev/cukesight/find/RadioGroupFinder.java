package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds radio buttons by the title over them. */
@API(status = INTERNAL)
public record RadioGroupFinder(ScreenIndex index) {
  /** The label of the radio button that is on, in the group under a title. */
  List<DisplayedValue> chosenIn(Target group) {
    List<InputControl> radios = radiosOf(group);
    List<String> chosen =
        radios.stream()
            .filter(radio -> index.states().isSelected(radio.control()) == Truth.TRUE)
            .map(InputControl::label)
            .toList();
    return radios.isEmpty()
        ? List.of()
        : List.of(new DisplayedValue(radios.get(0).control(), chosen, List.of(), true));
  }

  /** The radio buttons that directly follow a title. */
  public List<InputControl> radiosOf(Target group) {
    Screen screen = index.screen();
    Label label = group.label();
    for (Element title :
        LabelMatcher.matchingTexts(label, index.elementsIn(group.scope()), !label.isQuoted())) {
      Optional<Element> first = radioAfter(title);
      if (first.isPresent()) {
        Element holder =
            screen.closest(first.get(), box -> radiosIn(box).count() > 1).orElse(first.get());
        return radiosIn(holder).filter(radio -> radio.control().index() > title.index()).toList();
      }
    }
    return List.of();
  }

  /** Empty if another input or text comes first, or if the title is a radio button's own label. */
  private Optional<Element> radioAfter(Element title) {
    List<Element> elements = index.screen().elements();
    boolean labelsARadio = radiosIn(index.screen().root()).anyMatch(e -> e.hasInCaption(title));
    return index.inputs().all().stream()
        .filter(input -> input.control().index() > title.index())
        .findFirst()
        .filter(input -> input.noun() == ElementKind.RADIO && !labelsARadio)
        .map(InputControl::control)
        .filter(
            radio -> TextPassage.in(elements.subList(title.index(), radio.index())).size() == 1);
  }

  private Stream<InputControl> radiosIn(Element box) {
    return index.inputs().in(box).filter(input -> input.noun() == ElementKind.RADIO);
  }
}
