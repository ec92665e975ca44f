package dev.cukesight.studio;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.cukesight.studio.StudioPageState.Reply;

/** What the page asks for, as it is posted. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "do")
@JsonSubTypes({
  @JsonSubTypes.Type(value = StudioCommand.Touch.class, name = "touch"),
  @JsonSubTypes.Type(value = StudioCommand.Type.class, name = "type"),
  @JsonSubTypes.Type(value = StudioCommand.Press.class, name = "press"),
  @JsonSubTypes.Type(value = StudioCommand.Say.class, name = "say"),
  @JsonSubTypes.Type(value = StudioCommand.Keep.class, name = "keep"),
  @JsonSubTypes.Type(value = StudioCommand.Save.class, name = "save"),
  @JsonSubTypes.Type(value = StudioCommand.Discard.class, name = "discard")
})
sealed interface StudioCommand {
  Reply runOn(StudioCommandHandler handler);

  enum Interaction {
    TAP,
    LONG_PRESS,
    DOUBLE_CLICK,
    HOVER,
    SWIPE_LEFT,
    SWIPE_RIGHT,
    CHECK
  }

  /** Does something with an element of a frame. */
  record Touch(int frame, String spot, Interaction manner) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.recorder().touch(this);
    }
  }

  /** Gives a text to the field that was tapped. */
  record Type(String text, boolean secret) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.recorder().type(this);
    }
  }

  /** Presses a key, in the field that was tapped if there is one. */
  record Press(String key) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.recorder().press(this);
    }
  }

  /** Any sentence, with or without its keyword. */
  record Say(String sentence) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.recorder().say(this);
    }
  }

  /** Starts afresh, and runs and keeps only that many steps. */
  record Keep(int steps) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.keep(steps);
    }
  }

  record Save(boolean replace) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.save(replace);
    }
  }

  record Discard() implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.discard();
    }
  }
}
