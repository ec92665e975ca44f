package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.act.Acted;
import dev.cukesight.act.Actor;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes one step's gestures past the guards, from a saved resolution or as the model directs. */
final class GestureRunner {
  private static final int MOST_CALLS = 10;
  private static final int MOST_GESTURES = 25;

  private final Actor actor;
  private final Observer observer;
  private final StepContext step;
  private final String task;
  private final String words;
  private final Placeholders placeholders;
  private final IrreversibleGuard irreversible;
  private final QuotationGuard quotations;
  private final List<String> history = new ArrayList<>();
  private final List<Resolution.SavedGesture> made = new ArrayList<>();
  private int attempts;

  /**
   * @param task what is to be done, with the values of its variables
   * @param exact its reading, unless that is loose
   */
  GestureRunner(
      Actor actor,
      StepContext step,
      String task,
      Optional<Action> exact,
      Placeholders placeholders) {
    this.actor = actor;
    this.observer = actor.observer();
    this.step = step;
    this.task = task;
    this.placeholders = placeholders;
    String before =
        step.earlierSteps().stream().reduce((earlier, later) -> later).map(step::fill).orElse("");
    this.words = task + "\n" + before;
    this.irreversible = new IrreversibleGuard(task, before);
    this.quotations = new QuotationGuard(task, exact);
  }

  void noteTried(String what) {
    history.add(what);
  }

  /** A click that the rules made before they gave up. */
  void noteMade(Acted click) {
    ChosenGesture gesture =
        new ChosenGesture(
            Verb.CLICK,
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

  List<Resolution.SavedGesture> made() {
    return made;
  }

  /** Returns why it no longer fits, if it does not. */
  Optional<String> replay(Resolution resolution) {
    for (Resolution.SavedGesture general : resolution.gestures()) {
      Resolution.SavedGesture saved =
          general.reworded(text -> text.contains("${") ? step.fill(text) : text);
      Optional<ChosenGesture> gesture =
          observer.retry(
              () -> saved.on(new ScreenIndex(observer.look()), words), Optional::isPresent);
      Optional<String> fault =
          gesture.isEmpty()
              ? Optional.of(
                  "the screen does not have "
                      + saved.elements().stream()
                          .map(ElementDescription::inWords)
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
      View view = observer.view();
      quotations.noteScreen(view.now().screen());
      GesturePrompt.Reply reply = prompt.ask(placeholders.putInto(task), step, history, view);
      switch (reply.answer()) {
        case DONE -> {
          return objection();
        }
        case ABSENT, UNSURE -> {
          return Optional.of(
              (reply.answer() == GesturePrompt.Answer.ABSENT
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
              && !leftAQuestionOpen(view.now().screen())) {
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
        && Shortcut.hasRaisedAQuestion(before, observer);
  }

  /** Returns why it was not made, if it was not. */
  private Optional<String> make(ChosenGesture asked, boolean wasSaved) {
    ChosenGesture gesture =
        asked.withText(placeholders.filled(observer.secrets().spelt(asked.text())));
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
            .withText(secret ? KnownSecrets.MASK : placeholders.standingFor(gesture.text()))
            .inWords();
    history.add(line + ": " + fault.map(why -> "NOT done, " + why).orElse("done"));
    return fault.map(why -> line + ": " + why);
  }

  private Optional<String> perform(ChosenGesture gesture, boolean wasSaved) {
    List<String> alerts = alerts().map(Notice.Alert::message).toList();
    boolean confirms = gesture.confirms() && (wasSaved || irreversible.mayConfirm(gesture, alerts));
    step.acceptAlerts(confirms);
    try {
      gesture.performWith(actor, step::file);
    } catch (StepFailed refused) {
      return Optional.of(refused.problem().seen());
    } catch (StepUndecided unclear) {
      // It may have had an effect that the screen does not show.
      irreversible.noteMade(gesture);
      return Optional.of(unclear.problem().seen());
    }
    // A gesture whose question was dismissed has done nothing, and is made again to answer it.
    if (alerts().noneMatch(Notice.Alert::wasRefused)) {
      irreversible.noteMade(gesture);
    }
    quotations.noteMade(gesture);
    made.add(
        new Resolution.SavedGesture(
            gesture.verb(),
            gesture.elements().stream()
                .map(element -> ElementDescription.of(element, gesture.screenIndex(), words))
                .toList(),
            gesture.text(),
            gesture.declared(),
            confirms));
    return Optional.empty();
  }

  /** Text on a screen can steer a model, so it reads no file and names no secret of its own. */
  private Optional<String> refusalOf(ChosenGesture gesture) {
    if (++attempts > MOST_GESTURES) {
      return Optional.of("a step may take at most %d gestures".formatted(MOST_GESTURES));
    }
    if (!placeholders.coverTheReferencesIn(gesture.text(), step.written())) {
      return Optional.of("it names a secret or a variable that the step does not");
    }
    return gesture.verb() == Verb.ATTACH && !Quotes.in(task).literals().contains(gesture.text())
        ? Optional.of("the step does not quote that file")
        : Optional.empty();
  }

  /** A password that the feature does not have must not end up in a file or a report. */
  private boolean isAnotherPassword(ChosenGesture gesture) {
    Stream<Element> field =
        gesture.verb() == Verb.WRITE
            ? gesture.screenIndex().screen().elements().stream().filter(e -> e.is(Trait.FOCUSED))
            : gesture.element().stream();
    return gesture.verb().entersText()
        && !gesture.text().isEmpty()
        && !Secrets.isOnlyAReference(gesture.text())
        && !placeholders.passwords().contains(gesture.text())
        && field.anyMatch(observer.secrets()::isAPasswordField);
  }

  private Stream<Notice.Alert> alerts() {
    return observer.device().notices().stream()
        .filter(Notice.Alert.class::isInstance)
        .map(Notice.Alert.class::cast);
  }
}
