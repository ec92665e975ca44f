package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.act.Actor;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Spot;
import dev.cukesight.device.Stroke;
import dev.cukesight.evidence.Cause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ElementNames;
import dev.cukesight.find.Input;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Irreversible;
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
record ChosenGesture(
    Verb verb,
    ScreenIndex screenIndex,
    List<Element> elements,
    String text,
    List<Irreversible> declared,
    boolean confirms) {

  Optional<Element> element() {
    return elements.stream().findFirst();
  }

  ChosenGesture withText(String other) {
    return new ChosenGesture(verb, screenIndex, elements, other, declared, confirms);
  }

  String inWords() {
    ElementNames names = new ElementNames(screenIndex);
    return Stream.of(
            Stream.of(verb.word().replace('_', ' ')),
            Stream.of(text).filter(given -> !given.isEmpty()).map(Words::quote),
            Stream.of(elements.stream().map(names::inWords).collect(joining(" and ")))
                .filter(on -> !on.isEmpty())
                .map(on -> text.isEmpty() ? on : "on " + on))
        .flatMap(parts -> parts)
        .collect(joining(" "));
  }

  void performWith(Actor actor, Function<String, Path> files) {
    Observer observer = actor.observer();
    String deed = observer.secrets().redact(withText(verb.entersText() ? "" : text).inWords());
    switch (verb) {
      case CLICK ->
          actor.clickIfUnchanged(
              deed, elements.get(0), screenIndex.screen().labelOf(elements.get(0)));
      case DOUBLE_CLICK, RIGHT_CLICK, LONG_PRESS, HOVER ->
          actor.perform(
              deed,
              elements.get(0),
              on -> new Gesture.Point(Action.Manner.valueOf(verb.name()), on));
      case CONTROL_CLICK, SHIFT_CLICK ->
          actor.perform(
              deed,
              elements.get(0),
              on -> new Gesture.TapHolding(verb == Verb.SHIFT_CLICK ? "Shift" : "Control", on));
      case TYPE -> actor.type(deed, text, field());
      case WRITE -> observer.act(new Gesture.Write(observer.secrets().reveal(text)));
      case SELECT -> actor.select(deed, text, elements.get(0));
      case TICK, UNTICK -> actor.tick(deed, elements.get(0), verb == Verb.TICK);
      case DRAG ->
          actor.perform(
              deed,
              elements.get(0),
              from -> new Gesture.Drag(from, constant(Action.Drop.class), elements.get(1)));
      case PRESS -> onItsElement(actor, deed, in -> new Gesture.Press(text, in));
      case SCROLL ->
          onItsElement(
              actor, deed, in -> new Gesture.Scroll(constant(Action.Direction.class), false, in));
      case SWIPE ->
          onItsElement(actor, deed, on -> new Gesture.Swipe(constant(Action.Direction.class), on));
      case ATTACH -> onItsElement(actor, deed, to -> new Gesture.Attach(files.apply(text), to));
      case CLICK_AT -> observer.act(new Gesture.Touch(Stroke.tap(spotOn(observer.look()))));
      case WAIT -> observer.pause(Duration.ofSeconds(1));
      case BACK -> observer.act(new Gesture.Browse(Action.Browse.GO_BACK));
    }
  }

  private Element field() {
    return screenIndex
        .inputs()
        .at(elements.get(0))
        .filter(Input::takesText)
        .map(Input::control)
        .orElseThrow(
            () ->
                new StepUndecided(
                    Cause.UNKNOWN_WIDGET,
                    "Could not type there.",
                    "it is no field: click it, and then write",
                    ""));
  }

  private Spot spotOn(Screen now) {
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
                                    Cause.NOT_MADE_OUT,
                                    "Could not click there.",
                                    "it is out of view",
                                    "")))
            .orElse(now.viewport());
    return Spot.in(
        box,
        Math.min(1, Double.parseDouble(shares[0])),
        Math.min(1, Double.parseDouble(shares[1])));
  }

  private void onItsElement(
      Actor actor, String deed, Function<Optional<Element>, Gesture> gesture) {
    element()
        .ifPresentOrElse(
            element -> actor.perform(deed, element, now -> gesture.apply(Optional.of(now))),
            () -> actor.observer().act(gesture.apply(Optional.empty())));
  }

  private <E extends Enum<E>> E constant(Class<E> type) {
    return Enum.valueOf(type, text.toUpperCase(Locale.ROOT));
  }
}
