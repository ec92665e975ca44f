package dev.cukesight.goal;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.Layers;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Catalogue;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.ModelSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Reaches one goal: by its saved plan if that still works, and otherwise as the model directs. */
@API(status = INTERNAL)
public final class Pursuit {
  private static final int MOST_CALLS = 10;
  private static final int MOST_ACTIONS = 25;
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{[^}]*}");

  /** The scenario, as far as a goal needs it. */
  public interface Scenario {
    /** Returns whether it typed a password. */
    boolean perform(Action action, Optional<Action> next);

    /** Whether the next steps only look for something and act, and so can answer a dialog. */
    boolean goesOnWithAnAction();

    /** A step with the values of its variables. */
    String filled(String step);

    /** The opposite, for the variables that a goal names. */
    String generalised(String step, String goal);
  }

  private final Observer observer;
  private final Optional<Model> model;
  private final Notebook notebook;
  private final Scenario scenario;
  private final Evidence evidence;
  private final List<String> done = new ArrayList<>();
  private final List<String> history = new ArrayList<>();
  private int actions;
  private boolean worthSaving = true;

  public Pursuit(
      Observer observer,
      Optional<Model> model,
      Notebook notebook,
      Scenario scenario,
      Evidence evidence) {
    this.observer = observer;
    this.model = model;
    this.notebook = notebook;
    this.scenario = scenario;
    this.evidence = evidence;
  }

  /** The goal is as the feature has it, with its variables unfilled. */
  public void reach(String goal, List<Action.Aimed> shortcuts) {
    DeviceInfo device = observer.device().info();
    String start = device.relativise(observer.settle().address());
    Optional<Notebook.SavedPlan> saved =
        notebook.plan(goal, device.name(), start).filter(plan -> !plan.steps().isEmpty());
    Optional<Problem> stale =
        saved.flatMap(plan -> attempt(plan.steps().stream().map(scenario::filled).toList(), goal));
    if (saved.isPresent() && stale.isEmpty()) {
      evidence.note("Done by the saved plan, with no call", String.join("\n", done));
      return;
    }
    if (model.isEmpty() && saved.isEmpty() && byShortcut(goal, shortcuts)) {
      return;
    }
    if (model.isEmpty()) {
      throw stale
          .map(
              problem ->
                  new StepUndecided(
                      "The saved plan for this step no longer works.",
                      problem.wanted() + "\n" + problem.seen(),
                      "if the app has changed on purpose, name a model to plan it again."))
          .orElseGet(
              () ->
                  notUnderstood(
                      goal,
                      "no model is named to work it out",
                      "Or name a model: " + ModelSettings.HOW_TO_NAME_ONE + "."));
    }
    direct(new Planner(model.get()), goal);
    evidence.note(
        (saved.isPresent() ? "The saved plan no longer worked. " : "")
            + "Planned by the model "
            + Words.quote(model.get().name()),
        done.isEmpty() ? "It was so already." : String.join("\n", done));
    if (worthSaving && !done.isEmpty()) {
      notebook.keep(
          new Notebook.SavedPlan(
              goal,
              device.name(),
              start,
              done.stream().map(step -> scenario.generalised(step, goal)).toList()));
    }
  }

  private boolean byShortcut(String goal, List<Action.Aimed> shortcuts) {
    observer.awaitQuiet();
    Screen before = observer.look();
    Optional<Action> click = Shortcut.on(before, shortcuts);
    if (click.isEmpty()) {
      return false;
    }
    scenario.perform(click.get(), Optional.empty());
    evidence.note("Read as one action, with no model", click.get().describe());
    boolean asks =
        Layers.dialogsOn(observer.look()).size() > Layers.dialogsOn(before).size()
            || observer.device().notices().stream()
                .anyMatch(notice -> notice instanceof Notice.Alert alert && !alert.accepted());
    if (asks && !scenario.goesOnWithAnAction()) {
      throw notUnderstood(goal, "its button led to a dialog, which no step answers", "");
    }
    return true;
  }

  private void direct(Planner planner, String goal) {
    for (int calls = 0; calls < MOST_CALLS && actions < MOST_ACTIONS; calls++) {
      observer.awaitQuiet();
      Planner.Move move = planner.next(scenario.filled(goal), history, observer.view());
      String soFar = history.isEmpty() ? "" : "\nAfter:\n" + String.join("\n", history);
      switch (move.answer()) {
        case DONE -> {
          return;
        }
        case BROKEN ->
            throw new StepFailed(
                "The app does not let this be done: " + Words.quote(goal),
                "the model says: " + move.reason() + soFar,
                "look at the screenshot, or write out the steps.");
        case UNSURE ->
            throw notUnderstood(
                goal, "the model could not work it out: " + move.reason() + soFar, "");
        case ACT -> attempt(move.steps(), goal);
      }
    }
    throw notUnderstood(
        goal,
        "it was not reached within %d calls and %d actions:\n%s"
            .formatted(MOST_CALLS, MOST_ACTIONS, String.join("\n", history)),
        "");
  }

  /** Does steps until one cannot be done. */
  private Optional<Problem> attempt(List<String> steps, String goal) {
    for (int i = 0; i < steps.size(); i++) {
      String step = steps.get(i);
      try {
        Action action =
            permitted(step, goal)
                .orElseThrow(
                    () ->
                        new StepUndecided(
                            "This is not one of the permitted steps: " + Words.quote(step),
                            "",
                            ""));
        actions += action.parts().size();
        if (actions > MOST_ACTIONS) {
          throw new StepUndecided(
              "A goal may take at most %d actions.".formatted(MOST_ACTIONS), "", "");
        }
        boolean password =
            scenario.perform(
                action,
                steps.stream().skip(i + 1L).findFirst().flatMap(next -> permitted(next, goal)));
        // A password that the feature does not have must not end up in a file beside it.
        boolean disclosing = password && !textsOf(action).allMatch(scenario.filled(goal)::contains);
        worthSaving &= !disclosing;
        done.add(disclosing ? "I type a password" : step);
        history.add("- " + Prompt.quote(done.get(done.size() - 1)) + ": done");
      } catch (StepFailed | StepUndecided e) {
        Problem problem =
            e instanceof StepFailed failed ? failed.problem() : ((StepUndecided) e).problem();
        history.add(
            "- "
                + Prompt.quote(step)
                + ": NOT done, "
                + Prompt.quote(observer.secrets().hide(problem.wanted() + " " + problem.seen())));
        return Optional.of(problem);
      }
    }
    return Optional.empty();
  }

  private static Stream<String> textsOf(Action action) {
    return action.parts().stream()
        .flatMap(
            part ->
                part instanceof Action.Type type
                    ? Stream.of(type.text())
                    : part instanceof Action.Fill fill ? Stream.of(fill.value()) : Stream.empty());
  }

  /**
   * Text on a screen can steer a model, so a plan opens no address, reads no file and names no
   * secret of its own.
   */
  private static Optional<Action> permitted(String step, String goal) {
    return Optional.of(Parser.parse(Sentence.of(step).after(Sentence.Keyword.GIVEN_OR_WHEN)))
        .filter(Action.class::isInstance)
        .map(Action.class::cast)
        .filter(
            action ->
                action.parts().stream()
                    .noneMatch(
                        part ->
                            part instanceof Action.Open
                                || part instanceof Action.Upload
                                || (part instanceof Action.Pause pause
                                    && pause.time().toSeconds() > 10)))
        .filter(
            action ->
                REFERENCE
                    .matcher(step)
                    .results()
                    .allMatch(reference -> goal.contains(reference.group())));
  }

  private static StepUndecided notUnderstood(String goal, String seen, String furtherAdvice) {
    return new StepUndecided(
        "Cukesight does not know how to do this: " + Words.quote(goal),
        seen,
        ("write it with one of the nearest steps, or define it as a step of your own:\n"
                + Catalogue.nearest(goal)
                + "\n"
                + furtherAdvice)
            .strip());
  }
}
