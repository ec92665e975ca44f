package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** One method for each kind of instruction, so that a missed kind does not compile. */
@API(status = INTERNAL)
public interface InstructionVisitor {
  void action(Action action);

  void assertion(Instruction.Assertion assertion);

  void setup(SetupStep setup);

  void actThenCheck(Instruction.ActThenCheck both);

  void goal(Instruction.Goal goal);

  void useDevice(Instruction.UseDevice use);

  void startRecording(Instruction.StartRecording start);

  void stopRecording(Instruction.StopRecording stop);

  void replay(Instruction.Replay replay);

  void breakpoint(Instruction.Breakpoint breakpoint);

  void unreadable(Instruction.Unreadable unreadable);
}
