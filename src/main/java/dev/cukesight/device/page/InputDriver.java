package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.screen.Element;
import java.nio.file.Path;
import java.util.Optional;
import org.apiguardian.api.API;

/** The input that only a driver can give a page, as a script's own events are not trusted. */
@API(status = INTERNAL)
public interface InputDriver {
  /** How many moves a stroke is made of. */
  int MOVES = 12;

  /** The ways to click. */
  enum Click {
    PLAIN,
    /** A plain click that does not wait for the element to be uncovered. */
    FORCED,
    DOUBLE,
    RIGHT,
    WITH_CONTROL,
    WITH_SHIFT,
    HOVER
  }

  boolean isTouch();

  /**
   * Clicks once the element stands still with nothing over it.
   *
   * @return false if the element has gone
   * @throws StepFailed from {@link #notActionable}
   */
  boolean click(Element element, Click click);

  void draw(TouchStroke stroke);

  void doubleTap(ScreenPoint point);

  /** Presses a key, named as in the UI Events standard, or several joined by "+". */
  void press(String key);

  /** Types wherever the focus is. */
  void type(String text);

  /** Gives the file to the input that the page scripts have found in the control's frame. */
  boolean giveFile(Optional<Element> control, Path file);

  /** Taps, and answers the file chooser. False if the page opens none. */
  boolean giveFileWhenAsked(Element control, Runnable tap, Path file);

  static StepFailed notActionable(boolean covered) {
    return new StepFailed(
        "The click did not land.",
        covered
            ? "something else lies over the control"
            : "the control kept moving, or could not be reached",
        "look at the screenshot for what is in the way.");
  }
}
