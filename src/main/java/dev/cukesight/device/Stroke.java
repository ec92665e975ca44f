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
public record Stroke(Spot from, Duration hold, Spot to, Duration travel, Duration rest) {
  private static final Duration BRIEF = Duration.ofMillis(60);
  private static final Duration LONG = Duration.ofMillis(900);
  private static final Duration QUICK = Duration.ofMillis(200);

  public static Stroke tap(Spot spot) {
    return new Stroke(spot, BRIEF, spot, Duration.ZERO, Duration.ZERO);
  }

  public static Stroke longPress(Spot spot) {
    return new Stroke(spot, LONG, spot, Duration.ZERO, Duration.ZERO);
  }

  public static Stroke swipe(Action.Direction direction, Box box) {
    Spot start =
        switch (direction) {
          case LEFT -> Spot.in(box, .85, .5);
          case RIGHT -> Spot.in(box, .15, .5);
          case UP -> Spot.in(box, .5, .75);
          case DOWN -> Spot.in(box, .5, .25);
        };
    Spot end = new Spot(2 * box.centreX() - start.x(), 2 * box.centreY() - start.y());
    return new Stroke(start, Duration.ZERO, end, QUICK, Duration.ZERO);
  }

  /** Moves what is under the finger as far as the finger goes, and no further. */
  public static Stroke pull(Spot from, Spot to) {
    return new Stroke(from, Duration.ZERO, to, QUICK.multipliedBy(2), QUICK);
  }

  /** Lists on a touch screen tell a drag from a scroll by the wait. */
  public static Stroke drag(Box source, Action.Drop drop, Box goal) {
    boolean sideways = source.sharesLineWith(goal);
    // Lists swap two items once the pointer is past the middle of the other.
    boolean forwards = sideways ? source.x() < goal.x() : source.y() < goal.y();
    double along =
        drop == Action.Drop.ONTO ? (forwards ? .6 : .4) : drop == Action.Drop.BEFORE ? .15 : .85;
    return new Stroke(
        Spot.middleOf(source),
        LONG,
        sideways ? Spot.in(goal, along, .5) : Spot.in(goal, .5, along),
        QUICK.multipliedBy(3),
        QUICK);
  }

  /** The places that it passes in so many equal moves, its end included; none if it stays put. */
  public List<Spot> path(int moves) {
    return IntStream.rangeClosed(1, moves() ? moves : 0)
        .mapToObj(
            i ->
                new Spot(
                    from.x() + (to.x() - from.x()) * i / moves,
                    from.y() + (to.y() - from.y()) * i / moves))
        .toList();
  }

  public boolean moves() {
    return !from.equals(to);
  }

  public boolean isATap() {
    return !moves() && hold.equals(BRIEF);
  }
}
