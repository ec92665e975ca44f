package dev.cukesight.studio;

import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.draft.StepList;
import dev.cukesight.gherkin.TypedStep;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import dev.cukesight.studio.StudioCommand.ButtonName;
import dev.cukesight.studio.StudioPageState.Offer;
import dev.cukesight.studio.StudioPageState.Reply;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds the steps that a person writes, and changes or removes any step without running others. */
final class StepEditor {
  private record Earlier(StepList steps, Optional<String> recordingFlaw) {}

  private final DraftScenarioRunner runner;
  private final InteractionRecorder recorder;
  private final SecretSteps secrets;
  private final int background;
  private @Nullable Earlier beforeTheChange;

  /**
   * @param background how many of the first steps belong to other scenarios too
   */
  StepEditor(
      DraftScenarioRunner runner,
      InteractionRecorder recorder,
      SecretSteps secrets,
      int background) {
    this.runner = runner;
    this.recorder = recorder;
    this.secrets = secrets;
    this.background = background;
  }

  Reply say(String sentence) {
    DraftStep step = DraftStep.typed(read(sentence), true);
    refuseUnfit(step);
    if (step.parse() instanceof Action.Accept && recorder.dismissedAnAlert()) {
      // The browser's alert blocks the page, so only a run that knows the next step can accept it.
      return Reply.problem("The browser's alert was dismissed as it appeared.")
          .offering(List.of(Offer.of(ButtonName.ACCEPT_ALERT)));
    }
    return recorder.add(step);
  }

  Reply edit(StudioCommand.Edit edit) {
    DraftStep old = stepAt(edit.number(), edit.was());
    Sentence words =
        DraftStep.typed(new TypedStep(read(edit.sentence()).sentence(), true), old.isCheck())
            .sentence();
    DraftStep step =
        new DraftStep(
            new Sentence(
                words.text(), old.sentence().table(), old.sentence().docString(), words.keyword()));
    if (step.equals(old)) {
      return Reply.saying("");
    } else if (step.parse().getClass() == old.parse().getClass()) {
      // A reopened scenario may have a kind of step that cannot be added here.
      refuseSecrets(step);
    } else {
      refuseUnfit(step);
    }
    return change(
        edit.number(), () -> runner.steps().replace(edit.number(), step), "Changed: " + old.text());
  }

  Reply remove(StudioCommand.Remove remove) {
    DraftStep old = stepAt(remove.number(), remove.was());
    return change(
        remove.number(), () -> runner.steps().drop(remove.number()), "Removed: " + old.text());
  }

  /** Removes the latest step. */
  Reply undo() {
    List<DraftStep> passed = runner.steps().passed();
    if (passed.size() <= runner.scenario().opening().size()) {
      throw new CommandRefusedException("There is nothing to undo.");
    }
    return remove(new StudioCommand.Remove(passed.size(), passed.get(passed.size() - 1).written()));
  }

  Reply putBack() {
    if (beforeTheChange == null) {
      throw new CommandRefusedException("There is nothing to put back.");
    }
    runner.restore(beforeTheChange.steps, beforeTheChange.recordingFlaw);
    return Reply.saying("");
  }

  /** For when the device has been used, so that the earlier steps would no longer fit it. */
  void forgetTheLastChange() {
    beforeTheChange = null;
  }

  private Reply change(int number, Runnable change, String text) {
    beforeTheChange = new Earlier(runner.steps().copy(), runner.recordingFlaw());
    if (number <= runner.steps().passed().size()) {
      runner.spoilRecording("it holds a step that has since been changed or removed");
    }
    change.run();
    return Reply.saying(text).offering(List.of(Offer.of(ButtonName.PUT_BACK)));
  }

  private DraftStep stepAt(int number, String was) {
    List<DraftStep> all = runner.steps().all();
    if (number < 1 || number > all.size() || !all.get(number - 1).written().equals(was)) {
      throw new CommandRefusedException("The steps have changed since then, so nothing was done.");
    } else if (number <= background) {
      throw new CommandRefusedException(
          "That step is in the Background, which other scenarios share. Change it in the feature.");
    }
    return all.get(number - 1);
  }

  private static TypedStep read(String sentence) {
    TypedStep typed =
        TypedStep.read(InteractionRecorder.oneLine(sentence, SentenceParser.LONGEST_SENTENCE));
    if (typed.sentence().text().isBlank()) {
      throw new CommandRefusedException("Write a sentence, such as: I should see \"Saved\".");
    }
    return typed;
  }

  private void refuseUnfit(DraftStep step) {
    refuseSecrets(step);
    Instruction instruction = step.parse();
    if (runner.live().isDefinedByTheTeam(step.text())) {
      return;
    } else if (instruction instanceof Instruction.Unreadable unreadable) {
      throw new CommandRefusedException(unreadable.problem().toString());
    } else if (instruction instanceof Instruction.Goal) {
      throw new CommandRefusedException(
          "That is no step that Cukesight knows. Do it on the mirror, or see: cukesight steps.");
    } else if (instruction instanceof Instruction.StartRecording
        || instruction instanceof Instruction.StopRecording
        || instruction instanceof Instruction.Replay
        || instruction instanceof Instruction.UseDevice) {
      throw new CommandRefusedException("A recording is one journey on one device. Save ends it.");
    }
  }

  private void refuseSecrets(DraftStep step) {
    List<String> passwords =
        step.parse()
            .asAction()
            .map(
                action ->
                    runner.isOpen()
                        ? PasswordVariables.typedBy(action, runner.observer())
                        : StepPasswordFinder.typedBy(action))
            .orElse(List.of());
    if (!passwords.stream().allMatch(ScenarioSecrets::isOnlyAReference)) {
      throw new CommandRefusedException(
          "That would write a password into the feature. Tap its field on the mirror, or write ${secret:NAME}.");
    }
    secrets.refuseLeakIn(step);
  }
}
