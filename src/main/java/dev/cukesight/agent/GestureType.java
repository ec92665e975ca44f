package dev.cukesight.agent;

import dev.cukesight.phrase.Action;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.EnumUtils;

/** The gestures that a model may ask for. Their names are in saved files. */
enum GestureType {
  CLICK(1),
  DOUBLE_CLICK(1),
  RIGHT_CLICK(1),
  CONTROL_CLICK(1),
  SHIFT_CLICK(1),
  LONG_PRESS(1),
  HOVER(1),
  TYPE(1),
  WRITE(0),
  SELECT(1),
  TICK(1),
  UNTICK(1),
  PRESS(0),
  DRAG(2),
  SCROLL(0),
  SWIPE(0),
  ATTACH(0),
  CLICK_AT(0),
  WAIT(0),
  BACK(0);

  private static final Pattern KEY =
      Pattern.compile(
          "((Control|Shift|Alt|Meta)\\+)*([!-~]|Enter|Escape|Tab|Space|Backspace|Delete|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right)|F([1-9]|1[012]))|SelectAll|Copy|Cut|Paste");

  private final int leastElements;

  GestureType(int leastElements) {
    this.leastElements = leastElements;
  }

  boolean takes(int elements, String text) {
    return elements >= leastElements
        && switch (this) {
          case PRESS -> KEY.matcher(text).matches();
          case SCROLL, SWIPE -> EnumUtils.isValidEnumIgnoreCase(Action.Direction.class, text);
          case DRAG -> EnumUtils.isValidEnumIgnoreCase(Action.Drop.class, text);
          case CLICK_AT -> text.matches("\\d{1,5}(\\.\\d+)?, ?\\d{1,5}(\\.\\d+)?");
          default -> true;
        };
  }

  /** Whether the gesture only changes what is in view. */
  boolean onlyLooks() {
    return this == HOVER || this == SCROLL || this == WAIT;
  }

  boolean entersText() {
    return this == TYPE || this == WRITE || this == SELECT || this == ATTACH;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
