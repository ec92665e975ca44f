package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;

/**
 * The frames that scrolling showed beyond the viewport.
 *
 * @param whole no text or control was left unseen
 */
@API(status = INTERNAL)
public record ScrollCapture(List<Frame> frames, boolean whole) {
  private static final int MOST_FRAMES = 24;

  /** Scrolls to whatever has not been in view yet, and then back. */
  public static ScrollCapture of(Frame start, ScreenObserver observer) {
    return observer.scroller().andBack(() -> capture(start.screen(), observer));
  }

  private static ScrollCapture capture(Screen start, ScreenObserver observer) {
    List<Frame> frames = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Optional<Element> first = nextUnseen(start, seen);
    if (start.canBeExplored()) {
      first =
          observer.scroller().explore(screen -> false).where(Element::isText).stream()
              .filter(e -> !seen.contains(e.id()))
              .findFirst();
    }
    first.ifPresent(element -> seen.add(element.id()));
    boolean sawAll =
        observer
            .scroller()
            .revealEach(
                first,
                MOST_FRAMES,
                frame -> {
                  frames.add(frame);
                  Optional<Element> next = nextUnseen(frame.screen(), seen);
                  next.ifPresent(element -> seen.add(element.id()));
                  return next;
                });
    return new ScrollCapture(
        frames, sawAll && (!start.isNativeApp() || observer.look().isListedWhole()));
  }

  private static Optional<Element> nextUnseen(Screen screen, Set<String> seen) {
    screen.where(e -> !screen.isOutOfView(e)).forEach(e -> seen.add(e.id()));
    return screen.elements().stream().filter(e -> !seen.contains(e.id())).findFirst();
  }
}
