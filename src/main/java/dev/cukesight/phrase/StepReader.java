package dev.cukesight.phrase;

import dev.cukesight.evidence.Problem;
import dev.cukesight.phrase.Instruction.Comparison;
import dev.cukesight.phrase.Instruction.Manner;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a phrase of a phrasebook's "sentence" rule its meaning, in any language.
 *
 * @param previous what "it" stands for
 */
record StepReader(Quotes quotes, Optional<Target> previous) {
  /** A path or URL, as against a label: "I open "Settings"" is not a navigation. */
  private static final Pattern ADDRESS = Pattern.compile("[/#?].*|\\S*[/.:]\\S*");

  /**
   * Empty when the words fit a rule and still mean nothing, as "it" does with nothing before it.
   */
  Optional<Instruction> read(Phrase sentence) {
    Phrase step = sentence.part("step");
    if (previous.isEmpty()
        && step.optional("target").filter(target -> target.name().equals("previous")).isPresent()) {
      return Optional.empty();
    }
    if (hasEmptyQuotes(step)) {
      return Optional.of(
          new Instruction.Unreadable(
              new Problem(
                  "There is no text to look for.",
                  "the quotes are empty",
                  "put the text in the quotes; in an outline, check for an empty cell.")));
    }
    Optional<Instruction> meaning = Optional.ofNullable(meaningOf(step));
    Optional<Phrase> wait = sentence.optional("wait").or(() -> step.optional("wait"));
    return wait.isEmpty()
        ? meaning
        : meaning
            .filter(Instruction.Exact.class::isInstance)
            .map(
                check ->
                    new Instruction.Within(
                        Duration.ofSeconds(wait.get().part("number").number()),
                        (Instruction.Exact) check));
  }

  private @Nullable Instruction meaningOf(Phrase step) {
    return switch (step.name()) {
      case "open" -> isAddress(step) ? new Instruction.Open(quoted(step).strip()) : null;
      case "be-on" ->
          isAddress(step)
              ? new Instruction.Open(quoted(step).strip())
              : new Instruction.UseDevice(quoted(step));
      case "use-device" -> new Instruction.UseDevice(device(step));
      case "reload" -> new Instruction.Reload();
      case "go-back" -> new Instruction.GoBack();
      case "key" -> new Instruction.PressKey(step.part("key").name());
      case "click" -> new Instruction.Click(target(step));
      case "double-click", "right-click", "hover", "scroll-to" ->
          new Instruction.Point(step.as(Manner.class), target(step));
      case "type" -> new Instruction.Type(value(step), target(step));
      case "tick", "untick" -> new Instruction.Tick(target(step), step.name().equals("tick"));
      case "select" -> new Instruction.Select(value(step), target(step));
      case "accept-alert", "dismiss-alert" ->
          new Instruction.AnswerAlert(step.name().equals("accept-alert"));
      case "see" -> new Instruction.Check(text(step), true, Extent.PAGE, scope(step));
      case "not-see" -> new Instruction.Check(text(step), false, Extent.PAGE, scope(step));
      case "screen-shows" -> new Instruction.Check(text(step), true, Extent.SCREEN, scope(step));
      case "screen-lacks" -> new Instruction.Check(text(step), false, Extent.SCREEN, scope(step));
      case "gone" -> new Instruction.Gone(text(step), scope(step));
      case "occurs" -> new Instruction.Occurs(text(step), times(step.part("times")));
      case "state" -> state(target(step), step.part("state").as(Instruction.State.class));
      case "value" ->
          new Instruction.HasValue(
              new Target(
                  quoted(step.part("field")), Optional.of(Role.FIELD), scope(step.part("field"))),
              comparison(step),
              value(step));
      case "address" ->
          new Instruction.AddressIs(
              step.part("address-part").name().equals("title"), comparison(step), quoted(step));
      case "alert" -> new Instruction.AlertSays(quoted(step));
      case "start-recording" -> new Instruction.StartRecording(quoted(step));
      case "stop-recording" -> new Instruction.StopRecording();
      case "replay" -> new Instruction.Replay(quoted(step.part("script")), device(step));
      default ->
          throw new IllegalStateException("The phrasebook names an unknown step: " + step.name());
    };
  }

  /** Only a value may be empty: an empty label or text would match anything, or nothing. */
  private boolean hasEmptyQuotes(Phrase phrase) {
    return phrase.rule().equals("quoted")
        ? Words.normalise(quotes.literal(phrase)).isEmpty()
        : !phrase.rule().equals("value") && phrase.parts().stream().anyMatch(this::hasEmptyQuotes);
  }

  /** Only of a field is "empty" exact: of a cart or a list it is a claim. */
  private static @Nullable Instruction state(Target target, Instruction.State state) {
    return state == Instruction.State.EMPTY && !target.role().equals(Optional.of(Role.FIELD))
        ? null
        : new Instruction.HasState(target, state);
  }

  private boolean isAddress(Phrase step) {
    return ADDRESS.matcher(quoted(step).strip()).matches();
  }

  private String text(Phrase step) {
    return quoted(step.optional("sought").orElse(step).part("text"));
  }

  private String value(Phrase step) {
    return step.optional("value")
        .map(value -> value.optional("digits").map(Phrase::name).orElseGet(() -> quoted(value)))
        .orElse("");
  }

  private Target target(Phrase step) {
    Optional<Phrase> ofOneKind = step.optional("tab").or(() -> step.optional("radio"));
    if (ofOneKind.isPresent()) {
      return new Target(
          quoted(ofOneKind.get()), Optional.of(ofOneKind.get().as(Role.class)), Scope.ANYWHERE);
    }
    Optional<Phrase> target = step.optional("target");
    if (target.isEmpty()) {
      return new Target("", Optional.of(Role.FIELD), Scope.ANYWHERE);
    }
    if (target.get().name().equals("previous")) {
      return previous.orElseThrow();
    }
    Phrase label = target.get().part("label");
    return new Target(
        quoted(label),
        label.optional("control").map(control -> control.as(Role.class)),
        scope(step),
        target
            .get()
            .optional("ordinal")
            .map(ordinal -> Integer.parseInt(ordinal.name()))
            .orElse(0));
  }

  /** English puts the scope after the target or text, and Chinese before the verb. */
  private Scope scope(Phrase holder) {
    return Stream.concat(Stream.of(holder), holder.parts().stream())
        .flatMap(phrase -> phrase.optional("scope").stream())
        .findFirst()
        .map(
            scope ->
                new Scope(
                    scope
                        .optional("region")
                        .map(region -> region.as(Scope.Region.class))
                        .orElse(
                            scope.name().equals("row") ? Scope.Region.ROW : Scope.Region.DIALOG),
                    quoted(scope)))
        .orElse(Scope.ANYWHERE);
  }

  private static Comparison comparison(Phrase step) {
    return step.part("comparison").as(Comparison.class);
  }

  private static int times(Phrase times) {
    return times
        .optional("number")
        .map(Phrase::number)
        .orElseGet(() -> Integer.parseInt(times.name()));
  }

  private String device(Phrase step) {
    Phrase device = step.part("device");
    return device.optional("name").map(Phrase::name).orElseGet(() -> quoted(device));
  }

  private String quoted(Phrase holder) {
    return holder.optional("quoted").map(quotes::literal).orElse("");
  }
}
