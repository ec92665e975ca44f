package dev.cukesight.device.page;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.page.InputDriver.Click;
import dev.cukesight.device.page.PageScriptRunner.ClickArea;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.util.Optional;

/**
 * Makes each gesture on a web page, whatever drives the browser. A method returns false if the
 * gesture's element has gone, or moved away from the pointer.
 */
record PageGestures(
    DeviceInfo device, PageReader<?> reader, InputDriver input, NavigationDriver navigation)
    implements Gesture.Visitor<Boolean>, Gesture.InspectionVisitor<Boolean> {
  private static final Duration FRAME = Duration.ofMillis(16);

  /** How long a finger rests before it drags. A page needs less than an app, and a mouse none. */
  private static final Duration PICK_UP = Duration.ofMillis(300);

  @Override
  public Boolean navigate(Gesture.Navigate navigate) {
    navigation.open(navigate.url());
    return true;
  }

  @Override
  public Boolean browse(Gesture.Browse browse) {
    String from = navigation.address();
    switch (browse.where()) {
      case RELOAD_THE_PAGE -> navigation.reload();
      case GO_BACK -> {
        navigation.back();
        String to = navigation.address();
        boolean moved = navigation.currentTab() == 0 || !to.equals(from);
        require(
            moved && !to.equals(NavigationDriver.BLANK_PAGE),
            "go back",
            "there is no earlier page");
      }
      case GO_FORWARD -> {
        navigation.forward();
        require(!navigation.address().equals(from), "go forward", "there is no later page");
      }
      case SWITCH_TO_THE_FIRST_TAB -> {
        requireSeveralTabs("switch tabs");
        navigation.bringToFront(0);
      }
      case SWITCH_TO_THE_NEW_TAB -> navigation.bringToFront(requireSeveralTabs("switch tabs") - 1);
      case CLOSE_THE_TAB -> {
        requireSeveralTabs("close the tab");
        navigation.closeTab();
      }
    }
    return true;
  }

  private int requireSeveralTabs(String wanted) {
    int count = navigation.tabCount();
    require(count > 1, wanted, "only one tab is open");
    return count;
  }

  private static void require(boolean possible, String wanted, String seen) {
    if (!possible) {
      throw new StepFailed(
          "Could not " + wanted + ".",
          seen,
          "check that the steps before this one lead to another page.");
    }
  }

  @Override
  public Boolean tap(Gesture.Tap tap) {
    return controls().tap(tap.element());
  }

  @Override
  public Boolean modifiedClick(Gesture.ModifiedClick click) {
    Click kind = click.key().equals("Shift") ? Click.WITH_SHIFT : Click.WITH_CONTROL;
    return controls().click(click.element(), kind);
  }

  @Override
  public Boolean point(Gesture.Point point) {
    Element element = point.element();
    return switch (point.manner()) {
      case SCROLL_TO ->
          !element.is(Trait.SCROLLED_AWAY) || scripts().run(Optional.of(element), "scrollTo");
      case LONG_PRESS ->
          draw(boxOf(element, true).map(ScreenPoint::middleOf).map(TouchStroke::longPress))
              && controls().landed(element);
      case DOUBLE_CLICK -> controls().click(element, Click.DOUBLE);
      case RIGHT_CLICK -> controls().click(element, Click.RIGHT);
      case HOVER -> controls().click(element, Click.HOVER);
    };
  }

  @Override
  public Boolean press(Gesture.Press press) {
    return controls().press(press.element(), press.key());
  }

  @Override
  public Boolean choose(Gesture.Choose choose) {
    return controls().choose(choose.element(), choose.option());
  }

  @Override
  public Boolean fill(Gesture.Fill fill) {
    return controls().fill(fill.element(), fill.text());
  }

  @Override
  public Boolean typeAtCaret(Gesture.TypeAtCaret typing) {
    input.type(typing.text());
    return true;
  }

  @Override
  public Boolean slide(Gesture.Slide slide) {
    return controls().slide(slide.element(), slide.value());
  }

  @Override
  public Boolean attach(Gesture.Attach attach) {
    return controls().attach(attach.element(), attach.file());
  }

  @Override
  public Boolean drag(Gesture.Drag drag) {
    Duration hold = input.isTouch() ? PICK_UP : FRAME;
    Duration travel = FRAME.multipliedBy(InputDriver.MOVES);
    return draw(
        boxOf(drag.from(), true)
            .flatMap(
                from -> boxOf(drag.to(), false).map(to -> TouchStroke.drag(from, drag.drop(), to)))
            .map(way -> new TouchStroke(way.from(), hold, way.to(), travel, Duration.ZERO)));
  }

  @Override
  public Boolean swipe(Gesture.Swipe swipe) {
    Optional<Box> area =
        swipe.element().isPresent()
            ? boxOf(swipe.element().get(), true)
            : Optional.of(reader.viewport());
    return draw(
        area.map(box -> TouchStroke.swipe(swipe.direction(), box.within(reader.viewport()))));
  }

  @Override
  public Boolean scroll(Gesture.Scroll scroll) {
    return scripts().run(scroll.element(), "scroll", scroll.direction().name(), scroll.toTheEnd());
  }

  @Override
  public Boolean touch(Gesture.Touch touch) {
    return draw(Optional.of(touch.stroke()));
  }

  @Override
  public Boolean doubleTouch(Gesture.DoubleTouch touch) {
    input.doubleTap(touch.spot());
    return true;
  }

  @Override
  public Boolean rotate(Gesture.Rotate rotate) {
    navigation.rotate(rotate.to());
    return true;
  }

  @Override
  public Boolean app(Gesture.App app) {
    throw DeviceAbility.APP.unsupportedOn(device);
  }

  @Override
  public Boolean hideKeyboard(Gesture.HideKeyboard hide) {
    throw DeviceAbility.KEYBOARD.unsupportedOn(device);
  }

  @Override
  public Boolean inspect(Gesture.Inspection inspection) {
    return inspection.inspectWith(this);
  }

  @Override
  public Boolean guardNextTap(Gesture.GuardNextTap guard) {
    return scripts().run(Optional.of(guard.element()), "guardNextClick");
  }

  @Override
  public Boolean reveal(Gesture.Reveal reveal) {
    scripts().needsUndo(reveal.element(), "scrollBack");
    return scripts().run(Optional.of(reveal.element()), "reveal");
  }

  @Override
  public Boolean scrollBack() {
    scripts().undo("scrollBack");
    return true;
  }

  @Override
  public Boolean loadMoreRows() {
    return true; // A page's tree has all its rows already.
  }

  @Override
  public Boolean scrollThrough(Gesture.ScrollThrough through) {
    scripts().needsUndo(through.area(), "endScrollingThrough");
    return scripts().test(through.area(), "scrollThrough");
  }

  @Override
  public Boolean endScrollingThrough() {
    scripts().undo("endScrollingThrough");
    return true;
  }

  private PageScriptRunner<?> scripts() {
    return reader.scripts();
  }

  private FormControlGestures controls() {
    return new FormControlGestures(scripts(), input);
  }

  private boolean draw(Optional<TouchStroke> stroke) {
    stroke.ifPresent(input::draw);
    return stroke.isPresent();
  }

  /** The element's box in the top frame. An element to be touched is first scrolled into view. */
  private Optional<Box> boxOf(Element element, boolean touched) {
    Optional<Box> box = scripts().call(element, Box.class, "placeFor", touched);
    if (box.filter(place -> place.width() == 0 && place.height() == 0).isPresent()) {
      throw new StepUndecided(
          "Could not touch it.",
          "it was hidden just before",
          "add a check that waits for the page.");
    }
    return box.flatMap(place -> scripts().inTopFrame(element, new ClickArea(place, true)))
        .map(ClickArea::box);
  }
}
