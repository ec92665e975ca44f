package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ViewportSize;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Gestures that hold the pointer down: with a finger on a touch screen, and with the mouse
 * elsewhere.
 */
record Strokes(Page page, boolean touch) {
  private static final int MOVES = 12;
  private static final int FRAME_MILLIS = 16;
  private static final int LONG_PRESS_MILLIS = 900;

  /** Lists on a touch screen tell a drag from a scroll by this wait. */
  private static final int PICK_UP_MILLIS = 300;

  private record Spot(double x, double y) {}

  void longPress(ElementHandle element) {
    Spot centre = at(boxOf(element), .5, .5);
    stroke(centre, LONG_PRESS_MILLIS, List.of());
  }

  void drag(ElementHandle from, Action.Drop drop, ElementHandle to) {
    Box source = boxOf(from);
    Box goal = boxOf(to);
    boolean sideways = source.sharesLineWith(goal);
    // Lists swap two items once the pointer is past the middle of the other.
    boolean forwards = sideways ? source.x() < goal.x() : source.y() < goal.y();
    double along =
        drop == Action.Drop.ONTO ? (forwards ? .6 : .4) : drop == Action.Drop.BEFORE ? .15 : .85;
    Spot start = at(source, .5, .5);
    stroke(
        start,
        touch ? PICK_UP_MILLIS : FRAME_MILLIS,
        path(start, sideways ? at(goal, along, .5) : at(goal, .5, along)));
  }

  void swipe(Action.Direction direction, ElementHandle element) {
    swipe(direction, boxOf(element));
  }

  void swipe(Action.Direction direction) {
    ViewportSize size = requireNonNull(page.viewportSize());
    swipe(direction, new Box(0, 0, size.width, size.height));
  }

  private void swipe(Action.Direction direction, Box box) {
    Spot start =
        switch (direction) {
          case LEFT -> at(box, .85, .5);
          case RIGHT -> at(box, .15, .5);
          case UP -> at(box, .5, .75);
          case DOWN -> at(box, .5, .25);
        };
    stroke(
        start,
        0,
        path(start, new Spot(2 * box.centreX() - start.x(), 2 * box.centreY() - start.y())));
  }

  private static List<Spot> path(Spot from, Spot to) {
    return IntStream.rangeClosed(1, MOVES)
        .mapToObj(
            i ->
                new Spot(
                    from.x() + (to.x() - from.x()) * i / MOVES,
                    from.y() + (to.y() - from.y()) * i / MOVES))
        .toList();
  }

  private void stroke(Spot start, int holdMillis, List<Spot> path) {
    if (touch) {
      CDPSession session = page.context().newCDPSession(page);
      finger(session, "touchStart", List.of(start));
      follow(holdMillis, path, spot -> finger(session, "touchMove", List.of(spot)));
      finger(session, "touchEnd", List.of());
      session.detach();
    } else {
      page.mouse().move(start.x(), start.y());
      page.mouse().down();
      follow(holdMillis, path, spot -> page.mouse().move(spot.x(), spot.y()));
      page.mouse().up();
    }
  }

  private void follow(int holdMillis, List<Spot> path, Consumer<Spot> move) {
    page.waitForTimeout(holdMillis);
    for (Spot spot : path) {
      move.accept(spot);
      page.waitForTimeout(FRAME_MILLIS);
    }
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

  private static Spot at(Box box, double across, double down) {
    return new Spot(box.x() + box.width() * across, box.y() + box.height() * down);
  }
}
