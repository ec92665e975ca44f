package dev.cukesight.studio;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.cukesight.studio.StudioPageState.Reply;

/** What the page asks for, as it is posted. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "do")
@JsonSubTypes({
  @JsonSubTypes.Type(value = StudioCommand.Touch.class, name = "touch"),
  @JsonSubTypes.Type(value = StudioCommand.Type.class, name = "type"),
  @JsonSubTypes.Type(value = StudioCommand.Attach.class, name = "attach"),
  @JsonSubTypes.Type(value = StudioCommand.Press.class, name = "press"),
  @JsonSubTypes.Type(value = StudioCommand.Wheel.class, name = "wheel"),
  @JsonSubTypes.Type(value = StudioCommand.Say.class, name = "say"),
  @JsonSubTypes.Type(value = StudioCommand.Edit.class, name = "edit"),
  @JsonSubTypes.Type(value = StudioCommand.Remove.class, name = "remove"),
  @JsonSubTypes.Type(value = StudioCommand.GiveSecret.class, name = "secret"),
  @JsonSubTypes.Type(value = StudioCommand.Save.class, name = "save"),
  @JsonSubTypes.Type(value = StudioCommand.Button.class, name = "button")
})
sealed interface StudioCommand {
  Reply runOn(StudioCommandHandler handler);

  /** What the page calls it while it waits. It never has a typed text, which may be a secret. */
  String label();

  /** Input on the mirror. It names the frame that the person saw, and an element of that. */
  sealed interface OnMirror extends StudioCommand {
    int frame();

    /** Empty for no element in particular. */
    String spot();
  }

  enum Interaction {
    TAP("Pick"),
    LONG_PRESS("Long-press"),
    DOUBLE_CLICK("Double-click"),
    HOVER("Hover over"),
    SWIPE_LEFT("Swipe left on"),
    SWIPE_RIGHT("Swipe right on"),
    CHECK("Check");

    private final String label;

    Interaction(String label) {
      this.label = label;
    }
  }

  record Touch(int frame, String spot, Interaction manner) implements OnMirror {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.recorder().touch(this);
    }

    @Override
    public String label() {
      return manner.label;
    }
  }

  /** Gives a text to a field, or with no spot to the field that has the focus by then. */
  record Type(int frame, String spot, String text, boolean secret) implements OnMirror {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.recorder().type(this);
    }

    @Override
    public String label() {
      return spot.isEmpty() ? "Type" : "Type into";
    }
  }

  /** Gives a file to a file input, or to the control that stands for a hidden one. */
  record Attach(int frame, String spot, String file) implements OnMirror {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.recorder().attach(this);
    }

    @Override
    public String label() {
      return "Attach a file to";
    }
  }

  record Press(int frame, String spot, String key) implements OnMirror {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.recorder().press(this);
    }

    @Override
    public String label() {
      return "Press " + key + (spot.isEmpty() ? "" : " in");
    }
  }

  /** A turn of the wheel over a point of the screen. */
  record Wheel(int frame, double x, double y, boolean up) implements OnMirror {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.recorder().scroll(this);
    }

    @Override
    public String spot() {
      return "";
    }

    @Override
    public String label() {
      return up ? "Scroll up" : "Scroll down";
    }
  }

  /** Any sentence, with or without its keyword. */
  record Say(String sentence) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.editor().say(sentence);
    }

    @Override
    public String label() {
      return "Add a step";
    }
  }

  /**
   * Rewords a step, whose number starts at 1.
   *
   * @param was its text on the page, in case a command before this one has moved it
   */
  record Edit(int number, String was, String sentence) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.editor().edit(this);
    }

    @Override
    public String label() {
      return "Change step " + number;
    }
  }

  record Remove(int number, String was) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.editor().remove(this);
    }

    @Override
    public String label() {
      return "Remove step " + number;
    }
  }

  /** The value of a secret that the steps name and the environment lacks. */
  record GiveSecret(String name, String value) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.give(this);
    }

    @Override
    public String label() {
      return "Take the secret";
    }
  }

  /** What to do about steps that have not run as they stand. */
  enum IfUnproved {
    ASK,
    RUN_AGAIN,
    SAVE_THE_FEATURE_ONLY
  }

  /**
   * Saves and ends the recording.
   *
   * @param replace whether saved steps, or another's recording of that name, may be replaced
   */
  record Save(boolean replace, IfUnproved ifUnproved) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.save(this);
    }

    @Override
    public String label() {
      return "Save";
    }
  }

  enum ButtonName {
    UNDO("Undo"),
    PUT_BACK("Put it back"),
    RUN_AGAIN("Run from the start"),
    RESUME("Run the remaining steps"),
    SKIP("Skip that step"),
    ACCEPT_ALERT("Run from the start, and accept the alert"),
    GIVE_UP_RECORDING("Add it, and make no recording"),
    GO_ON("Go on with them"),
    DROP_WAITING("Drop them"),
    DISMISS("Dismiss"),
    DISCARD("Discard");

    private final String label;

    ButtonName(String label) {
      this.label = label;
    }
  }

  /** A command with no arguments. */
  record Button(ButtonName name) implements StudioCommand {
    @Override
    public Reply runOn(StudioCommandHandler handler) {
      return handler.press(name);
    }

    @Override
    public String label() {
      return name.label;
    }
  }
}
