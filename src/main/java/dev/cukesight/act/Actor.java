package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.Cause;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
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
public final class Actor {
  private static final int MOST_ATTEMPTS = 4;

  private final Observer observer;

  private final Finder finder;
  private final WaitingChoices waitingChoices;
  private final List<Acted> clicks = new ArrayList<>();
  private boolean canHandOver;
  private Supplier<Stream<Instruction>> coming = () -> Stream.of(Instruction.Goal.UNKNOWN);

  public Actor(Observer observer, Optional<Chooser> chooser) {

    this.observer = observer;

    this.finder = new Finder(observer, chooser);
    this.waitingChoices = new WaitingChoices(observer);
  }

  /**
   * What the steps after the present action ask for. Until this is called, they may do anything.
   */
  public void lookAhead(Supplier<Stream<Instruction>> steps) {
    coming = steps;
  }

  /** Undecided if an option that was picked waits for an "OK" that none of these steps may give. */
  public void requireAnswersFrom(Supplier<Stream<Instruction>> steps) {
    waitingChoices.requireAnAnswer(steps);
  }

  /**
   * @param dropdown as it was before it was opened
   */
  void picked(Aim aim, Spotted dropdown, Element option, Screen now) {
    waitingChoices.add(couldNot(aim), dropdown, option, now);
    requireAnswersFrom(coming);
  }

  void beginAttempt(boolean someoneIsReady) {
    canHandOver = someoneIsReady;
    clicks.clear();
  }

  List<Acted> clicks() {
    return List.copyOf(clicks);
  }

  public void open(String address) {
    observer.asOne(
        new Gesture.Navigate(address),
        () ->
            observer.act(
                address.equals("/") && observer.device().abilities().contains(Ability.APP)
                    ? new Gesture.App(Action.App.OPEN_THE_APP)
                    : new Gesture.Navigate(
                        observer.device().info().resolve(observer.secrets().reveal(address)))));
  }

  public Acted click(Target target) {
    return click(Aim.at(target, "click " + target.describe(), Locator::toClick));
  }

  Acted type(String text, Target target) {
    Aim aim = Aim.at(target, "type into " + target.describe(), Locator::toTypeInto);
    return type(aim, find(aim), text);
  }

  /** The deed completes "Could not", in a message. */
  public Acted click(String deed, Element element) {
    return click(again(deed, element));
  }

  /**
   * For an element that was chosen some time ago: a carousel's next slide is not clicked in its
   * place.
   */
  public Acted clickIfUnchanged(String deed, Element element, String label) {
    Aim aim =
        Aim.among(
            deed,
            "it left the screen, or changed",
            screenIndex ->
                screenIndex
                    .screen()
                    .byId(element.id())
                    .filter(now -> screenIndex.screen().labelOf(now).equals(label))
                    .stream()
                    .toList());
    Spotted spotted = find(aim);
    observer.device().perform(new Gesture.Hold(spotted.element()));
    return click(aim, spotted);
  }

  public Acted type(String deed, String text, Element field) {
    Aim aim = again(deed, field);
    return type(aim, find(aim), text);
  }

  public void select(String deed, String option, Element dropdown) {
    Aim aim = again(deed, dropdown);
    new Dropdowns(this).select(aim, find(aim), Label.quoted(option));
  }

  public void tick(String deed, Element toggle, boolean on) {
    Aim aim = again(deed, toggle);
    new Choices(this).tick(aim, findEvenIfDisabled(aim), on, Target.any(Noun.CHECKBOX));
  }

  /** Any other gesture on an element that has been found. */
  public void perform(String deed, Element element, Function<Element, Gesture> gesture) {
    Aim aim = again(deed, element);
    perform(aim, findEvenIfDisabled(aim), gesture);
  }

  static Aim again(String deed, Element element) {
    return Aim.among(
        deed,
        "it left the screen",
        screenIndex -> screenIndex.screen().byId(element.id()).stream().toList());
  }

  Acted click(Aim aim) {
    return click(aim, find(aim));
  }

  Acted click(Aim aim, Spotted spotted) {
    Acted acted = perform(aim, spotted, Gesture.Tap::new);
    clicks.add(acted);
    waitingChoices.after(acted);
    if (acted.before().lineage(acted.element()).anyMatch(Element::isClickable)
        || spotted.input().isPresent()) {
      return acted;
    }
    return changing(
        aim,
        acted,
        "that is plain text, not a control, and clicking it changed nothing",
        "check that the button or link is there, and use its label.");
  }

  /** For a gesture that only its effect can confirm. */
  Acted changing(Aim aim, Acted acted, String otherwise, String advice) {
    Acted later = awaitEffect(acted, Acted::changedTheScreen);
    if (!later.changedTheScreen()) {
      throw new StepUndecided(Cause.EFFECT_UNREADABLE, couldNot(aim), otherwise, advice);
    }
    return later;
  }

  Acted type(Aim aim, Spotted field, String text) {
    return observer.asOne(
        new Gesture.Keys(field.element(), text), () -> typeAndConfirm(aim, field, text));
  }

