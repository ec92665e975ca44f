package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Problem;
import dev.cukesight.screen.Selector;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** What a sentence asks for. */
@API(status = INTERNAL)
public sealed interface Instruction
    permits Action,
        SetupStep,
        Instruction.Assertion,
        Instruction.ActThenCheck,
        Instruction.Goal,
        Instruction.UseDevice,
        Instruction.StartRecording,
        Instruction.StopRecording,
        Instruction.Replay,
        Instruction.Breakpoint,
        Instruction.Unreadable {
  void dispatch(InstructionVisitor visitor);

  /** The action that the step performs, whether or not a check follows in the same step. */
  default Optional<Action> asAction() {
    if (this instanceof ActThenCheck both) {
      return Optional.of(both.action());
    }
    return this instanceof Action action ? Optional.of(action) : Optional.empty();
  }

  /** The selectors that a device must apply for the step's targets to be found. */
  default Stream<Selector> selectors() {
    return InstructionParts.targetsIn(this).flatMap(target -> target.label().selector().stream());
  }

  default boolean checksSomething() {
    return this instanceof Assertion || this instanceof ActThenCheck;
  }

  /** A statement about the screen, which is judged and never made true. */
  sealed interface Assertion extends Instruction permits Check, Claims, CheckOrClaim {
    @Override
    default void dispatch(InstructionVisitor visitor) {
      visitor.assertion(this);
    }

    /** What measurement or a model would be asked; none for a plain check. */
    default List<Claim> asClaims() {
      if (this instanceof CheckOrClaim checkOrClaim) {
        return List.of(checkOrClaim.claim());
      }
      return this instanceof Claims step ? step.claims() : List.of();
    }

    /** The check to try first; none for claims. */
    default Optional<Check> asCheck() {
      if (this instanceof CheckOrClaim checkOrClaim) {
        return Optional.of(checkOrClaim.check());
      }
      return this instanceof Check check ? Optional.of(check) : Optional.empty();
    }
  }

  /** One claim, or a table of them. */
  record Claims(List<Claim> claims) implements Assertion {}

  /** A sentence with both readings, of which the screen decides which one counts. */
  record CheckOrClaim(Check check, Claim claim) implements Assertion {}

  record ActThenCheck(Action action, Check check) implements Instruction {
    @Override
    public void dispatch(InstructionVisitor visitor) {
      visitor.actThenCheck(this);
    }
  }

  /**
   * An outcome to bring about, in the user's own words.
   *
   * @param shortcuts single actions that the words may mean, if the screen has their control
   */
  record Goal(String text, List<Action.Targeted> shortcuts) implements Instruction {
    @Override
    public void dispatch(InstructionVisitor visitor) {
      visitor.goal(this);
    }

    /** Stands for what a user's own Java code does. */
    public static final Goal UNKNOWN = new Goal("", List.of());
  }

  record UseDevice(String name) implements Instruction {
    @Override
    public void dispatch(InstructionVisitor visitor) {
      visitor.useDevice(this);
    }
  }

  /** The name is empty when the recording takes the scenario's. */
  record StartRecording(String name) implements Instruction {
    @Override
    public void dispatch(InstructionVisitor visitor) {
      visitor.startRecording(this);
    }
  }

  record StopRecording() implements Instruction {
    @Override
    public void dispatch(InstructionVisitor visitor) {
      visitor.stopRecording(this);
    }
  }

  /** The name is empty for the scenario's latest recording, or the only one. */
  record Replay(String name, String device) implements Instruction {
    @Override
    public void dispatch(InstructionVisitor visitor) {
      visitor.replay(this);
    }
  }

  /** "I pause": hands the scenario to a person, if one is at a terminal. */
  record Breakpoint() implements Instruction {
    @Override
    public void dispatch(InstructionVisitor visitor) {
      visitor.breakpoint(this);
    }
  }

  /**
   * A sentence that cannot be carried out.
   *
   * @param stopsTheRun whether the fault is a mistyped value, which is reported before the run
   */
  record Unreadable(Problem problem, boolean stopsTheRun) implements Instruction {
    public Unreadable(Problem problem) {
      this(problem, false);
    }

    static Unreadable malformed(String wanted, String seen, String advice) {
      return new Unreadable(new Problem(wanted, seen, advice), true);
    }

    @Override
    public void dispatch(InstructionVisitor visitor) {
      visitor.unreadable(this);
    }

    static Unreadable because(String wanted, String seen, String advice) {
      return new Unreadable(new Problem(wanted, seen, advice));
    }
  }
}
