package dev.cukesight.agent;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ActionResult;
import dev.cukesight.act.Handover;
import dev.cukesight.evidence.Attachment;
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
import dev.cukesight.settings.ModelSettings;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Carries out a goal, or an action that the rules could not: as it was saved, or else as the model
 * directs.
 */
@API(status = INTERNAL)
public final class ModelTakeover {
  private static final String NO_GESTURE = "It was so already.";

  private final ActionPerformer performer;
  private final ScreenObserver observer;
  private final Optional<Model> model;
  private final ResolutionStore store;
  private final SavedActions savedActions;
  private final StepContext step;

  /**
   * @param part the one action of a step that is to be done, or empty for the whole step
   * @param exact the action, unless its reading is loose
   * @param miss how the rules gave up; empty for a goal
   */
  private record Task(
      Optional<Action> part, Optional<Action> exact, Optional<ActionResult.CouldNot> miss) {
    static final Task GOAL = new Task(Optional.empty(), Optional.empty(), Optional.empty());

    boolean isATie() {
      return miss.filter(it -> it.cause() == EscalationCause.AMBIGUOUS).isPresent();
    }
  }

  /** Must be created before the step's first gesture, which may lead to another page. */
  public ModelTakeover(
      ActionPerformer performer, Optional<Model> model, ResolutionStore store, StepContext step) {
    this.performer = performer;
    this.observer = performer.observer();
    this.model = model;
    this.store = store;
    this.savedActions = new SavedActions(store, step, observer, model.isPresent());
    this.step = step;
  }

  public Handover handoverFor(Action action, boolean isOnlyAPart) {
    if (savedActions.placeholdersOf(partOf(action, isOnlyAPart)).isPresent()) {
      return Handover.TO_WHAT_WAS_SAVED;
    }
    return model.isPresent() && !action.isExact() ? Handover.TO_THE_MODEL : Handover.NONE;
  }

  /** A loose reading may have misread the whole sentence, which is then taken over as a whole. */
  public void takeOver(Action action, boolean isOnlyAPart, ActionResult.CouldNot miss) {
    Optional<Action> exact = Optional.of(action).filter(Action::isExact);
    carryOut(new Task(partOf(action, isOnlyAPart), exact, Optional.of(miss)), List.of());
  }

  public void reachGoal() {
    Optional<SavedPlanRunner.PlanResult> plan =
        savedActions.placeholdersOf(Optional.empty()).isPresent()
            ? Optional.empty()
            : new SavedPlanRunner(observer, store, step).run();
    if (plan.isEmpty()) {
      carryOut(Task.GOAL, List.of());
    } else if (plan.get().stoppedBy().isPresent()) {
      Problem stale = plan.get().stoppedBy().orElseThrow();
      if (model.isEmpty()) {
        throw stale(stale.wanted() + "\n" + stale.seen());
      }
      note(Attachment.HEALED, "The saved plan no longer worked: " + stale.wanted());
      carryOut(Task.GOAL, plan.get().done());
    }
  }

  public static Problem uncheckedGoal(String goal) {
    return new Problem(
        "Cukesight does not know how to do this: " + Words.quote(goal),
        "as a goal for a model, it needs a check after it to show that it was reached",
        "add a check, or write it with one of the nearest steps:\n" + StepCatalogue.nearest(goal));
  }

