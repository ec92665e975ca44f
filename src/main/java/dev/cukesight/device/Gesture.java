package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import java.nio.file.Path;
import java.util.Optional;
import org.apiguardian.api.API;

/** The smallest things that a device does. */
@API(status = INTERNAL)
public sealed interface Gesture {
  /** What a device must be able to do for it. */
  default Optional<DeviceAbility> needs() {
    return Optional.empty();
  }

  /** The control that it works. */
  default Optional<Element> target() {
    return Optional.ofNullable(
        this instanceof Tap tap
            ? tap.element()
            : this instanceof Point point
                ? point.element()
                : this instanceof Fill fill
                    ? fill.element()
                    : this instanceof Choose choose
                        ? choose.element()
                        : this instanceof Slide slide
                            ? slide.element()
                            : this instanceof Drag drag ? drag.from() : null);
  }

  /** A move to another page or tab. */
  sealed interface Navigation extends Gesture {}

  record Navigate(String url) implements Navigation {}

  record Browse(Action.Browse where) implements Navigation {
    @Override
    public Optional<DeviceAbility> needs() {
      return switch (where) {
        case GO_BACK -> Optional.empty();
        case GO_FORWARD, RELOAD_THE_PAGE -> Optional.of(DeviceAbility.PAGES);
        default -> Optional.of(DeviceAbility.TABS);
      };
    }
  }

  record Tap(Element element) implements Gesture {}

  /**
   * A click with a key held down.
   *
   * @param key "Control" or "Shift"; the first is Command on a Mac
   */
  record ModifiedClick(String key, Element element) implements Gesture {
    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.HOVER);
    }
  }

  record Point(Action.PointerGesture manner, Element element) implements Gesture {
    @Override
    public Optional<DeviceAbility> needs() {
      return manner == Action.PointerGesture.HOVER || manner == Action.PointerGesture.RIGHT_CLICK
          ? Optional.of(DeviceAbility.HOVER)
          : Optional.empty();
    }
  }

  /** A key, by its name in the UI Events standard, in an element or wherever the focus is. */
  record Press(String key, Optional<Element> element) implements Gesture {
    @Override
    public Optional<DeviceAbility> needs() {
      return key.equals("GoBack") ? Optional.of(DeviceAbility.BACK_KEY) : Optional.empty();
    }
  }

  /** Picks an option of a native list, by its label. */
  record Choose(Element element, String option) implements Gesture {}

  /** Replaces a field's text, with real keystrokes. */
  record Fill(Element element, String text) implements Gesture {}

  /** Types wherever the caret is, and replaces nothing. */
  record TypeAtCaret(String text) implements Gesture {
    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.PAGES);
    }
  }

  /** Moves a slider as near to a value as it goes. */
  record Slide(Element element, double value) implements Gesture {}

  /** Gives a file to the control, or with none to the only one that takes files. */
  record Attach(Path file, Optional<Element> element) implements Gesture {
    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.UPLOADS);
    }
  }

  record Drag(Element from, Action.Drop drop, Element to) implements Gesture {}

  record Swipe(Action.Direction direction, Optional<Element> element) implements Gesture {}

  /** By most of a screen, or to the end. */
  record Scroll(Action.Direction direction, boolean toTheEnd, Optional<Element> element)
      implements Gesture {}

  /** Has the next tap do nothing if the element shows something else by then. */
  record GuardNextTap(Element element) implements Gesture {}

  /** Scrolls an element into view, to look at it. */
  record Reveal(Element element) implements Gesture {}

  /** Undoes every {@link Reveal} since the last of these. */
  record ScrollBack() implements Gesture {}

  /** A finger's or the mouse's touch, for what the tree has no element for. */
  record Touch(TouchStroke stroke) implements Gesture {}

  /** Two taps that count as one double tap, which two touches in a row do not. */
  record DoubleTouch(ScreenPoint spot) implements Gesture {}

  /**
   * Scrolls one stretch further through what is {@link Trait#INCOMPLETE}, so that later looks list
   * more of it. It is not done when there is no more, and {@link ScrollBack} undoes it.
   */
  record LoadMoreRows() implements Gesture {}

  /**
   * Scrolls an area that {@link Trait#MAY_DRAW_MORE} on, until it does. It is not done at the end.
   */
  record ScrollThrough(Element area) implements Gesture {}

  /** Undoes every {@link ScrollThrough}. */
  record EndScrollingThrough() implements Gesture {}

  record Rotate(Action.Rotate to) implements Gesture {
    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.ROTATION);
    }
  }

  record App(Action.App what) implements Gesture {
    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.APP);
    }
  }

  record HideKeyboard() implements Gesture {
    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.KEYBOARD);
    }
  }
}
