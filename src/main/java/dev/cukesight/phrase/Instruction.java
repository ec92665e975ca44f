package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Problem;
import java.util.List;
import org.apiguardian.api.API;

/** What a sentence asks for. */
@API(status = INTERNAL)
public sealed interface Instruction {
  /** Something done to the app. */
  sealed interface Action extends Instruction {}

  /** A question about the screen, which leaves it as it is. */
  sealed interface Question extends Instruction {}

  record Open(String address) implements Action {}

  record Click(Target target) implements Action {}

  record Type(String text, Target target) implements Action {}

  /** An exact check of quoted text. */
  record Check(String text, boolean present, Extent extent, Scope scope) implements Question {}

  /** One claim, or a table of them. */
  record Claims(List<Claim> claims) implements Question {}

  record UseDevice(String name) implements Instruction {}

  /** The name is empty when the recording takes the scenario's. */
  record StartRecording(String name) implements Instruction {}

  record StopRecording() implements Instruction {}

  /** The name is empty for the scenario's latest recording, or the only one. */
  record Replay(String name, String device) implements Instruction {}

  /** A sentence that cannot be carried out. */
  record Unreadable(Problem problem) implements Instruction {}
}
