package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What "it" and "that row" stand for: the last thing that a step named.
 *
 * @param inACheck after an action, "it is gone" may mean what the action was for, not its control
 */
@API(status = INTERNAL)
public record Mention(Target target, boolean inACheck) {
  /** What an instruction leaves for the next one to refer to. */
  public static Optional<Mention> after(Instruction instruction, Optional<Mention> before) {
    if (instruction instanceof Action.Sequence sequence) {
      Optional<Mention> latest = before;
      for (Action action : sequence.actions()) {
        latest = after(action, latest);
      }
      return latest;
    }
    if (instruction instanceof Action.Aimed action) {
      return Optional.of(new Mention(action.target(), false));
    }
    if (instruction instanceof Exact.About check) {
      return Optional.of(new Mention(check.target(), true));
    }
    if (instruction instanceof Exact.Text check) {
      return Optional.of(
          new Mention(Target.of(check.text(), Noun.ANY).within(check.scope()), true));
    }
    if (instruction instanceof Instruction.Likely likely) {
      return after(likely.check(), before);
    }
    if (instruction instanceof Exact.Within timed) {
      return after(timed.check(), before);
    }
    return instruction instanceof Action.PressKey || instruction instanceof Action.Pause
        ? before
        : Optional.empty();
  }

  /** "That row" is the row that was named, or the one that held what was named. */
  Target as(Noun noun) {
    if (noun == Noun.ANY || noun == target.noun()) {
      return target;
    }
    if (!noun.isRegion()) {
      return target.with(noun);
    }
    return target
        .scope()
        .map(Scope::place)
        .map(
            place ->
                place.noun() == noun
                    ? place
                    : noun.isEntry() && (place.noun() == Noun.ANY || place.noun().isEntry())
                        ? place.with(noun)
                        : null)
        .orElseGet(() -> noun.isEntry() ? target.with(noun) : Target.any(noun));
  }
}
