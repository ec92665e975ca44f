package dev.cukesight.studio;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;

/**
 * Something on the mirror that a person can point at.
 *
 * @param element a control, an input's control, or the first run of a text
 * @param text what it says, or is called
 */
record PickableElement(String id, Box box, Kind kind, Element element, String text) {
  enum Kind {
    CONTROL,
    /** A checkbox, switch, radio button or dropdown. */
    CHOICE,
    FIELD,
    SLIDER,
    TEXT,
    /** The text of a control. It can be checked, but a tap on it is the control's. */
    CAPTION;

    boolean isText() {
      return this == TEXT || this == CAPTION;
    }
  }
}
