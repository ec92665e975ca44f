package dev.cukesight.run;

import dev.cukesight.act.Acted;
import dev.cukesight.act.Actor;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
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
    if (action instanceof Instruction.Open open) {
      stage.actor.open(open.address());
      recorder.ifPresent(running -> running.opened(open.address()));
      stage.lastAction = "open a page";
    } else if (action instanceof Instruction.Click click) {
      touch(click.target(), Optional.empty(), actor -> actor.click(click.target()));
      stage.lastAction = "click " + click.target().describe();
    } else if (action instanceof Instruction.Type type) {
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
      String text = typed.element().is(Trait.PASSWORD) ? "a password" : Words.quote(type.text());
      stage.lastAction = "type %s into %s".formatted(text, type.target().describe());
    }
    stage.device().notices().forEach(notice -> evidence.note("Note", notice.describe()));
    evidence.show(new Exhibit.Shot("Screenshot", stage.observer.frame().picture(), List.of()));
  }

  private Acted touch(Target target, Optional<String> typed, Function<Actor, Acted> action) {
    stage.started();
    return recorder
        .map(running -> running.touch(target, typed, action))
        .orElseGet(() -> action.apply(stage.actor));
  }
}
