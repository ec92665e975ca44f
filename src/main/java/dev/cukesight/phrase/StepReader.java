package dev.cukesight.phrase;

import dev.cukesight.evidence.Problem;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gives a phrase of the phrasebook's "step" rule its meaning. */
record StepReader(Quotes quotes) {
  /** A path or URL, as against a label: "I open "Settings"" is not a navigation. */
  private static final Pattern ADDRESS = Pattern.compile("[/#?].*|\\S*[/.:]\\S*");

  Optional<Instruction> read(Phrase step) {
    return Optional.ofNullable(
        switch (step.name()) {
          case "open" -> isAddress(step) ? new Instruction.Open(quoted(step).strip()) : null;
          case "be-on" ->
              isAddress(step)
                  ? new Instruction.Open(quoted(step).strip())
                  : new Instruction.UseDevice(quoted(step));
          case "use-device" -> new Instruction.UseDevice(device(step));
          case "click" -> new Instruction.Click(target(step));
          case "type" -> new Instruction.Type(quoted(step), target(step));
          case "see" -> check(step, true, Extent.PAGE);
          case "not-see" -> check(step, false, Extent.PAGE);
          case "screen-shows" -> check(step, true, Extent.SCREEN);
          case "screen-lacks" -> check(step, false, Extent.SCREEN);
          case "start-recording" -> new Instruction.StartRecording(quoted(step));
          case "stop-recording" -> new Instruction.StopRecording();
          case "replay" -> new Instruction.Replay(quoted(step.part("script")), device(step));
          default ->
              throw new IllegalStateException(
                  "The phrasebook names an unknown step: " + step.name());
        });
  }

  private boolean isAddress(Phrase step) {
    return ADDRESS.matcher(quoted(step).strip()).matches();
  }

  private Instruction check(Phrase step, boolean present, Extent extent) {
    Phrase sought = step.optional("sought").orElse(step);
    String text = quoted(sought.part("text"));
    if (Words.normalise(text).isEmpty()) {
      return new Instruction.Unreadable(
          new Problem(
              "There is no text to look for.",
              "the quotes are empty",
              "put the text in the quotes; in an outline, check for an empty cell."));
    }
    return new Instruction.Check(text, present, extent, scope(sought));
  }

  private Target target(Phrase step) {
    Phrase target = step.part("target");
    Phrase label = target.part("label");
    return new Target(
        quoted(label),
        label.optional("control").map(control -> control.as(Role.class)),
        scope(target));
  }

  private Scope scope(Phrase holder) {
    return holder
        .optional("scope")
        .map(
            scope ->
                new Scope(
                    scope
                        .optional("region")
                        .map(region -> region.as(Scope.Region.class))
                        .orElse(Scope.Region.DIALOG),
                    quoted(scope)))
        .orElse(Scope.ANYWHERE);
  }

  private String device(Phrase step) {
    Phrase device = step.part("device");
    return device.optional("name").map(Phrase::name).orElseGet(() -> quoted(device));
  }

  private String quoted(Phrase holder) {
    return holder.optional("quoted").map(quotes::literal).orElse("");
  }
}
