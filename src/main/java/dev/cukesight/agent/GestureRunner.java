package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.Interaction;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes one step's gestures past the guards, from a saved resolution or as the model directs. */
final class GestureRunner {
  private static final int MOST_CALLS = 10;
  private static final int MOST_GESTURES = 25;

  private final ActionPerformer performer;
  private final ScreenObserver observer;
  private final StepContext step;
  private final String task;
  private final String words;
  private final PasswordPlaceholders placeholders;
  private final IrreversibleGestureGuard irreversible;
  private final QuotedTextGuard quotations;
  private final List<String> history = new ArrayList<>();
  private final List<SavedResolution.SavedGesture> made = new ArrayList<>();
  private int attempts;

  /**
   * @param task what is to be done, with the values of its variables
   * @param exact its reading, unless that is loose
   */
  GestureRunner(
      ActionPerformer performer,
      StepContext step,
      String task,
      Optional<Action> exact,
      PasswordPlaceholders placeholders) {
    this.performer = performer;
    this.observer = performer.observer();
    this.step = step;
    this.task = task;
    this.placeholders = placeholders;
    String before =
        step.earlierSteps().stream().reduce((earlier, later) -> later).map(step::fill).orElse("");
    this.words = task + "\n" + before;
    this.irreversible = new IrreversibleGestureGuard(task, before);
    this.quotations = new QuotedTextGuard(task, exact);
  }

  void noteTried(String what) {
    history.add(what);
  }

  /** A click that the rules made before they gave up. */
  void noteMade(Interaction click) {
    RequestedGesture gesture =
        new RequestedGesture(
            GestureType.CLICK,
            new ScreenIndex(click.before()),
            List.of(click.element()),
            "",
            List.of(),
            false);
    irreversible.noteMade(gesture);
    quotations.noteScreen(click.before());
    quotations.noteMade(gesture);
    history.add(gesture.inWords() + ": done");
  }

  List<String> history() {
    return history;
  }

  List<SavedResolution.SavedGesture> made() {
    return made;
  }

  /** Returns why it no longer fits, if it does not. */
  Optional<String> replay(SavedResolution resolution) {
    for (SavedResolution.SavedGesture general : resolution.gestures()) {
      SavedResolution.SavedGesture saved =
          general.reworded(text -> text.contains("${") ? step.fill(text) : text);
      Optional<RequestedGesture> gesture =
          observer.retry(
              () -> saved.on(new ScreenIndex(observer.look()), words), Optional::isPresent);
      Optional<String> fault =
          gesture.isEmpty()
              ? Optional.of(
                  "the screen does not have "
                      + saved.elements().stream()
                          .map(SavedElementDescription::inWords)
                          .collect(joining(" and ")))
              : make(gesture.get(), true);
      if (fault.isPresent()) {
        return fault;
      }
    }
    return objection();
  }

  /** Returns why the step was not carried out, if it was not. */
  Optional<String> follow(GesturePrompt prompt) {
    boolean wasUnusable = false;

    for (int calls = 0; calls < MOST_CALLS && attempts < MOST_GESTURES; calls++) {
      observer.awaitQuiet();
      Observation observation = observer.observe();
      quotations.noteScreen(observation.now().screen());
      GesturePrompt.GestureReply reply =
          prompt.ask(placeholders.replacePasswordsIn(task), step, history, observation);
      switch (reply.answer()) {
        case DONE -> {
          return objection();
        }
        case ABSENT, UNSURE -> {
          return Optional.of(
              (reply.answer() == GesturePrompt.Decision.ABSENT
                      ? "the model finds no way to do it: "
                      : "the model is unsure: ")
                  + reply.reason());
        }
        case UNUSABLE -> {
          if (wasUnusable) {
            return Optional.of(reply.reason());
          }
          wasUnusable = true;
          history.add(
              "Your last reply was not in the form that was asked for, or had a number that is not listed.");
        }
        case ACT -> {
          if (reply.gestures().stream().allMatch(gesture -> make(gesture, false).isEmpty())
              && reply.completes()
              && !leftAQuestionOpen(observation.now().screen())) {
            return objection();
          }
        }
      }
    }
    return Optional.of(
        "it was not done within %d calls and %d gestures".formatted(MOST_CALLS, MOST_GESTURES));
  }

