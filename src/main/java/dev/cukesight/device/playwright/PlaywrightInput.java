package dev.cukesight.device.playwright;

import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.KeyboardModifier;
import com.microsoft.playwright.options.MouseButton;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.page.InputDriver;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.device.page.PageScriptRunner.ClickArea;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The keyboard, and a finger on a touch screen or the mouse elsewhere. */
record PlaywrightInput(
    DevToolsConnection devTools, PageReader<Frame> reader, boolean isTouch, Duration timeout)
    implements InputDriver {
  private static final int MOST_ELEMENTS_TO_COPY = 5000;

  @Override
  public boolean click(Element element, Click click) {
    if (click == Click.PLAIN && clickAtOnce(element)) {
      return true;
    }
    Optional<ElementHandle> handle = node(Optional.of(element), "clickTarget");
    try {
      handle.ifPresent(target -> click(target, click));
    } catch (TimeoutError e) {
      boolean covered = String.valueOf(e.getMessage()).contains("intercepts pointer events");
      throw InputDriver.notActionable(covered);
    }
    return handle.isPresent();
  }

  /** Skips Playwright's slower checks, if the element is still as it was last read. */
  private boolean clickAtOnce(Element element) {
    if (isTouch
        || !reader
            .scripts()
            .frameOf(Optional.of(element))
            .equals(Optional.of(page().mainFrame()))) {
      return false;
    }
    Box box = element.box();
    Optional<ClickArea> area =
        reader
            .scripts()
            .call(
                element, ClickArea.class, "aimAtOnce", box.x(), box.y(), box.width(), box.height());
    area.map(ClickArea::box).ifPresent(at -> clickAt(at.centreX(), at.centreY()));
    return area.isPresent();
  }

  /** A trace copies the page before and after each of Playwright's own clicks. */
  private void clickAt(double x, double y) {
    if (reader.size() <= MOST_ELEMENTS_TO_COPY) {
      page().mouse().click(x, y);
      return;
    }
    devTools.send("Input.dispatchMouseEvent", Map.of("type", "mouseMoved", "x", x, "y", y));
    for (String type : List.of("mousePressed", "mouseReleased")) {
      devTools.send(
          "Input.dispatchMouseEvent",
          Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
    }
  }

  // Without noWaitAfter, a slow navigation looks like a click that did not land.
  @SuppressWarnings("deprecation")
  private void click(ElementHandle handle, Click click) {
    ElementHandle.ClickOptions options = new ElementHandle.ClickOptions().setTimeout(millis());
    switch (click) {
      case DOUBLE -> handle.dblclick(new ElementHandle.DblclickOptions().setTimeout(millis()));
      case RIGHT -> handle.click(options.setButton(MouseButton.RIGHT));
      case WITH_SHIFT -> handle.click(options.setModifiers(List.of(KeyboardModifier.SHIFT)));
      case WITH_CONTROL ->
          handle.click(options.setModifiers(List.of(KeyboardModifier.CONTROLORMETA)));
      case HOVER -> handle.hover(new ElementHandle.HoverOptions().setTimeout(millis()));
      case PLAIN, FORCED -> {
        boolean force = click == Click.FORCED;
        if (isTouch) {
          handle.tap(new ElementHandle.TapOptions().setTimeout(millis()).setForce(force));
        } else {
          handle.click(options.setForce(force).setNoWaitAfter(true));
        }
      }
    }
  }

  @Override
  public void doubleTap(ScreenPoint point) {
    page().mouse().dblclick(point.x(), point.y());
  }

  @Override
  public void press(String key) {
    page().keyboard().press(key);
  }

  @Override
  public void type(String text) {
    page().keyboard().type(text);
  }

  @Override
  public boolean giveFile(Optional<Element> control, Path file) {
    Optional<ElementHandle> input = node(control, "foundFileInput");
    input.ifPresent(found -> found.setInputFiles(file));
    return input.isPresent();
  }

  @Override
  public boolean giveFileWhenAsked(Element control, Runnable tap, Path file) {
    try {
      Page.WaitForFileChooserOptions options = new Page.WaitForFileChooserOptions();
      page().waitForFileChooser(options.setTimeout(millis()), tap).setFiles(file);
      return true;
    } catch (TimeoutError e) {
      return false;
    }
  }

  @Override
  public void draw(TouchStroke stroke) {
    if (isTouch) {
      touch("touchStart", stroke.from());
      follow(stroke, point -> touch("touchMove", point));
      touch("touchEnd");
    } else {
      page().mouse().move(stroke.from().x(), stroke.from().y());
      page().mouse().down();
      follow(stroke, point -> page().mouse().move(point.x(), point.y()));
      page().mouse().up();
    }
  }

  private void follow(TouchStroke stroke, Consumer<ScreenPoint> move) {
    page().waitForTimeout((double) stroke.hold().toMillis());
    List<ScreenPoint> path = stroke.path(MOVES);
    for (ScreenPoint point : path) {
      move.accept(point);
      page().waitForTimeout((double) stroke.travel().toMillis() / path.size());
    }
    page().waitForTimeout((double) stroke.rest().toMillis());
  }

  /** Playwright's touch screen can only tap. */
  private void touch(String type, ScreenPoint... points) {
    devTools.send("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }

  private Optional<ElementHandle> node(Optional<Element> element, String function) {
    String id = element.map(Element::id).orElse("");
    return reader
        .scripts()
        .frameOf(element)
        .flatMap(frame -> PlaywrightFrames.node(frame, function, id));
  }

  private Page page() {
    return devTools.page();
  }

  private double millis() {
    return (double) timeout.toMillis();
  }
}
