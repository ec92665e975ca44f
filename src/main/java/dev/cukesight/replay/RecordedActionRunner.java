package dev.cukesight.replay;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.command.CommandDispatcher;
import dev.cukesight.act.widget.Widgets;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Does a recorded or inserted action on the target, in the way that its platform has for it. */
record RecordedActionRunner(ScreenObserver observer, ActionPerformer actor) {
  private static final int MOST_SCROLLS = 15;
  private static final Set<RecordedActionType> ON_PIXELS =
      Set.of(
          RecordedActionType.TYPE,
          RecordedActionType.CLICK,
          RecordedActionType.LONG_PRESS,
          RecordedActionType.SELECT);

  /**
   * @param what completes "Could not", in a message
   */
  void perform(
      String what, RecordedActionType deed, String text, List<LiveControl> on, ReplayScreen now) {
    if (!on.isEmpty() && on.get(0).isDrawn() && ON_PIXELS.contains(deed)) {
      onPixels(what, deed, text, on.get(0));
      return;
    }
    List<Element> elements =
        on.stream()
            .map(LiveControl::element)
            .map(
                element ->
                    deed == RecordedActionType.SWIPE || deed == RecordedActionType.DRAG
                        ? rowOf(element, now.screen())
                        : element)
            .toList();
    Optional<Element> first = elements.stream().findFirst();
    switch (deed) {
      case CLICK -> actor.click(what, elements.get(0));
      case TYPE -> actor.type(what, text, elements.get(0));
      case SELECT -> new Widgets(actor).select(what, text, elements.get(0));
      case SLIDE -> act(what, new Gesture.Slide(elements.get(0), Double.parseDouble(text)));
      case DOUBLE_CLICK, RIGHT_CLICK, LONG_PRESS, HOVER, SCROLL_TO ->
          act(what, new Gesture.Point(Action.PointerGesture.valueOf(deed.name()), elements.get(0)));
      case SWIPE -> act(what, new Gesture.Swipe(Action.Direction.valueOf(text), first));
      case SCROLL, SCROLL_TO_THE_END ->
          act(
              what,
              new Gesture.Scroll(
                  Action.Direction.valueOf(text),
                  deed == RecordedActionType.SCROLL_TO_THE_END,
                  first));
      case DRAG ->
          act(what, new Gesture.Drag(elements.get(0), Action.Drop.valueOf(text), elements.get(1)));
      case PRESS -> press(what, text, first, now);
      case BACK -> goBack(what, now);
      case BROWSE -> act(what, new Gesture.Browse(Action.Browse.valueOf(text)));
      case APP -> handle(Action.App.valueOf(text));
      case ROTATE -> handle(Action.Rotate.valueOf(text));
      case HIDE_KEYBOARD -> {
        if (now.screen().showsAKeyboard()) {
          handle(new Action.HideKeyboard());
        }
      }
    }
  }

  /** Down to the end and then up to the top, unless it shows before. */
  void scrollUntil(Predicate<ReplayScreen> found) {
    for (Action.Direction direction : List.of(Action.Direction.DOWN, Action.Direction.UP)) {
      for (int scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
        Screen before = observer.look();
        observer.act(before, new Gesture.Scroll(direction, false, Optional.empty()));
        ReplayScreen now = new ReplayScreen(observer.observe());
        if (found.test(now)) {
          return;
        } else if (now.screen().appearance().equals(before.appearance())) {
          break;
        }
      }
    }
  }

  private void handle(Action action) {
    action.accept(new CommandDispatcher(actor, Path::of));
  }

  /** In an app, Escape is the way back, and Tab does nothing. */
  private void press(String what, String key, Optional<Element> in, ReplayScreen now) {
    if (isInAnApp() && key.equals("Escape")) {
      goBack(what, now);
    } else if (!(isInAnApp() && key.equals("Tab"))) {
      act(what, new Gesture.Press(key, in));
    }
  }

  private boolean isInAnApp() {
    return observer.device().abilities().contains(DeviceAbility.APP);
  }

  /**
   * Without a Back key, a person uses the screen's own way back, and a page's history only when it
   * has none.
   */
  private void goBack(String what, ReplayScreen now) {
    boolean hasTheKey = observer.device().abilities().contains(DeviceAbility.BACK_KEY);
    List<String> ways =
        now.snapshot().dialog().isEmpty() ? List.of("back") : List.of("back", "close", "cancel");
    List<LiveControl> controls = now.controlsAndDrawnIcons().toList();
    ways.stream()
        .filter(way -> !hasTheKey)
        .flatMap(
            way ->
                controls.stream()
                    .filter(
                        control ->
                            now.isInView(control)
                                && (control.icon().equals(way)
                                    || CanonicalLabel.of(control.label()).is(way))))
        .findFirst()
        .ifPresentOrElse(
            control -> perform(what, RecordedActionType.CLICK, "", List.of(control), now),
            () ->
                act(
                    what,
                    now.isOverlaid() && !isInAnApp()
                        ? new Gesture.Press("Escape", Optional.empty())
                        : new Gesture.Browse(Action.Browse.GO_BACK)));
  }

  private void onPixels(String what, RecordedActionType deed, String text, LiveControl place) {
    ScreenPoint spot = ScreenPoint.middleOf(place.box());
    act(
        what,
        new Gesture.Touch(
            deed == RecordedActionType.LONG_PRESS
                ? TouchStroke.longPress(spot)
                : TouchStroke.tap(spot)));
    if (deed == RecordedActionType.TYPE && !new CanvasTyping(observer).replace(text, place)) {
      throw new StepUndecided(
          "Could not %s on %s.".formatted(what, observer.device().info().title()),
          "the screen has no element tree, and its pixels do not show that the field took the text",
          "have the app expose its fields for accessibility.");
    } else if (deed == RecordedActionType.SELECT) {
      observer.awaitQuiet();
      actor.click(Target.of(text, ElementKind.ANY));
    }
  }

  private void act(String what, Gesture gesture) {
    if (observer.act(gesture).isEmpty()) {
      throw new StepUndecided(
          "Could not %s on %s.".formatted(what, observer.device().info().title()),
          "its control left the screen",
          "record a check that waits for the screen to finish loading.");
    }
  }

  /** A label stands for its row. */
  private static Element rowOf(Element element, Screen screen) {
    return element.role() != Role.TEXT || element.is(Trait.RECOGNISED)
        ? element
        : screen
            .lineage(element)
            .limit(8)
            .filter(e -> e.is(Trait.ROW))
            .findFirst()
            .orElse(screen.elements().get(element.parent()));
  }
}
