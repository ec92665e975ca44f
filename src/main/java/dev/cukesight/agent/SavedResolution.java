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
 * @param after the step before it
 * @param page the path that it started from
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
          elements.stream()
              .flatMap(element -> Stream.of(element.name(), element.context(), element.markup())));
    }

    /** Empty unless the screen has each of the gesture's elements. */
    Optional<RequestedGesture> on(ScreenIndex screenIndex, String words) {
      List<Element> found =
          elements.stream()
              .flatMap(element -> element.findOn(screenIndex, words).stream())
              .toList();
      return Optional.of(new RequestedGesture(gesture, screenIndex, found, text, effects, confirms))
          .filter(chosen -> found.size() == elements.size() && gesture.takes(found.size(), text));
    }
  }
}
