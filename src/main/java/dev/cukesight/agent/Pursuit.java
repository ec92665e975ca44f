package dev.cukesight.agent;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.Layers;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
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
  private Placeholders placeholders = Placeholders.NONE;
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

  /**
   * Returns once the goal is reached.
   *
   * @param goal as the feature has it, with its variables unfilled
   * @param filled the same with their values
   */
  public void reach(String goal, Sentence filled, List<Action.Aimed> shortcuts) {
    Secrets secrets = observer.secrets();
    DeviceInfo device = observer.device().info();
    String start = device.relativise(observer.settle().address());
    Optional<Notebook.SavedPlan> saved = savedPlan(goal, filled, start);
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
    direct(new Planner(model.get(), secrets), goal, filled);
    evidence.note(
        (saved.isPresent() ? "The saved plan no longer worked. " : "")
            + "Planned by the model "
            + Words.quote(model.get().name()),
        done.isEmpty() ? "It was so already." : String.join("\n", done));
    if (worthSaving && !done.isEmpty()) {
      keep(goal, filled, start);
    }
  }

  /** It also settles the placeholders, which are those that the plan was saved with. */
  private Optional<Notebook.SavedPlan> savedPlan(String goal, Sentence filled, String start) {
    Secrets secrets = observer.secrets();
    String device = observer.device().info().name();
    for (Placeholders possible : Placeholders.possibleFor(filled, secrets).toList()) {
      Optional<Notebook.SavedPlan> plan =
          notebook
              .plan(possible.putInto(goal), device, secrets.redact(start))
              .filter(found -> !found.steps().isEmpty());
      if (plan.isPresent()) {
        placeholders = possible;
        return plan;
      }
    }
    placeholders = Placeholders.of(filled, secrets);
    // Older plans of this format have the goal as it is written, password and all.
    return notebook.plan(goal, device, start).filter(plan -> !plan.steps().isEmpty());
  }

  private void keep(String goal, Sentence filled, String start) {
    Secrets secrets = observer.secrets();
    Placeholders kept = placeholders.andThoseTyped(filled, secrets);
    String keptGoal = kept.putInto(goal);
    List<String> steps =
        done.stream()
            .map(step -> secrets.redact(kept.putIntoStep(scenario.generalised(step, goal))))
            .toList();
    if (!secrets.redact(keptGoal).equals(keptGoal)
        || steps.stream()
            .anyMatch(
                step -> step.contains(KnownSecrets.MASK) || !namesOnlyItsOwn(step, goal, kept))) {
      evidence.note(
          "Not saved",
          "The plan has a password or a secret, so the next run will ask the model again.");
      return;
    }
    notebook.keep(
        new Notebook.SavedPlan(
            keptGoal, observer.device().info().name(), secrets.redact(start), steps));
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

  private void direct(Planner planner, String goal, Sentence filled) {
    for (int calls = 0; calls < MOST_CALLS && actions < MOST_ACTIONS; calls++) {
      observer.awaitQuiet();
      placeholders = placeholders.andThoseTyped(filled, observer.secrets());
      Planner.Move move =
          planner.next(placeholders.putInto(scenario.filled(goal)), history, observer.view());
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
        boolean disclosing =
            password
                && !textsOf(action)
                    .allMatch(
                        text ->
                            placeholders.passwords().contains(text)
                                || scenario.filled(goal).contains(text));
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
                + Prompt.quote(observer.secrets().redact(problem.wanted() + " " + problem.seen())));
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
  private Optional<Action> permitted(String step, String goal) {
    Sentence sentence = placeholders.filled(observer.secrets().spelt(Sentence.of(step)));
    return Optional.of(Parser.parse(sentence.after(Sentence.Keyword.GIVEN_OR_WHEN)))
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
        .filter(action -> namesOnlyItsOwn(step, goal, placeholders));
  }

  private static boolean namesOnlyItsOwn(String step, String goal, Placeholders placeholders) {
    return REFERENCE
        .matcher(step)
        .results()
        .allMatch(
            reference ->
                goal.contains(reference.group()) || placeholders.include(reference.group()));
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
