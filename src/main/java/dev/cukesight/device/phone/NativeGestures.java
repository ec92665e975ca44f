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
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes each gesture in an app. A method returns false if its element has left the screen. */
record NativeGestures(
    PhoneDriver phone,
    ScrollingScreenReader screen,
    AppStateMonitor appMonitor,
    AppStartWaiter appStart)
    implements Gesture.Visitor<Boolean> {
  private static final int MOST_SCROLLS = 40;

  @Override
  public Boolean tap(Gesture.Tap tap) {
    return on(tap.element(), target -> phone.touch(TouchStroke.tap(tapPointOf(target))));
  }

  @Override
  public Boolean point(Gesture.Point point) {
    return on(
        point.element(),
        target -> {
          switch (point.manner()) {
            case LONG_PRESS -> phone.touch(TouchStroke.longPress(tapPointOf(target)));
            case DOUBLE_CLICK -> phone.doubleTap(tapPointOf(target));
            case SCROLL_TO -> {}
            case HOVER, RIGHT_CLICK -> throw unsupported(point);
          }
        });
  }

  @Override
  public Boolean fill(Gesture.Fill fill) {
    return withFocusIn(fill.element(), field -> phone.replaceText(field, fill.text()));
  }

  @Override
  public Boolean press(Gesture.Press press) {
    if (press.needs().isPresent() && !hasABackKey()) {
      throw unsupported(press);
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
    return withFocusIn(press.element().get(), field -> phone.press(press.key()));
  }

  @Override
  public Boolean choose(Gesture.Choose choose) {
    return on(choose.element(), wheel -> phone.adjust(wheel.node, choose.option()));
  }

  @Override
  public Boolean slide(Gesture.Slide slide) {
    String value = BigDecimal.valueOf(slide.value()).stripTrailingZeros().toPlainString();
    return on(slide.element(), slider -> phone.adjust(slider.node, value));
  }

  @Override
  public Boolean drag(Gesture.Drag drag) {
    return on(
        drag.from(),
        from -> phone.touch(TouchStroke.drag(from.shown(), drag.drop(), dropArea(drag))));
  }

  private Box dropArea(Gesture.Drag drag) {
    Optional<PlacedNode> goal = screen.latest().nodeOf(drag.to()).filter(PlacedNode::isInView);
    if (goal.isEmpty()) {
      throw new StepUndecided(
          "Could not drag it there.",
          "the two are not in view together",
          "drag it in shorter steps.");
    }
    return goal.get().shown();
  }

  @Override
  public Boolean swipe(Gesture.Swipe swipe) {
    Optional<PlacedNode> area =
        swipe
            .element()
            .map(screen::scrollIntoView)
            .orElseGet(() -> Optional.of(screen.latest().root()));
    area.ifPresent(placed -> phone.touch(TouchStroke.swipe(swipe.direction(), placed.shown())));
    return area.isPresent();
  }

  @Override
  public Boolean scroll(Gesture.Scroll scroll) {
    if (scroll.element().isPresent() && screen.scrollIntoView(scroll.element().get()).isEmpty()) {
      return false;
    }
    boolean vertical =
        scroll.direction() == Action.Direction.UP || scroll.direction() == Action.Direction.DOWN;
    TouchStroke stroke =
        TouchStroke.scroll(scroll.direction(), areaToScroll(scroll.element(), vertical));
    for (int scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
      List<String> before = contentInView();
      phone.touch(stroke);
      if (!scroll.toTheEnd() || !hasChangedFrom(before)) {
        return true;
      }
    }
    throw new StepUndecided(
        "Could not scroll to the end.",
        "it still moved after %d screens".formatted(MOST_SCROLLS),
        "scroll to a text instead.");
  }

  private Box areaToScroll(Optional<Element> part, boolean vertical) {
    NativeScreenLayout layout = screen.latest();
    Optional<PlacedNode> named = part.flatMap(layout::nodeOf);
    PlacedNode innermost = null;
    for (PlacedNode area : layout.nodes()) {
      boolean isTheMainList = area.node.is(Trait.SCROLLS);
      boolean scrolls =
          isTheMainList || (area.node.is(Trait.INCOMPLETE) && !area.node.children().isEmpty());
      boolean isMeant =
          named.isPresent()
              ? named.get().holds(area) || area.holds(named.get())
              : !vertical || isTheMainList;
      if (scrolls && isMeant && area.is(Trait.SIDEWAYS) != vertical && !area.is(Trait.BLOCKED)) {
        innermost = area;
      }
    }
    return innermost == null
        ? named.orElse(layout.root()).shown()
        : ScrollAreaFinder.windowOf(innermost.node, layout.display()).within(innermost.window);
  }

  /** Goes back by the Back key or, with none, by the bar's back button or a swipe from the edge. */
  @Override
  public Boolean browse(Gesture.Browse browse) {
    if (browse.where() != Action.Browse.GO_BACK) {
      throw unsupported(browse);
    }
    if (hasABackKey()) {
      // The key would only hide the keyboard.
      if (screen.showsKeyboard()) {
        screen.hideKeyboard();
      }
      phone.press("GoBack");
      return true;
    }
    List<String> before = contentInView();
    Box all = screen.latest().display().box();
    TouchStroke stroke = TouchStroke.pull(ScreenPoint.in(all, 0, .4), ScreenPoint.in(all, .8, .4));
    for (PlacedNode arrow : screen.latest().nodes()) {
      if (arrow.node.markup().equals(NativeNode.BACK_ARROW) && !arrow.is(Trait.BLOCKED)) {
        stroke = TouchStroke.tap(ScreenPoint.middleOf(arrow.shown()));
      }
    }
    phone.touch(stroke);
    if (!hasChangedFrom(before)) {
      throw phone.couldNot(
          "go back",
          "it has no Back key, and neither a back button nor a stroke from the left edge led away",
          "tap the control that leaves this screen, such as \"Cancel\" or \"Done\".");
    }
    return true;
  }

  @Override
  public Boolean navigate(Gesture.Navigate link) {
    boolean starts = appMonitor.startsTheApp(Action.App.OPEN_THE_APP);
    appMonitor.after(Action.App.OPEN_THE_APP);
    phone.openLink(link.url());
    if (starts) {
      appStart.await();
    }
    return true;
  }

  @Override
  public Boolean app(Gesture.App app) {
    boolean starts = appMonitor.startsTheApp(app.what());
    appMonitor.after(app.what());
    phone.control(app.what());
    if (starts) {
      appStart.await();
    }
    return true;
  }

  @Override
  public Boolean touch(Gesture.Touch touch) {
    phone.touch(touch.stroke());
    return true;
  }

  @Override
  public Boolean doubleTouch(Gesture.DoubleTouch touch) {
    phone.doubleTap(touch.spot());
    return true;
  }

  @Override
  public Boolean rotate(Gesture.Rotate rotate) {
    phone.rotate(rotate.to());
    return true;
  }

  @Override
  public Boolean hideKeyboard(Gesture.HideKeyboard hide) {
    phone.hideKeyboard();
    return true;
  }

  @Override
  public Boolean modifiedClick(Gesture.ModifiedClick click) {
    throw unsupported(click);
  }

  @Override
  public Boolean typeAtCaret(Gesture.TypeAtCaret typing) {
    throw unsupported(typing);
  }

  @Override
  public Boolean attach(Gesture.Attach attach) {
    throw unsupported(attach);
  }

  @Override
  public Boolean inspect(Gesture.Inspection inspection) {
    return inspection.inspectWith(screen);
  }

  private StepUndecided unsupported(Gesture gesture) {
    return gesture.needs().orElseThrow().unsupportedOn(phone.info());
  }

  private boolean hasABackKey() {
    return phone.abilities().contains(DeviceAbility.BACK_KEY);
  }

  private ScreenPoint tapPointOf(PlacedNode target) {
    return TapPointChooser.pointIn(target, screen.latest(), screen::screenshot);
  }

  private boolean hasChangedFrom(List<String> before) {
    screen.afterAction();
    screen.read();
    return !contentInView().equals(before);
  }

  private List<String> contentInView() {
    return screen.latest().nodes().stream()
        .filter(placed -> placed.isInView() && placed.closest(NativeNode::isTheStatusBar).isEmpty())
        .map(placed -> placed.node.text() + placed.node.name() + placed.node.box())
        .toList();
  }

  /** Keys go to whatever has the focus, so none is sent until the field has it. */
  private boolean withFocusIn(Element element, Consumer<NativeNode> keys) {
    if (!tap(new Gesture.Tap(element))) {
      return false;
    }
    screen.afterAction();
    Optional<PlacedNode> field = screen.read().nodeOf(element);
    if (field.isEmpty()) {
      // A search box often gives way to a screen with a real field.
      throw new StepUndecided(
          "Could not type into the field.",
          "tapping it brought up another screen",
          "tap it in one step, and type in the next.");
    }
    if (!field.get().is(Trait.FOCUSED)) {
      throw new StepFailed(
          "Could not type into the field.",
          "it did not take the focus when tapped",
          "check that the field can be edited.");
    }
    keys.accept(field.get().node);
    return true;
  }

  private boolean on(Element element, Consumer<PlacedNode> gesture) {
    Optional<PlacedNode> placed = screen.scrollIntoView(element);
    placed.ifPresent(gesture);
    return placed.isPresent();
  }
}
