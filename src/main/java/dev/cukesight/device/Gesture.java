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
  default Optional<Ability> needs() {
    return Optional.empty();
  }

  /** The control that it works. */
  default Optional<Element> target() {
    return Optional.ofNullable(
        this instanceof Tap tap
            ? tap.element()
            : this instanceof Point point
                ? point.element()
                : this instanceof Keys keys
                    ? keys.field()
                    : this instanceof Choose choose
                        ? choose.list()
                        : this instanceof Slide slide
                            ? slide.slider()
                            : this instanceof Drag drag ? drag.from() : null);
  }

  /** A move to another page or tab. */
  sealed interface Travel extends Gesture {}

  record Navigate(String url) implements Travel {}

  record Browse(Action.Browse where) implements Travel {
    @Override
    public Optional<Ability> needs() {
      return switch (where) {
        case GO_BACK -> Optional.empty();
        case GO_FORWARD, RELOAD_THE_PAGE -> Optional.of(Ability.PAGES);
        default -> Optional.of(Ability.TABS);
      };
    }
  }

  record Tap(Element element) implements Gesture {}

  /**
   * A click with a key held down.
   *
   * @param key "Control" or "Shift"; the first is Command on a Mac
   */
  record TapHolding(String key, Element element) implements Gesture {
    @Override
    public Optional<Ability> needs() {
      return Optional.of(Ability.HOVER);
    }
  }

  record Point(Action.Manner manner, Element element) implements Gesture {
    @Override
    public Optional<Ability> needs() {
      return manner == Action.Manner.HOVER || manner == Action.Manner.RIGHT_CLICK
          ? Optional.of(Ability.HOVER)
          : Optional.empty();
    }
  }

  /** A key, by its name in the UI Events standard, in an element or wherever the focus is. */
  record Press(String key, Optional<Element> in) implements Gesture {
    @Override
    public Optional<Ability> needs() {
      return key.equals("GoBack") ? Optional.of(Ability.BACK_KEY) : Optional.empty();
    }
  }

  /** Picks an option of a native list, by its label. */
  record Choose(Element list, String option) implements Gesture {}

  /** Replaces a field's text, with real keystrokes. */
  record Keys(Element field, String text) implements Gesture {}

  /** Types wherever the caret is, and replaces nothing. */
  record Write(String text) implements Gesture {
    @Override
    public Optional<Ability> needs() {
      return Optional.of(Ability.PAGES);
    }
  }

  /** Moves a slider as near to a value as it goes. */
  record Slide(Element slider, double value) implements Gesture {}

  /** Gives a file to the control, or with none to the only one that takes files. */
  record Attach(Path file, Optional<Element> control) implements Gesture {
    @Override
    public Optional<Ability> needs() {
      return Optional.of(Ability.UPLOADS);
    }
  }

  record Drag(Element from, Action.Drop drop, Element to) implements Gesture {}

  record Swipe(Action.Direction direction, Optional<Element> on) implements Gesture {}

  /** By most of a screen, or to the end. */
  record Scroll(Action.Direction direction, boolean toTheEnd, Optional<Element> in)
      implements Gesture {}

  /** Has the next tap do nothing if the element shows something else by then. */
  record Hold(Element element) implements Gesture {}

  /** Scrolls an element into view, to look at it. */
  record Reveal(Element element) implements Gesture {}

  /** Undoes every {@link Reveal} since the last of these. */
  record ScrollBack() implements Gesture {}

  /** A finger's or the mouse's touch, for what the tree has no element for. */
  record Touch(Stroke stroke) implements Gesture {}

  /** Two taps that count as one double tap, which two touches in a row do not. */
  record DoubleTouch(Spot spot) implements Gesture {}

  /**
   * Scrolls one stretch further through what is {@link Trait#INCOMPLETE}, so that later looks list
   * more of it. It is not done when there is no more, and {@link ScrollBack} undoes it.
   */
  record Explore() implements Gesture {}

  /**
   * Scrolls an area that {@link Trait#MAY_DRAW_MORE} on, until it does. It is not done at the end.
   */
  record ScrollThrough(Element area) implements Gesture {}

  /** Undoes every {@link ScrollThrough}. */
  record EndScrollingThrough() implements Gesture {}

  record Rotate(Action.Rotate to) implements Gesture {
    @Override
    public Optional<Ability> needs() {
      return Optional.of(Ability.ROTATION);
    }
  }

  record App(Action.App what) implements Gesture {
    @Override
    public Optional<Ability> needs() {
      return Optional.of(Ability.APP);
    }
  }

  record HideKeyboard() implements Gesture {
    @Override
    public Optional<Ability> needs() {
      return Optional.of(Ability.KEYBOARD);
    }
  }
}
