package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.StatusBar;
import dev.cukesight.observe.Tour;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Pictures all that scrolling would show. */
@API(status = INTERNAL)
public final class PagePictures {
  /** In points. A model given more pictures than such a page makes would overlook things. */
  static final int TALLEST_PAGE = 12_000;

  static final int SHORTEST_PART = 1200;
  private static final int MOST_SCREENS = 10;

  private PagePictures() {}

  /**
   * None when the viewport is all of the page.
   *
   * @throws StepUndecided when the page is too long
   */
  public static List<Picture> of(Observer observer, Frame now, Supplier<Tour> touring) {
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
    Picture page = observer.pictureOfPage();
    if (page.box().area() > now.picture().box().area()) {
      return List.of(
          page.blackedOut(
              page.box().y() == all.y()
                  ? StatusBar.readingsOn(screen, observer.device().info().isAPhone())
                  : List.of()));
    }
    // An app's shell stays in place, and only a box inside it scrolls.
    Tour tour = touring.get();
    if (!tour.whole() || tour.frames().size() > MOST_SCREENS) {
      throw tooLong("it cannot be scrolled through in %d screens".formatted(MOST_SCREENS));
    }
    return Stream.concat(Stream.of(now), tour.frames().stream()).map(Frame::picture).toList();
  }

  private static StepUndecided tooLong(String seen) {
    return new StepUndecided(
        "The whole page cannot be shown to the model.",
        seen,
        "scroll to the part that matters, and say \"the screen shows\".");
  }
}
