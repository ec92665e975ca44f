package dev.cukesight.device.playwright;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.KeyboardModifier;
import com.microsoft.playwright.options.MouseButton;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.page.ClickArea;
import dev.cukesight.device.page.InputDriver;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The keyboard, and a finger on a touch screen or the mouse elsewhere. */
record PlaywrightInput(Page page, PageReader<Frame> reader, boolean isTouch, Duration timeout)
    implements InputDriver {
  @Override
  public boolean click(Element element, Click click) {
    if (click == Click.PLAIN && clickAtOnce(element)) {
      return true;
    }
    Optional<ElementHandle> handle = node(Optional.of(element), "touchable");
    try {
      handle.ifPresent(target -> click(target, click));
    } catch (TimeoutError e) {
      throw InputDriver.notActionable(
          String.valueOf(e.getMessage()).contains("intercepts pointer events"));
    }
    return handle.isPresent();
  }

  /** Playwright's own click waits for frames to go by, to learn what the last look has shown. */
  private boolean clickAtOnce(Element element) {
    if (isTouch || !reader.frameOf(Optional.of(element)).equals(Optional.of(page.mainFrame()))) {
      return false;
    }
    Box box = element.box();
    Optional<ScreenPoint> spot =
        reader
            .call(
                element, ClickArea.class, "aimAtOnce", box.x(), box.y(), box.width(), box.height())
            .map(area -> ScreenPoint.middleOf(area.box()));
    spot.ifPresent(at -> page.mouse().click(at.x(), at.y()));
    return spot.isPresent();
  }

  // Without noWaitAfter, a slow navigation looks like a click that did not land.
  @SuppressWarnings("deprecation")
  private void click(ElementHandle handle, Click click) {
    switch (click) {
      case DOUBLE -> handle.dblclick(new ElementHandle.DblclickOptions().setTimeout(millis()));
      case RIGHT ->
          handle.click(
              new ElementHandle.ClickOptions().setTimeout(millis()).setButton(MouseButton.RIGHT));
      case WITH_CONTROL, WITH_SHIFT ->
          handle.click(
              new ElementHandle.ClickOptions()
                  .setTimeout(millis())
                  .setModifiers(
                      List.of(
                          click == Click.WITH_SHIFT
                              ? KeyboardModifier.SHIFT
                              : KeyboardModifier.CONTROLORMETA)));
      case HOVER -> handle.hover(new ElementHandle.HoverOptions().setTimeout(millis()));
      case PLAIN, FORCED -> {
        boolean force = click == Click.FORCED;
        if (isTouch) {
          handle.tap(new ElementHandle.TapOptions().setTimeout(millis()).setForce(force));
        } else {
          handle.click(
              new ElementHandle.ClickOptions()
                  .setTimeout(millis())
                  .setForce(force)
                  .setNoWaitAfter(true));
        }
      }
    }
  }

  @Override
  public void doubleTap(ScreenPoint spot) {
    page.mouse().dblclick(spot.x(), spot.y());
  }

  @Override
  public void press(String key) {
    page.keyboard().press(key);
  }

  @Override
  public void type(String text) {
    page.keyboard().type(text);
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
      page.waitForFileChooser(new Page.WaitForFileChooserOptions().setTimeout(millis()), tap)
          .setFiles(file);
      return true;
    } catch (TimeoutError e) {
      return false;
    }
  }

  @Override
  public void draw(TouchStroke stroke) {
    if (isTouch) {
      CDPSession session = page.context().newCDPSession(page);
      finger(session, "touchStart", List.of(stroke.from()));
      follow(stroke, spot -> finger(session, "touchMove", List.of(spot)));
      finger(session, "touchEnd", List.of());
      session.detach();
    } else {
      page.mouse().move(stroke.from().x(), stroke.from().y());
      page.mouse().down();
      follow(stroke, spot -> page.mouse().move(spot.x(), spot.y()));
      page.mouse().up();
    }
  }

  private void follow(TouchStroke stroke, Consumer<ScreenPoint> move) {
    page.waitForTimeout((double) stroke.hold().toMillis());
    List<ScreenPoint> path = stroke.path(MOVES);
    for (ScreenPoint spot : path) {
      move.accept(spot);
      page.waitForTimeout((double) stroke.travel().toMillis() / path.size());
    }
    page.waitForTimeout((double) stroke.rest().toMillis());
  }

  private static void finger(CDPSession session, String type, List<ScreenPoint> spots) {
    JsonObject event = new JsonObject();
    JsonArray points = new JsonArray();
    for (ScreenPoint spot : spots) {
      JsonObject point = new JsonObject();
      point.addProperty("x", spot.x());
      point.addProperty("y", spot.y());
      points.add(point);
    }
    event.addProperty("type", type);
    event.add("touchPoints", points);
    session.send("Input.dispatchTouchEvent", event);
  }

  private Optional<ElementHandle> node(Optional<Element> element, String finder) {
    return reader
        .frameOf(element)
        .flatMap(
            frame -> PlaywrightFrames.node(frame, finder, element.map(Element::id).orElse("")));
  }

  private double millis() {
    return (double) timeout.toMillis();
  }
}
