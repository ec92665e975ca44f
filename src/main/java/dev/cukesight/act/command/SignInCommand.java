package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ButtonLabel;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.Interaction;
import dev.cukesight.act.ResolvedElement;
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
import java.util.List;
import java.util.function.Predicate;

/** Fills in and submits a page's sign-in form, after following the link to it if need be. */
record SignInCommand(ActionPerformer performer) {

  void perform(Action.SignIn signIn) {
    String description = signIn.describe();
    ElementQuery password =
        ElementQuery.among(
            description, "the page has no field for a password", SignInCommand::passwordFields);
    ElementQuery formOrLink = password.or(SignInCommand::linkToTheForm);
    ResolvedElement first = performer.find(formOrLink);
    if (!first.element().is(Trait.PASSWORD)) {
      performer.click(formOrLink, first);
    }
    String noName = "no one field for a name stands before the password";
    performer.type(
        ElementQuery.among(description, noName, SignInCommand::nameFields), signIn.name());
    Interaction typed = performer.type(password, signIn.password());
    List<Element> buttons = nearestButtons(typed);
    if (buttons.size() == 1) {
      performer.click(description, buttons.get(0));
    } else if (typed.before().isInside(typed.element(), Trait.FORM)) {
      performer.press("Enter");
    } else {
      throw performer.notMadeOut(
          password, "no one button signs in", "write out the steps, with the button's label.");
    }
    if (signIn.mustSucceed()) {
      performer.confirm(
          password,
          "the page still asked for the password",
          now -> Truth.of(nameFields(now).isEmpty()));
    }
  }

  private static List<Element> passwordFields(ScreenIndex now) {
    return now.actionability().actionableAmong(now.screen().with(Trait.PASSWORD));
  }

  /** A form that asks for more than a name and a password is not for signing in: it is a tie. */
  private static List<Element> nameFields(ScreenIndex now) {
    List<Element> passwords = passwordFields(now);
    if (passwords.size() != 1) {
      return List.of();
    }
    Element password = passwords.get(0);
    Predicate<InputControl> comesBefore =
        input -> input.takesText() && input.control().index() < password.index();
    return now.screen()
        .lineage(password)
        .map(box -> now.inputs().in(box).filter(comesBefore).map(InputControl::control).toList())
        .filter(fields -> !fields.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static LocatorResult linkToTheForm(ScreenIndex now) {
    return now.screen().where(e -> saysSignIn(e, now.screen())).stream()
        .findFirst()
        .map(link -> Target.of(now.screen().labelOf(link), ElementKind.ANY))
        .map(link -> new Locator(link, now).toClick())
        .orElse(new LocatorResult.Missing(""));
  }

  private static List<Element> nearestButtons(Interaction password) {
    Screen screen = password.after();
    Predicate<Element> signsIn = e -> e.role() == Role.BUTTON && saysSignIn(e, screen);
    return password
        .elementAfter()
        .flatMap(field -> screen.closest(field, box -> screen.hasPart(box, signsIn)))
        .map(box -> screen.subtree(box).stream().filter(signsIn).toList())
        .orElse(List.of());
  }

  private static boolean saysSignIn(Element element, Screen screen) {
    return element.isControl() && ButtonLabel.SIGN_IN.isOn(element, screen);
  }
}
