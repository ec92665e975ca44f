package dev.cukesight.studio;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What the page asks for, as it is posted. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "do")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Command.Touch.class, name = "touch"),
  @JsonSubTypes.Type(value = Command.Type.class, name = "type"),
  @JsonSubTypes.Type(value = Command.Press.class, name = "press"),
  @JsonSubTypes.Type(value = Command.Say.class, name = "say"),
  @JsonSubTypes.Type(value = Command.Keep.class, name = "keep"),
  @JsonSubTypes.Type(value = Command.Save.class, name = "save"),
  @JsonSubTypes.Type(value = Command.Discard.class, name = "discard")
})
sealed interface Command {
  enum Manner {
    TAP,
    LONG_PRESS,
    DOUBLE_CLICK,
    HOVER,
    SWIPE_LEFT,
    SWIPE_RIGHT,
    CHECK
  }

  /** Does something with a spot of a frame. */
  record Touch(int frame, String spot, Manner manner) implements Command {}

  /** Gives a text to the field that was tapped. */
  record Type(String text, boolean secret) implements Command {}

  /** Presses a key, in the field that was tapped if there is one. */
  record Press(String key) implements Command {}

  /** Any sentence, with or without its keyword. */
  record Say(String sentence) implements Command {}

  /** Starts afresh, and runs and keeps only that many steps. */
  record Keep(int steps) implements Command {}

  record Save(boolean replace) implements Command {}

  record Discard() implements Command {}
}
