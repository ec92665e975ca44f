package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ActionResult;
import dev.cukesight.act.Interaction;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.evidence.Problem;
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

/** Makes a step's saved gestures or the model's, as far as the guards allow them. */
final class GestureRunner {
  private static final int MOST_CALLS = 10;
  private static final int MOST_GESTURES = 25;

  private final ActionPerformer performer;
  private final ScreenObserver observer;
  private final StepContext step;
  private final String task;
  private final String taskAndStepBefore;
  private final PasswordPlaceholders placeholders;
  private final IrreversibleGestureGuard irreversible;
  private final QuotedTextGuard quotations;
  private final List<String> triedBefore = new ArrayList<>();
  private final List<String> log = new ArrayList<>();
  private final List<SavedResolution.SavedGesture> made = new ArrayList<>();
  private int attempts;

  /**
   * @param task what is to be done, with the values of its variables
   * @param exact the task's action, unless its reading is loose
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
    String stepBefore = step.fill(step.stepBefore());
    this.taskAndStepBefore = task + "\n" + stepBefore;
    this.irreversible = new IrreversibleGestureGuard(task, stepBefore);
    this.quotations = new QuotedTextGuard(task, exact);
  }

  /** Tells the guards and the model what a saved plan or the rules did before they gave up. */
  void startAfter(List<String> planned, Optional<ActionResult.CouldNot> miss) {
    planned.forEach(sentence -> triedBefore.add(sentence + ": done"));
    for (Interaction click : miss.map(ActionResult.CouldNot::clicks).orElse(List.of())) {
      ScreenIndex before = new ScreenIndex(click.before());
      RequestedGesture gesture =
          new RequestedGesture(
              GestureType.CLICK, before, List.of(click.element()), "", List.of(), false);
      irreversible.noteMade(gesture);
      quotations.noteScreen(click.before());
      quotations.noteMade(gesture);
      triedBefore.add(gesture.inWords() + ": done");
    }
    if (miss.isPresent()) {
      Problem why = miss.get().problem();
      triedBefore.add("The built-in rules gave up: " + why.wanted() + " " + why.seen());
    }
  }

  /** A line for each gesture that this runner tried; empty if it tried none. */
  Optional<String> log() {
    return log.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", log));
  }

  List<SavedResolution.SavedGesture> made() {
    return made;
  }

  /** Returns why the resolution no longer fits; empty if it was carried out. */
  Optional<String> replay(SavedResolution resolution) {
    for (SavedResolution.SavedGesture general : resolution.gestures()) {
      SavedResolution.SavedGesture saved =
          general.reworded(text -> text.contains("${") ? step.fill(text) : text);
      Optional<RequestedGesture> gesture =
          performer
              .waiter()
              .until(() -> saved.on(performer.look(), taskAndStepBefore), Optional::isPresent);
      if (gesture.isEmpty()) {
        Stream<String> elements = saved.elements().stream().map(SavedElementDescription::inWords);
        return Optional.of("the screen does not have " + elements.collect(joining(" and ")));
      }
      Optional<String> fault = make(gesture.get(), true);
      if (fault.isPresent()) {
        return fault;
      }
    }
    return objection();
  }

