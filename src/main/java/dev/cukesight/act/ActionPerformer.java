package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Opens, clicks and types on one device. The other actions are made of these. */
@API(status = INTERNAL)
public final class ActionPerformer {
  private static final int MOST_ATTEMPTS = 4;

  private final ScreenObserver observer;

  private final ElementWaiter waiter;
  private final UnconfirmedSelections unconfirmedSelections;
  private final List<Interaction> clicks = new ArrayList<>();
  private boolean canHandOver;
  private Supplier<Stream<Instruction>> coming = () -> Stream.of(Instruction.Goal.UNKNOWN);

  public ActionPerformer(ScreenObserver observer, Optional<SavedTargetLookup> chooser) {

    this.observer = observer;

    this.waiter = new ElementWaiter(observer, chooser);
    this.unconfirmedSelections = new UnconfirmedSelections(observer);
  }

  /**
   * What the steps after the present action ask for. Until this is called, they may do anything.
   */
  public void lookAhead(Supplier<Stream<Instruction>> steps) {
    coming = steps;
  }

  /** Undecided if an option that was picked waits for an "OK" that none of these steps may give. */
  public void requireAnswersFrom(Supplier<Stream<Instruction>> steps) {
    unconfirmedSelections.requireAnAnswer(steps);
  }

  /**
   * @param dropdown as it was before it was opened
   */
  void picked(ElementQuery query, ResolvedElement dropdown, Element option, Screen now) {
    unconfirmedSelections.add(couldNot(query), dropdown, option, now);
    requireAnswersFrom(coming);
  }

  void beginAttempt(boolean someoneIsReady) {
    canHandOver = someoneIsReady;
    clicks.clear();
  }

  List<Interaction> clicks() {
    return List.copyOf(clicks);
  }

  public void open(String address) {
    observer.asOneGesture(
        new Gesture.Navigate(address),
        () ->
            observer.act(
                address.equals("/") && observer.device().abilities().contains(DeviceAbility.APP)
                    ? new Gesture.App(Action.App.OPEN_THE_APP)
                    : new Gesture.Navigate(
                        observer.device().info().resolve(observer.secrets().resolve(address)))));
  }

  public Interaction click(Target target) {
    return click(ElementQuery.at(target, "click " + target.describe(), Locator::toClick));
  }

  Interaction type(String text, Target target) {
    ElementQuery query =
        ElementQuery.at(target, "type into " + target.describe(), Locator::toTypeInto);
    return type(query, find(query), text);
  }

  /** The deed completes "Could not", in a message. */
  public Interaction click(String deed, Element element) {
    return click(again(deed, element));
  }

  /**
   * For an element that was chosen some time ago: a carousel's next slide is not clicked in its
   * place.
   */
  public Interaction clickIfUnchanged(String deed, Element element, String label) {
    ElementQuery query =
        ElementQuery.among(
            deed,
            "it left the screen, or changed",
            screenIndex ->
                screenIndex
                    .screen()
                    .byId(element.id())
                    .filter(now -> screenIndex.screen().labelOf(now).equals(label))
                    .stream()
                    .toList());
    ResolvedElement resolved = find(query);
    observer.device().perform(new Gesture.GuardNextTap(resolved.element()));
    return click(query, resolved);
  }

  public Interaction type(String deed, String text, Element field) {
    ElementQuery query = again(deed, field);
    return type(query, find(query), text);
  }

  public void select(String deed, String option, Element dropdown) {
    ElementQuery query = again(deed, dropdown);
    new Dropdowns(this).select(query, find(query), Label.quoted(option));
  }

  public void tick(String deed, Element toggle, boolean on) {
    ElementQuery query = again(deed, toggle);
    new Choices(this).tick(query, findEvenIfDisabled(query), on, Target.any(ElementKind.CHECKBOX));
  }

  /** Any other gesture on an element that has been found. */
  public void perform(String deed, Element element, Function<Element, Gesture> gesture) {
    ElementQuery query = again(deed, element);
    perform(query, findEvenIfDisabled(query), gesture);
  }

