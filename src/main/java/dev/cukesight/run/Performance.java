package dev.cukesight.run;

import dev.cukesight.act.Acted;
import dev.cukesight.act.Actor;
import dev.cukesight.act.Choices;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Target;
import dev.cukesight.replay.Recorder;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Carries out one action, records it if a recording is running, and shows the screen after it. */
record Performance(Stage stage, Optional<Recorder> recorder, Evidence evidence) {

  void of(Instruction.Action action) {
    List<Instruction.Action> parts =
        action instanceof Instruction.Sequence sequence ? sequence.actions() : List.of(action);
    if (recorder.isPresent() && !parts.stream().allMatch(Recorder::canRecord)) {
      throw new StepUndecided(
          "This step cannot be recorded.",
          "a recording holds opening, and clicking and typing by label",
          "reword the step, or move it out of the recording.");
    }
    for (Instruction.Action part : parts) {
      stage.lastAction = perform(part);
      stage.device().notices().forEach(notice -> evidence.note("Note", notice.describe()));
    }
    evidence.show(new Exhibit.Shot("Screenshot", stage.observer.frame().picture(), List.of()));
  }

  /** Returns what was done, in words that may be shown to a model. */
  private String perform(Instruction.Action action) {
    if (action instanceof Instruction.Open open) {
      stage.actor.open(open.address());
      recorder.ifPresent(running -> running.opened(open.address()));
      return "open a page";
    }
    stage.started();
    if (action instanceof Instruction.Click click) {
      touch(click.target(), Optional.empty(), actor -> actor.click(click.target()));
      return "click " + click.target().describe();
    }
    if (action instanceof Instruction.Type type) {
      return type(type);
    }
    if (action instanceof Instruction.Point point) {
      return stage.actor.point(point.manner(), point.target());
    }
    if (action instanceof Instruction.Tick tick) {
      new Choices(stage.observer).tick(tick.target(), tick.on());
      return (tick.on() ? "tick " : "untick ") + tick.target().describe();
    }
    if (action instanceof Instruction.Select select) {
      new Choices(stage.observer).select(select.option(), select.target());
      return "select " + Words.quote(select.option());
    }
    if (action instanceof Instruction.PressKey press) {
      stage.observer.act(new Gesture.Press(press.key()));
      return "press " + press.key();
    }
    boolean reload = action instanceof Instruction.Reload;
    stage.observer.act(reload ? new Gesture.Reload() : new Gesture.Back());
    return reload ? "reload the page" : "go back";
  }

  private String type(Instruction.Type type) {
    Acted typed =
        touch(
            type.target(),
            Optional.of(type.text()),
            actor -> actor.type(type.text(), type.target()));
    typed
        .after()
        .byId(typed.element().id())
        .filter(field -> !field.is(Trait.PASSWORD) && !field.text().equals(type.text()))
        .ifPresent(
            field ->
                evidence.note(
                    "Note",
                    "The field changed what was typed to " + Words.quote(field.text()) + "."));
    return "type %s into %s"
        .formatted(
            typed.element().is(Trait.PASSWORD) ? "a password" : Words.quote(type.text()),
            type.target().describe());
  }

  private Acted touch(Target target, Optional<String> typed, Function<Actor, Acted> action) {
    return recorder
        .map(running -> running.touch(target, typed, action))
        .orElseGet(() -> action.apply(stage.actor));
  }
}
