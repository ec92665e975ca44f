package dev.cukesight.act;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is done to a phone, or to its app as a whole. */
record Handling(ActionPerformer actor) {
  /** In order of preference: a permission for once is asked for again. */
  private static final List<Pattern> ALLOWS =
      Stream.of(
              "allow|(allow )?(only )?while using (the |this )?app|allow full access|allow all|ok|(始终|总是)?允许|仅在?使用(期间|时|该应用时)允许|使用 ?app ?时允许|好",
              "only this time|allow once|本次(使用|运行)?允许|允许(本次使用|一次)|仅(限)?(这一|本)次")
          .map(Pattern::compile)
          .toList();

  private static final List<Pattern> DENIES =
      List.of(Pattern.compile("don'?t allow|do not allow|deny|ask app not to track|不允许|禁止|拒绝"));

  /** In a browser the app is its start page, and its data what the page has stored. */
  void control(Action.App what) {
    ScreenObserver observer = actor.observer();
    boolean inABrowser = !observer.device().abilities().contains(DeviceAbility.APP);
    if (!inABrowser || what == Action.App.CLOSE_THE_APP || what == Action.App.LEAVE_THE_APP) {
      observer.act(new Gesture.App(what));
      return;
    }
    if (what == Action.App.RESET_THE_APP) {
      observer.device().web().clearSession();
    }
    actor.open("/");
    // An address that differs only after its "#" loads nothing.
    if (what == Action.App.RESTART_THE_APP) {
      observer.act(new Gesture.Browse(Action.Browse.RELOAD_THE_PAGE));
    }
  }

  void rotate(Action.Rotate to) {
    actor.observer().act(new Gesture.Rotate(to));
    confirm(
        to,
        "the screen did not turn",
        "check that the app allows it, and that the phone's rotation is not locked.",
        screen ->
            (screen.viewport().width() > screen.viewport().height())
                == (to == Action.Rotate.LANDSCAPE));
  }

  void hideKeyboard(Action.HideKeyboard hide) {
    ScreenObserver observer = actor.observer();
    observer.device().require(DeviceAbility.KEYBOARD);
    if (observer.settle().showsAKeyboard()) {
      observer.act(new Gesture.HideKeyboard());
      confirm(
          hide,
          "it stayed",
          "press Enter, or tap something outside the field.",
          screen -> !screen.showsAKeyboard());
    }
  }

  void permit(Action.AnswerPermission answerPermission) {
    ElementQuery query =
        ElementQuery.among(
            answerPermission.describe(),
            "no dialog asks for one",
            screenIndex ->
                buttons(screenIndex, DENIES).isEmpty()
                    ? List.of()
                    : buttons(screenIndex, answerPermission.allow() ? ALLOWS : DENIES));
    ResolvedElement button = actor.find(query);
    String request =
        TextPassage.in(
                button.screenIndex().actionability().actionableAmong(button.screen().elements()))
            .stream()
            .map(TextPassage::text)
            .collect(joining(" "));
    if (answerPermission.about().filter(about -> !about.isAskedForIn(request)).isPresent()) {
      throw new StepUndecided(
          actor.couldNot(query),
          "the request seems to be for another: " + Words.quote(request),
          "answer that one first, or leave out the permission's name.");
    }
    Interaction interaction = actor.click(query, button);
    List<Screen.ElementAppearance> asked = interaction.before().appearance();
    // One request may follow another.
    actor.confirm(
        query,
        "the request stayed",
        screenIndex -> Truth.of(!screenIndex.screen().appearance().equals(asked)));
  }

  private static List<Element> buttons(ScreenIndex screenIndex, List<Pattern> ranks) {
    Screen screen = screenIndex.screen();
    List<Element> controls =
        screenIndex
            .actionability()
            .actionableAmong(
                screen.innermost(screen.elements().stream().filter(Element::isClickable).toList()));
    return ranks.stream()
        .map(
            label ->
                controls.stream()
                    .filter(
                        control -> label.matcher(Words.label(screen.labelOf(control))).matches())
                    .toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private void confirm(Action action, String otherwise, String advice, Predicate<Screen> done) {
    ScreenObserver observer = actor.observer();
    if (!done.test(observer.retry(observer::look, done))) {
      throw new StepFailed(
          "Could not %s on %s.".formatted(action.describe(), observer.device().info().title()),
          otherwise + " " + observer.timeoutText(),
          advice);
    }
  }
}
