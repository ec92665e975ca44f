package dev.cukesight.agent;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ActionResult;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Model;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.StepCatalogue;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.settings.ModelSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/**
 * Carries out a goal, or an action that the rules could not: as it was saved, or else as the model
 * directs.
 */
@API(status = INTERNAL)
public final class ModelTakeover {
  private final ActionPerformer performer;
  private final ScreenObserver observer;
  private final Optional<Model> model;
  private final ResolutionStore store;
  private final StepContext step;
  private final AttachmentSink evidence;
  private final String page;

  /**
   * @param part the one action of a step that is to be done, or empty for the whole step
   */
  private record Task(
      Optional<Action> part, Optional<Action> exact, Optional<ActionResult.CouldNot> miss) {}

  /** It is made before the step's first gesture, which may lead to another page. */
  public ModelTakeover(
      ActionPerformer performer, Optional<Model> model, ResolutionStore store, StepContext step) {
    this.performer = performer;
    this.observer = performer.observer();
    this.model = model;
    this.store = store;
    this.step = step;
    this.evidence = store.evidence();
    this.page =
        model.isPresent() || store.has(ResolutionStore.ACTIONS)
            ? ResolutionStore.pageOf(observer)
            : "";
  }

  /** Whether it could go on at once, should the rules miss. */
  public boolean isReadyFor(Action action, boolean isOnlyAPart) {
    return (model.isPresent() && !action.isExact())
        || placeholdersOfTheSaved(partOf(action, isOnlyAPart)).isPresent();
  }

  /** A loose reading may have misread the whole sentence, which is then taken over as a whole. */
  public void takeOver(Action action, boolean isOnlyAPart, ActionResult.CouldNot miss) {
    carryOut(
        new Task(
            partOf(action, isOnlyAPart),
            Optional.of(action).filter(Action::isExact),
            Optional.of(miss)),
        List.of());
  }

  public void reachGoal() {

    Task goal = new Task(Optional.empty(), Optional.empty(), Optional.empty());
    Optional<SavedPlanRunner.PlanResult> plan =
        placeholdersOfTheSaved(goal.part()).isPresent()
            ? Optional.empty()
            : new SavedPlanRunner(observer, store, step, evidence).run();
    if (plan.isEmpty()) {
      carryOut(goal, List.of());
    } else if (plan.get().stoppedBy().isPresent()) {
      Problem stale = plan.get().stoppedBy().orElseThrow();
      if (model.isEmpty()) {
        throw stale(stale.wanted() + "\n" + stale.seen());
      }
      evidence.note(Attachment.HEALED, "The saved plan no longer worked: " + stale.wanted());
      carryOut(goal, plan.get().done());
    }
  }

  public static Problem uncheckedGoal(String goal) {
    return new Problem(
        "Cukesight does not know how to do this: " + Words.quote(goal),
        "as a goal for a model, it needs a check after it to show that it was reached",
        "add a check, or write it with one of the nearest steps:\n" + StepCatalogue.nearest(goal));
  }

