package dev.cukesight.run;

import dev.cukesight.act.ActionResult;
import dev.cukesight.act.AmbiguityAdvice;
import dev.cukesight.act.Handover;
import dev.cukesight.act.Interaction;
import dev.cukesight.act.command.CommandDispatcher;
import dev.cukesight.agent.ModelTakeover;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.HttpErrorGuard;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.StepPasswordFinder;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Carries out a step's actions, records them if need be, and attaches the screen after them. */
record ActionRunner(ScenarioState scenario, DeviceSession session, ComingSteps coming) {
  private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

  /**
   * Where the rules give up, the takeover goes on. Without a takeover, the step is then undecided.
   */
  void run(Action action, Optional<ModelTakeover> takeover) {
    List<Action> parts = action.parts();
    boolean hasSeveral = parts.size() > 1;
    StepPasswordFinder.typedBy(action).forEach(scenario.secrets::addPassword);
    session.observer.targets().forget();
    List<Interaction> clicks = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Action part = parts.get(i);
      ComingSteps later = coming.after(parts.subList(i + 1, parts.size()));
      session.performer.setNextSteps(later);
      answerAlerts(later.alertAnswer());
      Handover handover =
          takeover.map(ready -> ready.handoverFor(part, hasSeveral)).orElse(Handover.NONE);
      ActionResult result = attempt(part, handover);
      if (result instanceof ActionResult.AppIsWrong wrong) {
        throw new StepFailed(wrong.problem());
      } else if (result instanceof ActionResult.Done done) {
        clicks.addAll(done.clicks());
        noteEnding(part, done.typing());
      } else if (result instanceof ActionResult.CouldNot miss) {
        handOver(part, hasSeveral, part.isExact() ? miss : miss.after(clicks), takeover);
        noteEnding(part, Optional.empty());
        // After a loose reading, the takeover has done the whole step.
        if (!part.isExact()) {
          break;
        }
      }
    }
    attachTheScreen();
  }

  void reachGoal(ModelTakeover takeover) {
    session.observer.targets().forget();
    session.performer.setNextSteps(coming);
    takeover.reachGoal();
    session.lastAction = "";
    noteEvents();
    HttpErrorGuard.refuseUnexpected(session.observer, coming.steps(), "Could not do this.");
    attachTheScreen();
  }

  void acceptAlerts(boolean accept) {
    answerAlerts(coming.alertAnswer().or(() -> Optional.of("").filter(yes -> accept)));
  }

  private void answerAlerts(Optional<String> answer) {
    session.device().answerAlerts(answer);
    scenario.recordings.recorder().ifPresent(running -> running.answering(answer));
  }

  private ActionResult attempt(Action action, Handover handover) {
    Duration pause = action instanceof Action.Pause wait ? wait.time() : Duration.ZERO;
    if (pause.compareTo(LONGEST_PAUSE) > 0) {
      throw new StepUndecided(
          "This wait is too long.",
          "the limit is 10 minutes",
          "wait for what should show: I see \"Done\" within 5 minutes.");
    }
    if (!(action instanceof Action.Open)) {
      session.started();
    }
    if (!pause.isZero()) {
      scenario.recordings.recorder().ifPresent(running -> running.waited(pause));
    }
    return session.performer.attempt(
        action, handover, new CommandDispatcher(session.performer, this::fileNamed)::perform);
  }

  private void handOver(
      Action part,
      boolean isOnlyAPart,
      ActionResult.CouldNot miss,
      Optional<ModelTakeover> takeover) {
    Optional<AmbiguityAdvice> tie =
        Optional.of(miss.candidates())
            .filter(candidates -> !candidates.isEmpty())
            .map(candidates -> new AmbiguityAdvice(part, candidates, session.observer));
    try {
      takeover
          .orElseThrow(() -> new StepUndecided(miss.problem()))
          .takeOver(part, isOnlyAPart, miss);
    } catch (StepUndecided undecided) {
      scenario.evidence.attach(tie.orElseThrow(() -> undecided).screenshot());
      throw new StepUndecided(tie.get().addedTo(undecided.problem()));
    }
  }

  private void noteEnding(Action part, Optional<Interaction> typing) {
    if (part instanceof Action.Pause) {
      noteEvents();
      return;
    }
    if (typing.isPresent() && scenario.secrets.isAPasswordField(typing.get().element())) {
      session.lastAction = "type a password";
    } else {
      session.lastAction = part instanceof Action.Open ? "open a page" : part.describe();
      typing
          .flatMap(Interaction::elementAfter)
          .ifPresent(field -> noteRewriting(field, part.enteredText().orElseThrow()));
    }
    noteEvents();
    HttpErrorGuard.refuseUnexpected(
        session.observer, coming.steps(), "Could not " + part.describe() + ".");
  }

  private void noteEvents() {
    session.device().events().forEach(event -> scenario.evidence.note("Note", event.describe()));
  }

  private void noteRewriting(Element field, String typed) {
    String tokenised = scenario.secrets.tokenise(scenario.secrets.resolve(typed));
    if (!field.text().equals(typed) && !field.text().equals(tokenised)) {
      scenario.evidence.note(
          "Note", "The field changed what was typed to " + Words.quote(field.text()) + ".");
    }
  }

  private void attachTheScreen() {
    Frame frame = session.observer.frameAfterTheAction();
    session.observer.targets().screenshots(frame).forEach(scenario.evidence::attach);
  }

  Path fileNamed(String name) {
    Path folder = scenario.spec.folder();
    List<File> places =
        Stream.of(folder, folder.resolve("files"), Path.of("").toAbsolutePath())
            .map(
                place ->
                    new File(name).isAbsolute() ? new File(name) : new File(place.toFile(), name))
            .distinct()
            .toList();
    for (File place : places) {
      if (place.isFile()) {
        return place.toPath();
      }
    }
    throw new StepUndecided(
        "There is no file " + Words.quote(name) + " to attach.",
        "it is not at " + StringUtils.join(places, " or "),
        "put it beside the feature.");
  }
}
