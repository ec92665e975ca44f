package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What "it" and "that row" stand for: the last target that a step named.
 *
 * @param inACheck after an action, "it is gone" may mean what the action was for, not its control
 */
@API(status = INTERNAL)
public record PreviousTarget(Target target, boolean inACheck) {
  /** What an instruction leaves for the next one to refer to. */
  public static Optional<PreviousTarget> after(
      Instruction instruction, Optional<PreviousTarget> before) {
    if (instruction instanceof Action.Sequence sequence) {
      Optional<PreviousTarget> latest = before;
      for (Action action : sequence.actions()) {
        latest = after(action, latest);
      }
      return latest;
    }
    if (instruction instanceof Action.Targeted action) {
      return Optional.of(new PreviousTarget(action.target(), false));
    }
    if (instruction instanceof Check.OfElement check) {
      return Optional.of(new PreviousTarget(check.target(), true));
    }
    if (instruction instanceof Check.Text check) {
      return Optional.of(
          new PreviousTarget(Target.of(check.text(), ElementKind.ANY).within(check.scope()), true));
    }
    if (instruction instanceof Instruction.CheckOrClaim checkOrClaim) {
      return after(checkOrClaim.check(), before);
    }
    if (instruction instanceof Check.Within timed) {
      return after(timed.check(), before);
    }
    return instruction instanceof Action.PressKey
            || instruction instanceof Action.Pause
            || instruction instanceof Instruction.Breakpoint
        ? before
        : Optional.empty();
  }

  /** "That row" is the row that was named, or the one that held what was named. */
  Target as(ElementKind noun) {
    if (noun == ElementKind.ANY || noun == target.noun()) {
      return target;
    }
    if (!noun.isRegion()) {
      return target.with(noun);
    }
    return target
        .holder()
        .filter(place -> place.is(noun))
        .orElseGet(() -> noun.isEntry() ? enclosingEntry().with(noun) : Target.any(noun));
  }

  private Target enclosingEntry() {
    return target
        .holder()
        .filter(place -> place.is(ElementKind.ANY) || place.noun().isEntry())
        .orElse(target);
  }
}