  /** The planned sentences are those of a saved plan that were done before it broke off. */
  private void carryOut(Task task, List<String> planned) {
    Optional<PasswordPlaceholders> savedWith = savedActions.placeholdersOf(task.part());
    if (savedWith.isEmpty() && model.isEmpty()) {
      withNoModel(task);
      return;
    }
    if (savedWith.isEmpty() && task.exact().isPresent()) {
      ActionResult.CouldNot miss = task.miss().orElseThrow();
      if (new UnresolvableTie(miss.candidates(), observer.look())
          .appliesTo(task.exact().get(), step)) {
        throw new StepUndecided(miss.problem());
      }
    }
    Optional<StepContext.LaterCheck> laterCheck = laterCheck(savedWith.isPresent());
    boolean mayProveItself = task.exact().isPresent() && !task.isATie();
    if (laterCheck.isEmpty() && !mayProveItself) {
      throw unconfirmed(task);
    }
    PasswordPlaceholders placeholders =
        savedWith.orElseGet(() -> PasswordPlaceholders.of(step.filled(), observer.secrets()));
    String words = task.part().map(Action::describe).orElse(step.filled().whole());
    GestureRunner runner = new GestureRunner(performer, step, words, task.exact(), placeholders);
    runner.startAfter(planned, task.miss());
    boolean asked =
        run(task, runner, savedWith.flatMap(known -> savedActions.read(task.part(), known)));
    StepContext.LaterCheck proof =
        mayProveItself && runner.provesTheAction()
            ? step.nextCheck()
            : laterCheck.orElseThrow(() -> unconfirmed(task));
    // Gestures that go on from the middle of a plan would not serve from its start.
    if (asked && planned.isEmpty()) {
      savedActions.save(task.part(), runner.made(), placeholders, proof);
    }
  }

  /** Saved gestures have been confirmed after a quiet period before, and need not wait for one. */
  private Optional<StepContext.LaterCheck> laterCheck(boolean isSaved) {
    if (isSaved) {
      observer.waiter().awaitResponse();
      Optional<StepContext.LaterCheck> atOnce = step.laterCheckThatDoesNotHold(false);
      if (atOnce.isPresent()) {
        return atOnce;
      }
    }
    observer.waiter().awaitQuiet();
    return step.laterCheckThatDoesNotHold(!isSaved);
  }

  /** Returns whether the model was asked. */
  private boolean run(Task task, GestureRunner runner, Optional<SavedResolution> saved) {
    Optional<String> stale = saved.flatMap(runner::replay);
    if (saved.isPresent() && stale.isEmpty()) {
      note(Attachment.DONE_AS_SAVED, runner.log().orElse(NO_GESTURE));
      return false;
    }
    Model asked = model.orElseThrow(() -> stale(stale.orElse("")));
    Optional<String> fault = runner.follow(new GesturePrompt(asked, observer.secrets()));
    if (fault.isPresent()) {
      throw notDone(task, fault.get() + runner.log().map("\nAfter:\n"::concat).orElse(""), "");
    }
    stale.ifPresent(
        why -> note(Attachment.HEALED, "What was saved no longer fitted: " + why + "."));
    note(Attachment.WORKED_OUT + Words.quote(asked.name()), runner.log().orElse(NO_GESTURE));
    return true;
  }

  private void withNoModel(Task task) {
    String seen = task.miss().isPresent() ? "" : "no model is named to work it out";
    StepUndecided needsAModel =
        notDone(task, seen, "Or name a model: " + ModelSettings.HOW_TO_NAME_ONE + ".");
    boolean hasClicked = task.miss().filter(miss -> !miss.clicks().isEmpty()).isPresent();
    if (task.exact().isPresent() || task.isATie() || hasClicked || !step.hasALaterCheck()) {
      throw needsAModel;
    }
    Screen before = observer.waiter().awaitQuiet();
    Action shortcut =
        GoalShortcut.on(before, SentenceParser.asAGoal(step.filled()).shortcuts())
            .orElseThrow(() -> needsAModel);
    step.perform(shortcut, Optional.empty());
    note("Read as one action, with no model", shortcut.describe());
    if (GoalShortcut.hasOpenedADialog(before, performer) && !step.goesOnWithAnAction()) {
      throw notDone(task, "its button led to a dialog, which no step answers", "");
    }
  }

  private void note(String title, String text) {
    store.evidence().note(title, text);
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
    Problem problem = task.miss().map(ActionResult.CouldNot::problem).orElseGet(this::unknownStep);
    return new StepUndecided(
        problem.wanted(),
        problem.alsoSeen(seen).seen(),
        (problem.advice() + "\n" + furtherAdvice).strip());
  }

  private Problem unknownStep() {
    return new Problem(
        "Cukesight does not know how to do this: " + Words.quote(step.written()),
        "",
        "write it with one of the nearest steps, or define it as a step of your own:\n"
            + StepCatalogue.nearest(step.written()));
  }
}
