package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.act.widget.Widgets;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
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
import org.apache.commons.lang3.StringUtils;

/**
 * A gesture on elements of one screen, as a model or a saved file asks for it.
 *
 * @param text for a click at a point, the point's place in the element or the viewport, as two
 *     fractions
 * @param declared what the model says that the gesture does
 * @param confirms whether the browser's own confirmation is accepted
 */
record RequestedGesture(
    GestureType verb,
    ScreenIndex screenIndex,
    List<Element> elements,
    String text,
    List<IrreversibleAction> declared,
    boolean confirms) {

  Screen screen() {
    return screenIndex.screen();
  }

  Optional<Element> element() {
    return elements.stream().findFirst();
  }

  RequestedGesture withText(String other) {
    return new RequestedGesture(verb, screenIndex, elements, other, declared, confirms);
  }

  String inWords() {
    String on =
        elements.stream().map(new ElementNamer(screenIndex)::describe).collect(joining(" and "));
    String words = verb.word().replace('_', ' ') + (text.isEmpty() ? "" : " " + Words.quote(text));
    return on.isEmpty() ? words : words + (text.isEmpty() ? " " : " on ") + on;
  }

  /** The switch is an expression, so it does not compile if it misses a type of gesture. */
  Runnable workFor(ActionPerformer performer, Function<String, Path> files) {
    ScreenObserver observer = performer.observer();
    String description =
        observer.secrets().redact(withText(verb.entersText() ? "" : text).inWords());
    Optional<ElementQuery> query = element().map(element -> ElementQuery.of(description, element));
    Widgets widgets = new Widgets(performer);
    Function<Function<Optional<Element>, Gesture>, Runnable> make =
        gesture -> () -> performer.perform(query, gesture);
    return switch (verb) {
      case CLICK -> () -> clickIfUnchanged(performer, description);
      case TYPE -> () -> performer.type(description, text, field());
      case SELECT -> () -> widgets.select(description, text, elements.get(0));
      case TICK, UNTICK -> () -> widgets.turn(query.orElseThrow(), verb == GestureType.TICK);
      case WAIT -> () -> observer.waiter().pause(Duration.ofSeconds(1));
      case WRITE -> () -> observer.act(new Gesture.TypeAtCaret(observer.secrets().resolve(text)));
      case CLICK_AT ->
          () -> observer.act(new Gesture.Touch(TouchStroke.tap(pointOn(observer.look()))));
      case BACK -> () -> observer.act(new Gesture.Browse(Action.Browse.GO_BACK));
      case DOUBLE_CLICK, RIGHT_CLICK, LONG_PRESS, HOVER ->
          make.apply(
              on ->
                  new Gesture.Point(Action.PointerGesture.valueOf(verb.name()), on.orElseThrow()));
      case CONTROL_CLICK ->
          make.apply(on -> new Gesture.ModifiedClick("Control", on.orElseThrow()));
      case SHIFT_CLICK -> make.apply(on -> new Gesture.ModifiedClick("Shift", on.orElseThrow()));
      case DRAG ->
          make.apply(
              on -> new Gesture.Drag(on.orElseThrow(), textAs(Action.Drop.class), elements.get(1)));
      case PRESS -> make.apply(in -> new Gesture.Press(text, in));
      case SCROLL ->
          make.apply(in -> new Gesture.Scroll(textAs(Action.Direction.class), false, in));
      case SWIPE -> make.apply(on -> new Gesture.Swipe(textAs(Action.Direction.class), on));
      case ATTACH -> make.apply(to -> new Gesture.Attach(files.apply(text), to));
    };
  }

  /** The model chose some time ago, and a carousel's next slide must not get the click. */
  private void clickIfUnchanged(ActionPerformer performer, String description) {
    String id = elements.get(0).id();
    String label = screen().labelOf(elements.get(0));
    ElementQuery query =
        ElementQuery.among(
            description,
            "it left the screen, or changed",
            now ->
                now.screen()
                    .where(e -> e.id().equals(id) && now.screen().labelOf(e).equals(label)));
    ResolvedElement control = performer.find(query);
    performer.device().perform(new Gesture.GuardNextTap(control.element()));
    performer.click(query, control);
  }

  private Element field() {
    Optional<InputControl> input = screenIndex.inputs().at(elements.get(0));
    if (input.isEmpty() || !input.get().takesText()) {
      throw new StepUndecided(
          "Could not type there.", "it is no field: click it, and then write", "");
    }
    return input.get().control();
  }

  private ScreenPoint pointOn(Screen now) {
    Optional<Element> anchor = element().flatMap(then -> now.byId(then.id())).filter(now::isInView);
    if (anchor.isEmpty() && !elements.isEmpty()) {
      throw new StepUndecided("Could not click there.", "it is out of view", "");
    }
    ScreenPoint fractions = textAsAPoint();
    Box box = anchor.map(Element::box).orElse(now.viewport());
    return ScreenPoint.in(box, Math.min(1, fractions.x()), Math.min(1, fractions.y()));
  }

  ScreenPoint textAsAPoint() {
    String[] numbers = StringUtils.split(text, ", ");
    return new ScreenPoint(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]));
  }

  private <E extends Enum<E>> E textAs(Class<E> type) {
    return Enum.valueOf(type, text.toUpperCase(Locale.ROOT));
  }
}