  /**
   * @param planned the sentences of a saved plan that were done before it broke off
   */
  private void carryOut(Task task, List<String> planned) {
    Optional<PasswordPlaceholders> ofTheSaved = placeholdersOfTheSaved(task.part());
    if (ofTheSaved.isEmpty() && model.isEmpty()) {
      withNoModel(task);
      return;
    }
    if (ofTheSaved.isEmpty()
        && task.exact().isPresent()
        && task.miss()
            .filter(
                miss ->
                    new UnresolvableTie(miss.candidates(), observer.look())
                        .appliesTo(task.exact().get(), step))
            .isPresent()) {
      throw new StepUndecided(task.miss().orElseThrow().problem());
    }
    observer.awaitQuiet();
    Optional<StepContext.LaterCheck> laterCheck =
        step.laterCheckThatDoesNotHold(ofTheSaved.isEmpty());
    boolean mayProveItself =
        task.exact().isPresent()
            && task.miss().filter(miss -> miss.cause() != EscalationCause.AMBIGUOUS).isPresent();
    if (laterCheck.isEmpty() && !mayProveItself) {
      throw unconfirmed(task);
    }
    PasswordPlaceholders placeholders =
        ofTheSaved.orElseGet(() -> PasswordPlaceholders.of(step.filled(), observer.secrets()));
    GestureRunner runner =
        new GestureRunner(
            performer,
            step,
            task.part().map(Action::describe).orElse(step.filled().whole()),
            task.exact(),
            placeholders);
    planned.forEach(sentence -> runner.noteTried(sentence + ": done"));
    task.miss()
        .ifPresent(
            miss -> {
              miss.clicks().forEach(runner::noteMade);
              runner.noteTried(
                  "The built-in rules gave up: "
                      + miss.problem().wanted()
                      + " "
                      + miss.problem().seen());
            });
    boolean asked =
        run(
            task,
            runner,
            ofTheSaved.flatMap(
                known ->
                    store.read(
                        ResolutionStore.ACTIONS,
                        keyOf(task.part(), known),
                        contextOf(task.part(), known))));
    boolean proved = mayProveItself && runner.provesTheAction();
    if (laterCheck.isEmpty() && !proved) {
      throw unconfirmed(task);
    }
    // Gestures that go on from the middle of a plan would not serve from its start.
    if (asked && planned.isEmpty()) {
      keep(task, runner.made(), placeholders, proved ? step.nextCheck() : laterCheck.orElseThrow());
    }
  }

  /** Returns whether the model was asked. */
  private boolean run(Task task, GestureRunner runner, Optional<SavedResolution> saved) {
    int before = runner.history().size();
    Supplier<String> done =
        () ->
            runner.history().size() == before
                ? "It was so already."
                : String.join("\n", runner.history().subList(before, runner.history().size()));
    Optional<String> stale = saved.flatMap(runner::replay);
    if (saved.isPresent() && stale.isEmpty()) {
      evidence.note("Done as it was saved, with no call", done.get());
      return false;
    }
    Model asked = model.orElseThrow(() -> stale(stale.orElse("")));
    Optional<String> fault = runner.follow(new GesturePrompt(asked, observer.secrets()));
    if (fault.isPresent()) {
      throw notDone(
          task,
          fault.get() + (runner.history().size() == before ? "" : "\nAfter:\n" + done.get()),
          "");
    }
    stale.ifPresent(
        why -> evidence.note(Attachment.HEALED, "What was saved no longer fitted: " + why + "."));
    evidence.note("Worked out by the model " + Words.quote(asked.name()), done.get());
    return true;
  }

  private void withNoModel(Task task) {
    boolean mayBeAButton =
        task.exact().isEmpty()
            && task.miss()
                .filter(
                    miss -> !miss.clicks().isEmpty() || miss.cause() == EscalationCause.AMBIGUOUS)
                .isEmpty()
            && step.hasALaterCheck();
    Screen before = mayBeAButton ? observer.awaitQuiet() : observer.look();
    Optional<Action> click =
        mayBeAButton
            ? GoalShortcut.on(before, SentenceParser.asAGoal(step.filled()).shortcuts())
            : Optional.empty();
    if (click.isEmpty()) {
      throw notDone(
          task,
          task.miss().isPresent() ? "" : "no model is named to work it out",
          "Or name a model: " + ModelSettings.HOW_TO_NAME_ONE + ".");
    }
    step.perform(click.get(), Optional.empty());
    evidence.note("Read as one action, with no model", click.get().describe());
    if (GoalShortcut.hasOpenedADialog(before, observer) && !step.goesOnWithAnAction()) {
      throw notDone(task, "its button led to a dialog, which no step answers", "");
    }
  }

