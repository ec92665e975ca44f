package dev.cukesight.draft;

import static java.util.stream.Collectors.groupingBy;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.draft.PickableElement.Kind;
import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Lists the controls and texts of a screen that are in view, and that nothing covers. */
@API(status = INTERNAL)
public record PickableElementFinder(ScreenIndex index) {
  private static final double SMALLEST_SIDE = 4;

  /** In reading order. An input and its label are one element. */
  public List<PickableElement> all() {
    ControlFinder controls = new ControlFinder(index);
    Stream<Element> inputs =
        index.inputs().all().stream()
            .flatMap(
                input -> Stream.of(input.face(), input.control()).filter(this::isFree).limit(1));
    List<Element> clickable =
        index
            .screen()
            .where(e -> e.isClickable() && isFree(e) && isDrawn(e) && !controls.isBackdrop(e));
    List<PickableElement> found = new ArrayList<>();
    Stream.concat(inputs, clickable.stream())
        .collect(groupingBy(controls::clickReceiverOf))
        .forEach((control, parts) -> found.add(ofControl(control, boxAround(parts))));
    TextPassage.in(index.screen().elements()).forEach(text -> ofText(text).ifPresent(found::add));
    return found.stream()
        .filter(each -> each.box().shorterSide() >= SMALLEST_SIDE)
        .sorted(Comparator.comparingInt(each -> each.element().index()))
        .toList();
  }

  /** The control with that id if it could be used, also where it has been scrolled out of view. */
  public Optional<PickableElement> control(String id) {
    return index
        .screen()
        .byId(id)
        .filter(index.actionability()::isActionable)
        .map(control -> ofControl(control, control.box()));
  }

  private PickableElement ofControl(Element control, Box box) {
    Optional<InputControl> input =
        index.inputs().at(control).filter(each -> each.control().equals(control));
    if (input.isEmpty()) {
      return new PickableElement(
          index, box, Kind.CONTROL, control, index.screen().labelOf(control));
    }
    Kind kind =
        switch (input.get().noun()) {
          case FIELD -> Kind.FIELD;
          case SLIDER -> Kind.SLIDER;
          default -> Kind.CHOICE;
        };
    String label = new ControlFinder(index).labelsOf(input.get()).findFirst().orElse("");
    return new PickableElement(index, box, kind, control, label);
  }

  private Optional<PickableElement> ofText(TextPassage passage) {
    Element first = passage.first();
    List<Element> shown =
        passage.runs().stream().filter(run -> isFree(run) && !run.is(Trait.CLIPPED)).toList();
    if (shown.isEmpty()
        || first.is(Trait.PLACEHOLDER)
        || index.inputs().at(first).isPresent()
        || ScreenTextQuoter.plain(passage.text()).isEmpty()) {
      return Optional.empty();
    }
    Kind kind =
        new ControlFinder(index).enclosingControl(first).isPresent() ? Kind.CAPTION : Kind.TEXT;
    return Optional.of(new PickableElement(index, boxAround(shown), kind, first, passage.text()));
  }

  private boolean isFree(Element element) {
    return index.actionability().isFree(element)
        && index.actionability().partInView(element).area() > 0
        && !element.is(Trait.KEYBOARD);
  }

  /** A page often draws a face of its own under a transparent input. */
  private boolean isDrawn(Element control) {
    return !control.is(Trait.TRANSPARENT)
        || index.inputs().at(control).isPresent()
        || PickableElement.isAFileInput(control);
  }

  private Box boxAround(List<Element> parts) {
    return Box.around(parts.stream().map(index.actionability()::partInView).toList());
  }
}
