package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.PhoneStatusBar;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.ScrollCapture;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Pictures all that scrolling would show. */
@API(status = INTERNAL)
public final class FullPageScreenshots {
  /** In points. A model given more pictures than such a page makes would overlook things. */
  static final int TALLEST_PAGE = 12_000;

  static final int SHORTEST_PART = 1200;
  private static final int MOST_SCREENS = 10;

  private FullPageScreenshots() {}

  /**
   * None when the viewport is all of the page.
   *
   * @throws StepUndecided when the page is too long
   */
  public static List<Screenshot> of(
      ScreenObserver observer, Frame now, Supplier<ScrollCapture> touring) {
    Screen screen = now.screen();
    if (!screen.hasMoreOutOfView()) {
      return List.of();
    }
    Box all =
        Box.around(
            screen.elements().stream()
                .filter(e -> e.parent() < 0 || screen.isOutOfView(e))
                .map(Element::box)
                .toList());
    if (all.height() > TALLEST_PAGE) {
      throw tooLong(
          "it is %d points long, and the limit is %d"
              .formatted(Math.round(all.height()), TALLEST_PAGE));
    }
    Screenshot page = observer.screenshotOfPage();
    if (page.box().area() > now.screenshot().box().area()) {
      return List.of(
          page.blackedOut(
              page.box().y() == all.y()
                  ? PhoneStatusBar.readingsOn(screen, observer.device().info().isAPhone())
                  : List.of()));
    }
    // An app's shell stays in place, and only a box inside it scrolls.
    ScrollCapture scrollCapture = touring.get();
    if (!scrollCapture.whole() || scrollCapture.frames().size() > MOST_SCREENS) {
      throw tooLong("it cannot be scrolled through in %d screens".formatted(MOST_SCREENS));
    }
    return Stream.concat(Stream.of(now), scrollCapture.frames().stream())
        .map(Frame::screenshot)
        .toList();
  }

  private static StepUndecided tooLong(String seen) {
    return new StepUndecided(
        "The whole page cannot be shown to the model.",
        seen,
        "scroll to the part that matters, and say \"the screen shows\".");
  }
}