  static ElementQuery again(String deed, Element element) {
    return ElementQuery.among(
        deed,
        "it left the screen",
        screenIndex -> screenIndex.screen().byId(element.id()).stream().toList());
  }

  Interaction click(ElementQuery query) {
    return click(query, find(query));
  }

  Interaction click(ElementQuery query, ResolvedElement resolved) {
    Interaction interaction = perform(query, resolved, Gesture.Tap::new);
    clicks.add(interaction);
    unconfirmedSelections.after(interaction);
    if (interaction.before().lineage(interaction.element()).anyMatch(Element::isClickable)
        || resolved.input().isPresent()) {
      return interaction;
    }
    return changing(
        query,
        interaction,
        "that is plain text, not a control, and clicking it changed nothing",
        "check that the button or link is there, and use its label.");
  }

  /** For a gesture that only its effect can confirm. */
  Interaction changing(
      ElementQuery query, Interaction interaction, String otherwise, String advice) {
    Interaction later = awaitEffect(interaction, Interaction::changedTheScreen);
    if (!later.changedTheScreen()) {
      throw new StepUndecided(
          EscalationCause.EFFECT_UNREADABLE, couldNot(query), otherwise, advice);
    }
    return later;
  }

  Interaction type(ElementQuery query, ResolvedElement field, String text) {
    return observer.asOneGesture(
        new Gesture.Fill(field.element(), text), () -> typeAndConfirm(query, field, text));
  }

  private Interaction typeAndConfirm(ElementQuery query, ResolvedElement field, String text) {
    ScenarioSecrets secrets = observer.secrets();
    String keys = secrets.resolve(text);
    if (secrets.isAPasswordField(field.element())) {
      secrets.addPassword(keys);
    }
    String shown = secrets.tokenise(keys);
    // An app may replace a field once it is typed into.
    Function<Interaction, Optional<Element>> now =
        typed ->
            typed
                .after()
                .byId(typed.element().id())
                .or(
                    () ->
                        query.finder().apply(new ScreenIndex(typed.after()))
                                    instanceof LocatorResult.Found again
                                && again.element().box().shareIn(typed.element().box()) > .5
                            ? Optional.of(again.element())
                            : Optional.empty());
    Predicate<Interaction> took = typed -> Typing.took(shown, keys, typed, now.apply(typed));
    Interaction interaction =
        finished(
            awaitEffect(perform(query, field, element -> new Gesture.Fill(element, keys)), took));
    if (!took.test(interaction)
        && (field.element().is(Trait.CODE_EDITOR)
            || field.input().filter(input -> input.noun() == ElementKind.DROPDOWN).isPresent())) {
      throw new StepUndecided(
          EscalationCause.UNKNOWN_WIDGET,
          couldNot(query),
          "it does not show what was typed",
          "click it, and choose from what it offers.");
    }
    if (!took.test(interaction)) {
      throw new StepFailed(
          couldNot(query),
          "the field did not take the text",
          "check that the field accepts this text.");
    }
    // What a field makes of a secret, by shortening or formatting it, is secret too.
    now.apply(interaction)
        .filter(
            typedInto ->
                !typedInto.is(Trait.PASSWORD)
                    && secrets.isSecret(keys)
                    && !secrets.isSecret(typedInto.text()))
        .ifPresent(typedInto -> secrets.addPassword(typedInto.text()));
    now.apply(interaction)
        .filter(
            typedInto ->
                !DateInputs.isDateField(typedInto)
                    && Typing.isGarbled(shown, typedInto)
                    && Typing.isGarbled(keys, typedInto))
        .ifPresent(
            typedInto -> {
              throw new StepUndecided(
                  couldNot(query),
                  "the field holds "
                      + Words.quote(typedInto.text())
                      + ", which is not what was typed",
                  "check whether the field loses keystrokes. If it is meant to rewrite them, type the text as it should end up.");
            });
    now.apply(interaction)
        .filter(
            typedInto ->
                !DateInputs.isDateField(typedInto)
                    && !typedInto.is(Trait.CODE_EDITOR)
                    && Typing.keptOnlyAPart(keys, typedInto)
                    && (shown.equals(keys)
                        || typedInto.is(Trait.PASSWORD)
                        || Typing.keptOnlyAPart(shown, typedInto)))
        .filter(
            typedInto ->
                coming
                    .get()
                    .limit(1)
                    .noneMatch(
                        next ->
                            Typing.asksAbout(
                                next, typedInto, new ScreenIndex(interaction.after()))))
        .ifPresent(
            typedInto -> {
              throw new StepUndecided(
                  couldNot(query),
                  "the field kept only a part"
                      + (typedInto.is(Trait.PASSWORD) || !shown.equals(keys)
                          ? ""
                          : ": " + Words.quote(typedInto.text())),
                  "if that limit is what you test, check the field in the next step: the \"label\" field has the value \"…\".");
            });
    return interaction;
  }

