package dev.cukesight.run;

import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.InstructionVisitor;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.run.StepExplainer.ModelNeed;
import dev.cukesight.screen.Words;
import java.util.Optional;

/** An instruction in a user's words, and whether it needs a model. */
final class InstructionSummary implements InstructionVisitor {
  String text = "";
  String exactness = "";
  ModelNeed need = ModelNeed.NOTHING;

  InstructionSummary(Instruction instruction) {
    instruction.dispatch(this);
  }

  @Override
  public void action(Action action) {
    text = "Action: " + action.describe();
    noteExact(action.isExact());
    if (action.parts().stream()
        .flatMap(part -> part.targets().stream())
        .anyMatch(target -> target.isOnlyKind(ElementKind.ANY))) {
      need = ModelNeed.A_MODEL;
    } else if (!action.isExact()) {
      need = ModelNeed.PERHAPS_A_MODEL;
    }
  }

  @Override
  public void assertion(Instruction.Assertion assertion) {
    Optional<Check> check = assertion.asCheck();
    if (check.isPresent()) {
      text = "Check: expect " + check.get().describe();
      noteExact(check.get().isExact());
      need = assertion instanceof Check ? ModelNeed.NOTHING : ModelNeed.PERHAPS_A_MODEL;
    } else {
      boolean measurable =
          assertion.asClaims().stream().noneMatch(claim -> claim.forms().isEmpty());
      text = measurable ? "Claim, in a form that can be measured" : "Claim, in your own words";
      need = measurable ? ModelNeed.PERHAPS_A_MODEL : ModelNeed.A_MODEL;
    }
  }

  @Override
  public void actThenCheck(Instruction.ActThenCheck both) {
    action(both.action());
    text += ", then expect " + both.check().describe();
    noteExact(both.action().isExact() && both.check().isExact());
  }

  @Override
  public void setup(SetupStep setup) {
    text = "Set-up: " + setup.describe();
  }

  @Override
  public void goal(Instruction.Goal goal) {
    text = "Goal: worked out once by a model, then done as it was saved";
    need = ModelNeed.A_MODEL;
  }

  @Override
  public void useDevice(Instruction.UseDevice use) {
    text = "Set-up: go on on the device " + Words.quote(use.name());
  }

  @Override
  public void startRecording(Instruction.StartRecording start) {
    text = "Set-up: start recording";
  }

  @Override
  public void stopRecording(Instruction.StopRecording stop) {
    text = "Set-up: stop recording";
  }

  @Override
  public void replay(Instruction.Replay replay) {
    text = "Replay on the device " + Words.quote(replay.device());
    need = ModelNeed.PERHAPS_A_MODEL;
  }

  @Override
  public void breakpoint(Instruction.Breakpoint breakpoint) {
    text = "Pause: stop at a prompt, if there is a terminal";
  }

  @Override
  public void unreadable(Instruction.Unreadable unreadable) {
    text = unreadable.problem().toString();
    need = ModelNeed.REWORDING;
  }

  private void noteExact(boolean exact) {
    exactness = exact ? " (exact)" : " (loose)";
  }
}
