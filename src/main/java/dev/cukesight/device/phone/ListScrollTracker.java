package dev.cukesight.device.phone;

import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Trait;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * What scrolling has shown of the main list since the last action. A phone lists only the rows in
 * view, so a list is complete once a stroke at each end has failed to move it.
 */
final class ListScrollTracker {
  private static final int MOST_STROKES = 60;

  /** A stroke, in points, too short to pull a list into refreshing or a sheet into closing. */
  private static final double PROBE = 56;

  /** A finger goes this far before the list follows. */
  private static final double SLOP = 10;

  /** The longest stroke, as a share of the list's height. */
  private static final double STRIDE = .6;

  private NativeNode last;
  private NativeNode known;
  private Box window;
  private double travelled;
  private int strokes;
  private boolean topSeen;
  private boolean bottomSeen;
  private boolean aboveTheStart;
  private boolean lost;

  ListScrollTracker(NativeNode list, NativeNode display) {
    last = list;
    known = list;
    window = ScrollAreaFinder.windowOf(list, display);
  }

  /** Takes in the list as it is now. False if it is not recognisably the same list. */
  boolean follow(NativeNode list, NativeNode display) {
    Box shown = ScrollAreaFinder.windowOf(list, display);
    Optional<Double> shift =
        list.markup().equals(last.markup())
            ? ScrolledListStitcher.shift(last, window, list, shown)
            : Optional.empty();
    window = shown;
    known = shift.map(by -> ScrolledListStitcher.joined(known, last, list, by, shown)).orElse(list);
    travelled += shift.orElse(0.0);
    lost |= shift.isEmpty();
    last = list;
    return shift.isPresent();
  }

  /** The display with all the known rows. Scroll areas around the list have moved with it. */
  NativeNode shownIn(NativeNode display) {
    boolean complete = topSeen && bottomSeen && !lost;
    NativeNode list = known.with(Trait.INCOMPLETE, !complete).with(Trait.SCROLLS);
    return (complete ? withAncestorsComplete(display) : display).replacing(last, list);
  }

  private NativeNode withAncestorsComplete(NativeNode node) {
    if (node.isSameAs(last) || !node.holds(last)) {
      return node;
    }
    return node.with(
            Trait.INCOMPLETE, node.is(Trait.INCOMPLETE) && ScrollAreaFinder.isSideways(node))
        .mapChildren(this::withAncestorsComplete);
  }

  /** How far down the content is from where it began. */
  double travelled() {
    return travelled;
  }

  /**
   * Scrolls towards rows that are not known yet. False when there are none, or no way to them.
   *
   * @param scroll moves the content down by a distance
   */
  boolean advance(DoubleConsumer scroll) {
    if (lost || (topSeen && bottomSeen) || ++strokes > MOST_STROKES) {
      return false;
    }
    double start = travelled;
    double above =
        window.y()
            - known.all().skip(1).mapToDouble(node -> node.box().y()).min().orElse(window.y());
    if (!bottomSeen) {
      scroll.accept(-stride());
    } else if (above > SLOP) {
      scroll.accept(Math.min(stride(), above + SLOP));
    } else {
      scroll.accept(aboveTheStart ? stride() : PROBE);
    }
    double moved = Math.abs(travelled - start);
    // Content that goes against the finger has been misread.
    lost |= moved > 1 && (travelled > start) != bottomSeen;
    if (moved > 1) {
      aboveTheStart |= bottomSeen && above <= SLOP && moved > PROBE / 2;
    } else if (bottomSeen) {
      topSeen = true;
    } else {
      bottomSeen = true;
      lost |=
          last.is(Trait.MORE_BELOW)
              || isLoadingMore()
              || ScrolledListStitcher.isMonotonous(last, window);
    }
    return true;
  }

  private boolean isLoadingMore() {
    return last.any(node -> node.isASpinner() && node.box().y() > window.bottom() - 2 * PROBE);
  }

  private double stride() {
    return STRIDE * window.height();
  }

  /** A stroke of one stride at most, along the list's side to keep clear of sliders and maps. */
  TouchStroke strokeFor(double down) {
    double length = Math.signum(down) * Math.min(stride(), Math.abs(down) + SLOP);
    double x = window.x() + Math.min(24, window.width() / 4);
    return TouchStroke.pull(
        new ScreenPoint(x, window.centreY() - length / 2),
        new ScreenPoint(x, window.centreY() + length / 2));
  }
}
