package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.IrreversibleAction;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A gesture on elements of one screen, as a model or a saved file asks for it.
 *
 * @param text for a click at a point, its place in the element or the viewport, as two shares
 * @param declared what the model says that it does
 * @param confirms whether the browser's own confirmation is accepted
 */
record RequestedGesture(
    GestureType verb,
    ScreenIndex screenIndex,
    List<Element> elements,
    String text,
    List<IrreversibleAction> declared,
    boolean confirms) {

  Optional<Element> element() {
    return elements.stream().findFirst();
  }

  RequestedGesture withText(String other) {
    return new RequestedGesture(verb, screenIndex, elements, other, declared, confirms);
  }

  String inWords() {
    ElementNamer names = new ElementNamer(screenIndex);
    return Stream.of(
            Stream.of(verb.word().replace('_', ' ')),
            Stream.of(text).filter(given -> !given.isEmpty()).map(Words::quote),
            Stream.of(elements.stream().map(names::describe).collect(joining(" and ")))
                .filter(on -> !on.isEmpty())
                .map(on -> text.isEmpty() ? on : "on " + on))
        .flatMap(parts -> parts)
        .collect(joining(" "));
  }

  void performWith(ActionPerformer performer, Function<String, Path> files) {
    ScreenObserver observer = performer.observer();
    String deed = observer.secrets().redact(withText(verb.entersText() ? "" : text).inWords());
    switch (verb) {
      case CLICK ->
          performer.clickIfUnchanged(
              deed, elements.get(0), screenIndex.screen().labelOf(elements.get(0)));
      case DOUBLE_CLICK, RIGHT_CLICK, LONG_PRESS, HOVER ->
          performer.perform(
              deed,
              elements.get(0),
              on -> new Gesture.Point(Action.PointerGesture.valueOf(verb.name()), on));
      case CONTROL_CLICK, SHIFT_CLICK ->
          performer.perform(
              deed,
              elements.get(0),
              on ->
                  new Gesture.ModifiedClick(
                      verb == GestureType.SHIFT_CLICK ? "Shift" : "Control", on));
      case TYPE -> performer.type(deed, text, field());
      case WRITE -> observer.act(new Gesture.TypeAtCaret(observer.secrets().resolve(text)));
      case SELECT -> performer.select(deed, text, elements.get(0));
      case TICK, UNTICK -> performer.tick(deed, elements.get(0), verb == GestureType.TICK);
      case DRAG ->
          performer.perform(
              deed,
              elements.get(0),
              from -> new Gesture.Drag(from, constant(Action.Drop.class), elements.get(1)));
      case PRESS -> onItsElement(performer, deed, in -> new Gesture.Press(text, in));
      case SCROLL ->
          onItsElement(
              performer,
              deed,
              in -> new Gesture.Scroll(constant(Action.Direction.class), false, in));
      case SWIPE ->
          onItsElement(
              performer, deed, on -> new Gesture.Swipe(constant(Action.Direction.class), on));
      case ATTACH -> onItsElement(performer, deed, to -> new Gesture.Attach(files.apply(text), to));
      case CLICK_AT -> observer.act(new Gesture.Touch(TouchStroke.tap(spotOn(observer.look()))));
      case WAIT -> observer.pause(Duration.ofSeconds(1));
      case BACK -> observer.act(new Gesture.Browse(Action.Browse.GO_BACK));
    }
  }

  private Element field() {
    return screenIndex
        .inputs()
        .at(elements.get(0))
        .filter(InputControl::takesText)
        .map(InputControl::control)
        .orElseThrow(
            () ->
                new StepUndecided(
                    EscalationCause.UNKNOWN_WIDGET,
                    "Could not type there.",
                    "it is no field: click it, and then write",
                    ""));
  }

  private ScreenPoint spotOn(Screen now) {
    String[] shares = StringUtils.split(text, ", ");
    Box box =
        element()
            .map(
                then ->
                    now.byId(then.id())
                        .filter(now::isInView)
                        .map(Element::box)
                        .orElseThrow(
                            () ->
                                new StepUndecided(
                                    EscalationCause.NOT_MADE_OUT,
                                    "Could not click there.",
                                    "it is out of view",
                                    "")))
            .orElse(now.viewport());
    return ScreenPoint.in(
        box,
        Math.min(1, Double.parseDouble(shares[0])),
        Math.min(1, Double.parseDouble(shares[1])));
  }

  private void onItsElement(
      ActionPerformer performer, String deed, Function<Optional<Element>, Gesture> gesture) {
    element()
        .ifPresentOrElse(
            element -> performer.perform(deed, element, now -> gesture.apply(Optional.of(now))),
            () -> performer.observer().act(gesture.apply(Optional.empty())));
  }

  private <E extends Enum<E>> E constant(Class<E> type) {
    return Enum.valueOf(type, text.toUpperCase(Locale.ROOT));
  }
}
