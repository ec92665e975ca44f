package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ViewportSize;
import dev.cukesight.device.Spot;
import dev.cukesight.device.Stroke;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * Gestures that hold the pointer down: with a finger on a touch screen, and with the mouse
 * elsewhere.
 */
record Strokes(Page page, boolean touch) {
  private static final int MOVES = 12;
  private static final int FRAME_MILLIS = 16;

  /** A page's lists need less of a wait than a phone's own, and none with a mouse. */
  private static final Duration PICK_UP = Duration.ofMillis(300);

  void longPress(ElementHandle element) {
    draw(Stroke.longPress(Spot.middleOf(boxOf(element))));
  }

  void drag(ElementHandle from, Action.Drop drop, ElementHandle to) {
    Stroke drag = Stroke.drag(boxOf(from), drop, boxOf(to));
    draw(
        new Stroke(
            drag.from(),
            touch ? PICK_UP : Duration.ofMillis(FRAME_MILLIS),
            drag.to(),
            Duration.ofMillis(MOVES * FRAME_MILLIS),
            Duration.ZERO));
  }

  void swipe(Action.Direction direction, ElementHandle element) {
    draw(Stroke.swipe(direction, boxOf(element)));
  }

  void swipe(Action.Direction direction) {
    ViewportSize size = requireNonNull(page.viewportSize());
    draw(Stroke.swipe(direction, new Box(0, 0, size.width, size.height)));
  }

  void draw(Stroke stroke) {
    if (touch) {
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

  private void follow(Stroke stroke, Consumer<Spot> move) {
    page.waitForTimeout((double) stroke.hold().toMillis());
    List<Spot> path = stroke.path(MOVES);
    for (Spot spot : path) {
      move.accept(spot);
      page.waitForTimeout((double) stroke.travel().toMillis() / path.size());
    }
    page.waitForTimeout((double) stroke.rest().toMillis());
  }

  private static void finger(CDPSession session, String type, List<Spot> spots) {
    JsonObject event = new JsonObject();
    JsonArray points = new JsonArray();
    for (Spot spot : spots) {
      JsonObject point = new JsonObject();
      point.addProperty("x", spot.x());
      point.addProperty("y", spot.y());
      points.add(point);
    }
    event.addProperty("type", type);
    event.add("touchPoints", points);
    session.send("Input.dispatchTouchEvent", event);
  }

  private static Box boxOf(ElementHandle element) {
    BoundingBox box = element.boundingBox();
    if (box == null) {
      throw new StepUndecided(
          "Could not touch it.",
          "it was hidden just before",
          "add a check that waits for the page.");
    }
    return new Box(box.x, box.y, box.width, box.height);
  }
}
