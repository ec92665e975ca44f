package dev.cukesight.device.phone;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Spot;
import dev.cukesight.device.Stroke;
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
record Thumb(Phone phone, Scene scene) {
  private static final int MOST_SCROLLS = 40;

  boolean tap(Element element) {
    return on(element, draft -> phone.touch(Stroke.tap(new Aim(scene).spotIn(draft))));
  }

  boolean point(Gesture.Point point) {
    return on(
        point.element(),
        draft -> {
          switch (point.manner()) {
            case LONG_PRESS -> phone.touch(Stroke.longPress(new Aim(scene).spotIn(draft)));
            case DOUBLE_CLICK -> phone.doubleTap(new Aim(scene).spotIn(draft));
            case SCROLL_TO -> {}
            case HOVER, RIGHT_CLICK -> throw Ability.HOVER.refusalOn(phone.info());
          }
        });
  }

  boolean type(Gesture.Keys keys) {
    return focusing(keys.field(), field -> phone.replaceText(field, keys.text()));
  }

  boolean press(Gesture.Press press) {
    if (press.key().equals("GoBack") && !phone.abilities().contains(Ability.BACK_KEY)) {
      throw Ability.BACK_KEY.refusalOn(phone.info());
    }
    if (press.in().isEmpty()) {
      phone.press(press.key());
      return true;
    }
    if (press.in().get().role() != Role.FIELD) {
      throw new StepUndecided(
          "Could not press the key there.",
          "on a phone only a field takes keys",
          "tap it instead.");
    }
    return focusing(press.in().get(), field -> phone.press(press.key()));
  }

  boolean adjust(Element control, String value) {
    return on(control, draft -> phone.adjust(draft.node, value));
  }

  boolean drag(Gesture.Drag drag) {
    return on(
        drag.from(),
        from ->
            phone.touch(
                Stroke.drag(
                    from.shown(),
                    drag.drop(),
                    scene
                        .latest()
                        .draftOf(drag.to())
                        .map(Draft::shown)
                        .filter(box -> box.area() > 0)
                        .orElseThrow(
                            () ->
                                new StepUndecided(
                                    "Could not drag it there.",
                                    "the two are not in view together",
                                    "drag it in shorter steps.")))));
  }

  boolean swipe(Gesture.Swipe swipe) {
    if (swipe.on().isPresent()) {
      return on(
          swipe.on().get(), draft -> phone.touch(Stroke.swipe(swipe.direction(), draft.shown())));
    }
    phone.touch(Stroke.swipe(swipe.direction(), scene.latest().drafts().get(0).shown()));
    return true;
  }

  boolean scroll(Gesture.Scroll scroll) {
    if (scroll.in().isPresent() && scene.reveal(scroll.in().get()).isEmpty()) {
      return false;
    }
    boolean upright =
        scroll.direction() == Action.Direction.UP || scroll.direction() == Action.Direction.DOWN;
    Box area = areaToScroll(scroll.in(), upright);
    double sign =
        scroll.direction() == Action.Direction.UP || scroll.direction() == Action.Direction.LEFT
            ? -1
            : 1;
    Stroke stroke =
        upright
            ? Stroke.pull(Spot.in(area, .5, .5 + .3 * sign), Spot.in(area, .5, .5 - .3 * sign))
            : Stroke.pull(Spot.in(area, .5 + .3 * sign, .5), Spot.in(area, .5 - .3 * sign, .5));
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
    Layout layout = scene.latest();
    Optional<Draft> within = part.flatMap(layout::draftOf);
    return layout.drafts().stream()
        .filter(
            draft ->
                draft.node.is(Trait.SCROLLS)
                    || (draft.node.is(Trait.INCOMPLETE) && !draft.node.children().isEmpty()))
        .filter(
            draft ->
                draft.traits.contains(Trait.SIDEWAYS) != upright
                    && !draft.traits.contains(Trait.BLOCKED))
        .filter(
            draft ->
                within
                    .map(named -> named.holds(draft) || draft.holds(named))
                    .orElse(!upright || draft.node.is(Trait.SCROLLS)))
        .reduce((outer, inner) -> inner)
        .map(draft -> Scrollers.windowOf(draft.node, layout.display()).within(draft.window))
        .orElseGet(() -> within.orElse(layout.drafts().get(0)).shown());
  }

  /**
   * By the Back key or, where there is none, by the bar's back button or a stroke from the edge.
   */
  void goBack() {
    if (phone.abilities().contains(Ability.BACK_KEY)) {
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
        scene.latest().drafts().stream()
            .filter(
                draft ->
                    draft.node.markup().equals(Node.BACK_ARROW)
                        && !draft.traits.contains(Trait.BLOCKED))
            .reduce((back, front) -> front)
            .map(arrow -> Stroke.tap(Spot.middleOf(arrow.shown())))
            .orElseGet(() -> Stroke.pull(Spot.in(all, 0, .4), Spot.in(all, .8, .4))));
    if (!changes(before)) {
      throw new StepUndecided(
          "Could not go back on %s.".formatted(phone.info().title()),
          "it has no Back key, and neither a back button nor a stroke from the left edge led away",
          "tap the control that leaves this screen, such as \"Cancel\" or \"Done\".");
    }
  }

  private boolean changes(List<String> before) {
    scene.acted();
    scene.look();
    return !inView().equals(before);
  }

  private List<String> inView() {
    return scene.latest().drafts().stream()
        .filter(
            draft ->
                draft.shown().area() > 0
                    && draft.lineage().noneMatch(outer -> outer.node.isTheStatusBar()))
        .map(draft -> draft.node.text() + draft.node.name() + draft.node.box())
        .toList();
  }

  /** Keys go to whatever has the focus, so none is sent until that is the field. */
  private boolean focusing(Element element, Consumer<Node> keys) {
    if (!tap(element)) {
      return false;
    }
    scene.acted();
    Optional<Draft> field = scene.look().draftOf(element);
    if (field.isEmpty()) {
      // A search box often gives way to a screen with a real field.
      throw new StepUndecided(
          "Could not type into the field.",
          "tapping it brought up another screen",
          "tap it in one step, and type in the next.");
    }
    Node node = field.get().node;
    if (!node.is(Trait.FOCUSED)) {
      throw new StepFailed(
          "Could not type into the field.",
          "it did not take the focus when tapped",
          "check that the field can be edited.");
    }
    keys.accept(node);
    return true;
  }

  private boolean on(Element element, Consumer<Draft> how) {
    Optional<Draft> draft = scene.reveal(element);
    draft.ifPresent(how);
    return draft.isPresent();
  }
}
