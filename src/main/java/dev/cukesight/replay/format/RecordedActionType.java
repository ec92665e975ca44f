package dev.cukesight.replay.format;

import static org.apache.commons.lang3.EnumUtils.isValidEnum;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Words;
import java.util.EnumSet;
import java.util.Locale;
import org.apache.commons.lang3.math.NumberUtils;
import org.apiguardian.api.API;

/** The actions that a recording can hold. */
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
  ROTATE("rotate to"),
  CLICK_OUTSIDE("click an empty place");

  private final String verb;

  RecordedActionType(String verb) {
    this.verb = verb;
  }

  /** Words the action for a message. What was typed is left out, as it may be a secret. */
  public String describe(String text, RecordedControl control) {
    String target = control.equals(RecordedControl.NONE) ? "" : control.describe();
    String words = text.toLowerCase(Locale.ROOT).replace('_', ' ');
    return switch (this) {
      case SELECT -> "select %s from %s".formatted(Words.quote(text), target);
      case SLIDE -> "set %s to %s".formatted(target, text);
      case PRESS -> "press " + text + (target.isEmpty() ? "" : " in " + target);
      case SWIPE, SCROLL, SCROLL_TO_THE_END, BROWSE, APP, ROTATE ->
          (verb + " " + words + (target.isEmpty() ? "" : " on " + target)).strip();
      case CLICK,
          TYPE,
          DOUBLE_CLICK,
          RIGHT_CLICK,
          LONG_PRESS,
          HOVER,
          SCROLL_TO,
          DRAG,
          BACK,
          CLICK_OUTSIDE,
          HIDE_KEYBOARD ->
          (verb + " " + target).strip();
    };
  }

  public boolean entersData() {
    return this == TYPE || this == SELECT || this == SLIDE || this == DRAG;
  }

  /** How far such an action goes depends on the screen's size, so it has no effect to confirm. */
  public boolean onlyMovesTheView() {
    return EnumSet.of(SCROLL, SCROLL_TO, SCROLL_TO_THE_END, HIDE_KEYBOARD, ROTATE).contains(this);
  }

  /** With such a gesture, one platform brings up what another shows outright. */
  public boolean mayOnlyReveal() {
    return this == SWIPE || this == LONG_PRESS || this == RIGHT_CLICK || this == HOVER;
  }

  /** Whether a stored argument and number of controls are what the action needs. */
  boolean takes(String text, int controls) {
    return switch (this) {
      case CLICK, TYPE, DOUBLE_CLICK, RIGHT_CLICK, LONG_PRESS, HOVER, SCROLL_TO -> controls == 1;
      case SELECT -> controls == 1 && !text.isEmpty();
      case SLIDE -> controls == 1 && NumberUtils.isParsable(text);
      case SWIPE, SCROLL, SCROLL_TO_THE_END ->
          controls <= 1 && isValidEnum(Action.Direction.class, text);
      case PRESS -> controls <= 1 && !text.isEmpty();
      case DRAG -> controls == 2 && isValidEnum(Action.Drop.class, text);
      case BACK, CLICK_OUTSIDE, HIDE_KEYBOARD -> controls == 0;
      case BROWSE -> controls == 0 && isValidEnum(Action.Browse.class, text);
      case APP -> controls == 0 && isValidEnum(Action.App.class, text);
      case ROTATE -> controls == 0 && isValidEnum(Action.Rotate.class, text);
    };
  }
}
