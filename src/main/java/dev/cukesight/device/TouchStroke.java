package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/**
 * One touch of a finger: it goes down, waits, travels, rests and is lifted.
 *
 * @param rest a finger that rests before it is lifted flings nothing
 */
@API(status = INTERNAL)
public record TouchStroke(
    ScreenPoint from, Duration hold, ScreenPoint to, Duration travel, Duration rest) {
  private static final Duration BRIEF = Duration.ofMillis(60);
  private static final Duration LONG = Duration.ofMillis(900);
  private static final Duration QUICK = Duration.ofMillis(200);

  public static TouchStroke tap(ScreenPoint point) {
    return new TouchStroke(point, BRIEF, point, Duration.ZERO, Duration.ZERO);
  }

  public static TouchStroke longPress(ScreenPoint point) {
    return new TouchStroke(point, LONG, point, Duration.ZERO, Duration.ZERO);
  }

  public static TouchStroke swipe(Action.Direction direction, Box box) {
    ScreenPoint start =
        switch (direction) {
          case LEFT -> ScreenPoint.in(box, .85, .5);
          case RIGHT -> ScreenPoint.in(box, .15, .5);
          case UP -> ScreenPoint.in(box, .5, .75);
          case DOWN -> ScreenPoint.in(box, .5, .25);
        };
    return new TouchStroke(start, Duration.ZERO, opposite(start, box), QUICK, Duration.ZERO);
  }

  /** A stroke across the middle of an area, which scrolls it in that direction. */
  public static TouchStroke scroll(Action.Direction direction, Box area) {
    ScreenPoint start =
        switch (direction) {
          case LEFT -> ScreenPoint.in(area, .2, .5);
          case RIGHT -> ScreenPoint.in(area, .8, .5);
          case UP -> ScreenPoint.in(area, .5, .2);
          case DOWN -> ScreenPoint.in(area, .5, .8);
        };
    return pull(start, opposite(start, area));
  }

  private static ScreenPoint opposite(ScreenPoint point, Box box) {
    return new ScreenPoint(2 * box.centreX() - point.x(), 2 * box.centreY() - point.y());
  }

  /** Moves the content under the finger as far as the finger goes, and no further. */
  public static TouchStroke pull(ScreenPoint from, ScreenPoint to) {
    return new TouchStroke(from, Duration.ZERO, to, QUICK.multipliedBy(2), QUICK);
  }

  /** Lists on a touch screen tell a drag from a scroll by the wait. */
  public static TouchStroke drag(Box source, Action.Drop drop, Box goal) {
    boolean sideways = source.sharesLineWith(goal);
    // Lists swap two items once the pointer is past the middle of the other.
    boolean forwards = sideways ? source.x() < goal.x() : source.y() < goal.y();
    double along =
        switch (drop) {
          case ONTO -> forwards ? .6 : .4;
          case BEFORE -> .15;
          case AFTER -> .85;
        };
    return new TouchStroke(
        ScreenPoint.middleOf(source),
        LONG,
        sideways ? ScreenPoint.in(goal, along, .5) : ScreenPoint.in(goal, .5, along),
        QUICK.multipliedBy(3),
        QUICK);
  }

  /** The end of each of so many equal moves. Empty for a stroke that stays in place. */
  public List<ScreenPoint> path(int moves) {
    Box span = new Box(from.x(), from.y(), to.x() - from.x(), to.y() - from.y());
    return IntStream.rangeClosed(1, moves() ? moves : 0)
        .mapToObj(i -> ScreenPoint.in(span, (double) i / moves, (double) i / moves))
        .toList();
  }

  public TouchStroke scaled(double factor) {
    return new TouchStroke(from.scaled(factor), hold, to.scaled(factor), travel, rest);
  }

  public boolean moves() {
    return !from.equals(to);
  }

  public boolean isATap() {
    return !moves() && hold.equals(BRIEF);
  }
}
