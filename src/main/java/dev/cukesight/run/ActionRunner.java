package dev.cukesight.run;

import static java.util.stream.Collectors.joining;

import dev.cukesight.act.ActionDispatcher;
import dev.cukesight.act.ActionResult;
import dev.cukesight.act.AmbiguityAdvice;
import dev.cukesight.act.Interaction;
import dev.cukesight.agent.ModelTakeover;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.HttpErrorGuard;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.replay.Recorder;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.StepPasswordFinder;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Carries out one step's actions, records them if a recording is running, and shows the screen
 * after them.
 *
 * @param coming what the next steps ask for
 */
record ActionRunner(
    DeviceSession stage,
    Optional<Recorder> recorder,
    Path folder,
    Supplier<Stream<Instruction>> coming,
    AttachmentSink evidence) {
  private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

  /**
   * @param takeover goes on where the rules cannot; without one, the step is then undecided
   */
  void run(Action action, Optional<ModelTakeover> takeover) {
    List<Action> parts = action.parts();
    StepPasswordFinder.typedBy(action).forEach(stage.observer.secrets()::addPassword);
    stage.observer.targets().forget();
    List<Interaction> clicks = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Action part = parts.get(i);
      List<Action> rest = parts.subList(i + 1, parts.size());
      Supplier<Stream<Instruction>> later = () -> Stream.concat(rest.stream(), coming.get());
      stage.actor.lookAhead(later);
      answerAlerts(answerIn(later.get()));
      ActionResult result =
          attempt(
              part, takeover.filter(ready -> ready.isReadyFor(part, parts.size() > 1)).isPresent());
      if (result instanceof ActionResult.AppIsWrong wrong) {
        throw new StepFailed(wrong.problem());
      }
      if (result instanceof ActionResult.CouldNot miss) {
        handOver(part, parts.size() > 1, part.isExact() ? miss : miss.after(clicks), takeover);
      } else {
        clicks.addAll(((ActionResult.Done) result).clicks());
      }
      noteEnding(part, result instanceof ActionResult.Done done ? done.typing() : Optional.empty());
      if (result instanceof ActionResult.CouldNot && !part.isExact()) {
        break;
      }
    }
    showTheScreen();
  }

  void reachGoal(ModelTakeover takeover) {
    stage.observer.targets().forget();
    stage.actor.lookAhead(coming);
    takeover.reachGoal();
    stage.lastAction = "";
    noteNotices("do this");
    showTheScreen();
  }

  void acceptAlerts(boolean accept) {
    answerAlerts(answerIn(coming.get()).or(() -> Optional.of("").filter(yes -> accept)));
  }

  private void answerAlerts(Optional<String> answer) {
    stage.device().answerAlerts(answer);
    recorder.ifPresent(running -> running.answering(answer));
  }

  private void handOver(
      Action part,
      boolean isOnlyAPart,
      ActionResult.CouldNot miss,
      Optional<ModelTakeover> takeover) {
    Optional<AmbiguityAdvice> tie =
        Optional.of(miss.candidates())
            .filter(candidates -> !candidates.isEmpty())
            .map(
                candidates ->
                    new AmbiguityAdvice(
                        part, candidates, stage.observer.frame(), stage.observer.secrets()));
    try {
      takeover
          .orElseThrow(() -> new StepUndecided(miss.problem()))
          .takeOver(part, isOnlyAPart, miss);
    } catch (StepUndecided undecided) {
      tie.ifPresent(advice -> evidence.attach(advice.picture()));
      throw tie.map(advice -> new StepUndecided(advice.addedTo(undecided.problem())))
          .orElse(undecided);
    }
  }

  private void noteEnding(Action part, Optional<Interaction> typed) {
    boolean secret =
        typed
            .filter(interaction -> stage.observer.secrets().isAPasswordField(interaction.element()))
            .isPresent();
    stage.lastAction =
        secret
            ? "type a password"
            : part instanceof Action.Open
                ? "open a page"
                : part instanceof Action.Pause ? stage.lastAction : part.describe();
    typed.filter(interaction -> !secret).ifPresent(interaction -> noteRewriting(interaction, part));
    if (part instanceof Action.Pause) {
      stage.device().events().forEach(event -> evidence.note("Note", event.describe()));
    } else {
      noteNotices(part.describe());
    }
  }

  private void showTheScreen() {
    stage.observer.targets().shots(stage.observer.frameAfterTheAction()).forEach(evidence::attach);
  }

  /** A native alert is dismissed, unless the next action accepts it. */
  private static Optional<String> answerIn(Stream<Instruction> coming) {
    return coming
        .dropWhile(Instruction.Assertion.class::isInstance)
        .findFirst()
        .map(
            next ->
                next instanceof Action action
                    ? action.parts().get(0)
                    : next instanceof Instruction.ActThenCheck both
                        ? both.action().parts().get(0)
                        : next)
        .filter(Action.Accept.class::isInstance)
        .map(accept -> ((Action.Accept) accept).answer());
  }

  private ActionResult attempt(Action action, boolean canHandOver) {
    if (action instanceof Action.Pause pause && pause.time().compareTo(LONGEST_PAUSE) > 0) {
      throw new StepUndecided(
          "This wait is too long.",
          "the limit is 10 minutes",
          "wait for what should show: I see \"Done\" within 5 minutes.");
    }
    if (!(action instanceof Action.Open)) {
      stage.started();
    }
    if (action instanceof Action.Pause pause && !pause.time().isZero()) {
      recorder.ifPresent(running -> running.waited(pause.time()));
    }
    return new ActionDispatcher(stage.actor, this::fileNamed).attempt(action, canHandOver);
  }

  private void noteNotices(String deed) {
    stage.device().events().forEach(event -> evidence.note("Note", event.describe()));
    HttpErrorGuard.refuseUnexpected(stage.observer, coming, "Could not " + deed + ".");
  }

  private void noteRewriting(Interaction typed, Action action) {
    String text = action instanceof Action.Type type ? type.text() : ((Action.Fill) action).value();
    typed
        .after()
        .byId(typed.element().id())
        .filter(
            field ->
                !field.text().equals(text)
                    && !field
                        .text()
                        .equals(
                            stage
                                .observer
                                .secrets()
                                .tokenise(stage.observer.secrets().resolve(text))))
        .ifPresent(
            field ->
                evidence.note(
                    "Note",
                    "The field changed what was typed to " + Words.quote(field.text()) + "."));
  }

  Path fileNamed(String name) {
    List<File> places =
        Stream.of(folder, folder.resolve("files"), Path.of("").toAbsolutePath())
            .distinct()
            .map(
                place ->
                    new File(name).isAbsolute() ? new File(name) : new File(place.toFile(), name))
            .toList();
    return places.stream()
        .filter(File::isFile)
        .findFirst()
        .map(File::toPath)
        .orElseThrow(
            () ->
                new StepUndecided(
                    "There is no file " + Words.quote(name) + " to attach.",
                    "it is not at "
                        + places.stream().distinct().map(File::toString).collect(joining(" or ")),
                    "put it beside the feature."));
  }
}
