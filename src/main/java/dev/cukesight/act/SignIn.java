package dev.cukesight.act;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Fills in a page's sign-in form and submits it. */
record SignIn(ActionPerformer actor) {
  private static final Pattern SIGN_IN = Pattern.compile("(sign|log)[ -]?(in|on)|登录");

  void perform(Action.SignIn signIn) {
    String deed = signIn.describe();
    ElementQuery password =
        ElementQuery.among(deed, "the page has no field for a password", SignIn::passwordFields);
    ElementQuery way = password.or(SignIn::linkToTheForm);
    ResolvedElement first = actor.find(way);
    if (!first.element().is(Trait.PASSWORD)) {
      actor.click(way, first);
    }
    ElementQuery name =
        ElementQuery.among(
            deed, "no one field for a name stands before the password", SignIn::nameFields);
    actor.type(name, actor.find(name), signIn.name());
    Interaction typed = actor.type(password, actor.find(password), signIn.password());
    List<Element> buttons = buttonsFor(typed.element().id(), typed.after());
    if (buttons.size() == 1) {
      actor.click(deed, buttons.get(0));
    } else if (formOf(typed.element(), typed.before()).isPresent()) {
      actor.observer().act(new Gesture.Press("Enter", Optional.empty()));
    } else {
      throw new StepUndecided(
          EscalationCause.NOT_MADE_OUT,
          actor.couldNot(password),
          "no one button signs in",
          "write out the steps, with the button's label.");
    }
    if (signIn.mustSucceed()) {
      actor.confirm(
          password,
          "the page still asked for the password",
          screenIndex -> Truth.of(nameFields(screenIndex).isEmpty()));
    }
  }

  private static List<Element> passwordFields(ScreenIndex screenIndex) {
    return screenIndex
        .actionability()
        .actionableAmong(
            screenIndex.screen().elements().stream().filter(e -> e.is(Trait.PASSWORD)).toList());
  }

  /** A form that asks for more than a name and a password is not one for signing in. */
  private static List<Element> nameFields(ScreenIndex screenIndex) {
    List<Element> passwords = passwordFields(screenIndex);
    if (passwords.size() != 1) {
      return List.of();
    }
    Screen screen = screenIndex.screen();
    Element password = passwords.get(0);
    return screen
        .lineage(password)
        .map(
            box ->
                screenIndex
                    .inputs()
                    .in(box)
                    .filter(
                        input -> input.takesText() && input.control().index() < password.index())
                    .map(InputControl::control)
                    .toList())
        .filter(fields -> !fields.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static LocatorResult linkToTheForm(ScreenIndex screenIndex) {
    return screenIndex.screen().elements().stream()
        .filter(e -> saysSignIn(e, screenIndex.screen()))
        .findFirst()
        .map(
            link ->
                new Locator(
                        Target.of(screenIndex.screen().labelOf(link), ElementKind.ANY), screenIndex)
                    .toClick())
        .orElse(new LocatorResult.Missing(""));
  }

  private static List<Element> buttonsFor(String passwordId, Screen screen) {
    return screen.byId(passwordId).stream()
        .flatMap(screen::lineage)
        .map(
            box ->
                screen.subtree(box).stream()
                    .filter(e -> e.role() == Role.BUTTON && saysSignIn(e, screen))
                    .toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static boolean saysSignIn(Element element, Screen screen) {
    return element.role().isControl()
        && SIGN_IN.matcher(Words.label(screen.labelOf(element))).matches();
  }

  private static Optional<Element> formOf(Element field, Screen screen) {
    return screen.lineage(field).filter(e -> e.is(Trait.FORM)).findFirst();
  }
}
