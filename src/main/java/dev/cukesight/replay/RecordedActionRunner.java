package dev.cukesight.replay;

import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static dev.cukesight.replay.format.RecordedActionType.LONG_PRESS;
import static dev.cukesight.replay.format.RecordedActionType.SCROLL;
import static dev.cukesight.replay.format.RecordedActionType.SELECT;
import static dev.cukesight.replay.format.RecordedActionType.TYPE;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.command.CommandDispatcher;
import dev.cukesight.act.widget.Widgets;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Action.Direction;
import dev.cukesight.phrase.Action.PointerGesture;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.TextLists;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepPurpose;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.ScreenshotDiff;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Does a recorded or inserted action on the target, in the way that the target's platform has for
 * it.
 *
 * @param what the action, as it completes "Could not" in a message
 * @param now the screen on which its controls were found
 */
record RecordedActionRunner(ActionPerformer performer, String what, ReplayScreen now) {
  private static final Set<RecordedActionType> POSSIBLE_ON_PIXELS =
      Set.of(TYPE, CLICK, LONG_PRESS, SELECT, RecordedActionType.SWIPE);

  /** The least share of the screen that a list changes as it opens. */
  static final double A_LIST = .02;

  void perform(RecordedActionType action, String text, List<LiveControl> on) {
    if (POSSIBLE_ON_PIXELS.contains(action) && !on.isEmpty() && on.get(0).isDrawn()) {
      performOnPixels(action, text, on.get(0));
    } else {
      workOf(action, text, on.stream().map(LiveControl::element).toList()).run();
    }
  }

  /**
   * Hovers over a link that a phone's tap only opened as a menu, as a click would follow it.
   * Returns whether that has opened anything.
   */
  boolean opensByHovering(ActionStep step, List<LiveControl> on) {
    boolean onlyOpened =
        step.action() == CLICK
            && !step.link().isEmpty()
            && !step.link().contains("#")
            && step.before().address().equals(step.after().address())
            && !step.change().appeared().isEmpty()
            && StepPurpose.of(step) == StepPurpose.TRAVELS;
    if (!onlyOpened || !now.snapshot().isWiderThan(step.before())) {
      return false;
    }
    perform(RecordedActionType.HOVER, "", on);
    performer.observer().waiter().awaitQuiet();
    return !TextLists.without(
            ReplayScreen.of(performer.observer()).snapshot().all(), now.snapshot().all())
        .isEmpty();
  }

  /** The switch is an expression, so it does not compile if it misses an action. */
  private Runnable workOf(RecordedActionType action, String text, List<Element> on) {
    Optional<Element> first = on.stream().findFirst();
    return switch (action) {
      case CLICK -> () -> performer.click(what, on.get(0));
      case TYPE -> () -> performer.type(what, text, on.get(0));
      case SELECT -> () -> new Widgets(performer).select(what, text, on.get(0));
      case SLIDE ->
          gesture(first, at -> new Gesture.Slide(at.orElseThrow(), Double.parseDouble(text)));
      case DOUBLE_CLICK, RIGHT_CLICK, LONG_PRESS, HOVER, SCROLL_TO ->
          gesture(
              first,
              at -> new Gesture.Point(PointerGesture.valueOf(action.name()), at.orElseThrow()));
      case SWIPE ->
          gesture(first.map(this::rowOf), at -> new Gesture.Swipe(Direction.valueOf(text), at));
      case SCROLL, SCROLL_TO_THE_END ->
          gesture(first, at -> new Gesture.Scroll(Direction.valueOf(text), action != SCROLL, at));
      case DRAG ->
          gesture(
              first.map(this::rowOf),
              at ->
                  new Gesture.Drag(at.orElseThrow(), Action.Drop.valueOf(text), rowOf(on.get(1))));
      case PRESS -> press(text, first);
      case BACK -> this::goBack;
      case CLICK_OUTSIDE -> command(new Action.ClickOutside(Optional.empty()));
      case BROWSE -> () -> act(new Gesture.Browse(Action.Browse.valueOf(text)));
      case APP -> command(Action.App.valueOf(text));
      case ROTATE -> command(Action.Rotate.valueOf(text));
      case HIDE_KEYBOARD ->
          now.screen().showsAKeyboard() ? command(new Action.HideKeyboard()) : () -> {};
    };
  }

