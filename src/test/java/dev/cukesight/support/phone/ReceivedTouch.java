package dev.cukesight.support.phone;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * One touch that reached the phone, in points.
 *
 * @param held milliseconds before it moved or was lifted
 * @param rested milliseconds between its last move and its end
 * @param count 2 for a double tap
 */
public record ReceivedTouch(ScreenPoint from, ScreenPoint to, long held, long rested, int count) {
  /** The touches in one pointer's W3C actions, whose places are in the driver's units. */
  static List<ReceivedTouch> in(JsonNode pointer, double unitsPerPoint) {
    if (!pointer.at("/parameters/pointerType").asText().equals("touch")) {
      throw WebDriverErrorReply.ofUnknown(
          "invalid argument", "A phone has no pointer but a finger");
    }
    List<ReceivedTouch> touches = new ArrayList<>();
    ScreenPoint at = null;
    ScreenPoint from = null;
    long held = 0;
    long rested = 0;
    for (JsonNode action : pointer.path("actions")) {
      String type = action.path("type").asText();
      if (type.equals("pointerMove")) {
        at =
            new ScreenPoint(
                action.path("x").asInt() / unitsPerPoint, action.path("y").asInt() / unitsPerPoint);
        rested = 0;
      } else if (type.equals("pause")) {
        held += Objects.equals(at, from) ? action.path("duration").asLong() : 0;
        rested += action.path("duration").asLong();
      } else if (type.equals("pointerDown") && at != null) {
        from = at;
        held = 0;
      } else if (type.equals("pointerUp") && from != null && at != null) {
        touches.add(new ReceivedTouch(from, at, held, rested, 1));
        from = null;
      } else {
        throw WebDriverErrorReply.ofUnknown("invalid argument", type + " is out of place");
      }
    }
    return touches;
  }

  double across() {
    return to.x() - from.x();
  }

  double down() {
    return to.y() - from.y();
  }

  public boolean startsIn(Box box) {
    return from.x() >= box.x()
        && from.x() < box.right()
        && from.y() >= box.y()
        && from.y() < box.bottom();
  }
}
