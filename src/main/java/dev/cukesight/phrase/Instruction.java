package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Problem;
import java.util.List;
import java.util.Optional;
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
        Instruction.Unreadable {
  /** A statement about the screen, which is judged and never made true. */
  sealed interface Assertion extends Instruction permits Check, Claims, CheckOrClaim {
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

  /**
   * A check whose words may mean something that the tree cannot tell, in which case it is a claim.
   */
  record CheckOrClaim(Check check, Claim claim) implements Assertion {}

  record ActThenCheck(Action action, Check check) implements Instruction {}

  /**
   * An outcome to bring about, in the user's own words.
   *
   * @param shortcuts single actions that the words may mean, if the screen has their control
   */
  record Goal(String text, List<Action.Targeted> shortcuts) implements Instruction {
    /** Stands for what a user's own Java code does. */
    public static final Goal UNKNOWN = new Goal("", List.of());
  }

  record UseDevice(String name) implements Instruction {}

  /** The name is empty when the recording takes the scenario's. */
  record StartRecording(String name) implements Instruction {}

  record StopRecording() implements Instruction {}

  /** The name is empty for the scenario's latest recording, or the only one. */
  record Replay(String name, String device) implements Instruction {}

  /** A sentence that cannot be carried out. */
  record Unreadable(Problem problem) implements Instruction {
    static Unreadable because(String wanted, String seen, String advice) {
      return new Unreadable(new Problem(wanted, seen, advice));
    }
  }
}
