package dev.cukesight.device.phone;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Does the gestures that are aimed at an element, or at the screen's content. */
record NativeGestures(PhoneDriver phone, ScrollingScreenReader scene) {
  private static final int MOST_SCROLLS = 40;

  boolean tap(Element element) {
    return on(
        element, placed -> phone.touch(TouchStroke.tap(new TapPointChooser(scene).spotIn(placed))));
  }

  boolean point(Gesture.Point point) {
    return on(
        point.element(),
        placed -> {
          switch (point.manner()) {
            case LONG_PRESS ->
                phone.touch(TouchStroke.longPress(new TapPointChooser(scene).spotIn(placed)));
            case DOUBLE_CLICK -> phone.doubleTap(new TapPointChooser(scene).spotIn(placed));
            case SCROLL_TO -> {}
            case HOVER, RIGHT_CLICK -> throw DeviceAbility.HOVER.unsupportedOn(phone.info());
          }
        });
  }

  boolean type(Gesture.Fill fill) {
    return focusing(fill.element(), field -> phone.replaceText(field, fill.text()));
  }

  boolean press(Gesture.Press press) {
    if (press.key().equals("GoBack") && !phone.abilities().contains(DeviceAbility.BACK_KEY)) {
      throw DeviceAbility.BACK_KEY.unsupportedOn(phone.info());
    }
    if (press.element().isEmpty()) {
      phone.press(press.key());
      return true;
    }
    if (press.element().get().role() != Role.FIELD) {
      throw new StepUndecided(
          "Could not press the key there.",
          "on a phone only a field takes keys",
          "tap it instead.");
    }
    return focusing(press.element().get(), field -> phone.press(press.key()));
  }

  boolean adjust(Element control, String value) {
    return on(control, placed -> phone.adjust(placed.node, value));
  }

  boolean drag(Gesture.Drag drag) {
    return on(
        drag.from(),
        from ->
            phone.touch(
                TouchStroke.drag(
                    from.shown(),
                    drag.drop(),
                    scene
                        .latest()
                        .nodeOf(drag.to())
                        .map(PlacedNode::shown)
                        .filter(box -> box.area() > 0)
                        .orElseThrow(
                            () ->
                                new StepUndecided(
                                    "Could not drag it there.",
                                    "the two are not in view together",
                                    "drag it in shorter steps.")))));
  }

  boolean swipe(Gesture.Swipe swipe) {
    if (swipe.element().isPresent()) {
      return on(
          swipe.element().get(),
          placed -> phone.touch(TouchStroke.swipe(swipe.direction(), placed.shown())));
    }
    phone.touch(TouchStroke.swipe(swipe.direction(), scene.latest().nodes().get(0).shown()));
    return true;
  }

  boolean scroll(Gesture.Scroll scroll) {
    if (scroll.element().isPresent() && scene.reveal(scroll.element().get()).isEmpty()) {
      return false;
    }
    boolean upright =
        scroll.direction() == Action.Direction.UP || scroll.direction() == Action.Direction.DOWN;
    Box area = areaToScroll(scroll.element(), upright);
    double sign =
        scroll.direction() == Action.Direction.UP || scroll.direction() == Action.Direction.LEFT
            ? -1
            : 1;
    TouchStroke stroke =
        upright
            ? TouchStroke.pull(
                ScreenPoint.in(area, .5, .5 + .3 * sign), ScreenPoint.in(area, .5, .5 - .3 * sign))
            : TouchStroke.pull(
                ScreenPoint.in(area, .5 + .3 * sign, .5), ScreenPoint.in(area, .5 - .3 * sign, .5));
    for (int scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
      List<String> before = inView();
      phone.touch(stroke);
      if (!scroll.toTheEnd() || !changes(before)) {
        return true;
      }
    }
    throw new StepUndecided(
        "Could not scroll to the end.",
        "it still moved after %d screens".formatted(MOST_SCROLLS),
        "scroll to a text instead.");
  }

  private Box areaToScroll(Optional<Element> part, boolean upright) {
    NativeScreenLayout layout = scene.latest();
    Optional<PlacedNode> within = part.flatMap(layout::nodeOf);
    return layout.nodes().stream()
        .filter(
            placed ->
                placed.node.is(Trait.SCROLLS)
                    || (placed.node.is(Trait.INCOMPLETE) && !placed.node.children().isEmpty()))
        .filter(
            placed ->
                placed.traits.contains(Trait.SIDEWAYS) != upright
                    && !placed.traits.contains(Trait.BLOCKED))
        .filter(
            placed ->
                within
                    .map(named -> named.holds(placed) || placed.holds(named))
                    .orElse(!upright || placed.node.is(Trait.SCROLLS)))
        .reduce((outer, inner) -> inner)
        .map(
            placed ->
                ScrollAreaFinder.windowOf(placed.node, layout.display()).within(placed.window))
        .orElseGet(() -> within.orElse(layout.nodes().get(0)).shown());
  }

  /**
   * By the Back key or, where there is none, by the bar's back button or a stroke from the edge.
   */
  void goBack() {
    if (phone.abilities().contains(DeviceAbility.BACK_KEY)) {
      // The key would only put the keyboard away.
      if (scene.showsKeyboard()) {
        phone.hideKeyboard();
        changes(inView());
      }
      phone.press("GoBack");
      return;
    }
    List<String> before = inView();
    Box all = scene.latest().display().box();
    phone.touch(
        scene.latest().nodes().stream()
            .filter(
                placed ->
                    placed.node.markup().equals(NativeNode.BACK_ARROW)
                        && !placed.traits.contains(Trait.BLOCKED))
            .reduce((back, front) -> front)
            .map(arrow -> TouchStroke.tap(ScreenPoint.middleOf(arrow.shown())))
            .orElseGet(
                () -> TouchStroke.pull(ScreenPoint.in(all, 0, .4), ScreenPoint.in(all, .8, .4))));
    if (!changes(before)) {
      throw new StepUndecided(
          "Could not go back on %s.".formatted(phone.info().title()),
          "it has no Back key, and neither a back button nor a stroke from the left edge led away",
          "tap the control that leaves this screen, such as \"Cancel\" or \"Done\".");
    }
  }

  private boolean changes(List<String> before) {
    scene.afterAction();
    scene.read();
    return !inView().equals(before);
  }

  private List<String> inView() {
    return scene.latest().nodes().stream()
        .filter(
            placed ->
                placed.shown().area() > 0
                    && placed.selfAndAncestors().noneMatch(outer -> outer.node.isTheStatusBar()))
        .map(placed -> placed.node.text() + placed.node.name() + placed.node.box())
        .toList();
  }

  /** Keys go to whatever has the focus, so none is sent until that is the field. */
  private boolean focusing(Element element, Consumer<NativeNode> keys) {
    if (!tap(element)) {
      return false;
    }
    scene.afterAction();
    Optional<PlacedNode> field = scene.read().nodeOf(element);
    if (field.isEmpty()) {
      // A search box often gives way to a screen with a real field.
      throw new StepUndecided(
          "Could not type into the field.",
          "tapping it brought up another screen",
          "tap it in one step, and type in the next.");
    }
    NativeNode node = field.get().node;
    if (!node.is(Trait.FOCUSED)) {
      throw new StepFailed(
          "Could not type into the field.",
          "it did not take the focus when tapped",
          "check that the field can be edited.");
    }
    keys.accept(node);
    return true;
  }

  private boolean on(Element element, Consumer<PlacedNode> how) {
    Optional<PlacedNode> draft = scene.reveal(element);
    draft.ifPresent(how);
    return draft.isPresent();
  }
}
