package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.lang3.ObjectUtils;
import org.apiguardian.api.API;

/** All scrolling in search of something: until a test holds, within a budget, and back if asked. */
@API(status = INTERNAL)
public final class Scroller {
  /** Why a search stopped. */
  public enum Stop {
    FOUND,
    /** There was no more to scroll to. */
    END,
    OUT_OF_BUDGET,
    /** The budget ran out, and the last scroll still loaded more. */
    STILL_LOADING
  }

  /** How long after typing the suggestions under a field may take to show. */
  private static final Duration SUGGESTION_DELAY = Duration.ofSeconds(2);

  private final ScreenObserver observer;
  private final Waiter waiter;
  private final Device device;
  private boolean moved;

  Scroller(ScreenObserver observer) {
    this.observer = observer;
    this.waiter = observer.waiter();
    this.device = observer.device();
  }

  /**
   * Scrolls a screenful at a time, as a person does. Each scroll is an action, and is not undone.
   */
  public Stop until(
      Screen start, Function<Screen, Gesture.Scroll> scroll, int budget, Predicate<Screen> found) {
    Screen screen = start;
    boolean grew = false;
    for (int scrolls = 0; !found.test(screen); scrolls++) {
      if (scrolls == budget) {
        return grew ? Stop.STILL_LOADING : Stop.OUT_OF_BUDGET;
      }
      Screen before = screen;
      screen = observer.act(before, scroll.apply(before)).orElse(before);
      if (screen.looksLike(before) && heightsOfText(screen).equals(heightsOfText(before))) {
        return found.test(screen) ? Stop.FOUND : Stop.END;
      }
      grew = screen.elements().size() != before.elements().size();
    }
    return Stop.FOUND;
  }

  /** These also tell whether text has scrolled that the page keeps changing. */
  private static List<Long> heightsOfText(Screen screen) {
    return screen.where(Element::isText).stream().map(run -> Math.round(run.box().y())).toList();
  }

  /** Scrolls through areas of a page that draw only what is scrolled to, and then back. */
  public Stop throughAreas(List<Element> areas, int budget, Predicate<Observation> found) {
    int scrolls = 0;
    try {
      for (Element area : areas) {
        while (device.perform(new Gesture.ScrollThrough(area))) {
          waiter.until(waiter::settle, screen -> screen.activity() == Screen.Activity.IDLE);
          if (found.test(observer.observe())) {
            return Stop.FOUND;
          }
          if (++scrolls == budget) {
            return Stop.OUT_OF_BUDGET;
          }
        }
      }
      return Stop.END;
    } finally {
      device.perform(new Gesture.EndScrollingThrough());
    }
  }

  /**
   * Scrolls through the rows that a phone's tree leaves out, until the test holds or all are
   * listed.
   */
  public Screen explore(Predicate<Screen> found) {
    // Scrolling would disturb a screen that is still arriving, or the suggestions under a field.
    waiter.awaitQuiet();
    if (observer.look().showsAKeyboard()) {
      waiter.withTimeout(
          ObjectUtils.min(waiter.timeout(), SUGGESTION_DELAY.minus(waiter.timeSinceAction())),
          () -> waiter.until(observer::look, found));
    }
    moved = true;
    Screen screen = observer.look();
    while (screen.canBeExplored()
        && !found.test(screen)
        && device.perform(new Gesture.LoadMoreRows())) {
      screen = observer.look();
    }
    return screen;
  }

  /** Scrolls an element into view, and takes a frame there. Empty if the element has gone. */
  public Optional<Frame> reveal(Element element) {
    moved = true;
    if (!device.perform(new Gesture.Reveal(element))) {
      return Optional.empty();
    }
    waiter.settle();
    return Optional.of(observer.frameOfTheView());
  }

  /**
   * Reveals one element after another.
   *
   * @param next is given each frame, and names the next element, or none to stop
   * @return false if an element was left unseen, as it had gone or the budget ran out
   */
  public boolean revealEach(
      Optional<Element> first, int budget, Function<Frame, Optional<Element>> next) {
    Optional<Element> element = first;
    for (int scrolls = 0; element.isPresent(); scrolls++) {
      Optional<Frame> frame = scrolls < budget ? reveal(element.get()) : Optional.empty();
      if (frame.isEmpty()) {
        return false;
      }
      element = frame.flatMap(next);
    }
    return true;
  }

  /** Runs a search that explores or reveals, and then scrolls back if it did. */
  public <T> T andBack(Supplier<T> search) {
    moved = false;
    T result = search.get();
    if (moved) {
      scrollBack();
    }
    return result;
  }

  /** Undoes all exploring and revealing. */
  public void scrollBack() {
    device.perform(new Gesture.ScrollBack());
  }
}