  /** With no step to follow, an action must itself see what the app makes of it. */
  private Interaction finished(Interaction interaction) {
    if (coming.get().findAny().isPresent()) {
      return interaction;
    }
    observer.awaitResponse();
    return interaction.withAfter(observer.look());
  }

  boolean isCheckedNext() {
    return coming
        .get()
        .limit(1)
        .anyMatch(
            next -> next instanceof Instruction.Assertion || next.equals(Instruction.Goal.UNKNOWN));
  }

  ResolvedElement find(ElementQuery query) {
    return waiter.find(query, true, canHandOver);
  }

  void scrollUntilThereIs(ElementQuery query) {
    waiter.scrollUntilThereIs(query);
  }

  ResolvedElement findEvenIfDisabled(ElementQuery query) {
    return waiter.find(query, false, canHandOver);
  }

  Interaction perform(
      ElementQuery query, ResolvedElement first, Function<Element, Gesture> gesture) {
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      ResolvedElement resolved = attempt == 0 ? first : find(query);

      Optional<Screen> after =
          refusing(query, () -> observer.act(resolved.screen(), gesture.apply(resolved.element())));
      if (after.isPresent()) {
        return new Interaction(resolved.screen(), resolved.element(), after.get());
      }
    }
    throw new StepUndecided(
        couldNot(query),
        "the click did not land: the page moved or replaced the control each time",
        "add a check that waits for the page to finish loading.");
  }

  /** Words a device's refusal as one of the step. */
  <T> T refusing(ElementQuery query, Supplier<T> gesture) {
    try {
      return gesture.get();
    } catch (StepFailed refused) {
      // A person would first put away a list that has dropped down over the control.
      if (Dropdowns.isOneOpen(new ScreenIndex(observer.look()))) {
        throw new StepUndecided(
            EscalationCause.UNKNOWN_WIDGET,
            couldNot(query),
            refused.problem().seen() + "; a menu is open",
            "close the menu first: I press Escape.");
      }
      throw new StepFailed(couldNot(query), refused.problem().seen(), refused.problem().advice());
    }
  }

  /** Waits for what an action must bring about. */
  void confirm(ElementQuery query, String otherwise, Function<ScreenIndex, Truth> done) {
    Truth truth =
        observer.retry(() -> done.apply(new ScreenIndex(observer.look())), Truth.TRUE::equals);
    if (truth == Truth.FALSE) {
      throw new StepFailed(
          couldNot(query),
          otherwise + " " + observer.timeoutText(),
          "look at the screenshot, and check that a person could do it.");
    }
    if (truth == Truth.UNKNOWN) {
      throw new StepUndecided(
          EscalationCause.EFFECT_UNREADABLE,
          couldNot(query),
          "the page does not show whether it worked",
          "write the click itself, and check its result in the next step.");
    }
  }

  public ScreenObserver observer() {
    return observer;
  }

  String couldNot(ElementQuery query) {
    return waiter.couldNot(query);
  }

  private Interaction awaitEffect(Interaction interaction, Predicate<Interaction> effect) {
    return effect.test(interaction)
        ? interaction
        : observer.retry(() -> interaction.withAfter(observer.look()), effect);
  }
}