  boolean provesTheAction() {
    return quotations.provesTheAction();
  }

  private Optional<String> objection() {
    quotations.noteScreen(observer.look());
    return quotations.objection();
  }

  /**
   * The model could not foresee a confirmation. Unless a later step can answer it, it is asked once
   * more.
   */
  private boolean leftAQuestionOpen(Screen before) {
    return !quotations.provesTheAction()
        && !step.goesOnWithAnAction()
        && GoalShortcut.hasOpenedADialog(before, observer);
  }

  /** Returns why it was not made, if it was not. */
  private Optional<String> make(RequestedGesture asked, boolean wasSaved) {
    RequestedGesture gesture =
        asked.withText(placeholders.filled(observer.secrets().resolvePlainValues(asked.text())));
    boolean secret = isAnotherPassword(gesture);
    if (secret) {
      observer.secrets().addPassword(gesture.text());
    }
    quotations.noteScreen(gesture.screenIndex().screen());
    Optional<String> fault =
        refusalOf(asked)
            .or(() -> irreversible.objectionTo(gesture))
            .map(why -> "refused, as " + why)
            .or(() -> perform(gesture, wasSaved));
    String line =
        asked
            .withText(secret ? KnownSecrets.MASK : placeholders.placeholderOrValue(gesture.text()))
            .inWords();
    history.add(line + ": " + fault.map(why -> "NOT done, " + why).orElse("done"));
    return fault.map(why -> line + ": " + why);
  }

  private Optional<String> perform(RequestedGesture gesture, boolean wasSaved) {
    List<String> alerts = alerts().map(DeviceEvent.Alert::message).toList();
    boolean confirms = gesture.confirms() && (wasSaved || irreversible.mayConfirm(gesture, alerts));
    step.acceptAlerts(confirms);
    try {
      gesture.performWith(performer, step::file);
    } catch (StepFailed refused) {
      return Optional.of(refused.problem().seen());
    } catch (StepUndecided unclear) {
      // It may have had an effect that the screen does not show.
      irreversible.noteMade(gesture);
      return Optional.of(unclear.problem().seen());
    }
    // A gesture whose question was dismissed has done nothing, and is made again to answer it.
    if (alerts().noneMatch(DeviceEvent.Alert::wasRefused)) {
      irreversible.noteMade(gesture);
    }
    quotations.noteMade(gesture);
    made.add(
        new SavedResolution.SavedGesture(
            gesture.verb(),
            gesture.elements().stream()
                .map(element -> SavedElementDescription.of(element, gesture.screenIndex(), words))
                .toList(),
            gesture.text(),
            gesture.declared(),
            confirms));
    return Optional.empty();
  }

  /** Text on a screen can steer a model, so it reads no file and names no secret of its own. */
  private Optional<String> refusalOf(RequestedGesture gesture) {
    if (++attempts > MOST_GESTURES) {
      return Optional.of("a step may take at most %d gestures".formatted(MOST_GESTURES));
    }
    if (!placeholders.coverTheReferencesIn(gesture.text(), step.written())) {
      return Optional.of("it names a secret or a variable that the step does not");
    }
    return gesture.verb() == GestureType.ATTACH
            && !QuotedParts.in(task).literals().contains(gesture.text())
        ? Optional.of("the step does not quote that file")
        : Optional.empty();
  }

  /** A password that the feature does not have must not end up in a file or a report. */
  private boolean isAnotherPassword(RequestedGesture gesture) {
    Stream<Element> field =
        gesture.verb() == GestureType.WRITE
            ? gesture.screenIndex().screen().elements().stream().filter(e -> e.is(Trait.FOCUSED))
            : gesture.element().stream();
    return gesture.verb().entersText()
        && !gesture.text().isEmpty()
        && !ScenarioSecrets.isOnlyAReference(gesture.text())
        && !placeholders.passwords().contains(gesture.text())
        && field.anyMatch(observer.secrets()::isAPasswordField);
  }

  private Stream<DeviceEvent.Alert> alerts() {
    return observer.device().events().stream()
        .filter(DeviceEvent.Alert.class::isInstance)
        .map(DeviceEvent.Alert.class::cast);
  }
}
