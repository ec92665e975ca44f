package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.Waiter;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Finds an element, makes a gesture on it and waits for an effect, on one device. Commands and
 * widgets are made of these steps.
 */
@API(status = INTERNAL)
public final class ActionPerformer {
  private static final int MOST_ATTEMPTS = 4;

  private final ScreenObserver observer;
  private final ElementWaiter elements;
  private final UnconfirmedSelections selections;
  private final List<Interaction> clicks = new ArrayList<>();
  private Optional<Interaction> typing = Optional.empty();
  private Handover handover = Handover.NONE;
  private NextSteps nextSteps = NextSteps.UNKNOWN;

  public ActionPerformer(ScreenObserver observer, Optional<SavedTargetLookup> savedTargets) {
    this.observer = observer;
    this.elements = new ElementWaiter(observer, savedTargets);
    this.selections = new UnconfirmedSelections(observer);
  }

  public ScreenObserver observer() {
    return observer;
  }

  public Waiter waiter() {
    return observer.waiter();
  }

  public Device device() {
    return observer.device();
  }

  public UnconfirmedSelections selections() {
    return selections;
  }

  public NextSteps nextSteps() {
    return nextSteps;
  }

  public void setNextSteps(NextSteps nextSteps) {
    this.nextSteps = nextSteps;
  }

  /**
   * Runs an action's command, and says whose fault a miss is. A loose reading is a guess, so it
   * never blames the app.
   *
   * @throws StepUndecided for what no takeover could mend, such as a lost device
   */
  public ActionResult attempt(Action action, Handover ready, Consumer<Action> command) {
    handover = ready;
    typing = Optional.empty();
    clicks.clear();
    try {
      command.accept(action);
      return new ActionResult.Done(typing, List.copyOf(clicks));
    } catch (StepFailed failed) {
      return action.isExact()
          ? new ActionResult.AppIsWrong(failed.problem())
          : new ActionResult.CouldNot(
              EscalationCause.LOOSE_READING, failed.problem(), List.of(), List.copyOf(clicks));
    } catch (StepUndecided miss) {
      EscalationCause cause = miss.cause().orElseThrow(() -> miss);
      return new ActionResult.CouldNot(
          cause, miss.problem(), miss.candidates(), List.copyOf(clicks));
    } finally {
      handover = Handover.NONE;
    }
  }

  /** Marks a typing as the action's result, for the step's report. */
  public void reportTyping(Interaction typed) {
    typing = Optional.of(typed);
  }

  public ScreenIndex look() {
    return new ScreenIndex(observer.look());
  }

  public ScreenIndex settle() {
    return new ScreenIndex(waiter().settle());
  }

  public ResolvedElement find(ElementQuery query) {
    return elements.find(query, true, handover);
  }

  public ResolvedElement findEvenIfDisabled(ElementQuery query) {
    return elements.find(query, false, handover);
  }

  public void scrollUntilFound(ElementQuery query) {
    elements.scrollUntilFound(query);
  }

  public void open(String address) {
    observer.asOneGesture(
        new Gesture.Navigate(address), () -> observer.act(gestureToOpen(address)));
  }

  private Gesture gestureToOpen(String address) {
    return address.equals("/") && device().abilities().contains(DeviceAbility.APP)
        ? new Gesture.App(Action.App.OPEN_THE_APP)
        : new Gesture.Navigate(device().info().resolve(observer.secrets().resolve(address)));
  }

  /** Presses a key wherever the focus is. */
  public void press(String key) {
    observer.act(new Gesture.Press(key, Optional.empty()));
  }

  public Interaction click(Target target) {
    return click(ElementQuery.at(new Action.Click(target), Locator::toClick));
  }

  public Interaction click(String description, Element element) {
    return click(ElementQuery.of(description, element));
  }

  public Interaction click(ElementQuery query) {
    return click(query, find(query));
  }

  public Interaction click(ElementQuery query, ResolvedElement control) {
    Interaction click = perform(query, control, Gesture.Tap::new);
    clicks.add(click);
    selections.noteClick(click);
    if (click.before().isInside(click.element(), Element::isClickable)
        || control.input().isPresent()) {
      return click;
    }
    return requireAChange(
        query,
        click,
        "that is plain text, not a control, and clicking it changed nothing",
        "check that the button or link is there, and use its label.");
  }

  public Interaction type(Target field, String text) {
    return type(ElementQuery.at(field, "type into " + field.describe(), Locator::toTypeInto), text);
  }

  public Interaction type(String description, String text, Element field) {
    return type(ElementQuery.of(description, field), text);
  }

  public Interaction type(ElementQuery query, String text) {
    return type(query, find(query), text);
  }

  public Interaction type(ElementQuery query, ResolvedElement field, String text) {
    return observer.asOneGesture(
        new Gesture.Fill(field.element(), text),
        () -> new TextEntry(this, query, field, text).perform());
  }

