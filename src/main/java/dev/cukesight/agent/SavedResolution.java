package dev.cukesight.agent;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.IrreversibleAction;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The gestures that carried out a step, as they are saved.
 *
 * @param after the step before this step
 * @param page the path of the page on which the step began
 */
record SavedResolution(
    String step, String after, String device, String page, List<SavedGesture> gestures) {

  record SavedGesture(
      GestureType gesture,
      List<SavedElementDescription> elements,
      String text,
      List<IrreversibleAction> effects,
      boolean confirms) {

    SavedGesture reworded(UnaryOperator<String> rewrite) {
      return new SavedGesture(
          gesture,
          elements.stream().map(element -> element.reworded(rewrite)).toList(),
          rewrite.apply(text),
          effects,
          confirms);
    }

    Stream<String> texts() {
      return Stream.concat(
          Stream.of(text),
          elements.stream().flatMap(it -> Stream.of(it.name(), it.context(), it.markup())));
    }

    /** Empty unless the screen has each of the gesture's elements. */
    Optional<RequestedGesture> on(ScreenIndex index, String steps) {
      List<Element> found =
          elements.stream().flatMap(it -> it.findOn(index, steps).stream()).toList();
      return found.size() == elements.size() && gesture.takes(found.size(), text)
          ? Optional.of(new RequestedGesture(gesture, index, found, text, effects, confirms))
          : Optional.empty();
    }
  }
}