  /** Returns why the step was not carried out; empty if it was. */
  Optional<String> follow(GesturePrompt prompt) {
    boolean wasUnusable = false;
    for (int calls = 0; calls < MOST_CALLS && attempts < MOST_GESTURES; calls++) {
      observer.waiter().awaitQuiet();
      Observation observation = observer.observe();
      quotations.noteScreen(observation.now().screen());
      List<String> history = Stream.concat(triedBefore.stream(), log.stream()).toList();
      GesturePrompt.GestureReply reply =
          prompt.ask(placeholders.replacePasswordsIn(task), step, history, observation);
      if (reply.decision().isEmpty()) {
        if (wasUnusable) {
          return Optional.of(reply.reason());
        }
        wasUnusable = true;
        log.add(
            "Your last reply was not in the form that was asked for, or had a number that is not listed.");
      } else if (reply.decision().get() != GesturePrompt.Decision.ACT
          || completesWith(reply, observation.now().screen())) {
        return switch (reply.decision().get()) {
          case ACT, DONE -> objection();
          case ABSENT -> Optional.of("the model finds no way to do it: " + reply.reason());
          case UNSURE -> Optional.of("the model is unsure: " + reply.reason());
        };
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

  /** Makes a reply's gestures, and returns whether they complete the step. */
  private boolean completesWith(GesturePrompt.GestureReply reply, Screen before) {
    boolean allMade = reply.gestures().stream().allMatch(gesture -> make(gesture, false).isEmpty());
    // The model could not foresee a confirmation, so it is asked again unless a later step answers.
    return allMade
        && reply.completes()
        && (provesTheAction()
            || step.goesOnWithAnAction()
            || !GoalShortcut.hasOpenedADialog(before, performer));
  }

  /** Returns why the gesture was not made; empty if it was. */
  private Optional<String> make(RequestedGesture asked, boolean wasSaved) {
    RequestedGesture gesture =
        asked.withText(placeholders.filled(observer.secrets().resolvePlainValues(asked.text())));
    boolean secret = isAnotherPassword(gesture);
    if (secret) {
      observer.secrets().addPassword(gesture.text());
    }
    quotations.noteScreen(gesture.screen());
    Optional<String> fault =
        refusalOf(asked)
            .or(() -> irreversible.objectionTo(gesture))
            .map(why -> "refused, as " + why)
            .or(() -> perform(gesture, wasSaved));
    String shownText = secret ? KnownSecrets.MASK : placeholders.placeholderOrValue(gesture.text());
    String line = asked.withText(shownText).inWords();
    log.add(line + ": " + fault.map(why -> "NOT done, " + why).orElse("done"));
    return fault.map(why -> line + ": " + why);
  }

  private Optional<String> perform(RequestedGesture gesture, boolean wasSaved) {
    List<String> alerts = performer.nativeAlerts().map(DeviceEvent.Alert::message).toList();
    boolean confirms = gesture.confirms() && (wasSaved || irreversible.mayConfirm(gesture, alerts));
    step.acceptAlerts(confirms);
    try {
      gesture.workFor(performer, step::file).run();
    } catch (StepFailed refused) {
      return Optional.of(refused.problem().seen());
    } catch (StepUndecided unclear) {
      // The gesture may have had an effect that the screen does not show.
      irreversible.noteMade(gesture);
      return Optional.of(unclear.problem().seen());
    }
    // A gesture whose confirmation was dismissed has done nothing, and may be made again.
    if (performer.nativeAlerts().noneMatch(DeviceEvent.Alert::wasRefused)) {
      irreversible.noteMade(gesture);
    }
    quotations.noteMade(gesture);
    List<SavedElementDescription> elements =
        gesture.elements().stream()
            .map(it -> SavedElementDescription.of(it, gesture.screenIndex(), taskAndStepBefore))
            .toList();
    made.add(
        new SavedResolution.SavedGesture(
            gesture.verb(), elements, gesture.text(), gesture.declared(), confirms));
    return Optional.empty();
  }

  /** Text on a screen can steer a model, so only the step may name a file or a secret. */
  private Optional<String> refusalOf(RequestedGesture gesture) {
    if (++attempts > MOST_GESTURES) {
      return Optional.of("a step may take at most %d gestures".formatted(MOST_GESTURES));
    }
    if (!placeholders.coverTheReferencesIn(gesture.text(), step.written())) {
      return Optional.of("it names a secret or a variable that the step does not");
    }
    boolean isQuoted = QuotedParts.in(task).literals().contains(gesture.text());
    return gesture.verb() == GestureType.ATTACH && !isQuoted
        ? Optional.of("the step does not quote that file")
        : Optional.empty();
  }

  /** A password that the feature does not have must not end up in a file or a report. */
  private boolean isAnotherPassword(RequestedGesture gesture) {
    List<Element> fields =
        gesture.verb() == GestureType.WRITE
            ? gesture.screen().with(Trait.FOCUSED)
            : gesture.elements();
    return gesture.verb().entersText()
        && !gesture.text().isEmpty()
        && !ScenarioSecrets.isOnlyAReference(gesture.text())
        && !placeholders.passwords().contains(gesture.text())
        && fields.stream().anyMatch(observer.secrets()::isAPasswordField);
  }
}