  /** Makes a gesture, and finds the element again if the page has replaced it meanwhile. */
  public Interaction perform(
      ElementQuery query, ResolvedElement first, Function<Element, Gesture> gesture) {
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      ResolvedElement control = attempt == 0 ? first : find(query);
      Optional<Screen> after = send(query, control.screen(), gesture.apply(control.element()));
      if (after.isPresent()) {
        return new Interaction(control.screen(), control.element(), after.get());
      }
    }
    throw undecided(
        query,
        "the click did not land: the page moved or replaced the control each time",
        "add a check that waits for the page to finish loading.");
  }

  /** Makes a gesture on an element, enabled or not, or with no query on the screen as a whole. */
  public void perform(Optional<ElementQuery> query, Function<Optional<Element>, Gesture> gesture) {
    query.ifPresentOrElse(
        on -> perform(on, findEvenIfDisabled(on), element -> gesture.apply(Optional.of(element))),
        () -> observer.act(gesture.apply(Optional.empty())));
  }

  private Optional<Screen> send(ElementQuery query, Screen before, Gesture gesture) {
    try {
      return observer.act(before, gesture);
    } catch (StepFailed refused) {
      Problem problem = refused.problem();
      // A person would first close a list that has dropped down over the control.
      if (!look().overlayFinder().openMenus().isEmpty()) {
        throw unknownWidget(
            query, problem.seen() + "; a menu is open", "close the menu first: I press Escape.");
      }
      throw failed(query, problem.seen(), problem.advice());
    }
  }

  /**
   * Waits for an action's postcondition. False at the timeout fails the step, and unknown escalates
   * it.
   *
   * @param otherwise what the message says was seen if it stays false
   */
  public void confirm(ElementQuery query, String otherwise, Function<ScreenIndex, Truth> done) {
    Truth truth = waiter().until(() -> done.apply(look()), Truth.TRUE::equals);
    if (truth == Truth.FALSE) {
      throw failed(
          query,
          otherwise + " " + waiter().timeoutText(),
          "look at the screenshot, and check that a person could do it.");
    }
    if (truth == Truth.UNKNOWN) {
      throw effectUnreadable(
          query,
          "the page does not show whether it worked",
          "write the click itself, and check its result in the next step.");
    }
  }

  /** The same for an action on the screen as a whole. */
  public void confirm(Action action, String otherwise, String advice, Predicate<Screen> done) {
    if (!done.test(waiter().until(observer::look, done))) {
      throw new StepFailed(
          elements.couldNot(action.describe()), otherwise + " " + waiter().timeoutText(), advice);
    }
  }

  /** For a gesture that only a change of the screen can confirm. */
  public Interaction requireAChange(
      ElementQuery query, Interaction made, String otherwise, String advice) {
    Interaction later = awaitEffect(made, Interaction::changedTheScreen);
    if (!later.changedTheScreen()) {
      throw effectUnreadable(query, otherwise, advice);
    }
    return later;
  }

  Interaction awaitEffect(Interaction made, Predicate<Interaction> effect) {
    return effect.test(made) ? made : waiter().until(() -> made.withAfter(observer.look()), effect);
  }

  /** The browser's own alerts since the last action. */
  public Stream<DeviceEvent.Alert> nativeAlerts() {
    return observer.device().events().stream()
        .filter(DeviceEvent.Alert.class::isInstance)
        .map(DeviceEvent.Alert.class::cast);
  }

  /** The first line of a message about the action. */
  public String couldNot(ElementQuery query) {
    return elements.couldNot(query.description());
  }

  /** For a control that the rules cannot work, and a model may. */
  public StepUndecided unknownWidget(ElementQuery query, String seen, String advice) {
    return new StepUndecided(EscalationCause.UNKNOWN_WIDGET, couldNot(query), seen, advice);
  }

  /** For an element that the rules cannot find, and a model may. */
  public StepUndecided notMadeOut(ElementQuery query, String seen, String advice) {
    return new StepUndecided(EscalationCause.NOT_MADE_OUT, couldNot(query), seen, advice);
  }

  /** For an effect that the rules cannot read, and a later check may. */
  public StepUndecided effectUnreadable(ElementQuery query, String seen, String advice) {
    return new StepUndecided(EscalationCause.EFFECT_UNREADABLE, couldNot(query), seen, advice);
  }

  /** For a doubt that no model could remove. */
  public StepUndecided undecided(ElementQuery query, String seen, String advice) {
    return new StepUndecided(couldNot(query), seen, advice);
  }

  /** For what is surely the app's fault. */
  public StepFailed failed(ElementQuery query, String seen, String advice) {
    return new StepFailed(couldNot(query), seen, advice);
  }
}
