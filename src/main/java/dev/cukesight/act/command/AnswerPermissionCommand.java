package dev.cukesight.act.command;

import static java.util.stream.Collectors.joining;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ButtonLabel;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;

/** Answers the system's request for a permission, which is known by its button to deny. */
record AnswerPermissionCommand(ActionPerformer performer) {

  void perform(Action.AnswerPermission answer) {
    ElementQuery query =
        ElementQuery.among(
            answer.describe(), "no dialog asks for one", now -> buttonsFor(answer, now));
    ResolvedElement button = performer.find(query);
    List<Element> inFront =
        button.screenIndex().actionability().actionableAmong(button.screen().elements());
    String request = TextPassage.in(inFront).stream().map(TextPassage::text).collect(joining(" "));
    if (answer.about().filter(about -> !about.isAskedForIn(request)).isPresent()) {
      throw performer.undecided(
          query,
          "the request seems to be for another: " + Words.quote(request),
          "answer that one first, or leave out the permission's name.");
    }
    Screen before = performer.click(query, button).before();
    // Another request may follow, so any change of the screen confirms the answer.
    performer.confirm(
        query, "the request stayed", now -> Truth.of(!now.screen().looksLike(before)));
  }

  private static List<Element> buttonsFor(Action.AnswerPermission answer, ScreenIndex now) {
    List<Element> denying = buttons(ButtonLabel.DENY, now);
    if (denying.isEmpty() || !answer.allow()) {
      return denying;
    }
    // A permission for one time only would be asked for again.
    List<Element> allowing = buttons(ButtonLabel.ALLOW, now);
    return allowing.isEmpty() ? buttons(ButtonLabel.ALLOW_ONCE, now) : allowing;
  }

  private static List<Element> buttons(ButtonLabel label, ScreenIndex now) {
    Screen screen = now.screen();
    return screen.innermost(screen.elements(), Element::isClickable).stream()
        .filter(now.actionability()::isActionable)
        .filter(control -> label.isOn(control, screen))
        .toList();
  }
}