  /** In an app, Escape is the way back, and Tab does nothing. */
  private Runnable press(String key, Optional<Element> in) {
    if (can(DeviceAbility.APP) && key.equals("Escape")) {
      return this::goBack;
    }
    return can(DeviceAbility.APP) && key.equals("Tab")
        ? () -> {}
        : gesture(in, at -> new Gesture.Press(key, at));
  }

  /** Without a Back key, a person uses the screen's own back button before the page's history. */
  private void goBack() {
    Optional<LiveControl> button = can(DeviceAbility.BACK_KEY) ? Optional.empty() : backButton();
    if (button.isPresent()) {
      perform(CLICK, "", List.of(button.get()));
    } else if (now.hasDialogOrMenu() && !can(DeviceAbility.APP)) {
      act(new Gesture.Press("Escape", Optional.empty()));
    } else {
      act(new Gesture.Browse(Action.Browse.GO_BACK));
    }
  }

  private Optional<LiveControl> backButton() {
    List<String> ways =
        now.snapshot().hasDialog() ? List.of("back", "close", "cancel") : List.of("back");
    List<LiveControl> controls = now.controlsAndDrawnIcons();
    return ways.stream()
        .flatMap(way -> controls.stream().filter(control -> control.means(way)))
        .filter(control -> now.screen().isInView(control.element()))
        .findFirst();
  }

  private void performOnPixels(RecordedActionType action, String text, LiveControl drawn) {
    ScreenObserver observer = performer.observer();
    ScreenPoint point = ScreenPoint.middleOf(drawn.box());
    if (action == RecordedActionType.SWIPE) {
      Box all = now.screen().viewport();
      Direction direction = Direction.valueOf(text);
      boolean sideways = direction == Direction.LEFT || direction == Direction.RIGHT;
      act(
          new Gesture.Touch(
              TouchStroke.swipe(
                  direction,
                  Box.centredAt(
                      sideways ? all.centreX() : point.x(),
                      sideways ? point.y() : all.centreY(),
                      all.width(),
                      all.height()))));
      return;
    }
    act(
        new Gesture.Touch(
            action == LONG_PRESS ? TouchStroke.longPress(point) : TouchStroke.tap(point)));
    if (action == TYPE && !new CanvasTyping(observer).replace(text, drawn)) {
      throw observer
          .device()
          .info()
          .couldNot(
              what,
              "the screen has no element tree, and its pixels do not show that the field took the text",
              "have the app expose its fields for accessibility.");
    } else if (action == SELECT) {
      observer.waiter().awaitQuiet();
      // A list that the system draws is in no screenshot, and takes its option from the keys.
      if (ScreenshotDiff.share(now.screenshot(), observer.device().screenshot()) < A_LIST) {
        CanvasTyping keys = new CanvasTyping(observer);
        keys.type(text);
        keys.press("Enter");
      }
    }
  }

  private Runnable command(Action action) {
    return () -> new CommandDispatcher(performer, Path::of).perform(action);
  }

  private Runnable gesture(Optional<Element> on, Function<Optional<Element>, Gesture> gesture) {
    return () -> act(gesture.apply(on));
  }

  private void act(Gesture gesture) {
    if (performer.observer().act(gesture).isEmpty()) {
      throw performer
          .device()
          .info()
          .couldNot(
              what,
              "its control left the screen",
              "record a check that waits for the screen to finish loading.");
    }
  }

  /** A label stands for its row. */
  private Element rowOf(Element element) {
    return !element.isText() || element.is(Trait.RECOGNISED)
        ? element
        : now.screen()
            .lineage(element)
            .limit(8)
            .filter(e -> e.is(Trait.ROW))
            .findFirst()
            .orElse(now.screen().parentOf(element));
  }

  private boolean can(DeviceAbility ability) {
    return performer.observer().device().abilities().contains(ability);
  }
}