  private void keep(
      Task task,
      List<SavedResolution.SavedGesture> made,
      PasswordPlaceholders used,
      StepContext.LaterCheck check) {
    ScenarioSecrets secrets = observer.secrets();
    PasswordPlaceholders placeholders = used.andThoseTyped(step.filled(), secrets);
    String key = keyOf(task.part(), placeholders);
    List<SavedResolution.SavedGesture> gestures =
        made.stream()
            .map(
                gesture ->
                    gesture.reworded(
                        text ->
                            secrets.redact(
                                step.generalise(
                                    placeholders.placeholderOrValue(text),
                                    step.written() + " " + stepBefore()))))
            .toList();
    if (!secrets.redact(key).equals(key)
        || gestures.stream()
            .flatMap(SavedResolution.SavedGesture::texts)
            .anyMatch(
                text ->
                    text.contains(KnownSecrets.MASK) || !secrets.redactMarkup(text).equals(text))
        || gestures.stream()
            .anyMatch(
                gesture ->
                    !placeholders.coverTheReferencesIn(
                        gesture.text(), step.written() + " " + stepBefore()))) {
      evidence.note(
          "Not saved",
          "The gestures have a password or a secret, so the next run will ask the model again.");
      return;
    }
    SavedResolution resolution =
        new SavedResolution(
            key, secrets.redact(stepBefore()), observer.device().info().name(), page, gestures);
    String context = contextOf(task.part(), placeholders);
    check.oncePassed(() -> store.write(ResolutionStore.ACTIONS, key, context, resolution));
  }

  /**
   * The run that saved a resolution may have learnt that one more of the step's values is a
   * password.
   */
  private Optional<PasswordPlaceholders> placeholdersOfTheSaved(Optional<Action> part) {
    return !store.has(ResolutionStore.ACTIONS)
        ? Optional.empty()
        : PasswordPlaceholders.possibleFor(step.filled(), observer.secrets())
            .filter(
                possible ->
                    store.has(
                        ResolutionStore.ACTIONS, keyOf(part, possible), contextOf(part, possible)))
            .findFirst();
  }

  private String keyOf(Optional<Action> part, PasswordPlaceholders placeholders) {
    return placeholders.replacePasswordsIn(
        part.map(action -> step.generalise(action.describe(), step.written()))
            .orElse(step.written()));
  }

  /** A value counts letter for letter, unlike the words around it. */
  private String contextOf(Optional<Action> part, PasswordPlaceholders placeholders) {
    return String.join(
        "\n",
        observer.device().info().name(),
        page,
        observer.secrets().redact(stepBefore()),
        keyOf(part, placeholders));
  }

  private String stepBefore() {
    return step.earlierSteps().stream().reduce((earlier, later) -> later).orElse("");
  }

  private static Optional<Action> partOf(Action action, boolean isOnlyAPart) {
    return Optional.of(action).filter(part -> isOnlyAPart && part.isExact());
  }

  private StepUndecided unconfirmed(Task task) {
    return notDone(
        task,
        "a model's word does not prove an action, and no later check could: there is none, or each holds already",
        "Or add a check of something that the step changes.");
  }

  private static StepUndecided stale(String why) {
    return new StepUndecided(
        "What was saved for this step no longer works.",
        why,
        "if the app has changed on purpose, name a model to work it out again.");
  }

  private StepUndecided notDone(Task task, String seen, String furtherAdvice) {
    Problem problem =
        task.miss()
            .map(ActionResult.CouldNot::problem)
            .orElseGet(
                () ->
                    new Problem(
                        "Cukesight does not know how to do this: " + Words.quote(step.written()),
                        "",
                        "write it with one of the nearest steps, or define it as a step of your own:\n"
                            + StepCatalogue.nearest(step.written())));
    return new StepUndecided(
        problem.wanted(),
        problem.alsoSeen(seen).seen(),
        (problem.advice() + "\n" + furtherAdvice).strip());
  }
}
