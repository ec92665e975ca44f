package dev.cukesight.phrase;

import static dev.cukesight.screen.Words.quote;
import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Optional;

/** Each action in words. Saved files are keyed by these words, so they must not change. */
final class ActionWording {
  static final Action.Cases<String> CASES =
      new Action.Cases<>(
          (Action.Accept it) ->
              "accept " + target(it) + (it.answer().isEmpty() ? "" : " with " + quote(it.answer())),
          (Action.AnswerPermission it) ->
              (it.allow() ? "allow" : "deny")
                  + " the "
                  + it.about().map(which -> nameOf(which) + " ").orElse("")
                  + "permission",
          (Action.App it) -> nameOf(it),
          (Action.Browse it) -> nameOf(it),
          (Action.Choose it) -> "choose " + target(it),
          (Action.Click it) -> "click " + target(it),
          (Action.ClickHolding it) -> it.key() + "-click " + target(it),
          (Action.ClickOrPress it) -> "press " + target(it),
          (Action.ClickOutside it) -> "click outside" + optional(" ", it.of()),
          (Action.Close it) ->
              (it.cancel() ? "cancel " : "close ") + target(it) + optional(" with ", it.by()),
          (Action.Drag it) ->
              "drag " + target(it) + " " + nameOf(it.drop()) + " " + it.to().describe(),
          (Action.Expand it) -> (it.open() ? "open " : "collapse ") + target(it),
          (Action.Fill it) -> "set " + target(it) + " to " + quote(it.value()),
          (Action.FollowPath it) -> "follow " + target(it),
          (Action.GoToPage it) -> "go to " + target(it),
          (Action.HideKeyboard it) -> "hide the keyboard",
          (Action.Increment it) ->
              (it.up() ? "increase " : "decrease ")
                  + target(it)
                  + (it.amount() == 0 ? "" : " by " + it.amount()),
          (Action.Open it) -> "open " + quote(it.address()),
          (Action.Pause it) ->
              it.time().isZero()
                  ? "wait for the page to come to rest"
                  : "wait " + it.time().toMillis() + " ms",
          (Action.Point it) -> it.manner().verb() + " " + target(it),
          (Action.PressKey it) -> "press " + it.key() + Scope.describe(it.in().map(Scope::in)),
          (Action.Rotate it) -> "rotate to " + nameOf(it),
          (Action.Scroll it) ->
              "scroll "
                  + nameOf(it.direction())
                  + (it.toTheEnd() ? " to the end" : "")
                  + Scope.describe(it.in().map(Scope::in)),
          (Action.Search it) -> "search for " + quote(it.text()) + Scope.describe(it.scope()),
          (Action.Select it) -> "select " + it.option() + " from " + target(it),
          (Action.Sequence it) ->
              it.actions().stream().map(Action::describe).collect(joining(", then ")),
          (Action.SignIn it) -> "sign in as " + quote(it.name()),
          (Action.Simple it) -> it.name().replace('-', ' ') + " " + target(it),
          (Action.Sort it) -> "sort by " + target(it) + it.order().describe(),
          (Action.Submit it) -> "submit " + target(it),
          (Action.Swipe it) -> "swipe " + nameOf(it.direction()) + optional(" on ", it.on()),
          (Action.Tick it) -> (it.on() ? "tick " : "untick ") + target(it),
          (Action.Type it) -> "type " + quote(it.text()) + " into " + target(it),
          (Action.Upload it) -> "attach " + quote(it.file()) + optional(" to ", it.to()));

  private ActionWording() {}

  private static String target(Action.Targeted action) {
    return action.target().describe();
  }

  private static String optional(String lead, Optional<Target> target) {
    return target.map(named -> lead + named.describe()).orElse("");
  }

  private static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
