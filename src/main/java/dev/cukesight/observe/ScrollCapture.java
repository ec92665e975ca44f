package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;

/**
 * What scrolling showed beyond the viewport.
 *
 * @param whole no text or control was left unseen
 */
@API(status = INTERNAL)
public record ScrollCapture(List<Frame> frames, boolean whole) {
  private static final int MOST_FRAMES = 24;

  /** Scrolls to whatever has not been in view yet, and then back. */
  public static ScrollCapture of(Frame start, ScreenObserver observer) {
    List<Frame> frames = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Optional<Element> next = unseen(start.screen(), seen);
    boolean explored = start.screen().canBeExplored();
    if (explored) {
      next =
          observer.explore(screen -> false).elements().stream()
              .filter(e -> e.role() == Role.TEXT && !seen.contains(e.id()))
              .findFirst();
    }
    while (next.isPresent() && frames.size() < MOST_FRAMES) {
      seen.add(next.get().id());
      if (!observer.device().perform(new Gesture.Reveal(next.get()))) {
        break;
      }
      observer.settle();
      frames.add(observer.frame());
      next = unseen(frames.get(frames.size() - 1).screen(), seen);
    }
    boolean listed = !start.screen().isNativeApp() || observer.look().isListedWhole();
    if (explored || !frames.isEmpty()) {
      observer.device().perform(new Gesture.ScrollBack());
    }
    return new ScrollCapture(frames, next.isEmpty() && listed);
  }

  private static Optional<Element> unseen(Screen screen, Set<String> seen) {
    screen.elements().stream().filter(e -> !screen.isOutOfView(e)).forEach(e -> seen.add(e.id()));
    return screen.elements().stream().filter(e -> !seen.contains(e.id())).findFirst();
  }
}
