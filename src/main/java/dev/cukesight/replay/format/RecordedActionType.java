package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Words;
import java.util.Locale;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apiguardian.api.API;

/** The actions that a recording holds. Their names are in its file. */
@API(status = INTERNAL)
public enum RecordedActionType {
  CLICK("click"),
  TYPE("type into"),
  SELECT("select"),
  SLIDE("set"),
  DOUBLE_CLICK("double-click"),
  RIGHT_CLICK("right-click"),
  LONG_PRESS("long-press"),
  HOVER("hover over"),
  SCROLL_TO("scroll to"),
  SWIPE("swipe"),
  SCROLL("scroll"),
  SCROLL_TO_THE_END("scroll to the end"),
  DRAG("drag"),
  PRESS("press"),
  BACK("go back"),
  HIDE_KEYBOARD("hide the keyboard"),
  BROWSE(""),
  APP(""),
  ROTATE("rotate to");

  private final String verb;

  RecordedActionType(String verb) {
    this.verb = verb;
  }

  /** What was typed is left out, as it may be a secret. */
  public String describe(String text, RecordedControl control) {
    String thing = control.equals(RecordedControl.NONE) ? "" : control.describe();
    String words = text.toLowerCase(Locale.ROOT).replace('_', ' ');
    return switch (this) {
      case SELECT -> "select %s from %s".formatted(Words.quote(text), thing);
      case SLIDE -> "set %s to %s".formatted(thing, text);
      case PRESS -> "press " + text + (thing.isEmpty() ? "" : " in " + thing);
      case SWIPE, SCROLL, SCROLL_TO_THE_END, BROWSE, APP, ROTATE ->
          (verb + " " + words + (thing.isEmpty() ? "" : " on " + thing)).strip();
      default -> (verb + " " + thing).strip();
    };
  }

  public boolean entersData() {
    return this == TYPE || this == SELECT || this == SLIDE || this == DRAG;
  }

  /** How far it goes depends on the screen's size, so it has no effect to confirm. */
  public boolean onlyMovesTheView() {
    return this == SCROLL
        || this == SCROLL_TO
        || this == SCROLL_TO_THE_END
        || this == HIDE_KEYBOARD
        || this == ROTATE;
  }

  /** A gesture with which one platform brings up what another shows outright. */
  public boolean mayOnlyReveal() {
    return this == SWIPE || this == LONG_PRESS || this == RIGHT_CLICK || this == HOVER;
  }

  /** Whether a stored argument is one that it can take. */
  boolean takes(String text, int controls) {
    boolean fits =
        switch (this) {
          case SWIPE, SCROLL, SCROLL_TO_THE_END ->
              EnumUtils.isValidEnum(Action.Direction.class, text);
          case DRAG -> EnumUtils.isValidEnum(Action.Drop.class, text);
          case BROWSE -> EnumUtils.isValidEnum(Action.Browse.class, text);
          case APP -> EnumUtils.isValidEnum(Action.App.class, text);
          case ROTATE -> EnumUtils.isValidEnum(Action.Rotate.class, text);
          case SLIDE -> NumberUtils.isParsable(text);
          case PRESS, SELECT -> !text.isEmpty();
          default -> true;
        };
    return fits
        && switch (this) {
          case DRAG -> controls == 2;
          case SWIPE, SCROLL, SCROLL_TO_THE_END, PRESS -> controls <= 1;
          case BACK, HIDE_KEYBOARD, BROWSE, APP, ROTATE -> controls == 0;
          default -> controls == 1;
        };
  }
}