  private Acted typeAndConfirm(Aim aim, Spotted field, String text) {
    Secrets secrets = observer.secrets();
    String keys = secrets.reveal(text);
    if (secrets.isAPasswordField(field.element())) {
      secrets.addPassword(keys);
    }
    String shown = secrets.hide(keys);
    // An app may replace a field once it is typed into.
    Function<Acted, Optional<Element>> now =
        typed ->
            typed
                .after()
                .byId(typed.element().id())
                .or(
                    () ->
                        aim.finder().apply(new ScreenIndex(typed.after()))
                                    instanceof Located.Found again
                                && again.element().box().shareIn(typed.element().box()) > .5
                            ? Optional.of(again.element())
                            : Optional.empty());
    Predicate<Acted> took = typed -> Typing.took(shown, keys, typed, now.apply(typed));
    Acted acted =
        finished(
            awaitEffect(perform(aim, field, element -> new Gesture.Keys(element, keys)), took));
    if (!took.test(acted)
        && (field.element().is(Trait.CODE_EDITOR)
            || field.input().filter(input -> input.noun() == Noun.DROPDOWN).isPresent())) {
      throw new StepUndecided(
          Cause.UNKNOWN_WIDGET,
          couldNot(aim),
          "it does not show what was typed",
          "click it, and choose from what it offers.");
    }
    if (!took.test(acted)) {
      throw new StepFailed(
          couldNot(aim),
          "the field did not take the text",
          "check that the field accepts this text.");
    }
    // What a field makes of a secret, by shortening or formatting it, is secret too.
    now.apply(acted)
        .filter(
            typedInto ->
                !typedInto.is(Trait.PASSWORD)
                    && secrets.isOne(keys)
                    && !secrets.isOne(typedInto.text()))
        .ifPresent(typedInto -> secrets.addPassword(typedInto.text()));
    now.apply(acted)
        .filter(
            typedInto ->
                !DateInputs.isOne(typedInto)
                    && Typing.isGarbled(shown, typedInto)
                    && Typing.isGarbled(keys, typedInto))
        .ifPresent(
            typedInto -> {
              throw new StepUndecided(
                  couldNot(aim),
                  "the field holds "
                      + Words.quote(typedInto.text())
                      + ", which is not what was typed",
                  "check whether the field loses keystrokes. If it is meant to rewrite them, type the text as it should end up.");
            });
    now.apply(acted)
        .filter(
            typedInto ->
                !DateInputs.isOne(typedInto)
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
                        next -> Typing.asksAbout(next, typedInto, new ScreenIndex(acted.after()))))
        .ifPresent(
            typedInto -> {
              throw new StepUndecided(
                  couldNot(aim),
                  "the field kept only a part"
                      + (typedInto.is(Trait.PASSWORD) || !shown.equals(keys)
                          ? ""
                          : ": " + Words.quote(typedInto.text())),
                  "if that limit is what you test, check the field in the next step: the \"label\" field has the value \"…\".");
            });
    return acted;
  }

  /** With no step to follow, an action must itself see what the app makes of it. */
  private Acted finished(Acted acted) {
    if (coming.get().findAny().isPresent()) {
      return acted;
    }
    observer.awaitTheAnswer();
    return acted.until(observer.look());
  }

  boolean isCheckedNext() {
    return coming
        .get()
        .limit(1)
        .anyMatch(
            next -> next instanceof Instruction.Question || next.equals(Instruction.Goal.UNKNOWN));
  }

  Spotted find(Aim aim) {
    return finder.find(aim, true, canHandOver);
  }

  void scrollUntilThereIs(Aim aim) {
    finder.scrollUntilThereIs(aim);
  }

  Spotted findEvenIfDisabled(Aim aim) {
    return finder.find(aim, false, canHandOver);
  }

  Acted perform(Aim aim, Spotted first, Function<Element, Gesture> gesture) {
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      Spotted spotted = attempt == 0 ? first : find(aim);

      Optional<Screen> after =
          refusing(aim, () -> observer.act(spotted.screen(), gesture.apply(spotted.element())));
      if (after.isPresent()) {
        return new Acted(spotted.screen(), spotted.element(), after.get());
      }
    }
    throw new StepUndecided(
        couldNot(aim),
        "the click did not land: the page moved or replaced the control each time",
        "add a check that waits for the page to finish loading.");
  }

  /** Words a device's refusal as one of the step. */
  <T> T refusing(Aim aim, Supplier<T> gesture) {
    try {
      return gesture.get();
    } catch (StepFailed refused) {
      // A person would first put away a list that has dropped down over the control.
      if (Dropdowns.isOneOpen(new ScreenIndex(observer.look()))) {
        throw new StepUndecided(
            Cause.UNKNOWN_WIDGET,
            couldNot(aim),
            refused.problem().seen() + "; a menu is open",
            "close the menu first: I press Escape.");
      }
      throw new StepFailed(couldNot(aim), refused.problem().seen(), refused.problem().advice());
    }
  }

  /** Waits for what an action must bring about. */
  void confirm(Aim aim, String otherwise, Function<ScreenIndex, Truth> done) {
    Truth truth =
        observer.retry(() -> done.apply(new ScreenIndex(observer.look())), Truth.TRUE::equals);
    if (truth == Truth.FALSE) {
      throw new StepFailed(
          couldNot(aim),
          otherwise + " " + observer.patience(),
          "look at the screenshot, and check that a person could do it.");
    }
    if (truth == Truth.UNKNOWN) {
      throw new StepUndecided(
          Cause.EFFECT_UNREADABLE,
          couldNot(aim),
          "the page does not show whether it worked",
          "write the click itself, and check its result in the next step.");
    }
  }

  public Observer observer() {
    return observer;
  }

  String couldNot(Aim aim) {
    return finder.couldNot(aim);
  }

  private Acted awaitEffect(Acted acted, Predicate<Acted> effect) {
    return effect.test(acted) ? acted : observer.retry(() -> acted.until(observer.look()), effect);
  }
}
